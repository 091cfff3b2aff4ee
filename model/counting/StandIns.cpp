#include "StandIns.h"

#include "Counting.h"
#include "model/game/TroopRules.h"
#include "model/table/Kinds.h"

namespace fyrd {

Scenario standInTable(const GameSystem &other, const Table &counted, const Fight &fight,
                      const std::array<QString, 2> &troops)
{
    const Scenario &battle = counted.scenario;
    const QHash<ItemId, QString> titles = counted.distinctTitles();
    Scenario table = other.newScenario(other.catalogue().setups.first(), other.catalogue().boards.first());
    for (const auto &[id, troop] : {std::pair(fight.unit, troops[0]), std::pair(fight.target, troops[1])}) {
        const Unit &unit = *battle.unit(id);
        const int most = std::ranges::max(other.troopRules()->unitSizes(*findTroop(other, table, troop)));
        table.force(battle.forceOf(id)->role)->units
            = {{.id = id, .troop = troop, .name = titles[id], .models = std::clamp(unit.modelsLeft(), 1, most)}};
    }
    return beginBattle(other, table);
}

void enterStandInLosses(Scenario &battle, const Fight &fight, const Scenario &fought)
{
    for (const ItemId &id : {fight.unit, fight.target}) {
        Unit &unit = *battle.unit(id);
        unit.state.lost = std::min(unit.models, unit.state.lost + fought.unit(id)->state.lost);
    }
}

} // namespace fyrd
