#pragma once

#include "Scenario.h"

namespace fyrd {

enum class Severity { Error, Warning, Waived };
inline constexpr EnumIds<Severity, 3> severityIds{{"error", "warning", "waived"}};

/// One way in which a scenario breaks its game's rules.
struct Finding {
    QString rule;
    Severity severity = Severity::Error;
    QList<ItemId> items;
    QString message; ///< Plain text, with the measured and the allowed value.
    QString article;
    std::optional<Role> warband; ///< Whose list is at fault, if it is a list rule.

    bool operator==(const Finding &) const = default;
};

} // namespace fyrd
