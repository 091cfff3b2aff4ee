#include "RouteGrid.h"

#include <bit>

namespace fyrd {

namespace {

/// A king's moves and a knight's. Each is opposite to the one eight places from it.
constexpr std::array<QPoint, 16> gridSteps{{{1, 0},
                                            {2, 1},
                                            {1, 1},
                                            {1, 2},
                                            {0, 1},
                                            {-1, 2},
                                            {-1, 1},
                                            {-2, 1},
                                            {-1, 0},
                                            {-2, -1},
                                            {-1, -1},
                                            {-1, -2},
                                            {0, -1},
                                            {1, -2},
                                            {1, -1},
                                            {2, -1}}};

constexpr float offTheBoard = std::numeric_limits<float>::infinity();

constexpr std::array<float, gridSteps.size()> noSteps()
{
    std::array<float, gridSteps.size()> steps{};
    steps.fill(offTheBoard);
    return steps;
}

int cellsAlong(double side, const QRectF &board)
{
    constexpr double finest = 2.5;
    constexpr double mostCells = 1600;
    return std::max(2, qCeil(side / std::max(finest, std::sqrt(board.width() * board.height() / mostCells))));
}

double costOfStep(const Ground &ground, const Mobility &mobility, const Ray &step)
{
    double cost = step.length;
    for (const Patch &patch : ground.patches) {
        if (patch.going == Going::Open || patch.going == Going::Defensible)
            continue;
        for (const Area::Span &span : patch.area.spansOf(step)) {
            cost += keepsOut(patch.going, mobility.shunsDifficult) || patch.isDeep
                        ? RouteGrid::costOfBarrier
                        : mobility.roughness * (std::min(span.leaves, step.length) - std::max(span.enters, 0.0));
            if (patch.going == Going::Water)
                cost += mobility.costOfWading / 2 * ((span.enters > 0) + (span.leaves < step.length));
        }
    }
    return cost;
}

} // namespace

RouteGrid::RouteGrid(const Ground &ground, const Mobility &mobility)
    : m_columns(cellsAlong(ground.board.width(), ground.board))
    , m_rows(cellsAlong(ground.board.height(), ground.board))
    , m_cell(ground.board.width() / m_columns, ground.board.height() / m_rows)
    , m_rooms(cellCount(), Room::Ample)
    , m_steps(cellCount(), noSteps())
{
    for (int cell = 0; cell < cellCount(); ++cell) {
        for (const Patch &patch : ground.patches) {
            if (keepsOut(patch.going, mobility.shunsDifficult)
                && patch.area.isWithin(Box(centreOf(cell)), mobility.elbowRoom))
                m_rooms[cell]
                    = std::min(m_rooms[cell], patch.area.contains(centreOf(cell)) ? Room::None : Room::Cramped);
            if (patch.isDeep && patch.area.contains(centreOf(cell)))
                m_rooms[cell] = Room::None;
        }
    }
    for (int cell = 0; cell < cellCount(); ++cell) {
        for (int direction = 0; direction < neighbours / 2; ++direction) {
            const int next = neighbourOf(cell, direction);
            if (next < 0)
                continue;
            const Ray step = Ray::between(centreOf(cell), centreOf(next));
            const int crampedEnds = (m_rooms[cell] != Room::Ample) + (m_rooms[next] != Room::Ample);
            m_steps[cell][direction] = m_steps[next][direction + neighbours / 2]
                = float(costOfStep(ground, mobility, step) + crampedEnds * step.length);
        }
    }
    findNarrows();
}

void RouteGrid::findNarrows()
{
    const auto isBarredTowards = [this](int cell, int direction) {
        const int next = neighbourOf(cell, direction);
        const int beyond = next < 0 ? next : neighbourOf(next, direction);
        return beyond >= 0 && (m_rooms[next] == Room::None || m_rooms[beyond] == Room::None);
    };
    for (int cell = 0; cell < cellCount(); ++cell) {
        // Every other direction is a king's move.
        for (int direction = 0; m_rooms[cell] == Room::Cramped && direction < neighbours / 2; direction += 2) {
            if (isBarredTowards(cell, direction) && isBarredTowards(cell, direction + neighbours / 2)) {
                m_rooms[cell] = Room::Narrow;
                m_hasNarrows = true;
            }
        }
    }
}

QPointF RouteGrid::centreOf(int cell) const
{
    const int row = cell / m_columns;
    const int column = cell % m_columns;
    return {(column + 0.5) * m_cell.width(), (row + 0.5) * m_cell.height()};
}

int RouteGrid::cellAt(QPointF point) const
{
    return int(std::clamp(point.y() / m_cell.height(), 0.0, m_rows - 1.0)) * m_columns
           + int(std::clamp(point.x() / m_cell.width(), 0.0, m_columns - 1.0));
}

int RouteGrid::neighbourOf(int cell, int direction) const
{
    const QPoint next = QPoint(cell % m_columns, cell / m_columns) + gridSteps[direction];
    return QRect(0, 0, m_columns, m_rows).contains(next) ? next.y() * m_columns + next.x() : -1;
}

std::vector<float> RouteGrid::costsTo(const QList<Seed> &seeds, std::optional<QPointF> enemy) const
{
    constexpr double enemysGround = 7;
    std::array<int, neighbours> offsets{};
    std::ranges::transform(gridSteps, offsets.begin(), [this](QPoint step) { return step.y() * m_columns + step.x(); });
    // The margins let a step off the board be looked at like any other, and be found no better.
    const int margin = 2 * m_columns + 2;
    std::vector<float> padded(cellCount() + 2 * margin, std::numeric_limits<float>::max());
    float *costs = &padded[margin];
    // A plain queue visits some cells twice, but on so even a grid it is quicker than Dijkstra's heap.
    std::vector<int> queue;
    std::vector<char> isQueued(cellCount());
    const auto reach = [&](int cell, float cost) {
        costs[cell] = std::min(costs[cell], cost);
        if (!std::exchange(isQueued[cell], 1))
            queue.push_back(cell);
    };
    for (const Seed &seed : seeds)
        reach(seed.cell, float(seed.cost));

    for (size_t next = 0; next < queue.size();) {
        const int cell = queue[next++];
        isQueued[cell] = 0;
        const float hindrance = enemy && lengthOf(centreOf(cell) - *enemy) < enemysGround ? 3 : 1;
        const std::array<float, neighbours> &steps = m_steps[cell];
        // Few steps are improvements, and which can't be predicted, so they are all compared before any is taken.
        unsigned better = 0;
        for (int direction = 0; direction < neighbours; ++direction)
            better |= unsigned(costs[cell] + hindrance * steps[direction] < costs[cell + offsets[direction]])
                      << direction;
        for (; better != 0; better &= better - 1) {
            const int direction = std::countr_zero(better);
            reach(cell + offsets[direction], costs[cell] + hindrance * steps[direction]);
        }
    }
    return {costs, costs + cellCount()};
}

std::pair<std::array<int, 4>, QPointF> RouteGrid::cellsRound(QPointF point) const
{
    const double x = std::clamp(point.x() / m_cell.width() - 0.5, 0.0, m_columns - 1.001);
    const double y = std::clamp(point.y() / m_cell.height() - 0.5, 0.0, m_rows - 1.001);
    const int corner = int(y) * m_columns + int(x);
    return {{corner, corner + 1, corner + m_columns, corner + m_columns + 1}, {x - int(x), y - int(y)}};
}

std::pair<int, double> RouteGrid::bestCellFrom(QPointF point, QPointF end, const std::vector<float> &detours) const
{
    std::pair<int, double> best{cellAt(point), never};
    for (const int cell : cellsRound(point).first) {
        const QPointF centre = centreOf(cell);
        if (const double length = lengthOf(centre - point) + lengthOf(end - centre) + detours[cell];
            length < best.second)
            best = {cell, length};
    }
    return best;
}

double RouteGrid::lengthFrom(QPointF point, QPointF end, const std::vector<float> &detours) const
{
    // Beside a barrier a blend would have hollows, in which a unit would stay for ever.
    const auto [cells, within] = cellsRound(point);
    if (std::ranges::any_of(cells, [this](int cell) { return m_rooms[cell] != Room::Ample; }))
        return bestCellFrom(point, end, detours).second;
    const auto along = [&, east = within.x()](int first, int second) {
        return detours[first] + east * (detours[second] - detours[first]);
    };
    const double north = along(cells[0], cells[1]);
    return lengthOf(end - point) + north + within.y() * (along(cells[2], cells[3]) - north);
}

SmallList<QPointF, 8> RouteGrid::courseFrom(QPointF point, QPointF end, const std::vector<float> &detours) const
{
    constexpr int mostCells = 5;
    const auto costOf = [&](int cell) { return lengthOf(end - centreOf(cell)) + detours[cell]; };
    SmallList<QPointF, 8> course;
    for (int cell = bestCellFrom(point, end, detours).first; cell >= 0 && course.size() < mostCells;) {
        course << centreOf(cell);
        const int from = std::exchange(cell, -1);
        const double here = costOf(from);
        double least = never;
        for (int direction = 0; direction < neighbours; ++direction) {
            const float step = m_steps[from][direction];
            const int next = from + gridSteps[direction].y() * m_columns + gridSteps[direction].x();
            if (const double cost = step != offTheBoard ? costOf(next) : never; cost < here && cost + step < least)
                std::tie(least, cell) = std::pair(cost + step, next);
        }
    }
    return course;
}

} // namespace fyrd
