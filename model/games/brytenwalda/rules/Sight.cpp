#include "Sight.h"

namespace fyrd::brytenwalda {

namespace {

constexpr double friendsSeenPast = 5;

std::array<QPointF, 5> centreAndCorners(const Box &box)
{
    const auto [a, b, c, d] = box.corners();
    return {box.centre(), a, b, c, d};
}

} // namespace

SightBlockers::SightBlockers(const Position &position, const Formation *viewer, const Box &from, const Box &to)
    : m_from(from)
    , m_to(to)
    , m_line(Ray::between(from.centre(), to.centre()))
{
    const double spread = std::max(from.radius(), to.radius());
    for (const Patch &patch : position.ground.patches) {
        if (patch.blocksSight && patch.area.mayBeWithin(m_line, spread) && !patch.area.overlaps(from)
            && !patch.area.overlaps(to))
            m_terrain << &patch;
    }
    if (!viewer)
        return;
    for (const Formation &other : position.units) {
        if (other.side == viewer->side && other.isOnTable() && &other != viewer
            && m_line.distanceTo(other.centre()) < spread + other.box.radius()
            && !other.box.isWithin(from, friendsSeenPast) && other.box != to)
            m_friends << &other;
    }
}

bool SightBlockers::isClear(QPointF eye, QPointF mark) const
{
    const Ray ray = Ray::between(eye, mark);
    return std::ranges::none_of(m_friends, [&](const Formation *unit) { return unit->box.entryOf(ray) != never; })
           && std::ranges::none_of(m_terrain, [&](const Patch *patch) { return patch->area.entryOf(ray) != never; });
}

std::optional<QLineF> SightBlockers::clearLine() const
{
    if (m_terrain.isEmpty() && m_friends.isEmpty())
        return QLineF(m_from.centre(), m_to.centre());
    const std::array<QPointF, 5> marks = centreAndCorners(m_to);
    for (const QPointF eye : centreAndCorners(m_from)) {
        for (const QPointF mark : marks) {
            if (isClear(eye, mark))
                return QLineF(eye, mark);
        }
    }
    return std::nullopt;
}

QList<const Patch *> SightBlockers::terrainInTheWay() const
{
    QList<const Patch *> found(m_terrain.begin(), m_terrain.end());
    found.removeIf([this](const Patch *patch) { return patch->area.entryOf(m_line) == never; });
    return found;
}

QList<const Formation *> SightBlockers::friendsInTheWay() const
{
    QList<const Formation *> found(m_friends.begin(), m_friends.end());
    found.removeIf([this](const Formation *unit) { return unit->box.entryOf(m_line) == never; });
    return found;
}

} // namespace fyrd::brytenwalda
