#pragma once

#include "Context.h"

namespace fyrd::brytenwalda {

// How a battle and a unit look to their commander, before he thinks of any order.

Features<OfBattle> outlookOf(const Context &context);
/// The features that are quick to find, and don't depend on the unit's job.
Features<OfUnit> traitsOf(const Context &context, int unit);
Features<OfUnit> outlookOf(const Context &context, int unit);

/// The battle and one unit, which is the situation of every choice that is made for that unit.
struct Outlook {
    Features<OfBattle> battle;
    Features<OfUnit> unit;
};

} // namespace fyrd::brytenwalda
