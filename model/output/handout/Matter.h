#pragma once

#include "model/game/Catalogue.h"
#include "model/reference/Prose.h"
#include "model/scenario/Scenario.h"

#include <variant>

namespace fyrd {

// The content of a handout, before it is set on paper or on a screen.

struct Chapter {
    QString heading;
    Prose prose;
};

struct GridCell {
    /// Something of which a page may show a swatch, as the map draws it.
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
QList<Chapter> withoutEmpty(QList<Chapter> chapters);

} // namespace fyrd
