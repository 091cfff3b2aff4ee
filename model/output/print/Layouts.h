#pragma once

#include "Printout.h"
#include "model/game/GameSystem.h"
#include "model/output/drawing/Canvas.h"
#include "model/output/handout/Edition.h"
#include "model/output/handout/UnitOdds.h"

namespace fyrd {

enum class PageLayout { Sheet, Booklet, Mat, Templates };
inline constexpr EnumIds<PageLayout, 4> pageLayoutIds{{"sheet", "booklet", "mat", "templates"}};

struct PrintOptions {
    Paper paper = Paper::A4;
    Ink ink = Ink::Print;
    Edition edition;
    double barePixels = 0; ///< Pixels to the centimetre for a picture of the terrain alone; 0 for the usual map.
    std::optional<UnitOdds> matchUps; ///< The odds for this reader's table, if they have been worked out already.
};

Result<Printout> planScenario(const GameSystem &game, const Scenario &scenario, PageLayout layout,
                              const PrintOptions &options);
Result<Printout> planWarband(const GameSystem &game, const Scenario &scenario, Role role, const PrintOptions &options);
Result<Printout> planQuickReference(const GameSystem &game, const Rulings &rulings, const PrintOptions &options);
Result<Printout> planArticles(const GameSystem &game, const QStringList &articles, const Rulings &rulings,
                              const PrintOptions &options);

/// Every article and roll table, after a list of contents.
Result<Printout> planRulebook(const GameSystem &game, const Rulings &rulings, const PrintOptions &options);
/// An entry's first line is its heading.
Result<Printout> planReport(const QString &title, const QStringList &entries, const PrintOptions &options);
/// The map alone, as large as a page allows.
Result<Printout> planMap(const GameSystem &game, const Scenario &scenario, const PrintOptions &options);

/// The map as PNG or SVG, by the extension of \a path. Nothing is written.
Result<QByteArray> renderMap(const GameSystem &game, const Scenario &scenario, const PrintOptions &options,
                             const QString &path);

} // namespace fyrd
