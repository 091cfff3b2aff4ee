#pragma once

#include "model/table/Table.h"

namespace fyrd {

/// Whom a copy is for.
struct Reader {
    enum Kind { Umpire, Attacker, Defender, Players };

    Reader(Kind kind = Players, QString command = {})
        : kind(kind)
        , command(std::move(command))
    {
    }

    bool operator==(const Reader &) const = default;

    Kind kind;
    QString command; ///< The id of one of a side's commands, if the copy is for its player alone.
};
inline constexpr EnumIds<Reader::Kind, 4> readerIds{{"umpire", "attacker", "defender", "players"}};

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

/// The umpire, both players, each side, and each command.
QList<Reader> readersOf(const Scenario &scenario);
/// The word for \a reader on the command line and in a file's name. A command's is its id, after its side if another
/// reader has the same.
QString idOf(const Scenario &scenario, const Reader &reader);
/// The reader's command, or null.
const Command *commandOf(const Scenario &scenario, const Reader &reader);
/// Empty for the umpire, and for both players.
std::optional<Role> sideOf(const Reader &reader);
/// The table with only what \a reader may know. Every copy starts from this, so no secret can reach one.
Table tableFor(const GameSystem &game, const Scenario &scenario, const Reader &reader);

/// Whether \a reader's copy lacks anything that the umpire's has.
bool leavesSecretsOut(const GameSystem &game, const Scenario &scenario, const Reader &reader);

/// "the attacker's copy".
QString nameOfCopy(const Scenario &scenario, const Reader &reader);
/// "ford.pdf" becomes "ford-attacker.pdf".
QString pathOfCopy(const QString &path, const Scenario &scenario, const Reader &reader);
/// The title, and whose copy it is.
QString runningTitleOf(const Table &table, const Reader &reader);
/// "Brytenwalda · Pitched Battle · 60 × 60 cm · 8 turns".
QString describeScenario(const Table &table, LengthUnit unit);

} // namespace fyrd
