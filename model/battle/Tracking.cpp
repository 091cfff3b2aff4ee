#include "model/battle/Tracking.h"

#include "model/support/Tr.h"

namespace fyrd {

namespace {

void lineUp(const GameSystem &game, Scenario &scenario, Force &force)
{

    const Board &board = scenario.board;
    const QSizeF room = runsEastWest(force.edge) ? board.rect().size() : board.rect().size().transposed();
    // In the frame of a unit that stands at the south edge.
    const QTransform toBoard
        = placedAt(board.rect().center(), facingFrom(force.edge)).translate(-room.width() / 2, room.height() / 2);
    double spare = room.width();
    for (const Unit &unit : std::as_const(force.units))
        spare -= formationSize(unit, game.troopOf(scenario, unit).base).width();
    const double gap = std::max(2.0, spare / double(force.units.size() + 1));
    const Table before(game, scenario);
    QPointF corner(gap, -1);
    double deepest = 0;
    for (Unit &unit : force.units) {
        if (unit.position)
            continue;
        const QSizeF base = game.troopOf(scenario, unit).base;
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

} // namespace

Scenario beginBattle(const GameSystem &game, Scenario scenario)
{
    scenario.battle = Battle{.initiative = Role::Attacker};
    for (Terrain &piece : scenario.terrain)
        piece.locked = true;
    for (Marker &marker : scenario.markers)
        marker.locked = false;
    for (Force &force : scenario.forces) {
        lineUp(game, scenario, force);
        force.spentSkills.clear();
        for (Unit &unit : force.units) {
            unit.locked = false;
            unit.state = {};
        }
    }
    return scenario;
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

Score scoreOf(const GameSystem &game, const Scenario &scenario, const Force &force)
{
    Score score{.cost = game.costOf(scenario, force), .routed = !force.units.isEmpty()};
    for (const Unit &unit : force.units) {
        if (unit.modelsLeft() == 0) {
            score.lost += game.costOf(scenario, unit);
            continue;
        }
        const Troop troop = game.troopOf(scenario, unit);
        score.lost += troop.pricedWhole ? 0 : troop.price * unit.state.lost;
        score.routed &= std::ranges::any_of(game.tableRules()->conditions(troop), [&](const Condition &condition) {
            return condition.routs && unit.state.conditions.contains(condition.id);
        });
    }
    return score;
}

std::optional<Verdict> verdictOf(const GameSystem &game, const Scenario &scenario)
{
    const Battle &battle = *scenario.battle;
    QStringList reasons;
    std::optional<Role> winner;
    for (const Force &force : scenario.forces) {
        const Score score = scoreOf(game, scenario, force);
        if (score.routed)
            reasons << Tr::tr("%1: every unit is dead or fleeing.").arg(game.titleOf(force));
        else if (score.hasLost(battle.breakingShare))
            reasons << Tr::tr("%1: losses have reached the agreed %2%.")
                           .arg(game.titleOf(force), QString::number(battle.breakingShare));
        else
            continue;
        winner = reasons.size() == 1 ? std::optional(opposite(force.role)) : std::nullopt;
    }
    if (!reasons.isEmpty())
        return Verdict{reasons.join(u' '), winner};
    if (scenario.turns > 0 && battle.turn >= scenario.turns)
        return Verdict{battle.turn == scenario.turns ? Tr::tr("This is the last turn.")
                                                     : Tr::tr("The last turn is over.")};
    return std::nullopt;
}

} // namespace fyrd
