#include "Turns.h"

#include "Fighting.h"
#include "Goals.h"
#include "Orders.h"
#include "Victory.h"
#include "model/engine/play/Deployment.h"
#include "model/game/PlayRules.h"

namespace fyrd::brytenwalda {

namespace {

event::TurnBegan decideInitiative(Play &play)
{
    using enum event::TurnBegan::By;
    if (play.state.turn == 1)
        return {Role::Attacker, Opening};
    for (const Role side : {Role::Attacker, Role::Defender}) {
        if (play.state.relentless[side] && play.commanders[side]->seizesInitiative(play.state, side)) {
            play.state.relentless[side] = false;
            return {side, Skill};
        }
    }
    return {RollOff::with([&](Role side) {
                return play.roll({.purpose = DiceRequest::For::Initiative, .side = side});
            }).winner(),
            Dice};
}

void beginTurn(Play &play)
{
    BattleState &state = play.state;
    ++state.turn;
    const BattleGoal *settling = settlingGoalOf(play.field);
    for (int i = 0; i < state.count(); ++i) {
        Formation &unit = state.units[i];
        UnitRecord &record = state.records[i];
        unit.pinned = record.mustStand = std::exchange(record.standsNextTurn, false);
        unit.movedLately = std::exchange(record.moved, false);
        unit.charged = false;
        record.activated = record.fought = record.usedTemperance = record.testedImpetuosity = record.turnCounted
            = false;
        record.beganAtPlace = settling && settling->site->holds(unit.box);
        play.readEffects(i);
    }
    openTurn(play);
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

void advanceToNextAction(Play &play)
{
    BattleState &state = play.state;
    while (!state.conclusion) {
        if (testImpetuosity(play))
            continue;
        for (const Role side : {state.toAct, opposite(state.toAct)}) {
            if (state.countWaiting(side) > 0) {
                state.toAct = side;
                return;
            }
        }
        countTurnsSettled(play);
        endTurn(play);
        if (!state.conclusion)
            beginTurn(play);
    }
}

} // namespace

void beginBattle(Play &play)
{
    // Scouts follow both armies. Within an army the leader goes first, so that the rest can form up round him.
    deployArmies(play, [&field = play.field](int unit) {
        const Formation &fresh = field.recruits[unit].fresh;
        return std::tuple(fresh.has(Talent::Scouts), fresh.side != field.deploysFirst, -fresh.heroes.chieftains,
                          -field.recruits[unit].price());
    });
    for (int unit = 0; unit < play.state.count(); ++unit) {
        if (play.field.roster[unit].headStart == 0 || !play.state.units[unit].isOnTable())
            continue;
        play.readEffects(unit);
        if (const std::optional<Action> march = play.commanderOf(unit).raid(play.state, unit))
            playRaid(play, *march);
    }
    beginTurn(play);
    reconsider(play);
}

void openTurn(Play &play)
{
    bringOnReserves(play);
    revealTokens(play);
    const event::TurnBegan began = decideInitiative(play);
    play.state.toAct = began.initiative;
    play.tell(began);
}

void activate(Play &play, const Action &action)
{
    if (!action.order && action.unordered == Unordered::PutsDown)
        return play.putDownToken(action.unit);
    playAction(play, action);
    play.state.toAct = opposite(play.state.toAct);
    reconsider(play);
}

void reconsider(Play &play)
{
    endActivation(play);
    advanceToNextAction(play);
}

void playOn(Play &play, int lastTurn)
{
    while (!play.state.conclusion && play.state.turn <= lastTurn)
        activate(play, play.commanders[play.state.toAct]->act(play.state));
}

} // namespace fyrd::brytenwalda
