#include "model/games/brytenwalda/commanders/Deliberation.h"

#include "Instincts.h"
#include "Jams.h"
#include "model/games/brytenwalda/rules/Charging.h"
#include "model/games/brytenwalda/rules/QualityChecks.h"
#include "model/games/brytenwalda/rules/Shots.h"

#include <algorithm>

namespace fyrd::brytenwalda {

namespace {

bool isIdle(const Features<OfOrder> &features)
{
    using enum OfOrder;
    return features[ProgressOnJob] + features[ProgressToFight] < 0.1
           && features[Charges] + features[Shoots] + features[FormsWall] + features[IsAtPlace] + features[AddedFighters]
                      + features[IsOutOfCommand] + features[Stragglers]
                  == 0;
}

Assignment assignmentInFile(const Context &context, int unit)
{
    Assignment assignment = assignmentOf(context, unit);
    takePlaceInFile(context, unit, assignment);
    return assignment;
}

/// A unit that is going to a friend's help hurries, since the melee won't wait for it.
double urgencyOf(const Context &context, const Assignment &assignment)
{
    constexpr double hasteToHelp = 4;
    const bool goesToHelp = assignment.quarry != nobody && context.state.units[assignment.quarry].engaged;
    return context.urgency() + (goesToHelp ? hasteToHelp : 0);
}

} // namespace

Deliberation::Deliberation(const Context &context, int unit, Scope scope)
    : m_context(context)
    , m_state(context.state)
    , m_position(context.field.positionOf(context.state))
    , m_unit(unit)
    , m_self(context.state.units[unit])
    , m_scope(scope)
    , m_assignment(assignmentInFile(context, unit))
    , m_urgency(urgencyOf(context, m_assignment))
    , m_advance(context, unit, m_assignment)
    , m_surroundings(context.perception.surroundingsOf(unit))
    , m_isContested(!m_surroundings.foes().near().isEmpty())
{
}

void Deliberation::weigh(Chooser &chooser)
{
    m_chooser = &chooser;
    m_staying = ofStanding({.place = m_self.box, .shieldwall = m_self.shieldwall});
    // Once the battle has gone quiet, a unit that nobody troubles simply gets on with its job.
    if (!m_self.engaged && m_assignment.isForObjective() && isLeftAlone(m_staying.place) && m_context.quietTurns() > 0)
        m_isContested = false;
    if (m_isContested)
        m_scorer.emplace(m_context.workings, m_context.learnt.orders, m_context.perception.situationOf(m_unit));
    chooser.open();

    if (m_self.engaged)
        return weighMelee();
    weighNoOrder();
    if (m_state.records[m_unit].mustStand || !m_context.isInCommand(m_unit))
        return;
    if (m_scope == Scope::Activation) {
        weighAttacks();
        weighShieldwall();
        weighHalt();
        weighWiderFront();
    }
    // A good attack is not passed up for a move, unless the unit has somewhere to be or can do both.
    constexpr double goodLead = 6;
    const bool hasGoodAttack
        = !m_assignment.isForObjective() && !(m_self.rides() && m_self.shoots()) && leadOfAttacks() > goodLead;
    if (!m_self.pinned && !hasGoodAttack)
        weighMoves();
}

std::optional<Option> Deliberation::takeLeader()
{
    const int leader = correctedLeader();
    if (!m_chooser->isOffered(leader))
        return std::nullopt;
    m_chooser->withdraw(leader);
    const Candidate &chosen = m_candidates[leader];
    const bool isJammed = !std::exchange(m_hasChosen, true) && chosen.isIdle && shouldSeekWayOut();
    const std::optional<Action> wayOut = isJammed ? wayOutOfJam(m_context, m_unit, m_assignment) : std::nullopt;
    return wayOut ? Option{*wayOut, {chosen.liking.total()}} : Option{chosen.action, chosen.liking};
}

bool Deliberation::hasSomewhereToGo() const
{
    return m_assignment.distanceFrom(m_self.centre()) > m_self.box.radius() + touchingGap
           && m_staying.order[OfOrder::IsAtPlace] == 0;
}

bool Deliberation::shouldSeekWayOut() const
{
    const bool isFreeToMove = m_scope == Scope::Activation && !m_self.engaged && !m_self.pinned && !m_self.shieldwall
                              && takesOrders(m_context.field, m_state, m_unit);
    if (!isFreeToMove || !hasSomewhereToGo() || m_assignment.placeInFile > 0)
        return false;
    const bool isUntroubled = isLeftAlone(m_staying.place) && (m_assignment.isPressing() || !m_isContested);
    const bool losesByWaiting = m_context.quietTurns() > 0 && m_context.ahead != m_self.side;
    if (isUntroubled || losesByWaiting)
        return true;
    // Any other unit may be waiting on purpose, so it seeks a way out only if it couldn't have gone on.
    return (m_assignment.isPressing() || !isInDanger(m_staying.place)) && isBlocked(m_context, m_unit, m_assignment);
}

void Deliberation::offer(const Action &action, const Prospect &prospect, std::optional<double> guessedLength)
{
    if (action.order && isForbidden(m_self, *action.order))
        return;
    m_candidates << Candidate{action, guessedLength, isIdle(prospect.order), prospect.target != nobody,
                              likingFor(action, prospect)};
    m_chooser->offer(m_candidates.back().liking.total());
}

Liking Deliberation::likingFor(const Action &action, Prospect prospect) const
{
    if (!m_scorer)
        return {float(plainScoreOf(action, prospect.order))};
    Workings &workings = m_context.workings;
    prospect.order.set(OfOrder::NeedsNoCheck, !action.order);
    const Notion notion = prospect.target == nobody
                              ? prospect.place.notion
                              : workings.weigh(prospect.place.notion, m_context.learnt.target,
                                               m_context.perception.impressionOf(prospect.target).notion);
    const Liking score = m_scorer->scoreOf(
        prospect.order.values(),
        trustInInstinct * (instinctFor(prospect.order, m_urgency) + instinctFor(prospect.place.features)), notion);
    return action.order && m_disobeys > 0
               ? workings.blend(score, float(1 - m_disobeys), m_onFailedCheck, float(m_disobeys))
               : score;
}

double Deliberation::plainScoreOf(const Action &action, const Features<OfOrder> &features) const
{
    // A point is about a centimetre of headway, and twice that on a job.
    const double headway = 20 * features[OfOrder::ProgressOnJob] + 10 * features[OfOrder::ProgressToFight];
    const double patience = m_assignment.isForObjective() ? 0.5 : 1;
    const double command = patience
                               * (10 * features[OfOrder::IsOutOfCommand] + 10 * features[OfOrder::BeyondCommand]
                                  + 10 * features[OfOrder::Stragglers])
                           + 20 * features[OfOrder::StrandedJobs];
    return headway * (action.order ? 1 : 1.1) + 25 * features[OfOrder::IsAtPlace] + 50 * features[OfOrder::DoesTheJob]
           - command - 2 * features[OfOrder::Wades] - 1.5 * (features[OfOrder::Moves] + features[OfOrder::Marches])
           + features[OfOrder::AddedFighters] - features[OfOrder::Reforms] / 2;
}

double Deliberation::leadOfAttacks() const
{
    double attack = -never;
    double other = -never;
    for (const Candidate &candidate : m_candidates) {
        double &best = candidate.isAttack ? attack : other;
        best = std::max<double>(best, candidate.liking.total());
    }
    return attack - other;
}

bool Deliberation::isFidgeting(const Move &move, const Prospect &prospect) const
{
    // Away from the enemy, a very short move may be all that it takes to get round a corner.
    return move.length < (m_isContested ? shortestMove : 0.2)
           && prospect.order[OfOrder::IsAtPlace] <= m_staying.order[OfOrder::IsAtPlace]
           && prospect.order[OfOrder::DoesTheJob] <= m_staying.order[OfOrder::DoesTheJob];
}

bool Deliberation::correct(int option)
{
    Candidate &candidate = m_candidates[option];
    const std::optional<double> guess = std::exchange(candidate.guessedLength, std::nullopt);
    if (!guess)
        return false;

    Action &action = candidate.action;
    const std::optional<Move> move = planMove(m_position, m_self, action.gait(), action.heading, action.length);
    if (move && std::abs(move->length - *guess) < 0.05 && move->length >= shortestMove)
        return false;

    const Prospect prospect = move ? ofMove(action, move->to) : Prospect();
    candidate.isIdle = isIdle(prospect.order);
    if (!move || isFidgeting(*move, prospect)) {
        m_chooser->withdraw(option);
        return true;
    }
    candidate.liking = likingFor(action, prospect);
    m_chooser->revise(option, candidate.liking.total());
    return true;
}

int Deliberation::correctedLeader()
{
    int leader = m_chooser->leader();
    while (correct(leader))
        leader = m_chooser->leader();
    return leader;
}

Deliberation::Prospect Deliberation::ofStanding(const Posture &posture) const
{
    return {m_advance.describe(posture), m_isContested ? m_surroundings.impressionOf(posture) : Impression()};
}

Deliberation::Prospect Deliberation::ofMove(Action &action, const Box &place) const
{
    const Gait gait = action.gait();
    const Ray path = Ray::between(m_self.centre(), place.centre());
    Prospect prospect = ofStanding({.place = place,
                                    .moved = true,
                                    .marching = gait != Gait::Forward,
                                    .shieldwall = m_self.shieldwall,
                                    .momentum = action.heading * (gait == Gait::Forward ? 0.5 : 1)});
    Features<OfOrder> &features = prospect.order;
    features.set(gait == Gait::Forward ? OfOrder::Moves : OfOrder::Marches, 1);
    features.set(OfOrder::Length, path.length / 10);
    if (gait == Gait::Forward && wadingCheck(m_self))
        features.set(OfOrder::Wades, m_context.routes.raster().entersWater(path));

    const bool skirmishes = m_scope == Scope::Activation && gait != Gait::MoveBack
                            && action.unordered == Unordered::Stands && m_self.rides() && m_self.shoots()
                            && !isForbidden(m_self, OrderKind::MoveAndShoot);
    if (skirmishes && (prospect.place.target != nobody || m_bestTarget != nobody)) {
        const double shotAfter = prospect.place.features[OfPosture::Shot];
        action.marches = gait == Gait::March;
        action.order = OrderKind::MoveAndShoot;
        action.shootsFirst = m_bestTarget != nobody && 2 * m_bestShot >= shotAfter;
        action.target = action.shootsFirst ? m_bestTarget : prospect.place.target;
        features.set(OfOrder::Shoots, 1);
        features.set(OfOrder::ShotGain, std::max(2 * m_bestShot, shotAfter));
    }
    return prospect;
}

void Deliberation::weighMelee()
{
    Posture fighting = presentPostureOf(m_context, m_unit);
    fighting.isWaiting = false;
    offer({m_unit}, ofStanding(fighting));
    if (Action away = movingBack(m_state, m_unit); isLegal(m_context.field, m_state, away)) {
        Prospect prospect = ofMove(away, planMove(m_position, m_self, away.gait(), away.heading, never)->to);
        prospect.order.set(OfOrder::RidesBack, 1);
        offer(away, prospect);
    }
}

std::optional<Deliberation::Prospect> Deliberation::ofCarryingOn() const
{
    // A repeated shot is the shot at will.
    const std::optional<LastOrder> &last = m_state.records[m_unit].last;
    Action repeat = last && last->order != OrderKind::Fire && last->order != OrderKind::MoveAndShoot
                        ? repeatOf(m_context.field, m_state, m_unit)
                        : Action();
    repeat.unordered = Unordered::CarriesOn;
    if (repeat.order == OrderKind::Charge)
        return ofCharge(repeat.target, chargeMove(m_position, m_self, m_state.units[repeat.target]));
    const std::optional<Move> move
        = repeat.order ? planMove(m_position, m_self, repeat.gait(), repeat.heading, never) : std::nullopt;
    return move && move->length >= shortestMove ? std::optional(ofMove(repeat, move->to)) : std::nullopt;
}

void Deliberation::weighNoOrder()
{
    // A unit that fails its check does the last of these.
    const auto weighDeed = [this](Unordered deed, const Prospect &prospect) {
        offer({.unit = m_unit, .unordered = deed}, prospect);
        m_onFailedCheck = m_candidates.back().liking;
    };
    weighDeed(Unordered::Stands, m_assignment.kind == Assignment::Kind::Work
                                     ? ofStanding({.place = m_self.box,
                                                   .shieldwall = m_self.shieldwall,
                                                   .halted = m_state.records[m_unit].isHalted(),
                                                   .isIdle = true})
                                     : m_staying);
    if (m_scope == Scope::FreeMarch)
        return;
    if (const std::optional<Prospect> prospect = ofCarryingOn())
        weighDeed(Unordered::CarriesOn, *prospect);
    if (const Action shot = m_self.shoots() && m_isContested ? shotAtWill(m_context.field, m_state, m_unit) : Action();
        shot.order)
        weighDeed(Unordered::ShootsAtWill, ofShot(shot.target, m_context.gainOfShot(m_unit, shot.target), true));
    m_disobeys = std::min(0.6, m_context.perception.sketchOf(m_unit).traits[OfUnit::Disobeys] / 2.0);
}

} // namespace fyrd::brytenwalda
