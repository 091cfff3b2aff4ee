#include "Kinds.h"

#include "model/base/Tr.h"
#include "model/game/TroopRules.h"

namespace fyrd {

std::optional<Troop> findTroop(const GameSystem &game, const Scenario &scenario, const QString &id)
{
    if (const TroopDesign *custom = findById(scenario.customTroops, id))
        return game.troopRules()->build(*custom);
    const Troop *listed = findById(game.troopRules()->troops(), id);
    return listed ? std::optional(*listed) : std::nullopt;
}

Troop troopOf(const GameSystem &game, const Scenario &scenario, const Unit &unit)
{
    const std::optional<Troop> troop = findTroop(game, scenario, unit.troop);
    return troop ? *troop : game.troopRules()->build({.id = unit.troop, .name = unit.troop});
}

QList<Troop> troopsFor(const GameSystem &game, const Scenario &scenario, const Force &force)
{
    QList<Troop> troops = game.troopRules()->troops();
    const QStringList &listed = findById(game.catalogue().factions, force.faction)->troops;
    troops.removeIf([&](const Troop &troop) {
        return listed.isEmpty() ? !troop.faction.isEmpty() && troop.faction != force.faction
                                : !listed.contains(troop.id);
    });
    for (const TroopDesign &design : scenario.customTroops)
        overlay(troops, {game.troopRules()->build(design)});
    return troops;
}

QList<TerrainKind> terrainKinds(const GameSystem &game, const Scenario &scenario)
{
    QList<TerrainKind> kinds = game.catalogue().terrain;
    overlay(kinds, scenario.customTerrain);
    return kinds;
}

TerrainKind kindOf(const GameSystem &game, const Scenario &scenario, const Terrain &piece)
{
    const TerrainKind *own = findById(scenario.customTerrain, piece.kind);
    return own ? *own : *findById(game.catalogue().terrain, piece.kind);
}

MarkerKind tokenKindOf(TokenLook look)
{
    const auto kind = [](const QString &name, MarkerLook picture) {
        return MarkerKind{Marker::tokenKind, name, "tokens", picture};
    };
    switch (look) {
    case TokenLook::Cattle: return kind(Tr::tr("Cattle"), MarkerLook::Cattle);
    case TokenLook::Cart: return kind(Tr::tr("Cart"), MarkerLook::Cart);
    case TokenLook::Captive: return kind(Tr::tr("Captive"), MarkerLook::Captive);
    case TokenLook::Treasure: return kind(Tr::tr("Treasure"), MarkerLook::Chest);
    case TokenLook::Plain: break;
    }
    return kind(Tr::tr("Token"), MarkerLook::Flag);
}

MarkerKind kindOf(const GameSystem &game, const Marker &marker)
{
    if (marker.kind == Marker::tokenKind)
        return tokenKindOf(marker.look);
    const MarkerKind *kind = findById(game.catalogue().markers, marker.kind);
    if (!kind && marker.kind == Marker::blindKind)
        return {marker.kind, Tr::tr("Blind"), {}, MarkerLook::Blind};
    return kind ? *kind : MarkerKind{marker.kind, marker.kind};
}

const HeroKind &nextHeroKind(const GameSystem &game, const Force &force)
{
    const QList<HeroKind> &kinds = game.catalogue().heroes;
    const auto leads = [&](const Hero &hero) { return findById(kinds, hero.kind)->leads; };
    const bool led
        = std::ranges::any_of(force.units, [&](const Unit &unit) { return std::ranges::any_of(unit.heroes, leads); });
    const auto kind = std::ranges::find(kinds, !led, &HeroKind::leads);
    return kind == kinds.end() ? kinds.first() : *kind;
}

} // namespace fyrd
