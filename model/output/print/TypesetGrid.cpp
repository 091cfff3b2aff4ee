#include "Typesetter.h"

#include <numeric>

namespace fyrd {

namespace {

struct Columns {
    QList<double> widths;
    bool breakWords = false; ///< There is no room for each column's longest word.
};

/// Each column gets its longest word; what room is left goes to the columns that would otherwise wrap.
Columns columnsOf(const QList<CellRow> &rows, const QFont &font, double room)
{
    const qsizetype count = rows.first().size();
    QList<double> least(count);
    QList<double> most(count);
    for (const CellRow &row : rows) {
        for (qsizetype i = 0; i < count; ++i) {
            const auto [unwrapped, longestWord] = widthsOf(row[i].text, font);
            least[i] = std::max({least[i], std::min(longestWord, room / 4), row[i].size.width()});
            most[i] = std::max({most[i], std::min(unwrapped, room), row[i].size.width()});
        }
    }
    const double leastTotal = std::accumulate(least.begin(), least.end(), 0.0);
    const double mostTotal = std::accumulate(most.begin(), most.end(), 0.0);
    QList<double> widths;
    for (qsizetype i = 0; i < count; ++i) {
        if (mostTotal <= room)
            widths << most[i] * room / mostTotal;
        else if (leastTotal >= room)
            widths << least[i] * room / leastTotal;
        else
            widths << least[i] + (most[i] - least[i]) * (room - leastTotal) / (mostTotal - leastTotal);
    }
    return {widths, leastTotal > room};
}

struct RowStyle {
    QFont font;
    QList<double> widths;
    double gap = 0;
    double padding = 0;
    double width = 0;
    QColor fill;
};

/// A row is one slice, unless it is very tall: then each further few lines are another, so that it can cross a page.
Galley typesetRow(const CellRow &row, const RowStyle &style)
{
    constexpr qsizetype linesInSlice = 8;
    QList<Galley> cells;
    qsizetype lines = 1;
    for (qsizetype i = 0; i < row.size(); ++i) {
        cells << (row[i].picture ? Galley{{row[i].size.height(), row[i].picture}}
                                 : typesetLines(row[i].text, style.font, style.widths[i], row[i].alignment));
        lines = std::max(lines, cells.last().size());
    }

    Galley galley;
    for (qsizetype first = 0; first < lines; first += linesInSlice) {
        QList<Galley> parts;
        double height = 0;
        for (const Galley &cell : std::as_const(cells)) {
            parts << cell.mid(first, linesInSlice);
            height = std::max(height, heightOf(parts.last()));
        }
        const bool isLast = first + linesInSlice >= lines;
        const double top = first == 0 ? style.padding : 0;
        const double total = top + height + (isLast ? style.padding : 0);
        galley << Slice{total, [=](QPainter &painter) {
                            if (style.fill.isValid())
                                painter.fillRect(QRectF(0, 0, style.width, total), style.fill);
                            if (isLast)
                                painter.fillRect(QRectF(0, total - 0.15 * mm, style.width, 0.15 * mm),
                                                 QColor(0xb0a898));
                            double x = style.gap / 2;
                            for (qsizetype i = 0; i < parts.size(); ++i) {
                                paintGalley(painter, parts[i],
                                            {x, top + (lines > linesInSlice ? 0 : (height - heightOf(parts[i])) / 2)});
                                x += style.widths[i] + style.gap;
                            }
                        }};
    }
    return galley;
}

} // namespace

Galley Typesetter::grid(const QList<CellRow> &rows) const
{
    QList<CellRow> dressed = rows;
    for (Cell &cell : dressed.first())
        cell.text = Text::bold(cell.text.characters);

    const auto count = double(rows.first().size());
    RowStyle style{
        printFont(Face::Sans, 0.92 * points), {}, std::min(0.7 * em(), width / count / 4), 0.16 * em(), width, shade()};
    const Columns columns = columnsOf(dressed, style.font, width - count * style.gap);
    // A table that is too wide is set as two, which share its first column.
    if (constexpr qsizetype fewest = 7; rows.first().size() >= fewest && columns.breakWords) {
        const qsizetype middle = rows.first().size() / 2 + 1;
        QList<CellRow> left;
        QList<CellRow> right;
        for (const CellRow &row : rows) {
            left << row.first(middle);
            right << row.first(1) + row.sliced(middle);
        }
        return grid(left) + grid(right);
    }
    style.widths = columns.widths;

    const auto header
        = std::make_shared<const Galley>(keptTogether(typesetRow(dressed.first(), style), rows.size() > 1));
    style.fill = {};
    Galley galley = spacedBy(0.5 * em(), *header);
    for (const CellRow &row : dressed.mid(1)) {
        for (Slice slice : typesetRow(row, style)) {
            slice.header = header->size() == 1 ? header : nullptr;
            galley << slice;
        }
    }
    if (galley.size() > 2)
        galley[galley.size() - 2].keepWithNext = true;
    return galley;
}

} // namespace fyrd
