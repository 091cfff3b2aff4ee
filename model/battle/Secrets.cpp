#include "Secrets.h"

#include "model/table/Table.h"

namespace fyrd {

Scenario inSightOf(std::optional<Role> player, const GameSystem &game, Scenario table)
{
    // Unlike a side's handout, the table shows both armies. So the player's own secrets are made open, and it is then
    // what both sides may see.
    if (player)
        table.force(*player)->secretReserves = false;
    for (Marker &marker : table.markers)
        marker.secret = marker.secret && (!player || marker.knownTo != player);
    return Table(game, table).seenBy(std::nullopt).scenario;
}

} // namespace fyrd
