#include "Assignment.h"

#include "GoalWeights.h"
#include "model/games/brytenwalda/battle/Goals.h"
#include "model/games/brytenwalda/battle/Victory.h"
#include "model/games/brytenwalda/rules/Charging.h"

namespace fyrd::brytenwalda {

namespace {

using Kind = Assignment::Kind;

// These are in centimetres. A lure is how much further a unit will go for each solidus that an attack promises.
constexpr double lureOfGain = 0.068;
constexpr double lureOfShots = 0.22;
constexpr double shunFugitives = 19;
constexpr double shunCrowded = 21; ///< An enemy that there is no room to charge.
constexpr double guardedGround = 27; ///< A guard goes for the enemies that are this near to its post.

// These are in solidus.
constexpr double leastShot = 6;
constexpr double worthOfGangingUp = 44;

/// The share of their range that shooters keep from their target.
constexpr double shootersStandOff = 0.8;

/// The nearest place from which \a self could charge \a foe, among a ring of them.
std::optional<QPointF> jumpingOffPlace(const Context &context, const Formation &self, const Formation &foe)
{
    constexpr QPointF twelfth(0.8660254037844387, 0.5);
    BattleState::Few<Formation> units = context.state.units;
    const Position position{context.field.ground, {units.data(), size_t(units.size())}};
    Formation &trial = units[context.state.indexOf(&self)];
    const Formation &target = units[context.state.indexOf(&foe)];
    const auto placeTowards = [&](QPointF outward) -> std::optional<QPointF> {
        const Box facing = self.box.placed(foe.centre(), -outward);
        const double gap = std::lerp(standOff, std::min(self.profile.doubleMove(), self.effects.sight), 0.7);
        trial.box = facing.movedTo(foe.centre() + (facing.contactDistance(foe.box, -outward) + gap) * outward);
        return canCharge(position, trial, target) && isLegalPlace(position, trial, trial.box)
                   ? std::optional(trial.centre())
                   : std::nullopt;
    };

    QPointF left = Ray::between(foe.centre(), self.centre()).direction;
    QPointF right = left;
    std::optional<QPointF> place = placeTowards(left);
    for (int step = 0; step < 5 && !place; ++step) {
        left = turnedBy(left, twelfth);
        right = turnedBy(right, {twelfth.x(), -twelfth.y()});
        const std::optional<QPointF> one = placeTowards(left);
        const std::optional<QPointF> other = placeTowards(right);
        const auto lengthTo = [&](QPointF end) { return context.routes.toPoint(self, end).lengthFrom(self.centre()); };
        place = one && (!other || lengthTo(*one) < lengthTo(*other)) ? one : other;
    }
    return place;
}

/// The way to a charge at \a foe, and what is still to go from its end. Going straight at an enemy who is near may
/// only end in a queue behind friends, or at the wrong side of a house.
std::pair<Way, double> approachTo(const Context &context, const Formation &self, const Formation &foe)
{
    const int index = context.state.indexOf(&foe);
    const bool staysPut = foe.engaged || context.bountyOn(index) > 0;
    const double near = (staysPut ? 2 : 0.8) * self.profile.doubleMove();
    if (foe.fleeing || !self.box.mayBeWithin(foe.box, near)
        || canCharge(context.field.positionOf(context.state), self, foe))
        return {context.routes.toEnemy(self, foe.centre()), 0};
    if (const std::optional<QPointF> place = jumpingOffPlace(context, self, foe))
        return {context.routes.toPoint(self, *place), lengthOf(foe.centre() - *place)};
    return {context.routes.toEnemy(self, foe.centre()), shunCrowded};
}

/// The best enemy to go for. With a \a post, it is one of those that threaten it, and there may be none.
std::optional<Assignment> fight(const Context &context, int unit, std::optional<QPointF> post = {},
                                double reach = never)
{
    const Formation &self = context.state.units[unit];
    std::optional<Assignment> best;
    double least = never;
    for (int index = 0; index < context.state.count(); ++index) {
        const Formation &foe = context.state.units[index];
        const double fromPost = post ? lengthOf(foe.centre() - *post) : 0;
        if (!foe.isEnemyOf(self) || fromPost > reach || (post && foe.fleeing))
            continue;
        const auto objection = objectionToCharge(self, foe);
        const bool mayCharge = !objection || objection->reason == Objection::Reason::InShieldwall;
        const double charge
            = mayCharge ? context.evaluator.charge({unit, self}, {index, foe}) + (foe.engaged ? worthOfGangingUp : 0.0)
                        : -worthOf(self);
        const double shot = self.shoots() && !foe.engaged ? context.gainOfShot(unit, index) : 0;
        const bool wouldShoot = shot > leastShot && lureOfShots * shot > lureOfGain * charge;
        const double lure = (wouldShoot ? lureOfShots * shot : lureOfGain * charge)
                            + lureOfGain * context.bountyOn(index) - (foe.fleeing ? shunFugitives : 0.0) - fromPost / 2;
        if (lengthOf(foe.centre() - self.centre()) - lure > least)
            continue;
        const auto [way, rest]
            = wouldShoot ? std::pair(context.routes.toPoint(self, foe.centre()), 0.0) : approachTo(context, self, foe);
        if (const double cost = way.lengthFrom(self.centre()) + rest - lure; cost < least) {
            least = cost;
            const bool keepsOff = wouldShoot && context.urgency < 2;
            best = Assignment{context.bountyOn(index) > 0 ? Kind::Intercept : Kind::Fight, way, way.end,
                              keepsOff ? shootersStandOff * std::min(self.profile.range(), self.effects.sight) : 0};
        }
    }
    return best;
}

Assignment guard(const Context &context, int unit, const Way &way, double nearEnough, double reach = guardedGround)
{
    return fight(context, unit, way.end, reach).value_or(Assignment{Kind::Guard, way, way.end, nearEnough});
}

/// How many of the unit's friends that are \a fit are nearer to \a point than it is.
template<typename Fit>
int nearerFriends(const BattleState &state, int unit, QPointF point, Fit fit)
{
    const Formation &self = state.units[unit];
    return int(std::ranges::count_if(state.units, [&](const Formation &other) {
        return other.side == self.side && other.isOnTable() && !other.fleeing && fit(other)
               && lengthOf(other.centre() - point) < lengthOf(self.centre() - point);
    }));
}

int nearerFriends(const BattleState &state, int unit, QPointF point)
{
    return nearerFriends(state, unit, point, [](const Formation &) { return true; });
}

std::optional<Assignment> assignmentInPlunder(const Context &context, int unit)
{
    const BattleState &state = context.state;
    const Formation &self = state.units[unit];
    const auto couldPlunder
        = [](const Formation &each) { return each.side == Role::Attacker && each.models >= plunderingParty; };
    const Way way = context.routes.toObjective(self);
    if (couldPlunder(self) && nearerFriends(state, unit, way.end, couldPlunder) < 3)
        return Assignment{Kind::Plunder, way, way.end};
    if (self.side == Role::Attacker && std::ranges::none_of(state.units, couldPlunder))
        return std::nullopt;
    if (self.side == Role::Attacker)
        return guard(context, unit, way, 5);
    // Standing by the building is no use while it is plundered from the far side.
    Assignment assignment = guard(context, unit, way, 5, never);
    assignment.kind = Kind::Intercept;
    return assignment;
}

Assignment assignmentAtBridgehead(const Context &context, int unit)
{
    const Formation &self = context.state.units[unit];
    const Patch &objective = context.field.objective();
    const Way way
        = objective.isHill ? context.routes.toPoint(self, objective.centre) : context.routes.toObjective(self);
    if (self.side == Role::Defender)
        return guard(context, unit, way, 0);
    return nearerFriends(context.state, unit, way.end) == 0 ? Assignment{Kind::Hold, way, way.end}
                                                            : guard(context, unit, way, 6, guardedGround / 2);
}

/// Far beyond \a edge, and straight ahead of \a unit.
QPointF beyond(Edge edge, const Formation &unit)
{
    return unit.centre() - Board::maxSide * directionOf(facingFrom(edge));
}

std::optional<Assignment> assignmentForGoals(const Context &context, int unit)
{
    const BattleState &state = context.state;
    const Formation &self = state.units[unit];
    const std::optional<int> index = goalFor(context, unit);
    if (!index)
        return std::nullopt;
    const BattleGoal &goal = context.field.goals[*index];
    if (goal.targetUnit != nobody)
        return fight(context, unit, state.units[goal.targetUnit].centre(), guardedGround / 2);
    const Way way = wayTo(context, self, *index);
    if (!goal.site)
        return Assignment{Kind::Leave, way, beyond(goal.edge, self), 0, *index};

    // The two nearest units take the place, and the rest fight whoever comes near. It is won only by clearing it.
    const auto occupiers = [&](Role side) {
        return std::ranges::count_if(
            state.units, [&](const Formation &each) { return each.side == side && occupies(each, *goal.site); });
    };
    const double radius = lengthOf(goal.site->area.bounds().topLeft() - way.end);
    const bool isIn = occupies(self, *goal.site);
    if (goal.role == self.side && occupiers(opposite(self.side)) > 0)
        return guard(context, unit, way, 0, radius + self.box.radius());
    if (isIn ? occupiers(self.side) <= 2 : occupiers(self.side) == 0 && nearerFriends(state, unit, way.end) < 2)
        return Assignment{Kind::Hold, way, way.end, 0, *index};
    return guard(context, unit, way, 4, radius + guardedGround / 2);
}

std::optional<Assignment> assignmentForTokens(const Context &context, int unit)
{
    const BattleState &state = context.state;
    const Formation &self = state.units[unit];
    const int carrier = state.carrier();
    if (const Edge home = context.field.edges[self.side]; carrier == unit)
        return Assignment{Kind::CarryHome, context.routes.toEdge(self, home), beyond(home, self)};
    if (carrier != nobody)
        return guard(context, unit, context.routes.toPoint(self, state.units[carrier].centre()), 12);

    // A friend who is nearer to a token makes it seem this much further off, so that the units spread out.
    constexpr double leftToAFriend = 15;
    std::optional<Assignment> best;
    double least = never;
    for (const Token &token : state.tokens) {
        if (token.status == Token::Status::Removed)
            continue;
        const bool isIndoors = token.status == Token::Status::Indoors;
        const Way way = isIndoors ? context.routes.toObjective(self) : context.routes.toPoint(self, token.place);
        const int nearer = nearerFriends(state, unit, token.place);
        if (const double cost = way.lengthFrom(self.centre()) + nearer * leftToAFriend; cost < least) {
            least = cost;
            const bool fetches = isIndoors ? self.side == Role::Attacker && nearer < 2 : nearer == 0;
            best = fetches ? Assignment{Kind::Fetch, way, way.end} : guard(context, unit, way, 6);
        }
    }
    return best;
}

std::optional<Assignment> assignmentForObjective(const Context &context, int unit)
{
    if (context.field.hasGoals)
        return assignmentForGoals(context, unit);
    switch (context.field.objectiveKind) {
    case ObjectiveKind::Plunder: return assignmentInPlunder(context, unit);
    case ObjectiveKind::Bridgehead: return assignmentAtBridgehead(context, unit);
    case ObjectiveKind::Relic:
    case ObjectiveKind::Victim: return assignmentForTokens(context, unit);
    case ObjectiveKind::None: break;
    }
    return std::nullopt;
}

} // namespace

Assignment assignmentOf(const Context &context, int unit)
{
    if (const std::optional<Assignment> assignment = assignmentForObjective(context, unit))
        return *assignment;
    // There may be no enemy on the table yet, when a unit is deployed.
    const QPointF middle = context.field.ground.board.center();
    return fight(context, unit).value_or(Assignment{Kind::Guard, {middle}, middle});
}

} // namespace fyrd::brytenwalda
