#include "Generator.h"

#include "model/base/Tr.h"
#include "model/dice/Roller.h"
#include "model/game/GameSystem.h"
#include "model/game/TroopRules.h"
#include "model/scenario/Shapes.h"
#include "model/skirmish/battle/Survey.h"
#include "model/skirmish/commanders/PreparedSkirmish.h"
#include "model/table/Costs.h"
#include "model/table/Kinds.h"
#include "model/table/Names.h"
#include "model/table/NewPiece.h"
#include "model/table/PackingList.h"
#include "model/table/PlacementRules.h"
#include "model/table/Recasting.h"

#include <algorithm>

namespace fyrd::skirmish {

namespace {

/// More would take a club longer than an evening, whatever its budget allows.
constexpr qsizetype mostUnits = 12;
/// This is for a game without prices.
constexpr qsizetype usualUnits = 5;

/// Gives \a force a list of up to \a most units that comes close to its budget, from what the club has beyond the
/// figures \a inUse.
void muster(const GameSystem &game, const Scenario &scenario, Force &force, qsizetype most, Stock inUse, Roller &dice)
{
    const QList<Troop> troops = troopsFor(game, scenario, force);
    const bool isPriced = force.budget > 0 && std::ranges::any_of(troops, &Troop::price);
    const auto leader = std::ranges::find(game.catalogue().heroes, true, &HeroKind::leads);
    const bool hasLeader = leader != game.catalogue().heroes.end();
    int purse = force.budget - (hasLeader ? leader->price : 0);
    for (int attempt = 0;
         attempt < 100 && !troops.isEmpty() && force.units.size() < (isPriced ? most : std::min(most, usualUnits));
         ++attempt) {
        const Troop troop = dice.pick(troops);
        const int models = dice.pick(game.troopRules()->unitSizes(troop));
        // A unit is about twice as wide as it is deep.
        const Unit unit{.id = roleIds(force.role).left(1) + QString::number(force.units.size() + 1),
                        .troop = troop.id,
                        .models = models,
                        .front = models <= 4 ? models : std::min(qCeil(std::sqrt(3.0 * models)), (models + 1) / 2)};
        const int cost = isPriced ? costOf(game, scenario, unit) : 0;
        if ((isPriced && cost > purse)
            || inUse.troops[troop.id] + models > game.cupboard().troops.value(troop.id, Cupboard::most))
            continue;
        purse -= cost;
        inUse.troops[troop.id] += models;
        force.units << unit;
    }
    if (hasLeader && !force.units.isEmpty())
        std::ranges::max_element(force.units, {}, [&](const Unit &unit) { return costOf(game, scenario, unit); })
                ->heroes
            << Hero{leader->id};
}

/// The game's first kind of each look that makes a landscape.
QList<TerrainKind> landscapeOf(const GameSystem &game)
{
    using enum TerrainLook;
    const QList<TerrainKind> &all = game.catalogue().terrain;
    QList<TerrainKind> kinds;
    for (const TerrainLook look : {Hill, Trees, Stones, Reeds, Furrows, Bushes, Roof, Crag}) {
        if (const auto kind = std::ranges::find_if(
                all, [look](const TerrainKind &each) { return each.look == look && each.shape != Shape::Course; });
            kind != all.end())
            kinds << *kind;
    }
    return kinds;
}

/// Each piece has a twin across the middle of the board, so that the ground favours neither side.
void layLandscape(const GameSystem &game, Scenario &scenario, Roller &dice)
{
    constexpr int pairs = 3;
    const QRectF board = scenario.board.rect();
    const QRectF open = board.adjusted(1, 1, -1, -1)
                        & (runsEastWest(scenario.forces.first().edge)
                               ? centredRect({board.width(), 0.66 * board.height()}, board.center())
                               : centredRect({0.66 * board.width(), board.height()}, board.center()));
    const QList<TerrainKind> kinds = landscapeOf(game);
    for (const TerrainKind &kind : dice.shuffled(kinds.mid(0, 2) + dice.shuffled(kinds.mid(2)).mid(0, pairs - 2))) {
        const qsizetype owned = game.cupboard().terrain.value(kind.id, Cupboard::most)
                                - std::ranges::count(scenario.terrain, kind.id, &Terrain::kind);
        const double scale = std::min(1.4, 0.2 * std::min(board.width(), board.height()) / kind.size.width()
                                               * (kind.shape == Shape::Rectangle ? 1 : 1.2));
        for (int attempt = 0; attempt < 60 && owned >= 2; ++attempt) {
            Terrain piece = newArea(
                kind, kind.shape == Shape::Rectangle ? kind.size * std::min(1.0, scale) : kind.size * scale, dice);
            const double x = dice.between(open.left(), open.right());
            piece.centre = tidied({x, dice.between(open.top(), open.bottom())});
            piece.rotation = normalisedDegrees(5 * (dice.roll(15) - 8));
            Terrain twin = piece;
            twin.centre = tidied(2 * board.center() - piece.centre);
            twin.rotation = normalisedDegrees(piece.rotation + 180);
            Scenario trial = scenario;
            const auto fits = [&](Terrain each) {
                const Footprint ground = footprint(each);
                const bool isClear = overhang(ground.bounds(), open) <= 0 && isClearFor(trial, ground);
                each.id = trial.unusedId("t");
                trial.terrain << each;
                return isClear;
            };
            if (fits(piece) && fits(twin)) {
                scenario = trial;
                break;
            }
        }
    }
}

/// Puts the units where steady commanders would.
Result<> deployAll(const GameSystem &game, const Rules &rules, Scenario &scenario, quint32 seed)
{
    return surveyBattlefield(game, rules, scenario).map([&](Battlefield surveyed) {
        const PreparedSkirmish prepared(std::move(surveyed));
        const Battlefield &field = prepared.field();
        const std::unique_ptr<Commander> commander = prepared.commander(CommanderKind::Steady);
        commander->begin(seed);
        SeededCup dice(seed);
        BattleState state = field.opening;
        Play play{field, state, dice, {commander.get(), commander.get()}};
        deploy(play);
        for (int index = 0; index < state.count(); ++index) {
            if (const Formation &placed = state.units[index]; placed.isOnTable()) {
                Unit &unit = *scenario.unit(field.roster[index].id);
                unit.position = tidied(placed.centre());
                unit.facing = normalisedDegrees(std::round(placed.box.facing()));
            }
        }
    });
}

} // namespace

Result<Scenario> generateScenario(const GameSystem &game, const Rules &rules, const Scenario &blank, quint32 seed)
{
    Roller dice(seed);
    QString fault = Tr::tr("No troop can be had for that budget.");
    ByRole<qsizetype> most{mostUnits, mostUnits};
    for (int attempt = 0; attempt < 100; ++attempt) {
        Scenario scenario = blank;
        const QList<Faction> factions = dice.shuffled(game.catalogue().factions);
        for (Force &force : scenario.forces)
            force.units.clear();
        for (qsizetype i = 0; i < scenario.forces.size(); ++i) {
            Force &force = scenario.forces[i];
            force.faction = factions[i % factions.size()].id;
            muster(game, scenario, force, most[force.role], stockOf(scenario), dice);
            recast(game, scenario, force.role, blank.forces[i].units);
        }
        const QList<Finding> ofLists = checkTable(Table(game, scenario), scenario.board.unit);
        if (const auto bad
            = std::ranges::find_if(ofLists, [](const Finding &finding) { return finding.warband.has_value(); });
            bad != ofLists.end()) {
            fault = bad->message;
            continue;
        }
        if (std::ranges::any_of(scenario.forces, [](const Force &force) { return force.units.isEmpty(); }))
            continue;

        layLandscape(game, scenario, dice);
        if (const Result<> deployed = deployAll(game, rules, scenario, seed + attempt); !deployed)
            return failure(deployed.error());
        if (const QList<Finding> findings = checkTable(Table(game, scenario), scenario.board.unit);
            !findings.isEmpty()) {
            fault = findings.first().message;
            // A side that keeps finding no room in its zone brings fewer units.
            for (const Force &force : std::as_const(scenario.forces)) {
                if (attempt % 5 == 4 && findById(force.units, findings.first().items.value(0)))
                    most[force.role] = std::max(qsizetype(1), force.units.size() - 1);
            }
            continue;
        }
        const ByRole<QString> sides{titleOf(game, *scenario.force(Role::Attacker)),
                                    titleOf(game, *scenario.force(Role::Defender))};
        if (sides.attacker != sides.defender)
            scenario.title = Tr::tr("%1: %2 against %3").arg(blank.title, sides.attacker, sides.defender);
        return scenario;
    }
    return failure(Tr::tr("Fyrd found no legal scenario with this board and budget. %1").arg(fault));
}

} // namespace fyrd::skirmish
