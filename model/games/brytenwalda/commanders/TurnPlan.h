#pragma once

#include "Routes.h"
#include "model/engine/thinking/Chooser.h"
#include "model/engine/thinking/Jobs.h"

namespace fyrd::brytenwalda {

struct Context;

/// The jobs of a whole warband. They are shared out once a turn, and again only if a goal, a token or a unit's loss
/// changes what there is to do. A unit with no job goes for the enemy.
class TurnPlan {
public:
    const Jobs &jobsAt(const Context &context);

private:
    quint64 m_occasion = 0;
    Jobs m_jobs;
};

} // namespace fyrd::brytenwalda
