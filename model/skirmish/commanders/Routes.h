#pragma once

#include "model/engine/ground/Atlas.h"
#include "model/skirmish/battle/Battlefield.h"

#include <mutex>

namespace fyrd::skirmish {

/// The ways across one battlefield, for troops that difficult ground slows and for those that it doesn't. Most battles
/// need neither, so each atlas is made when it is first wanted, on any thread.
class Routes {
public:
    explicit Routes(const Battlefield &field)
        : m_field(field)
    {
    }

    const Atlas &atlasFor(const Profile &profile) const;
    /// The way is straight, unless ground that can't be entered lies across it.
    Way toEnemy(const Formation &unit, QPointF enemy) const;

private:
    struct LazyAtlas {
        std::once_flag once;
        std::optional<Atlas> atlas;
    };

    const Battlefield &m_field;
    mutable LazyAtlas m_slowed;
    mutable LazyAtlas m_nimble;
};

} // namespace fyrd::skirmish
