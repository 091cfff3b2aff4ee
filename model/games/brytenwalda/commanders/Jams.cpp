#include "model/games/brytenwalda/commanders/Jams.h"

#include "Angles.h"
#include "model/games/brytenwalda/rules/Command.h"

#include <algorithm>

namespace fyrd::brytenwalda {

namespace {

/// In centimetres.
constexpr double gapInFile = 11;
constexpr double leastHeadway = 2;

using Orders = SmallList<Action, 36>;

/// Long and short moves in every direction, beginning with \a way.
Orders stepsRound(int unit, QPointF way)
{
    Orders steps;
    QPointF heading = way;
    for (int turned = 0; turned < 12; ++turned, heading = turnedBy(heading, by30)) {
        steps << Action{.unit = unit, .order = OrderKind::March, .heading = heading}
              << Action{.unit = unit, .order = OrderKind::Forward, .heading = heading}
              << Action{.unit = unit, .order = OrderKind::Forward, .heading = heading, .length = leastHeadway};
    }
    return steps;
}

/// Tries orders on a copy of the units.
class Trial {
public:
    Trial(const Context &context, int unit, const Assignment &assignment)
        : m_ground(context.field.ground)
        , m_assignment(assignment)
        , m_units(context.state.units)
        , m_index(unit)
    {
    }

    Formation &self() { return m_units[m_index]; }
    double distance() { return m_assignment.distanceFrom(self().centre()); }

    QPointF wayOn()
    {
        return Ray::between(self().centre(), nextTurning(m_assignment.way, m_ground, self()).value_or(m_assignment.aim))
            .direction;
    }

    /// The orders to re-form on each narrower front, facing along the way.
    Orders columns()
    {
        const QPointF way = wayOn();
        Orders orders;
        for (int front = std::min(self().front, self().models) - 1; front >= 1; --front)
            orders << Action{.unit = m_index, .order = OrderKind::Halt, .heading = way, .front = front};
        return orders;
    }

    /// Returns false, and changes nothing, if the order would do nothing.
    bool obey(const Action &order)
    {
        const Position position{m_ground, {m_units.data(), size_t(m_units.size())}};
        std::optional<Box> place;
        if (order.order == OrderKind::Halt)
            place = reformed(position, self(), order.heading, order.front);
        else if (const std::optional<Move> move = planMove(position, self(), order.gait(), order.heading, order.length))
            place = move->to;
        if (!place || *place == self().box || isForbidden(self(), *order.order))
            return false;
        self().box = *place;
        self().front = order.order == OrderKind::Halt ? order.front : self().front;
        return true;
    }

    /// Makes the best of a few moves along the way, and returns the distance that is left.
    double goOn()
    {
        const Box start = self().box;
        Box best = start;
        const double before = distance();
        double least = before;
        // Once a move has gone nearly as far as it can, the others aren't worth trying.
        const auto goesWell = [&](OrderKind order, QPointF heading) {
            if (obey({.order = order, .heading = heading}) && distance() < least)
                std::tie(least, best) = std::pair(distance(), self().box);
            self().box = start;
            return before - least > 0.9 * reachOf(self(), Gait::Forward);
        };
        const QPointF way = wayOn();
        const QPointF straight = Ray::between(start.centre(), m_assignment.aim).direction;
        for (const QPointF heading : {way, straight}) {
            if (goesWell(OrderKind::March, heading) || goesWell(OrderKind::Forward, heading) || way == straight)
                break;
        }
        self().box = best;
        return least;
    }

    /// Goes on twice, and returns the distance that is left. Going on sooner counts for a little.
    double distanceLater()
    {
        const double before = distance();
        const double sooner = goOn();
        return sooner == before ? before : (sooner + 3 * goOn()) / 4;
    }

private:
    const Ground &m_ground;
    const Assignment &m_assignment;
    Few<Formation> m_units;
    int m_index;
};

} // namespace

void takePlaceInFile(const Context &context, int unit, Assignment &assignment)
{
    if (!assignment.way.grid || !assignment.way.grid->hasNarrows())
        return;

    const Formation &self = context.state.units[unit];
    const std::optional<Job> &job = context.jobOf(unit);
    const double own = assignment.way.lengthFrom(self.centre());
    for (int index = 0; index < context.state.count(); ++index) {
        const Formation &other = context.state.units[index];
        if (index == unit || other.side != self.side || !context.armies[index].isSteady() || other.engaged
            || !self.box.mayBeWithin(other.box, 2 * gapInFile) || !context.isInCommand(index))
            continue;
        const std::optional<Job> &theirs = context.jobOf(index);
        const bool goesMyWay = job ? theirs && theirs->goal == job->goal && theirs->kind == job->kind
                                         && (job->kind != Job::Kind::Fetch || theirs->token == job->token)
                                   : !theirs;
        const double length = assignment.way.lengthFrom(other.centre());
        if (goesMyWay && std::pair(length, index) < std::pair(own, unit) && length > assignment.nearEnough + gapInFile
            && assignment.way.narrowsAfter(other.centre()))
            assignment.placeInFile = std::max(assignment.placeInFile, length + gapInFile);
    }
}

bool isBlocked(const Context &context, int unit, const Assignment &assignment)
{
    Trial trial(context, unit, assignment);
    const double before = trial.distance();
    return before - trial.goOn() < leastHeadway;
}

std::optional<Action> wayOutOfJam(const Context &context, int unit, const Assignment &assignment)
{
    Trial trial(context, unit, assignment);
    const Formation start = trial.self();
    const QPointF way = trial.wayOn();
    std::optional<Action> best;
    double least = trial.distance() - leastHeadway;
    const auto weigh = [&](const Action &first, const Formation &from, const Action &next) {
        trial.self() = from;
        if (const double distance = trial.obey(next) ? trial.distanceLater() : never; distance < least)
            std::tie(least, best) = std::pair(distance, first);
    };

    const Orders steps = stepsRound(unit, way);
    for (const Action &column : trial.columns())
        weigh(column, start, column);
    for (const Action &step : steps)
        weigh(step, start, step);
    if (best || context.routes.raster().isWideOpen({start.centre(), way, gapInFile}))
        return best;

    // A unit that is wedged against terrain may have to step away before it has room to form a column.
    for (const Action &step : steps) {
        trial.self() = start;
        if (!trial.obey(step))
            continue;
        const Formation clear = trial.self();
        for (const Action &column : trial.columns())
            weigh(step, clear, column);
    }
    return best;
}

} // namespace fyrd::brytenwalda
