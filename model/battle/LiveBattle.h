#pragma once

#include "Journal.h"
#include "model/base/Background.h"

#include <QUndoStack>

namespace fyrd {

/// A battle as it goes on. It rolls the dice and gives the commanders' answers, waits for the players', and writes all
/// of that in the journal, whose steps are its undo history.
class LiveBattle : public QObject {
    Q_OBJECT

public:
    /// Rebuilds the moment of a stored step.
    using Restore = std::function<Result<Moment>(const Journal::Step &)>;

    // Nothing happens until proceed() is called.
    /// Begins a battle at the moment \a first. Without \a seating, the players answer every question.
    LiveBattle(const Moment &first, const std::optional<Seating> &seating, const QJsonObject &opening = {});
    /// Goes on from the present step of \a journal, whose moment is \a now.
    LiveBattle(Journal journal, const Moment &now, Restore restore);
    ~LiveBattle() override;

    /// Does all that needn't wait for a player.
    void proceed();
    /// Stops the battle from going on by itself.
    void adjourn();

    const Referee &now() const { return *m_moments[m_journal.present()]; }
    const Journal &journal() const { return m_journal; }
    BattleAccount account() const { return m_journal.account(); }
    /// What has happened since a player last gave any reply but a roll.
    QList<ToldEvent> latestEvents() const;
    QUndoStack &undoStack() { return m_undoStack; }

    Seating seating() const { return m_journal.seating.value_or(m_journal.counting); }
    void setSeating(const Seating &seating);

    /// Successive replies with the same \a mergeKey share a step, each in place of the one before.
    Result<> answer(const Reply &reply, const QString &mergeKey = {});
    /// Adds a step, called \a text, that hands the battle to the referee of \a next.
    void changeReferee(const QString &text, const Moment &next);
    /// Fyrd's roll of the dice that are asked for. Works even if the players roll their own.
    Reply rolledByFyrd() const;
    /// Whether the question is one for a commander.
    bool isCommandersGo() const;
    bool isThinking() const { return m_isThinking; }
    /// Whether a commander is waiting for the players to move the figures.
    bool isPaused() const { return m_isPaused; }
    /// Lets that commander give his next order, as a new step.
    void goOn();
    /// Why a commander gave the latest order; or empty, if a player has replied since.
    const QString &commandersReason() const { return m_reason; }

    /// Where a commander means to deploy, or what was suggested, the best first. answer() a reply to carry it out.
    const QList<Plan> &proposals() const { return m_proposals; }
    /// The proposal that is being looked at, or null.
    const Plan *proposal() const { return m_proposals.isEmpty() ? nullptr : &m_proposals[m_preferred]; }
    void prefer(qsizetype proposal);
    /// Asks for proposals for a player's side; or, if there are some, looks at the next.
    void suggest();

signals:
    /// The journal has changed.
    void movedOn();
    /// Emitted for any change, including a new proposal.
    void changed();

private:
    class Command;

    Journal::Step nextStep() const;
    void goTo(int step);
    void push(const Journal::Step &step, const Moment &moment);
    /// Drops the steps that were undone, and returns the present one for editing.
    Journal::Step &amend();
    void takeNews();
    /// Makes \a reply part of the present step.
    void append(const Reply &reply);
    /// Whether the latest events changed the table in any way that no player did by his own hand.
    bool hasFiguresToMove() const;
    /// Works out the \a plans on another thread, and then passes them to \a use.
    using Planner = std::function<QList<Plan>(const Referee &, quint64 seed, const CommandFilter &)>;
    void think(const Planner &plans, const std::function<void(const QList<Plan> &)> &use);
    void askCommander(CommanderKind commander, const std::function<void(const Plan &)> &use);
    void propose(const QList<Plan> &plans);
    /// Makes a commander's \a plan part of the present step.
    void carryOut(const Plan &plan);

    Journal m_journal;
    Restore m_restore;
    QList<Moment> m_moments; ///< One for each step, or null for a stored one that has not been gone back to.
    int m_earliest = 0; ///< The step before which nothing can be undone.
    bool m_isSnapshotDue = false;
    bool m_hasMovedOn = false;
    QString m_mergeKey;
    QUndoStack m_undoStack;
    bool m_isPushing = false;
    QList<Plan> m_proposals;
    qsizetype m_preferred = 0;
    QString m_reason;
    bool m_isPaused = false;
    bool m_isThinking = false;
    Background m_background;
};

} // namespace fyrd
