#include "model/games/brytenwalda/commanders/Sketch.h"

#include "Context.h"
#include "model/games/brytenwalda/rules/QualityChecks.h"
#include "model/games/brytenwalda/rules/Round.h"

#include <algorithm>

namespace fyrd::brytenwalda {

namespace {

Features<OfUnit> traitsOf(const Context &context, int unit)
{
    using enum OfUnit;
    const BattleState &state = context.state;
    const Formation &self = state.units[unit];
    const Formation *leader = context.leaderOf(unit);
    const Participant alone{&self, self.models};
    const int fighters = fightingModels(alone, {&alone, 1});

    Features<OfUnit> traits;
    traits.set(One, 1);
    traits.set(Worth, std::min(3.0, worthOf(self) / worthUnit));
    traits.set(Models, std::min(2.0, self.models / 8.0));
    traits.set(Fighters, std::clamp((fighters + self.profile.combat - 7) / 4.0, -2.0, 2.0));
    traits.set(Defence, std::clamp(self.profile.defence - 3, -2, 2));
    traits.set(Leads, leader == &self);
    traits.set(Heroes, std::min(2, self.heroes.total()) / 2.0);
    traits.set(Range, std::min(1.5, rangeOf(self) / 20));
    traits.set(Rides, self.rides());
    traits.set(HasShields, self.has(Talent::Shields));
    traits.set(IsImpetuous, self.has(Talent::Impetuous));
    traits.set(IsFleeing, self.fleeing);
    traits.set(IsPinned, context.isStuck(unit));
    const bool isFirstTurn = state.turn <= 1 && state.isWaiting(unit);
    traits.set(Disobeys, self.bold ? 0 : 2 * (1 - chanceAt(orderCheck(self, isFirstTurn, !leader), self)));
    traits.set(Bounty, context.bountyOn(unit));
    traits.set(Carries, state.tokenOf(unit) != nobody);
    traits.set(IsBurdened, self.effects.isBurdened());
    return traits;
}

} // namespace

Sketch::Sketch(const Context &context, int unit)
    : traits(traitsOf(context, unit))
    , errand(errandOf(context.field, context.state, context.weights, unit))
    , signature(signatureOf(unit, context.state.units[unit]))
{
    using enum OfPlight;
    const BattleState &state = context.state;
    const Formation &self = state.units[unit];
    const Raster &raster = context.routes.raster();
    traits.set(OfUnit::Errand, errand.stake);
    plight.set(IsWaiting, state.isWaiting(unit));
    plight.set(IsEngaged, self.engaged);
    plight.set(IsMarching, self.marching);
    plight.set(IsInShieldwall, self.shieldwall);
    plight.set(IsOutOfCommand, !context.isInCommand(unit));
    plight.set(IsSheltered, raster.isRough(self.centre()));
    plight.set(StandsHigh, raster.isOnHill(self.centre()) || raster.isByWall(self.centre()));
    if (const UnitRecord &record = state.records[unit]; isUndisturbed(record))
        plight.set(Labour, traits[OfUnit::Bounty] * float(1 + record.turnsSettled) / 2);
    if (self.engaged)
        plight.set(MeleeBalance, std::clamp(context.evaluator.fightOn(state, unit) / gainUnit, -3.0, 3.0));

    const Crowd::Pressure friends = context.perception.crowdOf(self.side).pressureOn(self, unit);
    const Crowd::Pressure foes = context.perception.crowdOf(opposite(self.side)).pressureOn(self, unit);
    plight.set(FriendsNear, lesser(2, friends.near / 2));
    plight.set(FoesNear, lesser(2, foes.near / 2));
    plight.set(Helpers, lesser(2, friends.chargers / 2));
    plight.set(Chargers, lesser(2, foes.chargers / 2));
    plight.set(Victims, self.isFree() ? lesser(2, foes.victims / 2) : 0);
}

} // namespace fyrd::brytenwalda
