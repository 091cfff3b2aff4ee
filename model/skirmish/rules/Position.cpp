#include "Position.h"

#include "model/engine/ground/Sight.h"

#include <algorithm>

namespace fyrd::skirmish {

Few<int> Position::wallOf(const Formation &unit) const
{
    Few<int> wall{indexOf(unit)};
    for (qsizetype next = 0; unit.stance == Stance::Wall && next < wall.size(); ++next) {
        for (const Formation &other : units) {
            if (other.stance == Stance::Wall && other.side == unit.side && other.isOnTable()
                && !wall.contains(indexOf(other)) && other.box.isWithin(units[wall[next]].box, style.gap))
                wall << indexOf(other);
        }
    }
    return wall;
}

bool standsOnHill(const Ground &ground, const Formation &unit, QPointF centre)
{
    return ground.agreedUphill == unit.side || std::ranges::any_of(ground.patches, [centre](const Patch &patch) {
               return patch.isHill && patch.area.contains(centre);
           });
}

bool standsInDifficult(const Ground &ground, QPointF centre)
{
    return std::ranges::any_of(ground.patches, [centre](const Patch &patch) {
        return patch.going == Going::Difficult && patch.area.contains(centre);
    });
}

bool hasCover(const Position &position, const Formation &target, const Box &place, QPointF from)
{
    const auto shelters = [&](const Patch &patch) {
        return patch.going == Going::Defensible
               && patch.area.mayBeWithin(place.centre(), place.radius() + position.style.gap)
               && patch.area.isEnteredBy(Ray::between(from, place.centre()))
               && patch.area.isWithin(place, position.style.gap);
    };
    return position.ground.agreedBehindWall == target.side
           || (position.style.difficultGivesCover && standsInDifficult(position.ground, place.centre()))
           || std::ranges::any_of(position.ground.patches, shelters);
}

bool sees(const Position &position, const Box &from, const Box &to)
{
    return SightBlockers(position.ground, from, to, position.style.depthOfWoods).clearLine().has_value();
}

} // namespace fyrd::skirmish
