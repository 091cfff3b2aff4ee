#include "Turns.h"

#include "Deployment.h"
#include "Fighting.h"
#include "Goals.h"
#include "Orders.h"
#include "Secrets.h"
#include "Victory.h"
#include "model/game/PlayRules.h"

namespace fyrd::brytenwalda {

namespace {

event::Ended::Twist twistOf(const Battlefield &field, const BattleState &state)
{
    using enum event::Ended::Twist;
    if (state.conclusion->reason == EndReason::Time)
        return state.carrier() != nobody ? PrizeInHand : None;
    return state.conclusion->reason == EndReason::Rout && isHollowRout(field, state) ? TooFewToPlunder : None;
}

void conclude(Play &play, std::optional<Conclusion> conclusion, std::optional<ByRole<int>> points = {})
{
    play.state.conclusion = conclusion;
    if (conclusion)
        play.tell(event::Ended{*conclusion, points, twistOf(play.field, play.state)});
}

void endActivation(Play &play)
{
    revealTokens(play);
    takeTokens(play);
    noteGoals(play, false);
    conclude(play, conclusionNow(play.field, play.state));
}

event::TurnBegan decideInitiative(Play &play)
{
    using enum event::TurnBegan::By;
    if (play.state.turn == 1)
        return {Role::Attacker, Opening};
    for (const Role side : {Role::Attacker, Role::Defender}) {
        if (play.state.relentless[side] && play.commanders[side]->seizesInitiative(play.state, side)) {
            play.state.relentless[side] = false;
            return {side, Relentless};
        }
    }
    return {RollOff::with([&](Role side) {
                return play.roll({.purpose = DiceRequest::For::Initiative, .side = side});
            }).winner(),
            Dice};
}

void openTurn(Play &play)
{
    bringOnReserves(play);
    revealTokens(play);
    const event::TurnBegan began = decideInitiative(play);
    play.state.toAct = began.initiative;
    play.tell(began);
}

void beginTurn(Play &play)
{
    BattleState &state = play.state;
    ++state.turn;
    for (int i = 0; i < state.count(); ++i) {
        Formation &unit = state.units[i];
        UnitRecord &record = state.records[i];
        unit.pinned = record.mustStand = std::exchange(record.standsNextTurn, false);
        unit.movedLately = std::exchange(record.moved, false);
        unit.charged = false;
        record.activated = record.fought = record.usedTemperance = record.testedImpetuosity = record.plunderCounted
            = false;
        record.beganAtObjective
            = play.field.objectiveKind == ObjectiveKind::Plunder && touchesObjective(play.field, unit.box);
        play.readEffects(i);
    }
    openTurn(play);
}

void endTurn(Play &play)
{
    noteGoals(play, true);
    if (const auto won = conclusionByGoals(play.field, play.state))
        conclude(play, won);
    else if (play.field.objectiveKind == ObjectiveKind::Plunder && countPlundering(play))
        conclude(play, Conclusion{Role::Attacker, EndReason::Objective});
    else if (play.state.turn >= play.field.lastTurn)
        callOff(play);
}

/// Returns whether an Impetuous unit broke loose, which may give others a charge that they didn't have.
bool testImpetuosity(Play &play)
{
    for (int unit = 0; unit < play.state.count(); ++unit) {
        const Formation &self = play.state.units[unit];
        if (!self.has(Talent::Impetuous) || !self.isOnTable() || play.state.records[unit].testedImpetuosity)
            continue;
        const int target = play.state.indexOf(nearestCharge(play.position(), self));
        if (target == nobody)
            continue;
        play.state.records[unit].testedImpetuosity = true;
        if (play.takeCheck(unit, restraintCheck(self), event::Checked::For::Impetuosity))
            continue;
        play.spendActivation(unit);
        playChargeAt(play, unit, target);
        endActivation(play);
        return true;
    }
    return false;
}

bool hasWaitingUnit(const BattleState &state, Role side)
{
    for (int unit = 0; unit < state.count(); ++unit) {
        if (state.units[unit].side == side && state.isWaiting(unit))
            return true;
    }
    return false;
}

void advanceToNextAction(Play &play)
{
    BattleState &state = play.state;
    while (!state.conclusion) {
        if (testImpetuosity(play))
            continue;
        for (const Role side : {state.toAct, opposite(state.toAct)}) {
            if (hasWaitingUnit(state, side)) {
                state.toAct = side;
                return;
            }
        }
        endTurn(play);
        if (!state.conclusion)
            beginTurn(play);
    }
}

} // namespace

void beginBattle(Play &play)
{
    deployArmies(play);
    if (play.observer)
        play.observer->open(play.state);
    for (int unit = 0; unit < play.state.count(); ++unit) {
        if (!play.field.roster[unit].raids || !play.state.units[unit].isOnTable())
            continue;
        play.readEffects(unit);
        if (const std::optional<Action> march = play.commanderOf(unit).raid(play.state, unit))
            playRaid(play, *march);
    }
    beginTurn(play);
    reconsider(play);
}

void resumeBattle(Play &play)
{
    if (play.state.conclusion)
        return;
    if (play.state.turn == 0)
        return beginBattle(play);
    if (std::ranges::any_of(play.state.records, &UnitRecord::isArriving))
        openTurn(play);
    reconsider(play);
}

void activate(Play &play, const Action &action)
{
    playAction(play, action);
    play.state.toAct = opposite(play.state.toAct);
    reconsider(play);
}

void reconsider(Play &play)
{
    endActivation(play);
    advanceToNextAction(play);
}

void callOff(Play &play)
{
    const ByRole<int> points = pointsAtTheEnd(play.field, play.state);
    const bool isOnPoints = play.field.hasGoals && std::max(points.attacker, points.defender) < outright;
    conclude(play, conclusionOnTime(play.field, play.state), isOnPoints ? std::optional(points) : std::nullopt);
}

void playOn(Play &play, int lastTurn)
{
    while (!play.state.conclusion && play.state.turn <= lastTurn)
        activate(play, play.commanders[play.state.toAct]->act(play.state));
}

} // namespace fyrd::brytenwalda
