#include "Angles.h"
#include "Deliberation.h"

#include <algorithm>

namespace fyrd::brytenwalda {

namespace {

Action moveOf(int unit, Gait gait, QPointF heading, double length)
{
    return {.unit = unit,
            .order = gait == Gait::March ? OrderKind::March : OrderKind::Forward,
            .heading = heading,
            .length = length};
}

} // namespace

void Deliberation::weighMove(QPointF heading, Gait gait, double length)
{
    if (gait == Gait::March ? m_self.shieldwall || isForbidden(m_self, OrderKind::March) : m_scope == Scope::FreeMarch)
        return;
    const Ray path{m_self.centre(), heading, std::min(length, reachOf(m_self, gait))};
    const double guess = m_surroundings.guessLength(path, gait);
    // A march that gets no further than Forward would is of no use near the enemy.
    if (m_isContested
        && guess
               < (gait == Gait::March && m_scope == Scope::Activation ? reachOf(m_self, Gait::Forward) : shortestMove))
        return;
    Action action = moveOf(m_unit, gait, heading, path.length);
    const Prospect prospect
        = ofMove(action, m_self.box.placed(path.at(guess), gait == Gait::March ? heading : m_self.box.ahead()));
    offer(action, prospect, guess);
}

void Deliberation::weighMove(const Ray &path)
{
    weighMove(path.direction,
              path.length > reachOf(m_self, Gait::Forward) && !m_self.shieldwall ? Gait::March : Gait::Forward,
              path.length);
}

void Deliberation::weighEitherSide(QPointF turn, Gait gait)
{
    weighMove(turnedBy(m_advance.way(), turn), gait);
    weighMove(turnedBy(m_advance.way(), {turn.x(), -turn.y()}), gait);
}

std::optional<double> Deliberation::betterSide(QPointF turn, Gait gait)
{
    const qsizetype first = m_candidates.size();
    weighEitherSide(turn, gait);
    const std::span<const Candidate> both = std::span(m_candidates).subspan(first);
    if (both.empty())
        return std::nullopt;
    const Candidate &better = both.back().liking.total() > both.front().liking.total() ? both.back() : both.front();
    return cross(m_advance.way(), better.action.heading) > 0 ? 1 : -1;
}

void Deliberation::weighExactly(QPointF heading, double length)
{
    for (const Gait gait : {Gait::Forward, Gait::March}) {
        const bool isAllowed = gait == Gait::March ? !m_self.shieldwall : m_scope == Scope::Activation;
        Action action = moveOf(m_unit, gait, heading, std::min(length, reachOf(m_self, gait)));
        const std::optional<Move> move
            = isAllowed ? planMove(m_position, m_self, gait, heading, action.length) : std::nullopt;
        if (!move)
            continue;
        if (const Prospect prospect = ofMove(action, move->to); !isFidgeting(*move, prospect))
            offer(action, prospect);
    }
}

void Deliberation::weighManoeuvres()
{
    const Foes &foes = m_surroundings.foes();
    const QPointF from = m_self.centre();
    const QPointF way = m_advance.way();
    // One pair of moves shows which side is the better, and the rest go only to that side.
    std::optional<double> side = betterSide(by45, Gait::March);
    // An attack that is still this far ahead is unlikely to be beaten by another move.
    constexpr double farAhead = 3;
    if (side && leadOfAttacks() > farAhead)
        return;
    // A unit that nobody troubles needs few moves weighed, and so does one whose battle is as good as decided.
    constexpr double decisiveLead = 0.7;
    const bool isAtEase
        = side
          && (isLeftAlone(m_staying.place)
              || std::abs(m_context.perception.battleFor(m_self.side)[OfBattle::LeadInStrength]) > decisiveLead);
    if (!side)
        side = betterSide(by45, Gait::Forward);
    const QPointF aside = turnedBy(way, {0, side.value_or(1)});
    if (!isAtEase)
        weighMove(aside, Gait::Forward);
    if (!side)
        weighMove(-aside, Gait::Forward);
    if (const std::optional<QPointF> away = isAtEase ? std::nullopt : foes.wayToSafety()) {
        weighMove(*away, Gait::Forward);
        if (isInDanger(m_staying.place))
            weighMove(*away, Gait::March);
    } else if (m_staying.order[OfOrder::Stragglers] + m_staying.order[OfOrder::IsOutOfCommand] > 0) {
        weighMove(-way, Gait::March);
    }
    if (const std::optional<double> safe = foes.safeLength({from, way, reachOf(m_self, Gait::March)}))
        weighMove({from, way, *safe});
    if (const std::optional<Ray> path = m_self.shoots() ? foes.wayIntoRange() : std::nullopt)
        weighMove(*path);
    if (const Ray path = Ray::between(from, m_assignment.post.value_or(from));
        dot(path.direction, way) < by15.x() && path.length > shortestMove)
        weighMove(path);
    if (const Ray path = Ray::between(from, m_surroundings.landmarkInReach().value_or(from));
        path.length > 0 && (!m_assignment.isForObjective() || dot(path.direction, way) < by15.x()))
        weighExactly(path.direction, path.length);
    if (!isAtEase)
        refine();
}

void Deliberation::refine()
{
    const Candidate best = m_candidates[m_chooser->best()];
    if (!best.guessedLength)
        return;
    const Gait gait = best.action.gait();

    weighMove(turnedBy(best.action.heading, by20), gait, best.action.length);
    weighMove(turnedBy(best.action.heading, {by20.x(), -by20.y()}), gait, best.action.length);
    weighMove(best.action.heading, gait, *best.guessedLength - 2);
}

void Deliberation::weighMoves()
{
    const QPointF from = m_self.centre();
    const QPointF way = m_advance.way();
    const double stride = reachOf(m_self, Gait::March);
    const Ray last = Ray::between(from, m_assignment.aim);
    const double remaining = m_assignment.distanceFrom(from);
    if (m_assignment.isForObjective() || !m_isContested) {
        const bool isStraight = way == last.direction;
        weighExactly(way, isStraight ? last.length : never);
        if (!isStraight)
            weighExactly(last.direction, last.length);
        if (remaining < stride && remaining > shortestMove && !m_assignment.isForObjective())
            weighExactly(m_assignment.way.lengthFrom(from) < m_assignment.placeInFile ? -way : way, remaining);
    } else {
        weighMove(way, Gait::Forward);
        weighMove(way, Gait::March);
        // A whole move would overshoot a place that is near, such as one to charge from.
        if (remaining > shortestMove && remaining < stride)
            weighMove({from, way, remaining});
    }
    if (const std::optional<QPointF> stranded = m_advance.wayToStranded()) {
        weighMove(*stranded, Gait::March);
        weighMove(*stranded, Gait::Forward);
    }
    if (m_isContested)
        return weighManoeuvres();

    const auto isGoingWell = [&](double share) {
        return m_chooser->scoreOf(correctedLeader())
               > m_chooser->scoreOf(standing) + share * stride * (m_assignment.isPressing() ? 2 : 1);
    };
    if (remaining == 0 && m_staying.order[OfOrder::IsOutOfCommand] + m_staying.order[OfOrder::Stragglers] == 0
        && !m_assignment.isForObjective())
        return;
    weighEitherSide(by30, Gait::March);
    if (isGoingWell(0.7))
        return;
    weighEitherSide(by45, Gait::Forward);
    if (remaining == 0 && m_staying.order[OfOrder::IsOutOfCommand] + m_staying.order[OfOrder::Stragglers] == 0)
        return;
    for (const Gait gait : {Gait::Forward, Gait::March}) {
        weighEitherSide(by15, gait);
        weighMove(-way, gait);
    }
    if (const Formation *leader = m_context.leaderOf(m_unit); leader && leader != &m_self)
        weighMove(Ray::between(from, leader->centre()).direction, Gait::March);
    weighEitherSide(by65, Gait::March);
    weighEitherSide(by90, Gait::Forward);
    weighEitherSide(by115, Gait::March);
    weighEitherSide(by135, Gait::Forward);
}

} // namespace fyrd::brytenwalda
