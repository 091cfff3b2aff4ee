#pragma once

#include "Table.h"

namespace fyrd {

// A scenario's own terms as sentences, in plain text. They name only what the table's reader may know.

/// "The defender scores 3 points by holding The Ford at the end of turn 6."
QString describe(const Table &table, const Goal &goal);
/// Leaves out the effect's name: "In turns 1 to 2, all units can shoot and charge no farther than 15 cm."
QString describe(const Table &table, const Effect &effect, LengthUnit unit);
/// "Riders and Levy: from turn 3, on a 4 or more, at the north edge."
QString describe(const Table &table, const Table::Entry &entry);
/// "turn 3", or "turn 3, 4+".
QString describeBriefly(const Arrival &arrival);

// Whole sections, as Markdown. Each is empty if there is nothing to say.

/// The effects, the prose, and the rules that are waived.
QString specialRulesOf(const Table &table, LengthUnit unit);
QString reservesOf(const Table &table);
/// The tokens, but for a set-up's own prize, which its rules describe.
QString tokensOf(const Table &table, LengthUnit unit);
/// The goals, how they decide the battle, and the prose.
QString victoryTermsOf(const Table &table);

/// The title, the victory terms, the special rules and the reserves, in Markdown, for players in mid-game.
QString termsOfBattle(const Table &table, LengthUnit unit);

} // namespace fyrd
