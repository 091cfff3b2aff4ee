#include "Generator.h"

#include "Checks.h"
#include "model/base/Numbers.h"
#include "model/base/Tr.h"
#include "model/games/brytenwalda/Lists.h"
#include "model/table/Kinds.h"
#include "model/table/Names.h"
#include "model/table/PackingList.h"
#include "model/table/PlacementRules.h"
#include "model/table/Recasting.h"

namespace fyrd::brytenwalda {

namespace {

constexpr int largestGeneratedBudget = 8'000;

struct Stand {
    QPointF position;
    double facing = 0;
};

/// Puts each unit as near as it legally can to its place in a line of battle.
class Deployer {
public:
    Deployer(const GameSystem &game, Scenario &scenario, Roller &dice)
        : m_game(game)
        , m_scenario(scenario)
        , m_dice(dice)
    {
    }

    bool deploy(Role role)
    {
        // The chieftain in the centre, then foot, and horse and shooters on the wings.
        QList<Unit> units = m_scenario.force(role)->units;
        units.removeIf([](const Unit &unit) { return unit.arrives.has_value(); });
        std::ranges::stable_sort(units, {}, [this](const Unit &unit) {
            const Troop troop = troopOf(m_game, m_scenario, unit);
            return HeroCount::in(unit.heroes).chieftains > 0 ? 0 : troop.mounted ? 3 : troop.shoots ? 2 : 1;
        });
        for (int i = 0; i < units.size(); ++i) {
            if (!place(units[i].id, idealStand(role, units[i], i, int(units.size()))))
                return false;
        }
        return true;
    }

private:
    Stand idealStand(Role role, const Unit &unit, int order, int count)
    {
        const Layout layout(m_game, m_scenario);
        const Troop troop = troopOf(m_game, m_scenario, unit);
        const QPointF middle = m_scenario.board.rect().center();
        QList<QRectF> zones = layout.zonesFor(role, false);
        for (const Zone &own : std::as_const(m_scenario.zones)) {
            if (own.deploys == role)
                zones << own.outline.boundingRect();
        }
        const QRectF zone = zones[order % zones.size()];
        const double depth = formationSize(unit, troop.base).height();
        const int file = (order % 2 == 0 ? 1 : -1) * ((order + 1) / 2);
        const double spacing = std::clamp(zone.width() / (count + 1), 8.5, 13.0);

        if (m_scenario.hasOwnZones(role)) {
            // The line runs along its zone, and faces the middle of the board.
            const bool isDeep = zone.height() > zone.width();
            const double facing = zone.contains(middle) ? facingFrom(m_scenario.force(role)->edge)
                                  : isDeep              ? (zone.center().x() < middle.x() ? 90 : 270)
                                                        : (zone.center().y() < middle.y() ? 180 : 0);
            const int place = order / int(zones.size());
            const int step = (place % 2 == 0 ? 1 : -1) * ((place + 1) / 2);
            const QPointF offset(step * 9, (depth - (isDeep ? zone.width() : zone.height())) / 2 + 1);
            return {placedAt(zone.center(), facing).map(offset), facing};
        }
        if (const Terrain *objective = layout.bridgehead()) {
            const QPointF anchor = role == Role::Attacker ? objective->centre : zone.center();
            const double facing
                = role == Role::Attacker ? objective->rotation : normalisedDegrees(objective->rotation + 180);
            const double setBack = role == Role::Attacker && isWall(layout.typeOf(*objective))
                                       ? (depth + objective->size.height()) / 2 + 0.3
                                       : 0;
            return {placedAt(anchor, facing).map(QPointF(file * spacing, setBack + std::abs(file))), facing};
        }
        if (layout.setup() == SetupKind::Ambush && role == Role::Defender)
            return {middle + QPointF(file * spacing * 0.8, 0), 90}; // a column on the march

        const double facing = zone.center().y() < middle.y() ? 180 : 0;
        for (const Terrain &piece : m_dice.shuffled(m_scenario.terrain)) {
            if (has(troop, Talent::Scouts) && layout.isCoverFor(role, piece))
                return {piece.centre, facing};
        }
        return {placedAt(zone.center(), facing).map(QPointF(file * spacing, (depth - zoneDepth) / 2 + 1)), facing};
    }

    bool place(const ItemId &id, const Stand &ideal)
    {
        constexpr int attempts = 250;
        constexpr double elbowRoom = 0.8;
        Unit &unit = *m_scenario.unit(id);
        unit.facing = ideal.facing;
        unit.position = ideal.position;
        Table table(m_game, m_scenario);
        Table::Body &body = *findById(table.bodies, id);
        const Footprint ownZones = table.ownZonesOf(body.role);

        for (int attempt = 0; attempt < attempts; ++attempt) {
            const double stray = m_scenario.board.width * attempt / attempts / 2;
            const double across = m_dice.between(-stray, stray);
            const QPointF spot = ideal.position + QPointF(across, m_dice.between(-stray, stray) / 2);
            body.position = QPointF(roundedTo(spot.x(), 1), roundedTo(spot.y(), 1));
            body.ground = footprint(body, body.type.base);
            if (!ownZones.isEmpty() && !body.ground.subtracted(ownZones).isEmpty())
                continue;
            const Footprint withRoom = body.ground.grown(elbowRoom);
            if (std::ranges::any_of(table.bodies, [&](const Table::Body &other) {
                    return other.id != id && other.ground.overlaps(withRoom);
                }))
                continue;
            Report report(LengthUnit::Centimetre, m_rules);
            checkDeployment(table, report);
            if (std::ranges::none_of(report.all(),
                                     [&](const Finding &finding) { return finding.items.contains(id); })) {
                m_scenario.unit(id)->position = body.position;
                return true;
            }
        }
        return false;
    }

    const GameSystem &m_game;
    Scenario &m_scenario;
    Roller &m_dice;
    QList<CheckRule> m_rules = allRules();
};

} // namespace

Result<Scenario> generateScenario(const GameSystem &game, const Scenario &blank, quint32 seed)
{
    const int budget = std::ranges::max(blank.forces, {}, &Force::budget).budget;
    QList<Faction> factions = game.catalogue().factions;
    int least = Force::maxBudget;
    for (const Faction &faction : std::as_const(factions))
        least = std::min(least, cheapestWarband(game, faction.id));
    factions.removeIf([&](const Faction &faction) { return cheapestWarband(game, faction.id) > budget; });
    if (factions.isEmpty() || budget > largestGeneratedBudget)
        return failure(Tr::tr("The budget is %1, but must be from %2, the price of the cheapest legal warband, to %3.")
                           .arg(budget)
                           .arg(least)
                           .arg(largestGeneratedBudget));

    Roller dice(seed);
    bool isEverStocked = false;
    for (int attempt = 0; attempt < 200; ++attempt) {
        Scenario scenario = blank;
        factions = dice.shuffled(factions);
        for (Force &force : scenario.forces)
            force.units.clear();
        for (qsizetype i = 0; i < scenario.forces.size(); ++i) {
            Force &force = scenario.forces[i];
            force.faction = factions[i % factions.size()].id;
            force.budget = std::max(force.budget, cheapestWarband(game, force.faction));
            muster(game, force, stockOf(scenario), dice);
            recast(game, scenario, force.role, blank.forces[i].units);
        }
        layLandscape(game, scenario, dice);
        if (game.cupboard() != Cupboard() && shortfallOf(Table(game, scenario)) > 0)
            continue;
        isEverStocked = true;
        Deployer deployer(game, scenario, dice);
        if (!deployer.deploy(Role::Attacker) || !deployer.deploy(Role::Defender)
            || !checkTable(Table(game, scenario), LengthUnit::Centimetre).isEmpty())
            continue;
        scenario.title = Tr::tr("%1: %2 against %3")
                             .arg(blank.title, titleOf(game, *scenario.force(Role::Attacker)),
                                  titleOf(game, *scenario.force(Role::Defender)));
        return scenario;
    }
    if (!isEverStocked)
        return failure(Tr::tr("The club's cupboard holds too little for two warbands and this set-up."));
    return failure(Tr::tr("Warbands of %1 solidus don't fit on this board.").arg(budget));
}

} // namespace fyrd::brytenwalda
