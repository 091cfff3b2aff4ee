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
    /// What has happened since a player last replied.
    QList<ToldEvent> latestEvents() const { return m_journal.presentStep().news.events; }
    QUndoStack &undoStack() { return m_undoStack; }

    Seating seating() const { return m_journal.seating.value_or(Seating()); }
    void setSeating(const Seating &seating);

    /// Successive replies with the same \a mergeKey share a step, each in place of the one before.
    Result<> answer(const Reply &reply, const QString &mergeKey = {});
    /// Adds a step, called \a text, that hands the battle to the referee of \a next.
    void changeReferee(const QString &text, const Moment &next);
    /// Fyrd's roll of the dice that are asked for. Works even if the players roll their own.
    Rolled rolledByFyrd() const;
    /// Whether the question is one for a commander.
    bool isCommandersGo() const;
    bool isThinking() const { return m_isThinking; }
    /// What a commander means to do, or what was suggested. answer() its reply to carry it out.
    const std::optional<Plan> &proposal() const { return m_proposal; }
    /// Asks a commander for a proposal for a player's side.
    void suggest(CommanderKind adviser);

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
    void think(CommanderKind commander, bool carriesOut);

    Journal m_journal;
    Restore m_restore;
    QList<Moment> m_moments; ///< One for each step, or null for a stored one that has not been gone back to.
    int m_earliest = 0; ///< The step before which nothing can be undone.
    bool m_isSnapshotDue = false;
    bool m_hasMovedOn = false;
    QString m_mergeKey;
    QUndoStack m_undoStack;
    bool m_isPushing = false;
    std::optional<Plan> m_proposal;
    bool m_isThinking = false;
    Background m_background;
};

} // namespace fyrd
