#include "Play.h"

#include "model/engine/play/Secrets.h"

namespace fyrd::brytenwalda {

bool Play::takeCheck(int unit, std::optional<QualityCheck> check, event::Checked::For occasion)
{
    if (!check)
        return true;
    Formation &self = state.units[unit];
    const auto mayReroll = [&] {
        return check->reroll == Reroll::Free
               || (check->reroll == Reroll::OnlyTemperance && self.has(Talent::Temperance)
                   && !std::exchange(state.records[unit].usedTemperance, true));
    };
    using enum event::Checked::Outcome;
    const auto attempt = [&](bool isReroll) {
        return passes(roll({DiceRequest::For::Check, unit, check->quality, 1, isReroll, occasion}), check->quality);
    };
    const bool passed = attempt(false) || (mayReroll() && attempt(true));
    const event::Checked::Outcome outcome = passed                            ? Passed
                                            : std::exchange(self.bold, false) ? IgnoredByTheBold
                                                                              : Failed;
    tell(event::Checked{unit, occasion, check->quality, outcome});
    return outcome != Failed;
}

void Play::takeDefenceChecks(int unit, int checks, int defence)
{
    Formation &self = state.units[unit];
    if (checks == 0 || !self.isOnTable())
        return;
    int failures = 0;
    rollEach({DiceRequest::For::Defence, unit, defence, checks},
             [&](int face) { failures += passes(face, defence) ? 0 : 1; });
    if (failures > 0 && std::exchange(self.favor, false)
        && passes(roll({DiceRequest::For::Defence, unit, defence, 1, true}), defence))
        --failures;
    removeModels(unit, failures, event::Lost::To::Blows, defence);
}

void Play::removeModels(int unit, int count, event::Lost::To cause, int defence)
{
    Formation &self = state.units[unit];
    count = std::min(count, self.models);
    if (count > 0) {
        self.lose(count);
        readEffects(unit);
    }
    if (!self.isOnTable()) {
        state.disengage(unit);
        self.fleeing = false;
    }
    tell(event::Lost{unit, cause, count, self.models, defence});
    if (!self.isOnTable())
        dropToken(unit);
}

void Play::spendActivation(int unit)
{
    Formation &self = state.units[unit];
    markActivated(unit);
    self.marching = false;
    if (const Formation *leader = self.bringsOrders ? leaderOf(position(), self) : nullptr)
        self.bringsOrders = !isWithinRadius(*leader, self);
}

void Play::carryOut(int unit, const Move &move, MoveKind how, int target)
{
    Formation &self = state.units[unit];
    if (move.to == self.box)
        return;
    const Ray path = Ray::between(self.centre(), move.to.centre());
    self.box = move.to;
    readEffects(unit);
    if (path.length > tolerance)
        self.movedLately = state.records[unit].moved = true;
    tell(event::Moved{unit, how, path.length, target});
    if (!state.tokens.isEmpty())
        revealTokens(*this, unit, path);

    for (int wadings = wadingsOn(field.ground, path); wadings > 0 && self.isOnTable(); --wadings) {
        if (!takeCheck(unit, wadingCheck(self), event::Checked::For::Wading))
            removeModels(unit, drownedOn(roll({DiceRequest::For::Drowning, unit})), event::Lost::To::River);
    }
}

void Play::takeFlight(int unit, QPointF enemy)
{
    Formation &self = state.units[unit];
    if (self.fleeing)
        return;
    UnitRecord &record = state.records[unit];
    record.flight = Ray::between(enemy, self.centre()).direction;
    record.last.reset();
    self.fleeing = true;
    self.shieldwall = self.pinned = record.mustStand = record.standsNextTurn = false;
    state.disengage(unit);
    spendActivation(unit);
    tell(event::Became{unit, event::Became::Now::Fleeing});
    dropToken(unit);
}

void Play::run(int unit, double length)
{
    const Formation &self = state.units[unit];
    const std::optional<Move> move = planMove(position(), self, Gait::Flight, state.records[unit].flight, length);
    if (!move)
        return;
    // A unit leaves even if something stands where it reaches the edge, and is then never seen in that place.
    if (!move->leavesTable || isLegalPlace(position(), self, move->to))
        carryOut(unit, *move, MoveKind::Flee);
    if (move->leavesTable && self.isOnTable())
        removeModels(unit, self.models, event::Lost::To::Flight);
}

} // namespace fyrd::brytenwalda
