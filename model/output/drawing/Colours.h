#pragma once

#include "model/odds/Odds.h"
#include "model/scenario/Scenario.h"

#include <QColor>

#include <array>

namespace fyrd {

// Blue against vermilion, which stay apart for every common kind of colour blindness.

inline QColor colourOf(Role role)
{
    return role == Role::Attacker ? QColor(0xb5, 0x43, 0x0b) : QColor(0x14, 0x5f, 0x9e);
}

/// A side's commands are all warm or all cool, and the first has the side's own colour.
inline QColor colourOf(Role role, int command)
{
    constexpr std::array<unsigned, 5> warm{0x8e1538, 0x8a6a00, 0xb0287f, 0x5c3a1e, 0xd8262b};
    constexpr std::array<unsigned, 5> cool{0x0b7a5c, 0x5a3aa8, 0x0a8bab, 0x3d4a57, 0x4a7a14};
    return command == 0 ? colourOf(role) : QColor((role == Role::Attacker ? warm : cool)[(command - 1) % warm.size()]);
}

inline constexpr QColor adviceColour(0x0b, 0x80, 0x2e);
inline constexpr QColor neutralZoneColour(0x6b, 0x4d, 0x94);

inline QColor colourOf(Fortune fortune)
{
    switch (fortune) {
    case Fortune::Triumph: return {0x00, 0x72, 0xb2};
    case Fortune::Success: return {0x6d, 0xbb, 0xe8};
    case Fortune::Neutral: return {0xb4, 0xb4, 0xb4};
    case Fortune::Setback: return {0xf0, 0xb0, 0x3c};
    case Fortune::Disaster: return {0xd5, 0x5e, 0x00};
    }
    return {};
}

} // namespace fyrd
