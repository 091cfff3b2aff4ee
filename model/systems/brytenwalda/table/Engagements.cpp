#include "Engagements.h"

#include "Layout.h"
#include "model/support/Numbers.h"
#include "model/support/Tr.h"
#include "model/systems/brytenwalda/odds/UnitInputs.h"

#include <QLocale>

namespace fyrd::brytenwalda {

namespace {

constexpr double friendsSeenPast = 5;

/// One end of a line of sight.
struct Viewpoint {
    const Table::Body *body = nullptr;
    QPointF spot;

    static Viewpoint of(const Table::Body &body) { return {&body, body.centre()}; }
    static Viewpoint at(const Table &table, QPointF spot)
    {
        const Table::Body *body = table.bodyAt(spot);
        return body ? of(*body) : Viewpoint{nullptr, spot};
    }

    bool standsIn(const Footprint &ground) const
    {
        return body ? ground.overlaps(body->ground) : ground.contains(spot);
    }
    QList<QPointF> eyes() const
    {
        return body ? QList<QPointF>{spot} + body->ground.rings().first() : QList<QPointF>{spot};
    }
};

Sight look(const Table &table, const Viewpoint &from, const Viewpoint &to)
{
    QList<std::pair<ItemId, const Footprint *>> screens;
    for (const Table::Piece &piece : table.pieces) {
        if (piece.type.blocksSight && !from.standsIn(piece.ground) && !to.standsIn(piece.ground))
            screens.emplaceBack(piece.id, &piece.ground);
    }
    for (const Table::Body &other : table.bodies) {
        const bool isFriend = from.body && other.role == from.body->role && other.id != from.body->id
                              && (!to.body || other.id != to.body->id);
        if (isFriend && other.ground.gapTo(from.body->ground).length() > friendsSeenPast + tolerance)
            screens.emplaceBack(other.id, &other.ground);
    }

    const auto along = [&](const QLineF &line) {
        Sight sight{line, {}, "line-of-sight"};
        for (const auto &[id, ground] : std::as_const(screens)) {
            if (ground->isCrossedBy(line))
                sight.blockers << id;
        }
        return sight;
    };
    for (const QPointF &eye : from.eyes()) {
        for (const QPointF &mark : to.eyes()) {
            if (Sight sight = along({eye, mark}); sight.blockers.isEmpty())
                return sight;
        }
    }
    return along({from.spot, to.spot});
}

Engagement engage(const Lists &lists, const QString &procedure, const Table::Body &from, const Table::Body &to)
{
    const bool shot = procedure == "shot";
    Engagement engagement{procedure, UnitInputs(lists, shot ? "shooter" : "attacker", {}).describe(from, from.type)};
    engagement.inputs.insert(UnitInputs(lists, shot ? "target" : "defender", {}).describe(to, to.type));
    engagement.inputs[shot ? "target.shieldwall" : "defender.shieldwall"]
        = to.state.conditions.contains("shieldwall") && has(to.type, Talent::Shields);
    return engagement;
}

/// Reads off the board what one unit's actions against another depend on.
class Encounter {
public:
    Encounter(const Lists &lists, const Table &table, const Table::Body &from, const Table::Body &to, LengthUnit unit)
        : m_lists(lists)
        , m_table(table)
        , m_from(from)
        , m_to(to)
        , m_unit(unit)
        , m_profile(lists.profile(from.type))
        , m_gap(from.ground.gapTo(to.ground).length())
        , m_path(from.centre(), to.centre())
    {
    }

    QList<Engagement> engagements() const
    {
        if (m_gap <= tolerance)
            return {fight("melee")};
        const std::optional<Refusal> unseen = sightFault();
        return {charge(unseen), shot(unseen)};
    }

private:
    Engagement fight(const QString &procedure) const
    {
        Engagement engagement = engage(m_lists, procedure, m_from, m_to);
        engagement.inputs["rounds"] = Input::unlimited;
        engagement.remarks << Tr::tr("fought to the finish");
        const QPointF arrival = m_path.length() > m_gap ? m_path.pointAt(m_gap / m_path.length()) : m_path.p1();
        for (const Table::Piece &piece : m_table.pieces) {
            const bool isHill = piece.kind == "hill" || piece.kind == "rocky-hill";
            if (isHill && (piece.ground.contains(arrival) || piece.ground.contains(m_to.centre()))) {
                const double lead = distance(m_to.centre(), piece.centre) - distance(arrival, piece.centre);
                engagement.inputs["attacker.uphill"] = lead > tolerance;
                engagement.inputs["defender.uphill"] = lead < -tolerance;
                if (std::abs(lead) > tolerance)
                    engagement.remarks << (lead > 0 ? Tr::tr("attacker uphill") : Tr::tr("defender uphill"));
            } else if (piece.type.going == Going::Defensible && defends(piece)) {
                engagement.inputs["defender.wall"] = true;
                engagement.remarks << Tr::tr("across a wall");
            }
        }
        return engagement;
    }

    bool defends(const Table::Piece &wall) const
    {
        const QPointF attacker = placedAt(m_to.centre(), m_to.facing).inverted().map(m_from.centre());
        const bool inFront = attacker.y() < -formationSize(m_to, m_to.type.base).height() / 2;
        static const QStringList movingOrders{"forward", "march-on", "charge", "move-and-shoot", "move-back"};
        return inFront && !movingOrders.contains(m_to.state.order) && wall.ground.isCrossedBy(m_path)
               && wall.ground.gapTo(m_to.ground).length() <= againstWall + tolerance;
    }

    Engagement charge(const std::optional<Refusal> &unseen) const
    {
        Engagement engagement = fight("charge");
        const double reach = m_profile.doubleMove();
        engagement.inputs["distance"] = roundedTo(std::min(m_gap, reach), 2);
        engagement.outOfReach = m_gap > reach + tolerance;
        readOrders(engagement);
        const std::optional<Refusal> tooFar
            = rangeFault(Tr::tr("Out of reach: %1 away, and the charge reaches %2."), reach, "charge");
        for (const auto &fault : {stateFault(true), tooFar, unseen, pathFault(),
                                  m_profile.has(Talent::Impetuous) ? std::nullopt : commandFault()}) {
            if (fault && !engagement.refusal)
                engagement.refusal = fault;
        }
        return engagement;
    }

    Engagement shot(const std::optional<Refusal> &unseen) const
    {
        Engagement engagement = engage(m_lists, "shot", m_from, m_to);
        if (m_profile.range() == 0)
            return engagement; // the procedure says why not
        const std::optional<Refusal> tooFar = rangeFault(Tr::tr("Out of range: %1 away, and the weapons reach %2."),
                                                         m_profile.range(), "line-of-sight");
        const std::optional<Refusal> unable = stateFault(false);
        engagement.refusal = unable ? unable : tooFar ? tooFar : unseen;
        engagement.outOfReach = tooFar.has_value();
        engagement.orderObeyed = chanceOfShooting();
        const auto engagesTarget = [&](const Table::Body &other) {
            return other.role != m_to.role && other.ground.gapTo(m_to.ground).length() <= tolerance;
        };
        if (!engagement.refusal && std::ranges::any_of(m_table.bodies, engagesTarget))
            engagement.refusal = Refusal{Tr::tr("The target is in melee."), "line-of-sight"};
        if (commandFault())
            engagement.remarks << Tr::tr("out of command, so only at the nearest enemy");
        return engagement;
    }

    /// Missile troops that fail their check shoot all the same, but at the nearest enemy.
    double chanceOfShooting() const
    {
        const bool isNearest = std::ranges::none_of(m_table.bodies, [this](const Table::Body &other) {
            return other.role != m_from.role && other.ground.gapTo(m_from.ground).length() < m_gap - tolerance;
        });
        if (isNearest || (m_table.scenario.battle && m_table.scenario.battle->turn == 1))
            return 1;
        const Fighter unit{
            .profile = m_profile, .heroes = HeroCount::in(m_from.heroes), .bold = m_from.skills.contains("bold")};
        return checkOrder(unit).passesFor(unit);
    }

    /// What the battle so far means for a charge.
    void readOrders(Engagement &engagement) const
    {
        if (m_table.scenario.battle && m_table.scenario.battle->turn == 1) {
            engagement.inputs["orderCheck"] = false;
            engagement.remarks << Tr::tr("no order check in the first turn");
        }
        if (m_to.state.conditions.contains("fleeing")) {
            engagement.inputs["reaction"] = QString("flee");
            engagement.remarks << Tr::tr("the target is fleeing");
        } else if (m_to.state.order == "march-on" && !m_to.state.conditions.contains("shieldwall")) {
            engagement.inputs["defender.marching"] = true;
            engagement.remarks << Tr::tr("the target is marching");
        }
    }

    std::optional<Refusal> stateFault(bool moves) const
    {
        const QMap<QString, int> &conditions = m_from.state.conditions;
        if (conditions.contains("fleeing"))
            return Refusal{Tr::tr("A fleeing unit takes no order but Halt."), "fleeing"};
        if (moves && conditions.contains("pinned"))
            return Refusal{Tr::tr("A pinned unit can't move."), "pinned"};
        if (moves && conditions.contains("shieldwall"))
            return Refusal{Tr::tr("A unit can't charge in a shieldwall."), "shieldwall"};
        return std::nullopt;
    }

    std::optional<Refusal> rangeFault(const QString &message, double range, const QString &article) const
    {
        if (m_gap <= range + tolerance)
            return std::nullopt;
        return Refusal{message.arg(formatLength(m_gap, m_unit), formatLength(range, m_unit)), article};
    }

    std::optional<Refusal> sightFault() const
    {
        const Sight sight = look(m_table, Viewpoint::of(m_from), Viewpoint::of(m_to));
        if (sight.blockers.isEmpty())
            return std::nullopt;
        return Refusal{Tr::tr("No line of sight: blocked by %1.").arg(m_table.titlesOf(sight.blockers)), sight.article};
    }

    std::optional<Refusal> pathFault() const
    {
        for (const Table::Piece &piece : m_table.pieces) {
            // What bars a charge is just what cavalry may not stand in.
            if (forbiddenGround(piece, true).isCrossedBy(m_path))
                return Refusal{Tr::tr("No unit charges through %1.").arg(piece.title()), piece.type.article};
        }
        return std::nullopt;
    }

    /// With no chieftain on the table yet, everyone is taken to be in command.
    std::optional<Refusal> commandFault() const
    {
        double nearest = qInf();
        for (const Table::Body &other : m_table.bodies) {
            if (other.role == m_from.role && HeroCount::in(other.heroes).chieftains > 0)
                nearest = std::min(nearest, other.ground.gapTo(m_from.ground).length());
        }
        const double radius = commandRadius(m_from.skills);
        if (qIsInf(nearest) || nearest <= radius + tolerance)
            return std::nullopt;
        return Refusal{Tr::tr("Out of command: %1 from the chieftain, whose orders reach %2.")
                           .arg(formatLength(nearest, m_unit), formatLength(radius, m_unit)),
                       "giving-orders"};
    }

    const Lists &m_lists;
    const Table &m_table;
    const Table::Body &m_from;
    const Table::Body &m_to;
    LengthUnit m_unit;
    Profile m_profile;
    double m_gap;
    QLineF m_path;
};

} // namespace

Sight sightBetween(const Table &table, QPointF from, QPointF to)
{
    return look(table, Viewpoint::at(table, from), Viewpoint::at(table, to));
}

QList<Engagement> engagementsBetween(const Lists &lists, const Table &table, const Table::Body &from,
                                     const Table::Body &to, LengthUnit unit)
{
    return Encounter(lists, table, from, to, unit).engagements();
}

QList<Engagement> matchUpsBetween(const Lists &lists, const Table::Body &from, const Table::Body &to)
{
    Engagement charge = engage(lists, "charge", from, to);
    charge.inputs.insert({{"rounds", Input::unlimited}, {"orderCheck", false}});
    charge.remarks << Tr::tr(
        "the order obeyed, over 5 cm of open ground, the defender standing if it dares, and fought to the finish");
    Engagement shot = engage(lists, "shot", from, to);
    shot.remarks << Tr::tr("one shot, in range, at a unit that is not in a shieldwall");
    return {charge, shot};
}

} // namespace fyrd::brytenwalda
