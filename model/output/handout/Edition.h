#pragma once

#include "model/table/Table.h"

namespace fyrd {

enum class Reader { Umpire, Attacker, Defender, Players };
inline constexpr EnumIds<Reader, 4> readerIds{{"umpire", "attacker", "defender", "players"}};
inline constexpr std::array everyReader{Reader::Umpire, Reader::Players, Reader::Attacker, Reader::Defender};

/// The parts of a handout, in their order.
enum class HandoutPart { Story, Sheet, Rosters, Turns, Odds, Rules, Brief };
inline constexpr EnumIds<HandoutPart, 7> handoutPartIds{
    {"story", "sheet", "rosters", "turns", "odds", "rules", "brief"}};

/// Whom a copy of a scenario is for, and what it holds.
struct Edition {
    Reader reader = Reader::Players;
    LengthUnit unit = LengthUnit::Centimetre;
    QList<HandoutPart> leftOut;
    double grid = 0; ///< The side of the map's squares, in centimetres; 0 for none.
    QString fairness; ///< Markdown on how the scenario plays. Only the umpire's copy has it.

    bool has(HandoutPart part) const { return !leftOut.contains(part); }
};

/// Empty for the umpire, and for both players.
std::optional<Role> sideOf(Reader reader);
/// The table with only what \a reader may know. Every copy starts from this, so no secret can reach one.
Table tableFor(const GameSystem &game, const Scenario &scenario, Reader reader);

/// Whether \a reader's copy lacks anything that the umpire's has.
bool leavesSecretsOut(const GameSystem &game, const Scenario &scenario, Reader reader);

/// "the attacker's copy".
QString nameOfCopy(Reader reader);
/// "ford.pdf" becomes "ford-attacker.pdf".
QString pathOfCopy(const QString &path, Reader reader);
/// The title, and whose copy it is.
QString runningTitleOf(const Table &table, Reader reader);
/// "Brytenwalda · Pitched Battle · 60 × 60 cm · 8 turns".
QString describeScenario(const Table &table, LengthUnit unit);

} // namespace fyrd
