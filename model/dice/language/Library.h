#pragma once

#include "Operators.h"

#include <span>

namespace fyrd::dicecode {

/// One of the functions that every program has, unless it defines its own of that name.
struct Builtin {
    const char *signature; ///< The function's words, with "?" for each parameter.
    std::vector<Type> parameters;
    Value (*call)(Budget &budget, const Settings &settings, std::span<const Value> arguments);
};

const std::vector<Builtin> &builtins();

} // namespace fyrd::dicecode
