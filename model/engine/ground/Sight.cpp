#include "Sight.h"

#include <algorithm>

namespace fyrd {

namespace {

std::array<QPointF, 5> centreAndCorners(const Box &box)
{
    const auto [a, b, c, d] = box.corners();
    return {box.centre(), a, b, c, d};
}

} // namespace

SightBlockers::SightBlockers(const Ground &ground, const Box &from, const Box &to, double depthOfWoods)
    : m_from(from)
    , m_to(to)
    , m_line(Ray::between(from.centre(), to.centre()))
    , m_spread(std::max(from.radius(), to.radius()))
    , m_depthOfWoods(depthOfWoods)
{
    for (const Patch &patch : ground.patches) {
        if (!patch.blocksSight || !patch.area.mayBeWithin(m_line, m_spread))
            continue;
        if (depthOfWoods > 0 && patch.going == Going::Difficult)
            m_woods << &patch;
        else if (!patch.area.overlaps(from) && !patch.area.overlaps(to))
            m_terrain << &patch;
    }
}

bool SightBlockers::isClear(QPointF eye, QPointF mark) const
{
    const Ray ray = Ray::between(eye, mark);
    return std::ranges::none_of(m_screens, [&](const Screen &screen) { return screen.box->entryOf(ray) != never; })
           && std::ranges::none_of(m_terrain, [&](const Patch *patch) { return patch->area.entryOf(ray) != never; })
           && std::ranges::none_of(m_woods, [&](const Patch *patch) {
                  double depth = 0;
                  for (const Area::Span &span : patch->area.spansOf(ray))
                      depth += std::min(span.leaves, ray.length) - std::max(span.enters, 0.0);
                  return depth > m_depthOfWoods;
              });
}

std::optional<QLineF> SightBlockers::clearLine() const
{
    if (m_terrain.isEmpty() && m_screens.isEmpty() && m_woods.isEmpty())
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
    QList<const Patch *> found = QList(m_terrain.begin(), m_terrain.end()) + QList(m_woods.begin(), m_woods.end());
    found.removeIf([this](const Patch *patch) { return patch->area.entryOf(m_line) == never; });
    return found;
}

QList<int> SightBlockers::unitsInTheWay() const
{
    QList<int> found;
    for (const Screen &screen : m_screens) {
        if (screen.box->entryOf(m_line) != never)
            found << screen.unit;
    }
    return found;
}

} // namespace fyrd
