#include "Outlook.h"

#include "model/engine/Verdict.h"

#include <algorithm>
#include <numeric>

namespace fyrd::skirmish {

namespace {

/// The gap along the line of centres, which is never more than the true one, and seldom much less.
double roughGap(const Box &from, const Box &to, const Ray &line)
{
    return std::max(0.0, line.length - from.extent(line.direction) - to.extent(line.direction));
}

} // namespace

Staff::Staff(const Battlefield &field, const Routes &routes, const Judgement &judgement, std::stop_token stop)
    : field(field)
    , routes(routes)
    , judgement(judgement)
    , odds(field, std::move(stop))
{
    // A unit that costs nothing is still worth destroying.
    constexpr double leastWorth = 0.15;
    const double mean = std::reduce(field.costs.begin(), field.costs.end()) / double(field.costs.size());
    for (const double cost : field.costs)
        worths.push_back(mean > 0 ? std::max(leastWorth, cost / mean) : 1);
}

Outlook::Outlook(Staff &staff, const BattleState &state, Role side)
    : staff(staff)
    , field(staff.field)
    , judgement(staff.judgement)
    , state(state)
    , position(field.positionOf(state))
    , side(side)
{
    if (!field.goals.empty()) {
        armies = armiesOf(field, state);
        weights = weightsOf(field, state, armies);
        m_worthOfLosses = field.fallback.goesByLosses ? 1 : 0.3 + 0.7 * std::min(1.0, turnsLeft() / 3.0);
    }
    m_prey.resize(state.count());
    for (int unit = 0; unit < state.count(); ++unit) {
        const Formation &self = state.units[unit];
        Post &post = posts.emplace_back();
        if (self.isOnTable()) {
            const Style &style = field.style;
            post = {.unit = unit,
                    .fighter = fighterOf(field, state, unit),
                    .box = self.box,
                    .charge = -1,
                    .range = isForbidden(self, Order::Shoot) ? 0 : self.range()};
            post.fighter.evades = self.isFree() && self.profile->mayEvade;
            if (style.hasMelee && !isForbidden(self, Order::Charge))
                post.charge
                    = std::min(reachOf(style, self, Order::Charge) / (post.fighter.wall > 0 ? style.difficult : 1),
                               self.effects.sight);
            post.step = post.range > 0 && style.shootsAfterMove ? reachOf(style, self, Order::MoveAndShoot) : 0;
            readGroundOf(post);
        }
        double bounty = self.isOnTable() && !weights.isEmpty() ? bountyShareOf(field, state, armies, weights, unit) : 0;
        for (int goal = 0; goal < weights.size(); ++goal) {
            if (const BattleGoal &each = field.goals[goal];
                each.kind == Goal::Kind::Destroy && !each.hasQuarry() && each.role != self.side)
                bounty += weights[goal] * (each.eachUnit ? 0.5 : 0.2);
        }
        m_bounties << judgement.goal * judgement.bounty * bounty;
        if (self.side != side && self.isOnTable())
            foes << unit;
    }

    const std::optional<Role> ahead = sideAhead();
    const double elapsed = double(state.turn) / field.horizon;
    const double quiet = std::clamp((state.turn - 2 - state.lastFight) / 3.0, 0.0, 1.0);
    pressure = ahead == side ? 0 : std::max(elapsed * (ahead ? 1 : 0.7), quiet);
    keenness = judgement.keenness * (ahead == side ? 1 - judgement.complacency : 1)
               + judgement.urgency * pressure * pressure;
}

std::optional<Role> Outlook::sideAhead() const
{
    if (!field.goals.empty() || !field.fallback.goesByLosses)
        return verdictAsItStands(field, state, armies.isEmpty() ? armiesOf(field, state) : armies).conclusion.winner;
    double lead = 0;
    for (int unit = 0; unit < state.count(); ++unit) {
        const UnitFacts facts = factsOf(field, state, unit);
        lead += facts.side == side ? -facts.costLost : facts.costLost;
    }
    return std::abs(lead) <= equalCosts ? std::nullopt : std::optional(lead > 0 ? side : opposite(side));
}

double Outlook::stakeOf(int unit) const
{
    const Formation &self = state.units[unit];
    return m_worthOfLosses * staff.worths[unit] * self.wounds / self.profile->wounds + m_bounties[unit];
}

double Outlook::costOf(const Prospect::Fate &fate, int unit) const
{
    const Formation &self = state.units[unit];
    const double perWound = m_worthOfLosses * staff.worths[unit] / self.profile->wounds;
    const double shaken = self.shaken ? 0 : fate.shaken;
    return perWound
               * (fate.wounds + judgement.shaking * shaken * self.wounds
                  + judgement.finishing * fate.gone * self.profile->wounds)
           + m_bounties[unit] * (fate.gone + 0.6 * shaken + 0.3 * fate.wounds / self.wounds);
}

double Outlook::gainOf(const Prospect &prospect, int unit, int target) const
{
    const double caution = state.units[unit].side == side ? judgement.caution : 1;
    return costOf(prospect.target, target) - caution * costOf(prospect.actor, unit);
}

void Outlook::readGroundOf(Post &post) const
{
    const QPointF centre = post.box.centre();
    post.isHigh = post.isInCover = post.isByWall = false;
    post.screen = nullptr;
    for (const Patch &patch : field.ground.patches) {
        if (patch.going == Going::Defensible) {
            post.isByWall = post.isByWall || patch.area.mayBeWithin(centre, post.box.radius() + field.style.gap);
        } else if (patch.area.mayBeWithin(centre, 0) && patch.area.contains(centre)) {
            post.isHigh = post.isHigh || patch.isHill;
            post.isInCover = post.isInCover || (patch.going == Going::Difficult && field.style.difficultGivesCover);
            post.screen = patch.blocksSight ? &patch : post.screen;
        }
    }
}

Post Outlook::postAt(int unit, const Box &place) const
{
    Post post = posts[unit];
    post.box = place;
    readGroundOf(post);
    return post;
}

bool Outlook::isInView(const Post &one, const Post &other, const Ray &line) const
{
    const QPointF middle = line.at(line.length / 2);
    return std::ranges::none_of(field.ground.patches, [&](const Patch &patch) {
        return patch.blocksSight && &patch != one.screen && &patch != other.screen
               && patch.area.mayBeWithin(middle, line.length / 2) && patch.area.isEnteredBy(line);
    });
}

Opening Outlook::openingOf(const Post &actor, const Post &victim) const
{
    // A unit that is out of view from centre to centre can often be seen from a corner.
    constexpr double chanceIfScreened = 0.35;
    const double farthest = std::max(actor.charge, actor.range + actor.step);
    if (!actor.box.mayBeWithin(victim.box, farthest))
        return {};
    const Ray line = Ray::between(actor.box.centre(), victim.box.centre());
    const double gap = roughGap(actor.box, victim.box, line);
    const Formation &self = state.units[actor.unit];
    const bool reaches = gap <= actor.charge
                         && lengthWithin(position, self, {line.from, line.direction, gap},
                                         allowanceOf(field.style, self, Order::Charge))
                                >= gap - tolerance;
    const bool isInRange = actor.range > 0 && gap <= actor.range + actor.step;
    if (!reaches && !isInRange)
        return {};

    Attack attack{Order::Charge, actor.fighter, victim.fighter};
    attack.actor.shaken = attack.actor.closeOrder = attack.actor.evades = false;
    attack.cover
        = victim.isInCover || (victim.isByWall && hasCover(position, state.units[victim.unit], victim.box, line.from));
    double best = -never;
    const auto consider = [&](Order order, double distance, bool isHigh) {
        attack.order = order;
        attack.distance = distanceFor(field.style, distance);
        attack.actor.moved = order != Order::Shoot;
        attack.actor.uphill = isHigh && !victim.isHigh;
        attack.target.uphill = victim.isHigh && !isHigh;
        const Prospect prospect = staff.odds.prospectOf(attack);
        best = std::max(best, prospect.obeys * gainOf(prospect, actor.unit, victim.unit));
    };
    if (reaches)
        consider(Order::Charge, gap, (actor.isHigh || victim.isHigh) && standsOnHill(field.ground, self, line.at(gap)));
    if (isInRange)
        consider(gap <= actor.range ? Order::Shoot : Order::MoveAndShoot, std::min(gap, actor.range), actor.isHigh);
    return {isInView(actor, victim, line) ? best : chanceIfScreened * best, true};
}

std::pair<double, double> Outlook::appetiteOf(int unit, int target) const
{
    const Formation &self = state.units[unit];
    std::pair<double, double> best{-never, 0};
    const auto consider = [&](Order order, double reach) {
        Attack attack{order, posts[unit].fighter, posts[target].fighter, distanceFor(field.style, 0.7 * reach)};
        attack.actor.moved = order != Order::Shoot;
        attack.actor.shaken = attack.actor.closeOrder = attack.actor.evades = false;
        const Prospect prospect = staff.odds.prospectOf(attack);
        best = std::max(best, {prospect.obeys * gainOf(prospect, unit, target), reach});
    };
    if (field.style.hasMelee)
        consider(Order::Charge, std::min(reachOf(field.style, self, Order::Charge), self.effects.sight));
    if (self.range() > 0)
        consider(Order::Shoot, self.range());
    return best;
}

double Outlook::otherPreyOf(int foe, int unit) const
{
    std::optional<Prey> &prey = m_prey[foe];
    if (!prey) {
        prey.emplace();
        for (int own = 0; own < state.count(); ++own) {
            const double gain = state.units[own].isEnemyOf(state.units[foe]) ? openingOf(foe, own).gain : 0;
            if (gain > prey->bestGain)
                *prey = {own, gain, prey->bestGain};
            else
                prey->nextGain = std::max(prey->nextGain, gain);
        }
    }
    return prey->best == unit ? prey->nextGain : prey->bestGain;
}

double Outlook::readinessOf(int foe) const
{
    // Where the sides take turns, an enemy that has acted may find that the unit has acted again first.
    constexpr double ifItHasActed = 0.6;
    const bool isWaiting = state.isWaiting(foe);
    if (!isWaiting && turnsLeft() == 0)
        return 0;
    const bool goesBySides = field.style.sequence == Style::Sequence::Sides;
    if (state.units[foe].shaken)
        return isWaiting && !goesBySides && turnsLeft() > 0 ? ifItHasActed : 0;
    return isWaiting || goesBySides ? 1 : ifItHasActed;
}

} // namespace fyrd::skirmish
