#pragma once

#include "model/base/Lookup.h"

namespace fyrd {

enum class Theme { System, Light, Dark };
inline constexpr EnumIds<Theme, 3> themeIds{{"system", "light", "dark"}};

Theme savedTheme();
/// Sets the application's palette, and remembers the choice.
void applyTheme(Theme theme);

} // namespace fyrd
