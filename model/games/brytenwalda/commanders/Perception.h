#pragma once

#include "Crowd.h"
#include "FightEvaluator.h"
#include "Landmarks.h"
#include "Sketch.h"
#include "Weights.h"

#include <forward_list>
#include <memory_resource>

namespace fyrd::brytenwalda {

struct Context;
class Surroundings;

/// What the network is told of one moment, and makes of it. Each part is worked out when it is first wanted, and a
/// unit that is asked about must be on the table.
class Perception {
public:
    /// A way in which a unit is looked at.
    enum class Aspect { Self, Foe, Friend };

    /// A unit heeds only so many of the enemies who are nearest to it.
    Perception(const Context &context, int mostFoes);
    Q_DISABLE_COPY_MOVE(Perception)
    ~Perception();

    const Features<OfBattle> &battleFor(Role whose) const;
    Notion notionOfBattle(Role whose) const;
    const Crowd &crowdOf(Role whose) const;
    /// What \a attacker would gain against \a target, if neither were in a melee.
    const MatchUp &matchUp(int attacker, int target) const;
    const Sketch &sketchOf(int unit) const
    {
        std::optional<Sketch> &sketch = m_seen[unit].sketch;
        return sketch ? *sketch : sketch.emplace(m_context, unit);
    }
    Notion notionOf(int unit, Aspect aspect) const;
    const Surroundings &surroundingsOf(int unit) const;
    /// That of the unit as it now stands.
    const Impression &impressionOf(int unit) const;
    /// That impression and the unit's job, which are the situation of every choice that is made for it.
    Notion situationOf(int unit) const;
    const Landmarks &landmarks() const;
    Notion notionOfLandmark(int landmark, Role whose) const;

private:
    struct Seen {
        std::optional<Sketch> sketch;
        std::optional<Impression> impression;
        const Surroundings *surroundings = nullptr;
        std::array<Notion, 3> aspects{};
        Notion situation = Notion::Blank;
    };

    const Context &m_context;
    const Weights &m_learnt;
    Workings &m_workings;
    int m_mostFoes;
    mutable ByRole<std::optional<Features<OfBattle>>> m_battles;
    mutable ByRole<Notion> m_battleNotions{};
    mutable ByRole<std::optional<Crowd>> m_crowds;
    mutable std::optional<Landmarks> m_landmarks;
    mutable SmallList<ByRole<Notion>, 8> m_landmarkNotions;
    mutable Few<Seen> m_seen;
    // The few surroundings that a decision needs are kept off the heap.
    std::array<std::byte, 8000> m_room;
    std::pmr::monotonic_buffer_resource m_arena{m_room.data(), m_room.size()};
    mutable std::pmr::forward_list<Surroundings> m_surroundings;
};

} // namespace fyrd::brytenwalda
