#include "Raid.h"

#include "Battle.h"
#include "WalkThrough.h"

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
