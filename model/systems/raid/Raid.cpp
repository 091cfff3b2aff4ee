#include "model/systems/raid/Raid.h"

#include "model/systems/raid/Battle.h"
#include "model/systems/raid/WalkThrough.h"

namespace fyrd::raid {

Raid::Raid(const GameFolder &folder)
    : GameSystem(folder)
{
    addProcedures({battleProcedure()});
}

QList<PlayAid> Raid::makePlayAids() const
{
    return {walkThrough()};
}

} // namespace fyrd::raid
