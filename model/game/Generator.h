#pragma once

#include "model/base/Result.h"
#include "model/scenario/Scenario.h"

namespace fyrd {

/// Makes random scenarios.
class Generator {
public:
    virtual ~Generator() = default;

    /// Fills \a blank, a new scenario or a mission, with terrain and both forces, so that no check finds fault with it.
    /// The new units take the parts of any that it has.
    virtual Result<Scenario> generate(const Scenario &blank, quint32 seed) const = 0;
};

} // namespace fyrd
