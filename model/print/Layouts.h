#pragma once

#include "Printout.h"
#include "model/drawing/Canvas.h"
#include "model/game/GameSystem.h"
#include "model/table/Table.h"

namespace fyrd {

enum class PageLayout { Sheet, Booklet, Mat, Templates };
inline constexpr EnumIds<PageLayout, 4> pageLayoutIds{{"sheet", "booklet", "mat", "templates"}};

enum class Reader { Umpire, Attacker, Defender, Players };
inline constexpr EnumIds<Reader, 4> readerIds{{"umpire", "attacker", "defender", "players"}};

/// The parts of a booklet, in their order.
enum class BookletPart { Story, Sheet, Rosters, Turns, Odds, Rules, Brief };
inline constexpr EnumIds<BookletPart, 7> bookletPartIds{
    {"story", "sheet", "rosters", "turns", "odds", "rules", "brief"}};

struct PrintOptions {
    Paper paper = Paper::A4;
    Ink ink = Ink::Print;
    LengthUnit unit = LengthUnit::Centimetre;
    Reader reader = Reader::Umpire;
    QList<BookletPart> leftOut;
    double grid = 0; ///< The side of its squares, in centimetres; 0 for none.
    double barePixels = 0; ///< To the centimetre, if a picture is to have the terrain alone.
    QString fairness; ///< Markdown on how the scenario plays. Only the umpire's booklet has it.

    bool has(BookletPart part) const { return !leftOut.contains(part); }
};

/// The table with only what \a reader may know. Every layout starts from this, so no secret can reach a page.
Table tableFor(const GameSystem &game, const Scenario &scenario, Reader reader);

Result<Printout> planScenario(const GameSystem &game, const Scenario &scenario, PageLayout layout,
                              const PrintOptions &options);
Result<Printout> planWarband(const GameSystem &game, const Scenario &scenario, Role role, const PrintOptions &options);
Result<Printout> planQuickReference(const GameSystem &game, const Rulings &rulings, const PrintOptions &options);
Result<Printout> planArticles(const GameSystem &game, const QStringList &articles, const Rulings &rulings,
                              const PrintOptions &options);

/// An entry's first line is its heading.
Result<Printout> planReport(const QString &title, const QStringList &entries, const PrintOptions &options);
/// The map alone, as large as a page allows.
Result<Printout> planMap(const GameSystem &game, const Scenario &scenario, const PrintOptions &options);

// The bytes of the file that \a path's extension asks for. Nothing is written.

/// PNG or SVG.
Result<QByteArray> renderMap(const GameSystem &game, const Scenario &scenario, const PrintOptions &options,
                             const QString &path);
/// The layout as PDF, or else the map.
Result<QByteArray> renderScenario(const GameSystem &game, const Scenario &scenario, PageLayout layout,
                                  const PrintOptions &options, const QString &path);

} // namespace fyrd
