#pragma once

#include "Seating.h"
#include "model/game/Referee.h"
#include "model/games/Systems.h"

#include <QDateTime>

namespace fyrd {

/// What happened in a battle, step by step. Each step holds the table that it left and the events that led there, so
/// the past reads the same whatever becomes of the rules. docs/file-formats.md describes its JSON.
class Journal {
public:
    static constexpr int version = 2;

    /// A player's reply, and all that Fyrd did after it. The first step is what Fyrd did before any reply.
    struct Step {
        QString text; ///< What the Edit menu calls the step, unless its first reply says.
        QList<Reply> replies;
        BattleAccount news;
        int diceRolled = 0; ///< The total for the whole battle so far.

        // A step's snapshot is kept as JSON, which takes little room since the steps share what they don't change.
        QJsonObject table; ///< Empty for a step of a version 1 journal, until it has been replayed.
        QJsonObject rules;
        QJsonObject tableBeforeActivation; ///< Empty unless an activation is under way.
        QList<Reply> repliesOfActivation;

        /// Adds \a reply to the step, and returns the moment that it leads to from \a now.
        Result<Moment> take(const Referee &now, const Reply &reply);
        void keep(const Snapshot &snapshot);
        Result<Snapshot> snapshot(const Systems &systems) const;
    };

    struct Epilogue {
        QDateTime endedAt; ///< Invalid while the battle is on.
        std::optional<Conclusion> conclusion; ///< Empty if only the players know who won.
        bool hasAftermath = false; ///< The battle has been entered in a campaign, though it may have been reopened.
    };

    Journal(QJsonObject opening, std::optional<Seating> seating, QList<Step> steps, int present = 0);
    /// Reads either version. \a table is the one that the file holds beside the journal.
    static Result<Journal> read(const QJsonObject &json, const Scenario &table);
    QJsonObject toJson() const;

    /// The steps after present() have been undone.
    const QList<Step> &steps() const { return m_steps; }
    int present() const { return m_present; }
    const Step &presentStep() const { return m_steps[m_present]; }
    void goTo(int step) { m_present = step; }
    /// Drops the steps that were undone, and returns the present one for editing.
    Step &amend();
    /// Drops the steps that were undone, and makes \a step the present one.
    void add(const Step &step);
    /// The battle up to the present step.
    BattleAccount account() const;

    QJsonObject opening; ///< The scenario before the first step, with the rulings that were then in force.
    std::optional<Seating> seating; ///< Empty if the battle never had a referee.
    Seating counting; ///< The seed and the kind of dice, in a battle that never had a referee.
    Epilogue epilogue;
    bool isFirstVersion = false; ///< A version 1 journal's steps lack either their tables or their events.

private:
    QList<Step> m_steps;
    int m_present;
    mutable QJsonArray m_written; ///< The JSON of the earlier steps, which is slow to work out.
};

QJsonObject jsonOf(const Scenario &scenario);
Result<Scenario> scenarioOf(const Systems &systems, const QJsonObject &json);

} // namespace fyrd
