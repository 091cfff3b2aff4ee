#include "Room.h"

#include <cmath>

namespace fyrd {

double trespassOnGround(const Ground &ground, bool shunsDifficult, const Box &place)
{
    const QPointF offset = place.centre() - ground.board.center();
    const double over = std::max(std::abs(offset.x()) + place.extent({1, 0}) - ground.board.width() / 2,
                                 std::abs(offset.y()) + place.extent({0, 1}) - ground.board.height() / 2);
    if (over > tolerance)
        return over - tolerance;
    for (const Patch &patch : ground.patches) {
        if (const double depth = keepsOut(patch.going, shunsDifficult) ? patch.area.intrusionOf(place) : 0; depth > 0)
            return depth;
    }
    return 0;
}

double distanceToEdge(const QRectF &board, const Box &box, QPointF heading)
{
    double nearest = never;
    for (const QPointF outward : {QPointF(1, 0), QPointF(-1, 0), QPointF(0, 1), QPointF(0, -1)}) {
        const double room = std::abs(dot(outward, {board.width(), board.height()})) / 2
                            - dot(outward, box.centre() - board.center()) - box.extent(outward);
        if (const double pace = dot(outward, heading); pace > 1e-9)
            nearest = std::min(nearest, std::max(0.0, room) / pace);
    }
    return nearest;
}

std::array<Ray, 8> linesToOutline(QPointF centre, const Box &target)
{
    std::array<Ray, 8> lines;
    const std::array corners = target.corners();
    for (size_t i = 0; i < corners.size(); ++i) {
        lines[2 * i] = Ray::between(centre, corners[i]);
        lines[2 * i + 1] = Ray::between(centre, (corners[i] + corners[(i + 1) % corners.size()]) / 2);
    }
    return lines;
}

bool isBetterSlide(const Ray &first, const Ray &second, QPointF straight)
{
    const auto turnToTheRight
        = [&](const Ray &line) { return std::atan2(cross(straight, line.direction), dot(straight, line.direction)); };
    return std::abs(first.length - second.length) > tolerance ? first.length < second.length
                                                              : turnToTheRight(first) < turnToTheRight(second);
}

} // namespace fyrd
