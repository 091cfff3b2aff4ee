#pragma once

#include "model/battle/LiveBattle.h"

class QRandomGenerator;

namespace fyrd::test {

/// Anything that a player could do, or try to.
Reply anyReply(const LiveBattle &battle, QRandomGenerator &chance);
/// The shipped scenarios that can be refereed, some missions, and last of all one with skills and no unit deployed.
QList<Scenario> playable();

} // namespace fyrd::test
