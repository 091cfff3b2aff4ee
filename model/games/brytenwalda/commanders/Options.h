#pragma once

#include "Context.h"
#include "model/games/brytenwalda/battle/Action.h"

namespace fyrd::brytenwalda {

struct Option {
    Action action;
    double value = 0;
};

using Options = SmallList<Option, 4>;

/// The best things that \a unit can do, the best first: one at least, and \a most at most. No two are much alike.
Options bestOptions(const Context &context, int unit, int most);
/// The best free march for a unit of Raiders, if any is better than standing.
std::optional<Action> bestRaid(const Context &context, int unit);

} // namespace fyrd::brytenwalda
