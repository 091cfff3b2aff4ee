#pragma once

#include "Table.h"
#include "model/game/GameSystem.h"
#include "model/odds/Procedure.h"

#include <QHash>
#include <QLineF>

namespace fyrd {

/// How far from its outline a unit can move, charge, shoot or command.
struct Reach {
    enum class Kind { Move, Charge, Missile, Command };

    Kind kind = Kind::Move;
    QString label;
    double range = 0;
};

struct Sight {
    QLineF line;
    QList<ItemId> blockers;
    QString article;
};

/// Something that one unit might do to another, as the form of a procedure would be filled in for it.
struct Engagement {
    QString procedure;
    QHash<QString, InputValue> inputs;
    std::optional<Refusal> refusal; ///< Set if the board forbids the action. The procedure may refuse it too.
    QStringList remarks;
    bool outOfReach = false; ///< The refusal is about reach.
    double orderObeyed = 1; ///< The chance of an order check that the procedure takes as passed.
    QString distance; ///< The length that the reach was judged by, in the words of any refusal; or empty.

    Request request(const GameSystem &game, const Rulings &chosen) const;
};

/// What units can see, and what they can do to one another from where they stand.
class ReachRules {
public:
    virtual ~ReachRules() = default;

    virtual QList<Reach> reaches(const Table::Body &body) const = 0;
    /// Applies to reaches() whatever effects of the scenario are on \a body where it stands.
    virtual QList<Reach> reachesOn(const Table &, const Table::Body &body) const { return reaches(body); }
    /// Either end may be in a unit or on open ground. Unless a game says more, this is sightPastTerrain().
    virtual Sight sight(const Table &table, QPointF from, QPointF to) const;
    virtual QList<Engagement> engagements(const Table &table, const Table::Body &from, const Table::Body &to,
                                          LengthUnit unit) const
        = 0;
    /// What \a from might do to \a to wherever they stand, for a grid of match-ups.
    virtual QList<Engagement> matchUps(const Table::Body &from, const Table::Body &to) const = 0;
};

/// A single line, which is blocked by high terrain that holds neither of its ends.
Sight sightPastTerrain(const Table &table, QPointF from, QPointF to);
/// Refuses \a engagement if \a to is beyond \a reach of \a from, or out of its sightPastTerrain().
void checkReachAndSight(Engagement &engagement, const Table &table, const Table::Body &from, const Table::Body &to,
                        const Reach &reach, const QString &article, LengthUnit unit);

} // namespace fyrd
