#include "model/games/brytenwalda/commanders/Jams.h"

#include "model/games/brytenwalda/rules/Command.h"

#include <algorithm>

namespace fyrd::brytenwalda {

namespace {

/// In centimetres.
constexpr double gapInFile = 11;
constexpr double leastHeadway = 2;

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

    /// Makes the best of a few moves along the way.
    void goOn()
    {
        const Formation start = self();
        Formation best = start;
        double least = distance();
        for (const QPointF heading : {wayOn(), Ray::between(start.centre(), m_assignment.aim).direction}) {
            for (const OrderKind order : {OrderKind::March, OrderKind::Forward}) {
                if (obey({.order = order, .heading = heading}) && distance() < least)
                    std::tie(least, best) = std::pair(distance(), self());
                self() = start;
            }
        }
        self() = best;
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

std::optional<Action> wayOutOfJam(const Context &context, int unit, const Assignment &assignment)
{
    Trial trial(context, unit, assignment);
    const Formation start = trial.self();
    const QPointF way = trial.wayOn();

    SmallList<Action, 48> orders;
    for (int front = std::min(start.front, start.models) - 1; front >= 1; --front)
        orders << Action{.unit = unit, .order = OrderKind::Halt, .heading = way, .front = front};
    constexpr QPointF twelfth(0.8660254037844387, 0.5);
    QPointF heading = way;
    for (int step = 0; step < 12; ++step, heading = turnedBy(heading, twelfth)) {
        orders << Action{.unit = unit, .order = OrderKind::March, .heading = heading}
               << Action{.unit = unit, .order = OrderKind::Forward, .heading = heading}
               << Action{.unit = unit, .order = OrderKind::Forward, .heading = heading, .length = leastHeadway};
    }

    std::optional<Action> best;
    double least = trial.distance() - leastHeadway;
    for (const Action &order : std::as_const(orders)) {
        trial.self() = start;
        if (!trial.obey(order))
            continue;
        trial.goOn();
        // Going on sooner is better.
        const double sooner = trial.distance();
        trial.goOn();
        if (const double distance = (sooner + 3 * trial.distance()) / 4; distance < least)
            std::tie(least, best) = std::pair(distance, order);
    }
    return best;
}

} // namespace fyrd::brytenwalda
