#include "Routes.h"

#include <algorithm>

namespace fyrd::skirmish {

const Atlas &Routes::atlasFor(const Profile &profile) const
{
    LazyAtlas &lazy = profile.ignoresDifficult ? m_nimble : m_slowed;
    std::call_once(lazy.once, [&] {
        double breadth = 0;
        for (const RosterUnit &unit : m_field.roster)
            breadth += (unit.box.halfWidth() + unit.box.halfDepth()) / 2 / double(m_field.roster.size());
        lazy.atlas.emplace(
            m_field, m_field.ground,
            Mobility{.roughness = profile.ignoresDifficult ? 0 : std::max(0.0, m_field.style.difficult - 1),
                     .elbowRoom = breadth});
    });
    return *lazy.atlas;
}

Way Routes::toEnemy(const Formation &unit, QPointF enemy) const
{
    const Ray straight = Ray::between(unit.centre(), enemy);
    if (std::ranges::none_of(m_field.ground.patches, [&](const Patch &patch) {
            return bars(patch, straight.from) && patch.area.isEnteredBy(straight);
        }))
        return {enemy};
    return atlasFor(*unit.profile).toPoint(enemy);
}

} // namespace fyrd::skirmish
