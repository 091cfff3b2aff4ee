#pragma once

#include "model/game/Catalogue.h"
#include "model/reference/Prose.h"
#include "model/scenario/Scenario.h"

#include <variant>

namespace fyrd {

// The stuff of a handout, before it is set on paper or on a screen.

struct Chapter {
    QString heading;
    Prose prose;
};

/// One cell of a grid.
struct GridCell {
    /// Something of which a medium may show a sample, as the map draws it.
    using Sample = std::variant<TerrainKind, MarkerKind, Zone>;

    Spans spans;
    Qt::Alignment alignment = Qt::AlignLeft;
    std::optional<Sample> sample;
};

using GridRow = QList<GridCell>;

/// Rows under a header, which is the first of them. It has no rows at all if there is nothing to list.
struct Grid {
    QString heading;
    QList<GridRow> rows;
};

// None of these reads its text as markup.
Spans plainSpans(const QString &text);
Spans boldSpans(const QString &text);
Spans italicSpans(const QString &text);
Spans faintSpans(const QString &text);
Block listItem(const QString &mark, const Spans &spans);

Grid gridOf(const Block &block);
/// Those of \a chapters that have something to say.
QList<Chapter> withoutEmpty(QList<Chapter> chapters);

} // namespace fyrd
