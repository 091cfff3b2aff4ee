#pragma once

#include "Prose.h"

#include <QColor>

class QTextDocument;

namespace fyrd {

/// How prose is dressed on screen. Sizes follow the document's default font.
struct ProseStyle {
    QColor heading;
    QColor link;
    QColor rule; ///< A grid's borders.
    QColor shade; ///< Behind a grid's header.
    QColor rulingMark;
    QColor recoveredMark;
    double spacing = 8; ///< Between paragraphs, in the document's pixels.
    double width = 0; ///< The room for a grid, or 0 if there is no limit.
};

/// Fills an empty \a document. Pictures are its resources, by their names.
void fillDocument(QTextDocument &document, const Prose &prose, const ProseStyle &style);

} // namespace fyrd
