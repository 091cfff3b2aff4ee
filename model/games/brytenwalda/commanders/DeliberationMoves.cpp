#include "Deliberation.h"

#include <algorithm>

namespace fyrd::brytenwalda {

namespace {

// Turns off the best way, as a cosine and a sine.
constexpr QPointF by15(0.9659258262890683, 0.25881904510252074);
constexpr QPointF by30(0.8660254037844387, 0.5);
constexpr QPointF by45(0.7071067811865476, 0.7071067811865476);
constexpr QPointF by65(0.42261826174069944, 0.9063077870366499);
constexpr QPointF by90(0, 1);
constexpr QPointF by115(-0.42261826174069944, 0.9063077870366499);
constexpr QPointF by135(-0.7071067811865476, 0.7071067811865476);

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
    const Features<OfOrder> features
        = ofMove(action, m_self.box.placed(path.at(guess), gait == Gait::March ? heading : m_self.box.ahead()));
    offer(action, features, guess);
}

void Deliberation::weighMoves()
{
    const QPointF from = m_self.centre();
    const QPointF way = m_surroundings.way();
    const auto weighEitherSide = [&](QPointF turn, Gait gait) {
        weighMove(turnedBy(way, turn), gait);
        weighMove(turnedBy(way, {turn.x(), -turn.y()}), gait);
    };
    // The rules are asked at once about the moves that matter most, since a guess can't tell whether they touch.
    const auto weighExactly = [&](QPointF heading, double length) {
        for (const Gait gait : {Gait::Forward, Gait::March}) {
            const bool isAllowed = gait == Gait::March ? !m_self.shieldwall : m_scope == Scope::Activation;
            Action action = moveOf(m_unit, gait, heading, std::min(length, reachOf(m_self, gait)));
            const std::optional<Move> move
                = isAllowed ? planMove(m_position, m_self, gait, heading, action.length) : std::nullopt;
            if (!move)
                continue;
            const Features<OfOrder> features = ofMove(action, move->to);
            if (move->length >= (m_isContested ? shortestMove : 0.2)
                || features[OfOrder::IsAtPlace] > m_staying[OfOrder::IsAtPlace]
                || features[OfOrder::DoesTheJob] > m_staying[OfOrder::DoesTheJob])
                offer(action, features);
        }
    };

    const Ray last = Ray::between(from, m_assignment.aim);
    const double remaining = m_assignment.distanceFrom(from);
    const bool isStraight = way == last.direction;
    if (m_assignment.isForObjective() || !m_isContested) {
        weighExactly(way, isStraight ? last.length : never);
        if (!isStraight)
            weighExactly(last.direction, last.length);
        if (remaining < reachOf(m_self, Gait::March) && remaining > shortestMove && !m_assignment.isForObjective())
            weighExactly(m_assignment.way.lengthFrom(from) < m_assignment.placeInFile ? -way : way, remaining);
    } else {
        weighMove(way, Gait::Forward);
        weighMove(way, Gait::March);
        // A whole move would overshoot a place that is near, such as one to charge from.
        if (m_assignment.isPressing() && remaining > shortestMove && remaining < reachOf(m_self, Gait::March))
            weighExactly(way, remaining);
    }
    weighEitherSide(by30, Gait::March);
    weighEitherSide(by45, Gait::Forward);

    if (!m_isContested) {
        const bool isGoingWell
            = m_chooser->scoreOf(correctedLeader())
              > m_chooser->scoreOf(0) + 0.7 * reachOf(m_self, Gait::March) * (m_assignment.isPressing() ? 2 : 1);
        if (isGoingWell || (remaining == 0 && m_staying[OfOrder::IsOutOfCommand] + m_staying[OfOrder::Stragglers] == 0))
            return;
        for (const Gait gait : {Gait::Forward, Gait::March})
            weighEitherSide(by15, gait);
        if (const Formation *leader = m_context.leaderOf(m_unit); leader && leader != &m_self)
            weighMove(Ray::between(from, leader->centre()).direction, Gait::March);
    }
    weighEitherSide(by65, Gait::March);
    weighEitherSide(by90, Gait::Forward);
    // Only a unit that is in some danger, or has gone too far, thinks of going back.
    const float worry = m_staying[OfOrder::ThreatNow] + m_staying[OfOrder::ThreatLater]
                        + m_staying[OfOrder::Approachers] + m_staying[OfOrder::Fire] + m_staying[OfOrder::Stragglers];
    if (worry > 0 || !m_isContested) {
        weighEitherSide(by115, Gait::March);
        weighEitherSide(by135, Gait::Forward);
        weighMove(-way, Gait::Forward);
        weighMove(-way, Gait::March);
    }
    if (!m_isContested)
        return;

    if (const std::optional<double> safe = m_surroundings.safeLength({from, way, reachOf(m_self, Gait::March)}))
        weighMove(way, *safe > reachOf(m_self, Gait::Forward) ? Gait::March : Gait::Forward, *safe);
    if (const QPointF nearest = Ray::between(from, m_state.units[m_surroundings.foes().front()].centre()).direction;
        dot(nearest, way) < by15.x()) {
        weighMove(nearest, Gait::Forward);
        weighMove(nearest, Gait::March);
    }
}

} // namespace fyrd::brytenwalda
