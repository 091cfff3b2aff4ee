#include "Secrets.h"

#include "model/table/Table.h"

#include <span>

namespace fyrd {

Scenario inSightOf(std::optional<Role> player, const GameSystem &game, Scenario table)
{
    // Unlike a side's handout, the table shows both armies. So the player's own secrets are made open, and it is then
    // what both sides may see.
    if (player)
        table.force(*player)->secretReserves = false;
    for (Marker &marker : table.markers)
        marker.secret = !marker.isKnownTo(player);
    return Table(game, table).seenBy(std::nullopt).scenario;
}

ToldBattle inSightOf(std::optional<Role> player, const GameSystem &game, ToldBattle battle)
{
    auto &[scenario, account] = battle;
    const bool hadSecrets = inSightOf(player, game, scenario).itemIds().size() < scenario.itemIds().size();
    QSet<ItemId> seen;
    const auto see = [&seen](const QList<UnitSnapshot> &units) {
        for (const UnitSnapshot &unit : units) {
            if (unit.models > 0)
                seen << unit.id;
        }
    };
    see(account.start);
    for (const ToldEvent &event : std::as_const(account.events)) {
        see(event.units);
        if (Marker *marker
            = event.reveals && scenario.unit(event.unit) ? findById(scenario.markers, event.marker) : nullptr)
            marker->revealTo(scenario.forceOf(event.unit)->role);
    }
    for (Force &force : scenario.forces) {
        if (!force.secretReserves)
            continue;
        // The units keep the tags that the handouts gave them, where secret reserves come last.
        std::ranges::stable_partition(force.units, [](const Unit &unit) { return !unit.arrives; });
        for (Unit &unit : force.units) {
            if (seen.contains(unit.id))
                unit.arrives.reset();
        }
    }

    const QList<ItemId> all = scenario.itemIds();
    scenario = inSightOf(player, game, scenario);
    QSet<ItemId> secrets(all.begin(), all.end());
    for (const ItemId &id : scenario.itemIds())
        secrets.remove(id);
    // A chance that was judged with the secrets in view would hint at them.
    for (ToldEvent &event : hadSecrets ? std::span(account.events) : std::span<ToldEvent>())
        event.chance.reset();
    account.start.removeIf([&](const UnitSnapshot &unit) { return secrets.contains(unit.id); });
    account.events.removeIf(
        [&](const ToldEvent &event) { return secrets.contains(event.unit) || secrets.contains(event.marker); });
    return battle;
}

QList<qsizetype> placesInWhole(const BattleAccount &part, const BattleAccount &whole)
{
    QList<qsizetype> places;
    for (qsizetype place = 0; place < whole.events.size() && places.size() < part.events.size(); ++place) {
        const ToldEvent &one = whole.events[place];
        const ToldEvent &other = part.events[places.size()];
        if (std::tie(one.turn, one.unit, one.marker, one.text)
            == std::tie(other.turn, other.unit, other.marker, other.text))
            places << place;
    }
    return places;
}

} // namespace fyrd
