#pragma once

#include "CommonRefereedBattle.h"

namespace fyrd {

// An engine's state is a quick working copy of a battle's table. These turn what every game has of one into the other.

void writeTokens(const CommonRefereedBattle &battle, const TermsState &state, const Armies &armies, Scenario &table);
void readTokens(const CommonRefereedBattle &battle, const Scenario &table, TermsState &state);
/// Reads whether \a unit has acted, and where it is if it isn't on the table. It has so many models \a left.
void readRecord(const CommonField &field, const Battle &battle, const RosterUnit &listed, const Unit &unit, int left,
                CommonRecord &record);

/// The id under which a unit's notes say that it has put a token down. It is stored in files.
inline constexpr auto hasBegunNote = "hasBegun";

/// \a beingPlaced is a unit that the state has on the table, but whose place is still being chosen. The game supplies
/// unitStateOf(), for what is its own.
template<typename RefereedBattle, typename State>
Scenario commonTableOf(const RefereedBattle &battle, const State &state, int beingPlaced)
{
    const auto &field = battle.field();
    Battle::Notes notes{.toAct = state.toAct};
    for (int index = 0; index < state.goals.size(); ++index) {
        if (state.isMet(index))
            notes.goalsMet[field.goals[index].id] = state.goals[index];
    }
    Scenario table = battle.scenario;
    table.battle
        = {.turn = state.turn, .breakingShare = field.breakingShare, .conclusion = state.conclusion, .notes = notes};
    for (Terrain &piece : table.terrain)
        piece.locked = true;
    for (Force &force : table.forces) {
        force.spentSkills.clear();
        for (Unit &unit : force.units) {
            const int index = battle.indexOf(unit.id);
            const auto &self = state.units[index];
            const CommonRecord &record = state.records[index];
            const bool isUndeployed = state.turn == 0 && field.roster[index].room && !self.isOnTable();
            unit.locked = false;
            unit.state = isUndeployed ? UnitState() : unitStateOf(battle, state, index);
            unit.state.lost = isUndeployed ? 0 : unit.models - state.modelsLeft(index);
            unit.state.activated = record.activated;
            unit.state.notes.leftBy = record.leftBy;
            if (record.hasBegun)
                unit.state.notes.numbers[hasBegunNote] = 1;
            unit.position = self.centre();
            unit.facing = self.box.facing();
            unit.front = self.front;
            if (index == beingPlaced || isUndeployed || record.modelsAway > 0)
                unit.position.reset();
            if (!record.isAwaited() || record.isArriving)
                unit.arrives.reset();
        }
    }
    writeTokens(battle, state, armiesOf(field, state), table);
    return table;
}

/// \a table must have the battlefield's units, but may come from any file: what makes no sense in it is passed over.
/// The game supplies readUnit(), which leaves a unit with all the models that it has left.
template<typename RefereedBattle>
auto commonStateOf(const RefereedBattle &battle, const Scenario &table)
{
    const auto &field = battle.field();
    const Battle played = table.battle.value_or(Battle());
    const Battle::Notes notes = played.notes.value_or(Battle::Notes());
    auto state = field.opening;
    state.turn = played.turn;
    state.toAct = notes.toAct;
    state.conclusion = played.conclusion;
    for (int index = 0; index < state.goals.size(); ++index)
        state.goals[index] = notes.goalsMet.value(field.goals[index].id);
    for (int index = 0; index < state.count(); ++index) {
        const Unit &unit = *table.unit(field.roster[index].id);
        readUnit(battle, unit, index, state);
        readRecord(field, played, field.roster[index], unit, state.units[index].models, state.records[index]);
        if (!unit.isDeployed())
            state.units[index].models = 0;
    }
    readTokens(battle, table, state);
    for (int unit = 0; state.turn > 0 && unit < state.count(); ++unit)
        state.units[unit].applyEffects(field.effectsOn(state, unit, state.units[unit].box));
    return state;
}

} // namespace fyrd
