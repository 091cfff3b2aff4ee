#pragma once

#include "model/odds/Odds.h"
#include "model/scenario/Scenario.h"

#include <QColor>

namespace fyrd {

// Blue against vermilion, which stay apart for every common kind of colour blindness.

inline QColor colourOf(Role role)
{
    return role == Role::Attacker ? QColor(0xb5, 0x43, 0x0b) : QColor(0x14, 0x5f, 0x9e);
}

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
