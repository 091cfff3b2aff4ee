#pragma once

#include "CommonState.h"

namespace fyrd {

// What makes a scenario of any game ready to be played from its beginning, in the order in which it is done.

/// Past this many units a battle is refused.
inline constexpr int maxUnitsInBattle = 400;

/// Returns a table with every unit of \a scenario, whatever a counted battle has recorded; or why it can't be played.
Result<Table> freshTableOf(const GameSystem &game, const Scenario &scenario);

/// Fills in the ground, the sides and the roster. A unit that is yet to deploy gets an empty room, unless its side has
/// zones of its own.
void surveyTable(CommonField &field, const Table &fresh, const Scenario &scenario);

/// Adds \a unit, the next of the roster, to the \a opening state: on the table if it is deployed, and otherwise off it.
template<typename State, typename Formation>
void enrol(const CommonField &field, State &opening, const Formation &unit)
{
    const RosterUnit &listed = field.roster[opening.count()];
    opening.units << unit;
    opening.units.back().models = listed.room ? 0 : listed.models;
    opening.records.resize(opening.count());
    opening.records.back().modelsAway = listed.arrives ? listed.models : 0;
}

/// Adds the scenario's own goals, after the tokens and the last turn are known.
void surveyGoals(CommonField &field, TermsState &opening, const Table &fresh);

} // namespace fyrd
