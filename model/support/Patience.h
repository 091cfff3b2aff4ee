#pragma once

#include <functional>
#include <stop_token>

namespace fyrd {

/// How a caller follows work that may take seconds, and calls it off.
struct Patience {
    std::stop_token stop;
    std::function<void(double)> report = [](double) {}; ///< It is told the share that is done.
};

} // namespace fyrd
