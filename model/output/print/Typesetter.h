#pragma once

#include "Galley.h"
#include "model/output/drawing/Canvas.h"
#include "model/output/handout/Matter.h"

namespace fyrd {

/// What a table holds in one place: text, or a picture of a fixed size.
struct Cell {
    Cell(Text text = {}, Qt::Alignment alignment = Qt::AlignLeft)
        : text(std::move(text))
        , alignment(alignment)
    {
    }
    Cell(const QString &text, Qt::Alignment alignment = Qt::AlignLeft)
        : Cell(Text(text), alignment)
    {
    }
    Cell(QSizeF size, Picture picture)
        : size(size)
        , picture(std::move(picture))
    {
    }

    Text text;
    Qt::Alignment alignment = Qt::AlignLeft;
    QSizeF size{0, 0};
    Picture picture;
};
using CellRow = QList<Cell>;

/// Sets matter in Fyrd's house style, to one width and one size of type.
struct Typesetter {
    double width = 0;
    double points = 10;
    Ink ink = Ink::Print;

    Typesetter at(double otherWidth) const { return {otherWidth, points, ink}; }
    Typesetter sized(double otherPoints) const { return {width, otherPoints, ink}; }
    double em() const { return points * pageUnitsPerInch / 72; }
    QFont font(Face face = Face::Serif) const { return printFont(face, points); }
    QColor accent() const;
    QColor shade() const;

    Galley title(const QString &title, const QString &subtitle, double titlePoints = 24) const;
    Galley heading(const QString &text) const;
    /// Returns nothing if \a body is empty.
    Galley headed(const QString &heading, const Galley &body) const;
    Galley subheading(const QString &text) const;
    Galley paragraph(const Text &text) const;
    Galley note(const QString &text) const;
    Galley rule() const;
    Galley listItem(const QString &mark, const Text &text, int level = 1) const;
    /// The first row is the header, which is repeated in each column that the table runs into.
    Galley grid(const QList<CellRow> &rows) const;

    // The matter of a handout.
    Text text(const Spans &spans) const;
    /// \a diagrams holds the SVG of the only pictures that may be shown.
    Galley prose(const Prose &prose, const QMap<QString, QByteArray> &diagrams = {}) const;
    Galley chapter(const Chapter &chapter) const { return headed(chapter.heading, prose(chapter.prose)); }
    /// Leaves out the grid's heading.
    Galley tabulate(const Grid &grid) const;
};

} // namespace fyrd
