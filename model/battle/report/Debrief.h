#pragma once

#include "TurnMap.h"
#include "model/game/Referee.h"
#include "model/odds/Chart.h"

namespace fyrd {

/// A battle in hindsight: how the chances went, and how much of that was the dice and how much the players. A chance
/// is the attacker's, with a draw counting half, unless it says otherwise.
struct Debrief {
    /// One activation.
    struct Go {
        int turn = 0;
        Role side = Role::Attacker;
        qsizetype firstEvent = 0; ///< Its place among all the battle's events, secret ones included.
        qsizetype endEvent = 0;
        double before = 0;
        double after = 0;
        double luck = 0; ///< What the dice added to the attacker's chance.
        double cost = 0; ///< See Appraisal.
        Plan given;
        Plan better;
    };

    /// What the dice added to the chance of \a side, in its own activations.
    double luckOf(Role side) const;
    /// The chance that \a side gave away by its orders, all told.
    double costOf(Role side) const;
    /// The places among the goes of the three orders that cost \a side most, leaving out any that cost next to nothing.
    QList<qsizetype> costliestOf(Role side) const;
    /// The place of the activation that did most for the winner; or in a draw, that moved the chances most.
    qsizetype turningPoint() const;

    /// A reason may name a secret.
    Debrief withoutReasons() const;

    /// The chance after each activation, from that before the first.
    Chart chart() const;
    /// A sentence or two on what decided the battle.
    QString summary() const;
    QString describeTurningPoint() const;
    /// "Turn 3, 12 points. Gebur: march 10 cm to the north."
    static QString describeOrder(const Go &go);
    static QString describeBetter(const Go &go);
    /// The order that was given, and the better one, for a map of the table before it.
    static QList<TurnMap::Stroke> strokesOf(const Go &go, const Scenario &table);

    QList<Go> goes; ///< Never empty.
    ByRole<QString> sideNames;
    std::optional<Role> winner;
};

/// A change in a chance, as "+12" or "−3" points.
QString formatPoints(double change);

} // namespace fyrd
