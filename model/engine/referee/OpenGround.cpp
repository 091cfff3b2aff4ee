#include "OpenGround.h"

#include "model/base/Tr.h"

namespace fyrd {

Result<> clearForFight(CommonField &field, TermsState &opening, const Scenario &table, const Fight &fight)
{
    const Role side = table.forceOf(fight.target)->role;
    if (table.unit(fight.unit)->modelsLeft() == 0 || table.unit(fight.target)->modelsLeft() == 0
        || table.forceOf(fight.unit)->role == side)
        return failure(Tr::tr("A fight needs a unit of each side that still has models."));

    field.ground = {.board = openGround,
                    .agreedUphill = fight.uphill,
                    .agreedBehindWall = fight.targetHoldsWall ? std::optional(side) : std::nullopt};
    static_cast<BattleTerms &>(field) = {.lengths = field.lengths, .lastTurn = field.lastTurn};
    opening = {};
    return {};
}

} // namespace fyrd
