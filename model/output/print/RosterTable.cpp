#include "RosterTable.h"

#include "model/base/Abridged.h"
#include "model/base/Tr.h"

#include <QFontMetricsF>

#include <algorithm>
#include <cmath>
#include <numeric>

namespace fyrd {

namespace {

/// A box for each wound. One model's boxes touch, and models of a single wound stand in threes.
Cell casualtyBoxes(int models, int wounds)
{
    constexpr double side = 3.1 * mm;
    constexpr double gap = 0.8 * mm;
    const int inRow = std::max(1, (models * wounds > 36 ? 12 : 6) / wounds);
    const double pitch = wounds * side + gap;
    const auto spot = [=](int model) {
        const auto [row, column] = std::div(model, inRow);
        const int threes = wounds == 1 ? column / 3 : 0;
        return QPointF(column * pitch + threes * 0.7 * mm, row * (side + gap) + 0.4 * mm);
    };
    return {{spot(inRow - 1).x() + pitch, spot(models - 1).y() + side + 0.4 * mm}, [=](QPainter &painter) {
                painter.setPen(QPen(Qt::black, 0.15 * mm));
                for (int box = 0; box < models * wounds; ++box)
                    painter.drawRect(QRectF(spot(box / wounds) + QPointF(box % wounds * side, 0), QSizeF(side, side)));
            }};
}

/// The casualty boxes, and under them a labelled row of circles for each pool.
Cell boxesOf(const Roster::Line &line)
{
    constexpr double pitch = 3.6 * mm;
    constexpr int inRow = 4;
    const QFont font = printFont(Face::Sans, 7);
    Cell cell = casualtyBoxes(line.strength, line.wounds);
    double labels = 0;
    for (const auto &[name, points] : line.pools)
        labels = std::max(labels, QFontMetricsF(font).horizontalAdvance(name + u' '));
    for (const auto &[name, points] : line.pools) {
        const double top = cell.size.height();
        cell.size = {std::max(cell.size.width(), labels + std::min(points, inRow) * pitch),
                     top + std::ceil(points / double(inRow)) * pitch};
        cell.picture = [=, above = cell.picture, name = name, points = points](QPainter &painter) {
            above(painter);
            painter.setFont(font);
            painter.drawText(QRectF(0, top, labels, pitch), Qt::AlignVCenter, name);
            for (int point = 0; point < points; ++point) {
                const auto [row, column] = std::div(point, inRow);
                painter.drawEllipse(QRectF(labels + column * pitch, top + row * pitch + 0.3 * mm, 3 * mm, 3 * mm));
            }
        };
    }
    return cell;
}

/// A row for each unit would be cramped with more stats or notes than these.
bool isCrowded(const Roster &roster)
{
    constexpr qsizetype mostStats = 8;
    constexpr qsizetype longestNotes = 200;
    const auto isWordy = [](const Roster::Line &line) {
        return std::transform_reduce(line.notes.begin(), line.notes.end(), qsizetype(0), std::plus(),
                                     [](const Span &span) { return span.text.size(); })
               > longestNotes;
    };
    return roster.statLabels.size() > mostStats || std::ranges::any_of(roster.lines, isWordy);
}

Galley typesetCard(const Typesetter &setter, const Roster &roster, const Roster::Line &line)
{
    constexpr qsizetype longestNotes = 1200; // A card can't run on to another page.
    QList<CellRow> profile{{{Tr::tr("Models"), Qt::AlignHCenter}}, {{QString::number(line.models), Qt::AlignHCenter}}};
    for (qsizetype i = 0; i < line.stats.size(); ++i) {
        if (line.stats[i] != "–") {
            profile[0] << Cell(roster.statLabels.value(i), Qt::AlignHCenter);
            profile[1] << Cell(line.stats[i], Qt::AlignHCenter);
        }
    }
    Text notes = setter.text(line.notes);
    notes.characters = abridged(notes.characters, longestNotes);
    const QString cost = line.cost.isEmpty() ? QString() : Tr::tr("%1: %2").arg(Tr::tr("Cost"), line.cost);
    const Cell boxes = boxesOf(line);
    return typesetLines(Text::bold(line.tag + "  " + line.name)
                            + Text::faint("   " + (line.kind + "  " + cost).trimmed()),
                        printFont(Face::Sans, 1.1 * setter.points), setter.width)
           + setter.grid(profile) + (notes.characters.isEmpty() ? Galley() : setter.paragraph(notes))
           + spacedBy(setter.em() / 2, {{boxes.size.height(), boxes.picture}});
}

} // namespace

Galley typesetRosterHeading(const Typesetter &setter, const Roster &roster)
{
    Galley heading = setter.heading(roster.heading);
    if (roster.colour) {
        heading.first().paint = [paint = heading.first().paint, colour = *roster.colour, right = setter.width,
                                 height = heading.first().height](QPainter &painter) {
            paint(painter);
            painter.fillRect(QRectF(right - 22 * mm, height / 2 - 2 * mm, 22 * mm, 3.5 * mm), colour);
        };
    }
    return heading + setter.note(roster.note);
}

Galley typesetCards(const Typesetter &setter, const Roster &roster)
{
    constexpr double margin = 2.5 * mm;
    const double width = setter.width / 2;
    Galley galley;
    for (qsizetype first = 0; first < roster.lines.size(); first += 2) {
        QList<Galley> cards;
        for (const Roster::Line &line : roster.lines.mid(first, 2))
            cards << typesetCard(setter.at(width - 2 * margin).sized(9), roster, line);
        const double height = heightOf(std::ranges::max(cards, {}, heightOf)) + 2 * margin;
        galley << Slice{height, [=](QPainter &painter) {
                            for (qsizetype i = 0; i < cards.size(); ++i) {
                                const QRectF edge(double(i) * width, 0, width, height);
                                painter.setPen(QPen(Qt::gray, 0.15 * mm));
                                painter.setBrush(Qt::NoBrush);
                                painter.drawRect(edge);
                                paintGalley(painter, cards[i], edge.topLeft() + QPointF(margin, margin));
                            }
                        }};
    }
    return spacedBy(setter.em() / 2, galley);
}

Galley typesetRoster(const Typesetter &setter, const Roster &roster)
{
    if (isCrowded(roster))
        return typesetCards(setter, roster);
    CellRow header{Cell(), Tr::tr("Unit"), {Tr::tr("Models"), Qt::AlignHCenter}};
    for (const QString &label : roster.statLabels)
        header << Cell(label, Qt::AlignHCenter);
    QList<CellRow> rows{header
                        + CellRow{roster.hasHeroes ? Tr::tr("Talents and heroes") : Tr::tr("Notes"),
                                  {roster.isPriced ? Tr::tr("Cost") : QString(), Qt::AlignRight},
                                  Tr::tr("Casualties")}};
    for (const Roster::Line &line : roster.lines) {
        CellRow row{Text::bold(line.tag),
                    Text::bold(line.name) + Text::faint(line.kind.isEmpty() ? QString() : u'\n' + line.kind),
                    {QString::number(line.models), Qt::AlignHCenter}};
        for (const QString &stat : line.stats)
            row << Cell(stat, Qt::AlignHCenter);
        rows << row + CellRow{setter.text(line.notes), {line.cost, Qt::AlignRight}, boxesOf(line)};
    }
    return setter.grid(rows);
}

} // namespace fyrd
