#pragma once

#include "model/game/Referee.h"
#include "model/support/Background.h"

#include <QUndoStack>

namespace fyrd {

/// Who plays each side of a refereed battle, and how much Fyrd does unasked.
struct Seating {
    ByRole<std::optional<CommanderKind>> commanders; ///< Empty for a player.
    bool typesDice = false;
    bool asksMinorChoices = false;
    bool waitsForPlayers = true; ///< A commander's order is shown, and carried out only on their word.
    quint32 seed = 1;

    /// The side whose secrets may be shown: that of the only player, if there is just one.
    std::optional<Role> lonePlayer() const;
    bool operator==(const Seating &) const = default;
};

/// A refereed battle as it goes on. It rolls the dice and gives the commanders' answers, and waits for the players'.
/// One step of its undo history is a player's reply and all that Fyrd did after it.
class Proceedings : public QObject {
    Q_OBJECT

public:
    using Steps = QList<QList<Reply>>;

    /// Nothing happens until proceed() is called.
    Proceedings(const Moment &opening, const Seating &seating);
    ~Proceedings() override;

    /// Plays stored steps again, and goes back to the end of step \a present. It must be the first thing done.
    Result<> retrace(const Steps &steps, int present);
    /// Does all that needn't wait for a player.
    void proceed();
    /// Stops it from going on by itself.
    void adjourn();

    const Referee &now() const { return *m_steps[present()].moment; }
    BattleAccount account() const;
    /// What has happened since a player last replied.
    QList<ToldEvent> latestEvents() const { return m_steps[present()].news.events; }
    /// The first is what Fyrd did before any player had replied. Those after present() have been undone.
    Steps steps() const;
    int present() const { return m_present; }
    QUndoStack &undoStack() { return m_undoStack; }

    const Seating &seating() const { return m_seating; }
    void setSeating(const Seating &seating);

    Result<> answer(const Reply &reply);
    /// For the dice that are asked for, even if the players roll their own.
    Rolled rolledByFyrd() const;
    /// Whether the question is one for a commander.
    bool isCommandersGo() const;
    bool isThinking() const { return m_isThinking; }
    /// What a commander means to do, or what was suggested. answer() its reply to carry it out.
    const std::optional<Plan> &proposal() const { return m_proposal; }
    /// Asks a commander for a proposal for a player's side.
    void suggest(CommanderKind adviser);

signals:
    /// Something that is stored has changed.
    void movedOn();
    /// Anything has, a proposal too.
    void changed();

private:
    class Command;
    struct Step {
        QList<Reply> replies;
        Moment moment;
        BattleAccount news;
        int diceRolled = 0; ///< In the whole battle so far.
    };

    static Result<> extend(Step &step, const Reply &reply);
    Step nextStep() const { return {.moment = m_steps[present()].moment, .diceRolled = m_steps[present()].diceRolled}; }
    void push(const Step &step);
    /// Makes \a reply part of the present step.
    void append(const Reply &reply);
    void think(CommanderKind commander, bool carriesOut);

    Seating m_seating;
    QList<Step> m_steps;
    int m_present = 0;
    QUndoStack m_undoStack;
    bool m_isPushing = false;
    std::optional<Plan> m_proposal;
    bool m_isThinking = false;
    Background m_background;
};

} // namespace fyrd
