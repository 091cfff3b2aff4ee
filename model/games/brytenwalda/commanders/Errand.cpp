#include "Errand.h"

#include "Tune.h"
#include "model/games/brytenwalda/battle/Victory.h"
#include "model/games/brytenwalda/rules/Charging.h"

namespace fyrd::brytenwalda {

namespace {

using Kind = Errand::Kind;

/// How many centimetres further a unit will go for each solidus that a fight promises.
TUNED(lureOfGain, 0.08);
TUNED(lureOfShots, 0.2);
TUNED(shootersStandOff, 0.8);
TUNED(shunFugitives, 25);
/// A guard goes for the enemies that are within this many centimetres of its post.
TUNED(guardedGround, 22);

/// The best enemy to go for. With a \a post, it is one of those that threaten it, and there may be none.
std::optional<Errand> fight(const Counsel &counsel, int unit, std::optional<QPointF> post = {}, double reach = never)
{
    const Formation &self = counsel.state.units[unit];
    std::optional<Errand> best;
    double least = never;
    for (int index = 0; index < counsel.state.count(); ++index) {
        const Formation &foe = counsel.state.units[index];
        const double fromPost = post ? lengthOf(foe.centre() - *post) : 0;
        if (!foe.isEnemyOf(self) || fromPost > reach || (post && foe.fleeing))
            continue;
        const auto objection = objectionToCharge(self, foe);
        const bool mayCharge = !objection || objection->reason == Objection::Reason::InShieldwall;
        const double charge = mayCharge ? counsel.appraiser.charge({unit, self}, {index, foe}) + (foe.engaged ? 60 : 0)
                                        : -worthOf(self);
        const double shot = self.shoots() && !foe.engaged ? counsel.gainOfShot(unit, index) : 0;
        const bool wouldShoot = shot > 10 && lureOfShots * shot > lureOfGain * charge;
        const double lure = (wouldShoot ? lureOfShots * shot : lureOfGain * charge)
                            + lureOfGain * counsel.bountyOn(index) - (foe.fleeing ? shunFugitives : 0.0) - fromPost / 2;
        if (lengthOf(foe.centre() - self.centre()) - lure > least)
            continue;
        const Way way
            = wouldShoot ? counsel.routes.toPoint(self, foe.centre()) : counsel.routes.toEnemy(self, foe.centre());
        if (const double cost = way.lengthFrom(self.centre()) - lure; cost < least) {
            least = cost;
            const bool keepsOff = wouldShoot && counsel.urgency < 2;
            best = Errand{Kind::Fight, way, foe.centre(), keepsOff ? shootersStandOff * self.profile.range() : 0};
        }
    }
    return best;
}

Errand guard(const Counsel &counsel, int unit, const Way &way, double nearEnough, double reach = guardedGround)
{
    return fight(counsel, unit, way.end, reach).value_or(Errand{Kind::Guard, way, way.end, nearEnough});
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

std::optional<Errand> errandInPlunder(const Counsel &counsel, int unit)
{
    const BattleState &state = counsel.state;
    const Formation &self = state.units[unit];
    const auto couldPlunder
        = [](const Formation &each) { return each.side == Role::Attacker && each.models >= plunderingParty; };
    const Way way = counsel.routes.toObjective(self);
    if (couldPlunder(self) && nearerFriends(state, unit, way.end, couldPlunder) < 3)
        return Errand{Kind::Plunder, way, way.end};
    if (self.side == Role::Attacker && std::ranges::none_of(state.units, couldPlunder))
        return std::nullopt;
    return guard(counsel, unit, way, 5);
}

Errand errandAtBridgehead(const Counsel &counsel, int unit)
{
    const Formation &self = counsel.state.units[unit];
    const Patch &objective = counsel.field.objective();
    const Way way
        = objective.isHill ? counsel.routes.toPoint(self, objective.centre) : counsel.routes.toObjective(self);
    if (self.side == Role::Defender)
        return guard(counsel, unit, way, 0);
    return nearerFriends(counsel.state, unit, way.end) == 0 ? Errand{Kind::Hold, way, way.end}
                                                            : guard(counsel, unit, way, 6, guardedGround / 2);
}

std::optional<Errand> errandForTokens(const Counsel &counsel, int unit)
{
    const BattleState &state = counsel.state;
    const Formation &self = state.units[unit];
    const int carrier = state.carrier();
    if (carrier == unit) {
        const QPointF inward = directionOf(facingFrom(counsel.field.edges[self.side]));
        return Errand{Kind::CarryHome, counsel.routes.toOwnEdge(self), self.centre() - Board::maxSide * inward};
    }
    if (carrier != nobody)
        return guard(counsel, unit, counsel.routes.toPoint(self, state.units[carrier].centre()), 12);

    // A friend who is nearer to a token makes it seem this much further off, so that the units spread out.
    constexpr double leftToAFriend = 15;
    std::optional<Errand> best;
    double least = never;
    for (const Token &token : state.tokens) {
        if (token.status == Token::Status::Removed)
            continue;
        const bool isIndoors = token.status == Token::Status::Indoors;
        const Way way = isIndoors ? counsel.routes.toObjective(self) : counsel.routes.toPoint(self, token.place);
        const int nearer = nearerFriends(state, unit, token.place);
        if (const double cost = way.lengthFrom(self.centre()) + nearer * leftToAFriend; cost < least) {
            least = cost;
            const bool fetches = isIndoors ? self.side == Role::Attacker && nearer < 2 : nearer == 0;
            best = fetches ? Errand{Kind::Fetch, way, way.end} : guard(counsel, unit, way, 6);
        }
    }
    return best;
}

std::optional<Errand> errandForAim(const Counsel &counsel, int unit)
{
    switch (counsel.field.aim) {
    case Aim::Plunder: return errandInPlunder(counsel, unit);
    case Aim::Bridgehead: return errandAtBridgehead(counsel, unit);
    case Aim::Relic:
    case Aim::Victim: return errandForTokens(counsel, unit);
    case Aim::None: break;
    }
    return std::nullopt;
}

} // namespace

Errand errandOf(const Counsel &counsel, int unit)
{
    if (const std::optional<Errand> errand = errandForAim(counsel, unit))
        return *errand;
    // There may be no enemy on the table yet, when a unit is deployed.
    const QPointF middle = counsel.field.ground.board.center();
    return fight(counsel, unit).value_or(Errand{Kind::Guard, {middle}, middle});
}

} // namespace fyrd::brytenwalda
