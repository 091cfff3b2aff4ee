#pragma once

#include "Errands.h"
#include "Features.h"
#include "model/engine/thinking/Workings.h"

#include <algorithm>

namespace fyrd::brytenwalda {

struct Context;

/// What anyone could see of one unit on the table at a glance.
struct Sketch {
    static constexpr int mostFoes = 4; ///< Looking at more of its enemies takes longer, and wins no more battles.

    Sketch(const Context &context, int unit);

    Features<OfUnit> traits;
    Features<OfPlight> plight;
    Errand errand;
    quint64 signature; ///< See signatureOf().
};

/// How a unit stands at some place.
struct Impression {
    Features<OfPosture> features;
    int target = nobody; ///< The best for a shot from there.
    Notion notion = Notion::Blank;
};

inline bool isInDanger(const Impression &place)
{
    using enum OfPosture;
    return place.features[ThreatNow] + place.features[ThreatLater] + place.features[Fire] > 0;
}

/// Whether the unit has nothing to fear in that \a place, and nobody to attack from it.
inline bool isLeftAlone(const Impression &place)
{
    using enum OfPosture;
    return !isInDanger(place)
           && std::ranges::none_of(std::array{Approachers, Charge, Join, Shot, Bounty},
                                   [&](OfPosture feature) { return place.features[feature] > 0; });
}

} // namespace fyrd::brytenwalda
