#pragma once

#include "model/dice/RollTable.h"
#include "model/game/Referee.h"
#include "model/odds/Memory.h"
#include "model/table/Table.h"

namespace fyrd {

/// What a roll, a choice or a line of the log is about.
struct Cue {
    QString text;
    QString article;
    ItemId unit;
};

/// A routine's hands: it changes the table, rolls, asks and tells through this. Dice and choices come from the replies
/// that have been given. Once those run out, the umpire notes the question, and makes up answers so that the routine
/// can end; what follows the question is thrown away.
class Umpire {
public:
    struct Entry {
        ToldEvent event; ///< Its units and tokens are not filled in.
        Scenario table; ///< The table after the event.
    };

    /// \a start must outlive the umpire.
    Umpire(const Table &start, QList<Reply> replies);

    const GameSystem &game() const { return *m_start.game; }
    int turn() const { return table.battle->turn; }
    /// The table and its terrain as they were when the routine began.
    const Table &start() const { return m_start; }
    const QList<Table::Piece> &pieces() const { return m_start.pieces; }
    /// The units of \a side that are now on the table.
    QList<Table::Body> bodies(Role side) const;
    QString titleOf(const ItemId &unit) const;
    /// The unit must be in the battle.
    Unit &unit(const ItemId &id) { return *table.unit(id); }

    /// Rolls six-sided dice.
    QList<int> roll(int dice, const Cue &cue);
    int rollOne(const Cue &cue) { return roll(1, cue).constFirst(); }
    int rollTotal(int dice, const Cue &cue);
    /// For cards, tokens and dice of many sides.
    int draw(const Distribution &results, const Cue &cue);
    /// Returns the place of the chosen one among the \a options.
    int choose(const QStringList &options, const Cue &cue);
    bool agrees(const Cue &cue);

    struct Reading {
        int total = 0; ///< Includes the modifier.
        RollTable::Row row; ///< Its text includes that of any table that it leads on to.
        int nextTotal = 0; ///< The total on that table, or 0.
    };
    /// Rolls on one of the game's own tables, which a house rule may have changed.
    Reading rollOn(const QString &id, const ItemId &unit = {}, int modifier = 0);

    /// Logs what has just happened, with the dice rolled since the line before.
    ToldEvent &tell(const Cue &cue, EventKind kind = EventKind::Condition);
    void conclude(Role winner, const Cue &cue);
    /// While a secret \a marker is named, Fyrd rolls the dice, and the log keeps its lines back until the marker is
    /// gone.
    void setSecret(const ItemId &marker) { m_secret = marker; }

    /// The first question that had no reply, if any.
    const std::optional<Question> &question() const { return m_question; }
    /// The table as it was when that question came up, or else at the end.
    const Scenario &tableSoFar() const { return m_question ? m_tableAtQuestion : table; }
    const QList<Entry> &entries() const { return m_entries; }
    /// Why one of the replies didn't answer its question; or empty.
    const QString &fault() const { return m_fault; }

    Scenario table;

private:
    /// Null if the replies have run out.
    const Reply *replyTo(Question question, const Cue &cue);
    int rollDiceOf(const RollTable &dice, const ItemId &unit);

    const Table &m_start;
    mutable QHash<ItemId, QString> m_titles; ///< Worked out when first wanted.
    QList<Reply> m_replies;
    qsizetype m_repliesUsed = 0;
    std::optional<Question> m_question;
    Scenario m_tableAtQuestion;
    QList<Entry> m_entries;
    ToldEvent m_unheard; ///< Stands in for the events after the question.
    QList<int> m_untoldDice;
    ItemId m_secret;
    QString m_fault;
    Roller m_madeUp{1};
};

/// Reads the part of a battle's memory that is a State's, which has a `key` and lists its fields in remember().
template<typename State>
State recall(const Scenario &table)
{
    State state;
    Memory memory(table.battle->memory.value(State::key).toObject());
    state.remember(memory);
    return state;
}

template<typename State>
void store(Scenario &table, State state)
{
    Memory memory;
    state.remember(memory);
    table.battle->memory[State::key] = memory.json();
}

} // namespace fyrd
