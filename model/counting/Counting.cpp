#include "Counting.h"

#include "RoutineRules.h"
#include "model/base/Abridged.h"
#include "model/base/Tr.h"
#include "model/table/Kinds.h"
#include "model/table/Names.h"

namespace fyrd {

void lineUp(const GameSystem &game, Scenario &scenario, Force &force)
{
    const Board &board = scenario.board;
    const QSizeF room = runsEastWest(force.edge) ? board.rect().size() : board.rect().size().transposed();
    // The line is laid out as if at the south edge, and then turned to the force's own.
    const QTransform toBoard
        = placedAt(board.rect().center(), facingFrom(force.edge)).translate(-room.width() / 2, room.height() / 2);
    double spare = room.width();
    for (const Unit &unit : std::as_const(force.units))
        spare -= formationSize(unit, troopOf(game, scenario, unit).base).width();
    const double gap = std::max(2.0, spare / double(force.units.size() + 1));
    const Table before(game, scenario);
    QPointF corner(gap, -1);
    double deepest = 0;
    for (Unit &unit : force.units) {
        if (unit.position || unit.arrives)
            continue;
        const QSizeF base = troopOf(game, scenario, unit).base;
        const QSizeF size = formationSize(unit, base);
        unit.facing = facingFrom(force.edge);
        while (!unit.position) {
            if (corner.x() > gap && corner.x() + size.width() > room.width())
                corner = {gap, corner.y() - std::exchange(deepest, 0) - gap};
            unit.position = toBoard.map(corner + QPointF(size.width(), -size.height()) / 2);
            corner.rx() += size.width() + gap;
            deepest = std::max(deepest, size.height());
            const Footprint ground = footprint(unit, base);
            if (std::ranges::any_of(before.bodies,
                                    [&](const Table::Body &other) { return other.ground.overlaps(ground); }))
                unit.position.reset();
        }
    }
}

Scenario beginBattle(const GameSystem &game, Scenario scenario)
{
    for (Terrain &piece : scenario.terrain)
        piece.locked = true;

    scenario.battle.emplace();
    if (const RoutineRules *rules = game.routineRules(scenario))
        rules->prepare(scenario);
    const QJsonObject memory = scenario.battle->memory;
    for (Force &force : scenario.forces) {
        lineUp(game, scenario, force);
        force.spentSkills.clear();
        for (Unit &unit : force.units) {
            unit.locked = false;
            if (unit.arrives)
                unit.position.reset();
            unit.state = {};
        }
    }
    // The players move the tokens by hand, from where their carriers start.
    scenario.battle.reset();
    scenario.markers = Table(game, scenario).scenario.markers;
    for (Marker &marker : scenario.markers) {
        marker.locked = false;
        marker.carriedBy.clear();
    }
    scenario.battle = Battle{.initiative = Role::Attacker, .memory = memory};
    return scenario;
}

void bringOn(const GameSystem &game, Scenario &scenario, const ItemId &id)
{
    const Table table(game, scenario);
    const auto entry
        = std::ranges::find_if(table.entries, [&](const Table::Entry &each) { return each.units.contains(id); });
    if (entry == table.entries.end())
        return;
    Unit &unit = *scenario.unit(id);
    unit.arrives.reset();
    if (entry->arrows.isEmpty())
        return lineUp(game, scenario, *scenario.force(entry->role));

    // The unit goes on its entry arrow, or else in the first clear place to either side of it.
    const QSizeF base = troopOf(game, scenario, unit).base;
    const double pitch = formationSize(unit, base).width() + 1;
    const QLineF arrow = entry->arrows.first();
    unit.facing = bearing(arrow.p1(), arrow.p2());
    for (const int step : {0, 1, -1, 2, -2, 3, -3, 0}) {
        unit.position = placedAt(arrow.center(), unit.facing).map(QPointF(step * pitch, 0));
        const Footprint ground = footprint(unit, base);
        if (scenario.board.rect().contains(*unit.position)
            && std::ranges::none_of(table.bodies,
                                    [&](const Table::Body &other) { return other.ground.overlaps(ground); }))
            return;
    }
}

void beginNextTurn(Scenario &scenario)
{
    Battle &battle = *scenario.battle;
    if (battle.turn == Scenario::maxTurns)
        return;
    for (Force &force : scenario.forces) {
        for (Unit &unit : force.units) {
            unit.state.activated = false;
            unit.state.conditions.removeIf([&](const auto &condition) { return condition.value() == battle.turn; });
        }
    }
    ++battle.turn;
    battle.initiative.reset();
}

QList<Skill> initiativeSkills(const GameSystem &game, const Force &force)
{
    QList<Skill> skills = game.campaignRules() ? game.campaignRules()->skills : QList<Skill>();
    skills.removeIf([&](const Skill &skill) {
        return !skill.seizesInitiative || !force.skills.contains(skill.id) || force.spentSkills.contains(skill.id);
    });
    return skills;
}

void takeInitiative(Scenario &scenario, Role role, const QString &skill)
{
    scenario.battle->initiative = role;
    if (!skill.isEmpty())
        scenario.force(role)->spentSkills << skill;
}

QList<Order> ordersFor(const GameSystem &game, const Troop &troop)
{
    return game.playRules() ? game.playRules()->orders(troop) : QList<Order>();
}

QList<Condition> conditionsFor(const GameSystem &game, const Scenario &scenario, const Troop &troop)
{
    if (const RoutineRules *rules = game.routineRules(scenario))
        return rules->conditions(troop);
    return game.playRules() ? game.playRules()->conditions(troop) : QList<Condition>();
}

QList<Skill> skillsToSpend(const GameSystem &game, const Unit &unit)
{
    QList<Skill> skills = game.campaignRules() ? game.campaignRules()->skills : QList<Skill>();
    skills.removeIf([&](const Skill &skill) { return !skill.onceABattle || !unit.skills.contains(skill.id); });
    return skills;
}

void toggleOrder(Unit &unit, const Order &order)
{
    if (unit.state.order != order.id || !unit.state.activated)
        giveOrder(unit, order);
    else
        unit.state.order.clear();
}

void giveOrder(Unit &unit, const Order &order)
{
    unit.state.order = order.id;
    unit.state.activated = true;
    unit.state.conditions.remove(order.ends);
    if (!order.starts.isEmpty())
        unit.state.conditions.insert(order.starts, UnitState::untilCleared);
}

void setCondition(Unit &unit, const Condition &condition, bool holds, int turn)
{
    if (!holds)
        unit.state.conditions.remove(condition.id);
    else if (condition.lapses)
        unit.state.conditions.insert(condition.id, unit.state.activated ? turn + 1 : turn);
    else
        unit.state.conditions.insert(condition.id, UnitState::untilCleared);
}

QList<std::pair<ItemId, QString>> enemiesOf(const Table &table, const ItemId &unit)
{
    QList<Table::Body> enemies = table.bodies;
    enemies.removeIf(
        [side = table.scenario.forceOf(unit)->role](const Table::Body &body) { return body.role == side; });
    const QPointF here = table.scenario.unit(unit)->position.value_or(QPointF());
    std::ranges::stable_sort(enemies, {}, [here](const Table::Body &body) { return body.ground.distanceTo(here); });
    const QHash<ItemId, QString> titles = table.distinctTitles();
    QList<std::pair<ItemId, QString>> named;
    for (const Table::Body &enemy : std::as_const(enemies))
        named.emplaceBack(enemy.id, abridged(titles[enemy.id], 60));
    return named;
}

bool isRouted(const GameSystem &game, const Scenario &scenario, const Unit &unit)
{
    return std::ranges::any_of(
        conditionsFor(game, scenario, troopOf(game, scenario, unit)),
        [&](const Condition &condition) { return condition.routs && unit.state.conditions.contains(condition.id); });
}

void enterFight(Scenario &scenario, const Fight &fight, const Scenario &fought, const BattleAccount &account)
{
    QSet<ItemId> involved{fight.unit, fight.target};
    for (const ToldEvent &event : account.events)
        involved << event.unit;
    for (const ItemId &id : involved - QSet{ItemId()}) {
        UnitState &state = scenario.unit(id)->state;
        UnitState after = fought.unit(id)->state;
        if (id != fight.unit && !after.activated)
            after.order = state.order;
        state.counts.insert(after.counts);
        after.counts = state.counts;
        after.notes = {};
        state = after;
    }
}

Score scoreOf(const GameSystem &game, const Scenario &scenario, const Force &force)
{
    Score score{.cost = costOf(game, scenario, force), .routed = !force.units.isEmpty()};
    for (const Unit &unit : force.units) {
        if (unit.modelsLeft() == 0) {
            score.lost += costOf(game, scenario, unit);
            continue;
        }
        const Troop troop = troopOf(game, scenario, unit);
        score.lost += troop.pricedWhole ? 0 : troop.price * unit.state.lost;
        score.routed &= isRouted(game, scenario, unit);
    }
    return score;
}

std::optional<Conclusion> conclusionOf(const GameSystem &game, const Scenario &scenario)
{
    ByRole<Score> scores;
    for (const Force &force : scenario.forces)
        scores[force.role] = scoreOf(game, scenario, force);
    return scenario.forces.size() < 2 ? std::nullopt : defeatOf(scores, scenario.battle->breakingShare);
}

QStringList describeDefeats(const GameSystem &game, const Scenario &scenario)
{
    const int share = scenario.battle->breakingShare;
    QStringList reasons;
    for (const Force &force : scenario.forces) {
        const Score score = scoreOf(game, scenario, force);
        if (score.routed)
            reasons << Tr::tr("%1: every unit is dead or fleeing.").arg(titleOf(game, force));
        else if (score.hasLost(share))
            reasons
                << Tr::tr("%1: losses have reached the agreed %2%.").arg(titleOf(game, force), QString::number(share));
    }
    return reasons;
}

} // namespace fyrd
