#include "Engagements.h"

#include "Procedures.h"
#include "model/base/Abridged.h"
#include "model/base/Tr.h"
#include "model/engine/Effects.h"
#include "model/games/brytenwalda/rules/Command.h"
#include "model/games/brytenwalda/rules/Shots.h"
#include "model/games/brytenwalda/rules/Sight.h"

#include <QLineF>

namespace fyrd::brytenwalda {

namespace {

/// The part of a table that bears on what happens within a region, as the rules take it.
class Neighbourhood {
public:
    Neighbourhood(const Lists &lists, const Table &table, const QRectF &region)
        : m_table(table)
        , m_ground(Ground::of(table, region))
        , m_effects(table)
    {
        for (const Table::Body &body : table.bodies) {
            if (body.heroes.isEmpty() && !body.ground.bounds().intersects(region))
                continue;
            m_bodies << &body;
            m_units << Formation::of(body, lists.profile(body.type));
        }
    }

    Position position() const { return {m_ground, m_units}; }

    /// A table records no engagements, so enemies that touch are taken to be in melee.
    const Formation *opponentOf(const Formation &unit) const
    {
        return position().nearestEnemy(unit, 0, [](const Formation &) { return true; });
    }

    const Formation &unitOf(const Table::Body &body)
    {
        Formation &unit = m_units[m_bodies.indexOf(&body)];
        unit.engaged = opponentOf(unit) != nullptr;
        unit.applyEffects(effectsOn(unit, unit.box));
        return unit;
    }

    const Table::Body &bodyOf(const Formation &unit) const { return *m_bodies[position().indexOf(unit)]; }

    /// What the scenario's effects would do to \a unit at \a place.
    ActiveEffects effectsOn(const Formation &unit, const Box &place) const
    {
        return m_effects.activeAt(place, occasionFor(unit));
    }

    /// The names of the effects on \a unit, if it stood at \a place, and on \a other.
    QStringList effectsOn(const Formation &unit, const Box &place, const Formation &other) const
    {
        QStringList names;
        for (const int index :
             m_effects.inForceAt(place, occasionFor(unit)) + m_effects.inForceAt(other.box, occasionFor(other))) {
            const QString name = abridged(m_table.scenario.effects[index].name.simplified(), 60);
            names << (name.isEmpty() ? Tr::tr("under a special rule") : Tr::tr("under “%1”").arg(name));
        }
        names.removeDuplicates();
        return names;
    }

    Sight sight(const Formation *viewer, const Box &from, const Box &to) const
    {
        const SightBlockers blockers = blockersOf(position(), viewer, from, to);
        const std::optional<QLineF> clear = blockers.clearLine();
        Sight sight{clear.value_or(QLineF(from.centre(), to.centre())), {}, "line-of-sight"};
        if (clear)
            return sight;
        for (const Patch *patch : blockers.terrainInTheWay())
            sight.blockers << m_table.pieces[patch->piece].id;
        for (const int unit : blockers.unitsInTheWay())
            sight.blockers << bodyOf(position().units[unit]).id;
        return sight;
    }

    std::optional<Refusal> refusal(const std::optional<Objection> &objection, const Formation &from,
                                   const Formation &to, LengthUnit unit) const
    {
        if (!objection)
            return std::nullopt;
        Obstacle obstacle;
        if (objection->reason == Objection::Reason::Unseen)
            obstacle.title = m_table.titlesOf(sight(&from, from.box, to.box).blockers);
        else if (objection->reason == Objection::Reason::EnemyInTheWay)
            obstacle.title = m_bodies[objection->obstacle]->title();
        else if (objection->reason == Objection::Reason::GroundInTheWay)
            obstacle = {m_table.pieces[objection->obstacle].title(), m_table.pieces[objection->obstacle].type.article};
        return refusalFor(*objection, unit, obstacle);
    }

private:
    Effects::Occasion occasionFor(const Formation &unit) const { return occasionOf(m_table, bodyOf(unit)); }

    const Table &m_table;
    Ground m_ground;
    Effects m_effects;
    QList<const Table::Body *> m_bodies;
    QList<Formation> m_units;
};

/// A unit as it stands when nothing has happened to it yet.
Party unhampered(const Combatant &unit, const Troop &troop)
{
    Party party{{unit}, troop};
    party.fighter.marching = false;
    party.fighter.shieldwall = false;
    return party;
}

/// Everything that could be in the way of either unit or of the second's flight, or nearer to the first than the second
/// is.
QRectF regionOf(const Lists &lists, const Table &table, const Table::Body &from, const Table::Body &to)
{
    Profile fastest = lists.profile(to.type);
    for (const Effect &effect : table.scenario.effects)
        fastest.movement += std::max(0.0, effect.movement);
    const QRectF both = from.ground.bounds() | to.ground.bounds();
    return withMargin(both, both.width() + both.height() + fastest.doubleMove());
}

/// What one unit might do to another, by the rules of the board.
class Encounter {
public:
    Encounter(const Lists &lists, const Table &table, const Table::Body &from, const Table::Body &to, LengthUnit unit)
        : m_lists(lists)
        , m_nearby(lists, table, regionOf(lists, table, from, to))
        , m_from(m_nearby.unitOf(from))
        , m_to(m_nearby.unitOf(to))
        , m_actor(unhampered(m_from, from.type))
        , m_target{{m_to}, to.type}
        , m_unit(unit)
        , m_battle(table.scenario.battle)
    {
        // The target's opponent fights under the effects of its own place.
        if (const Formation *ally = m_nearby.opponentOf(m_to); ally && !m_to.fleeing)
            m_ally = &m_nearby.unitOf(m_nearby.bodyOf(*ally));
    }

    QList<Engagement> engagements() const
    {
        return m_from.box.isWithin(m_to.box, 0) ? QList{melee()} : QList{charge(), shot()};
    }

private:
    bool isFirstTurn() const { return m_battle && m_battle->turn == 1; }

    /// A warband in the editor may have a leader who is yet to be deployed.
    double chanceOfObeying() const
    {
        const bool isLeaderless = m_battle && !leaderOf(m_nearby.position(), m_from);
        return chanceOfPassing(orderCheck(m_from, isFirstTurn(), isLeaderless), m_actor.fighter);
    }

    /// The effects and the ground that bear on a fight, with the attacker at \a place.
    QStringList remarksOn(const Box &place, Vantage attacker, Vantage defender) const
    {
        QStringList remarks = m_nearby.effectsOn(m_from, place, m_to);
        if (attacker.uphill || defender.uphill)
            remarks << (attacker.uphill ? Tr::tr("attacker uphill") : Tr::tr("defender uphill"));
        if (attacker.wall || defender.wall)
            remarks << Tr::tr("across a wall");
        return remarks;
    }

    /// A referee's notes say what two units in melee settled as they met. Otherwise it goes by how they stand.
    Vantage vantageAgainst(const Formation &unit, const Formation &enemy) const
    {
        const QStringList pair{m_nearby.bodyOf(unit).id, m_nearby.bodyOf(enemy).id};
        for (const Battle::Melee &melee :
             m_battle && m_battle->notes ? m_battle->notes->melees : QList<Battle::Melee>()) {
            if (const auto ground = SettledGround::notedIn(melee);
                ground && pair.contains(melee.charger) && pair.contains(melee.target))
                return melee.charger == pair.first() ? ground->charger : ground->target;
        }

        return vantageOf(m_nearby.position().ground, unit, enemy.centre());
    }

    Engagement melee() const
    {
        Party attacker = m_actor;
        Party defender = m_target;
        levelHills(attacker.fighter.vantage = vantageAgainst(m_from, m_to),
                   defender.fighter.vantage = vantageAgainst(m_to, m_from));
        Engagement form = meleeForm(m_lists, attacker, defender);
        form.remarks << Tr::tr("fought to the finish")
                     << remarksOn(m_from.box, attacker.fighter.vantage, defender.fighter.vantage);
        return form;
    }

    Engagement chargeAlone(const ChargeContact &contact) const
    {
        const auto situation
            = ChargeSituation::on(m_nearby.position(), m_from, contact, m_to, headingAwayFrom(m_from, m_to));
        Engagement form = chargeForm(m_lists, situation, m_actor.troop, m_target.troop);
        if (m_to.fleeing) {
            form.remarks << (situation.charge.catches(situation.attacker, m_to, Reaction::Flee)
                                 ? Tr::tr("the target is fleeing, and is caught or driven off the table")
                                 : Tr::tr("the target is fleeing, and gets away"));
            return form;
        }
        form.remarks << Tr::tr("fought to the finish")
                     << remarksOn(contact.charger.box, situation.attacker.vantage, situation.defender.vantage);
        if (m_to.marching)
            form.remarks << Tr::tr("the target is marching");
        return form;
    }

    Engagement chargeIntoMelee(const ChargeContact &contact) const
    {
        Party attacker = unhampered(contact.charger, m_actor.troop);
        Party ally = unhampered(*m_ally, m_nearby.bodyOf(*m_ally).type);
        Party defender = unhampered(m_to, m_target.troop);
        ally.fighter.vantage = vantageAgainst(*m_ally, m_to);
        levelHills(attacker.fighter.vantage = contact.chargersVantage,
                   defender.fighter.vantage = vantageAgainst(m_to, *m_ally));
        Engagement form = multipleCombatForm(m_lists, attacker, ally, defender);
        form.remarks << Tr::tr("one round, beside %1 alone").arg(abridged(m_nearby.bodyOf(*m_ally).title(), 60))
                     << remarksOn(contact.charger.box, attacker.fighter.vantage, defender.fighter.vantage);
        return form;
    }

    Engagement charge() const
    {
        const ChargeContact contact
            = contactOf(m_nearby.position().ground, m_from, m_to, chargeMove(m_nearby.position(), m_from, m_to),
                        [this](const Box &place) { return m_nearby.effectsOn(m_from, place); });
        Engagement form = m_ally ? chargeIntoMelee(contact) : chargeAlone(contact);
        form.distance = formatDistance(std::max(0.0, contact.distance), m_unit, reachOf(m_from, Gait::Charge));
        form.orderObeyed = chanceOfObeying();
        if (isFirstTurn())
            form.remarks << Tr::tr("no order check in the first turn");

        std::optional<Objection> objection = objectionToCharge(m_nearby.position(), m_from, m_to);
        if (!objection && !m_from.has(Talent::Impetuous))
            objection = outOfCommand();
        form.refusal = m_nearby.refusal(objection, m_from, m_to, m_unit);
        form.outOfReach = objection
                          && (objection->reason == Objection::Reason::OutOfReach
                              || objection->reason == Objection::Reason::BeyondSight);
        return form;
    }

    Engagement shot() const
    {
        Engagement form = shotForm(m_lists, m_actor, m_target);
        if (!m_from.shoots())
            return form; // The procedure says why not.
        form.remarks = m_nearby.effectsOn(m_from, m_from.box, m_to);
        form.distance = formatDistance(m_from.box.gapTo(m_to.box), m_unit, m_from.profile.range());
        const std::optional<Objection> objection = objectionToShot(m_nearby.position(), m_from, m_to);
        form.refusal = m_nearby.refusal(objection, m_from, m_to, m_unit);
        form.outOfReach = objection
                          && (objection->reason == Objection::Reason::OutOfRange
                              || objection->reason == Objection::Reason::BeyondSight);

        // Missile troops need no order to shoot at the nearest target.
        const Formation *nearest = nearestTarget(m_nearby.position(), m_from);
        if (nearest && m_from.box.gapTo(nearest->box) < m_from.box.gapTo(m_to.box) - tolerance)
            form.orderObeyed = chanceOfObeying();
        if (outOfCommand())
            form.remarks << Tr::tr("out of command, so only at the nearest enemy");
        return form;
    }

    std::optional<Objection> outOfCommand() const
    {
        return objectionToCommand(leaderOf(m_nearby.position(), m_from), m_from, isFirstTurn());
    }

    const Lists &m_lists;
    Neighbourhood m_nearby;
    const Formation &m_from;
    const Formation &m_to;
    Party m_actor;
    Party m_target;
    LengthUnit m_unit;
    const std::optional<Battle> &m_battle;
    const Formation *m_ally = nullptr; ///< The friend that is in melee with the target.
};

} // namespace

Sight sightBetween(const Lists &lists, const Table &table, QPointF from, QPointF to)
{
    const Table::Body *viewer = table.bodyAt(from);
    const Table::Body *target = table.bodyAt(to);
    const auto boundsOf = [](const Table::Body *body, QPointF spot) {
        return body ? body->ground.bounds() : centredRect({1, 1}, spot);
    };
    Neighbourhood nearby(lists, table, boundsOf(viewer, from) | boundsOf(target, to));
    const Formation *unit = viewer ? &nearby.unitOf(*viewer) : nullptr;
    return nearby.sight(unit, unit ? unit->box : Box(from), target ? nearby.unitOf(*target).box : Box(to));
}

QList<Engagement> engagementsBetween(const Lists &lists, const Table &table, const Table::Body &from,
                                     const Table::Body &to, LengthUnit unit)
{
    return Encounter(lists, table, from, to, unit).engagements();
}

QList<Engagement> matchUpsBetween(const Lists &lists, const Table::Body &from, const Table::Body &to)
{
    const Party actor = unhampered(Formation::of(from, lists.profile(from.type)), from.type);
    const Party target = unhampered(Formation::of(to, lists.profile(to.type)), to.type);
    Engagement charge
        = chargeForm(lists, ChargeSituation::inTheOpen(actor.fighter, target.fighter), from.type, to.type);
    charge.remarks << Tr::tr("the order obeyed, over 5 cm of open ground, the defender making its best reaction if it "
                             "dares, and fought to the finish");
    Engagement shot = shotForm(lists, actor, target);
    shot.remarks << Tr::tr("one shot, in range, at a unit that is not in a shieldwall");
    return {charge, shot};
}

} // namespace fyrd::brytenwalda
