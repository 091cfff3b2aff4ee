#pragma once

#include "model/base/Result.h"
#include "model/scenario/Scenario.h"

namespace fyrd {

/// Makes random scenarios.
class Generator {
public:
    virtual ~Generator() = default;

    /// Fills \a blank, a new scenario, with terrain and both forces, so that no check finds fault with it.
    virtual Result<Scenario> generate(const Scenario &blank, quint32 seed) const = 0;
};

} // namespace fyrd
