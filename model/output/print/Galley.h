#pragma once

#include "Printout.h"

#include <QFont>
#include <QTextLayout>

#include <memory>

namespace fyrd {

/// A strip of a column that is never split: a line of text, a line of a table's row, a picture.
struct Slice {
    double height = 0;
    Picture paint;
    double spaceBefore = 0; ///< Dropped at the head of a column.
    bool keepWithNext = false;
    std::shared_ptr<const QList<Slice>> header; ///< Repeated above the slice, should it come first in a column.
    QString bookmark; ///< The name by which a list of contents finds the slice's page.
};

/// Matter that is set to a width, but not yet broken into columns or pages.
using Galley = QList<Slice>;

double heightOf(const Galley &galley);
void paintGalley(QPainter &painter, const Galley &galley, QPointF at = {});
Galley keptTogether(Galley galley, bool withNextToo = false);
Galley spacedBy(double space, Galley galley);
Galley indented(double indent, Galley galley);

enum class Face { Serif, Sans };
QFont printFont(Face face, double points, bool bold = false);

/// Plain characters with their styling. Nothing in it is ever read as markup.
struct Text {
    Text(QString text = {});
    Text(QString text, const QTextCharFormat &format);
    static Text bold(const QString &text);
    static Text faint(const QString &text);

    Text &operator+=(const Text &next);
    friend Text operator+(Text first, const Text &second) { return first += second; }

    QString characters;
    QList<QTextLayout::FormatRange> formats;
};

/// Sets a paragraph, keeping its first two lines together, and its last two.
Galley typesetLines(const Text &text, const QFont &font, double width, Qt::Alignment alignment = Qt::AlignLeft);
/// The text's width unwrapped, and the width of its longest word.
std::pair<double, double> widthsOf(const Text &text, const QFont &font);

} // namespace fyrd
