#pragma once

#include "Table.h"
#include "model/odds/Procedure.h"
#include "model/scenario/Finding.h"

namespace fyrd {

/// One of a game's placement or list checks.
struct CheckRule {
    QString id;
    QString name; ///< What it asks for: "Units don't overlap".
    QString article;
    Severity severity = Severity::Error;
};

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

/// Something that one unit might do to another, with what the board says about it.
struct Engagement {
    QString procedure;
    QHash<QString, InputValue> inputs;
    std::optional<Refusal> refusal; ///< If the board forbids it. The procedure may have objections of its own.
    QStringList remarks;
    bool outOfReach = false; ///< That is what the refusal is about.
    double orderObeyed = 1; ///< The chance of an order check that the procedure takes as passed.
};

/// A step in setting up a scenario as the rulebook does.
struct GuideStep {
    enum class Task { Terrain, Action, Objective, Markers, Warband, Deploy };
    Task task = Task::Terrain;
    std::optional<Role> role;
    QString title;
    QString instruction;
    QString article;
    QList<Finding> faults;
    bool done = false;
};

/// A state that a unit can be in during a battle.
struct Condition {
    QString id;
    QString name;
    QString article;
    bool lapses = false; ///< It holds for the unit's next activation, to the end of that turn.
    bool routs = false; ///< A side whose units are all like this, or dead, is beaten.
};

struct Order {
    QString id; ///< Also its article's, whose title is its name.
    QString starts; ///< A condition, or empty.
    QString ends;
};

/// What a game that is played on a board knows about it. Every function is pure.
class TableRules {
public:
    virtual ~TableRules() = default;

    virtual const QList<Troop> &troops() const = 0;
    virtual QList<TroopPart> tiers() const = 0;
    virtual QList<TroopPart> talents() const = 0;
    /// Those that a troop of this tier may take, at their prices there.
    virtual QList<TroopPart> talentsFor(const QString & /*tier*/) const { return talents(); }
    /// Parts that the game doesn't know are left out.
    virtual Troop build(const TroopDesign &design) const = 0;
    /// The sizes in which a troop may be fielded, the usual one first.
    virtual QList<int> unitSizes(const Troop &troop) const = 0;

    /// The articles on how to play that a game between these troops needs.
    virtual QStringList basicRules(const QList<Troop> &fielded) const = 0;

    virtual QList<CheckRule> checkRules() const = 0;
    /// Messages give lengths in \a unit. Waivers are left to GameSystem::check().
    virtual QList<Finding> check(const Table &table, LengthUnit unit) const = 0;
    virtual QList<Zone> zones(const Scenario &scenario) const = 0;
    virtual QList<Reach> reaches(const Table::Body &body) const = 0;
    /// Either end may be in a unit or on open ground.
    virtual Sight sight(const Table &table, QPointF from, QPointF to) const = 0;
    virtual QList<Engagement> engagements(const Table &table, const Table::Body &from, const Table::Body &to,
                                          LengthUnit unit) const
        = 0;

    /// What \a from might do to \a to wherever they stand, for a table of match-ups.
    virtual QList<Engagement> matchUps(const Table::Body &from, const Table::Body &to) const = 0;

    /// Whether the attacker's swap or removal may be applied.
    virtual bool allowsAction(const Scenario &) const { return false; }
    virtual bool hasQuadrants() const { return false; }
    virtual QList<Quadrant> vacantQuadrants(const Scenario &) const { return {}; }
    /// The ground on which a unit may be deployed.
    virtual Footprint standingRoom(const Table &, const Table::Body &) const { return {}; }
    virtual QList<GuideStep> guide(const Table &, const QList<Finding> &, LengthUnit) const { return {}; }

    virtual QList<Order> orders(const Troop &) const { return {}; }
    virtual QList<Condition> conditions(const Troop &) const { return {}; }

    virtual bool canGenerate() const { return false; }
    /// Fills \a blank, a new scenario, with terrain and both forces, so that nothing is found wrong with it.
    virtual Result<Scenario> generate(const Scenario &blank, quint32 /*seed*/) const { return blank; }
};

} // namespace fyrd
