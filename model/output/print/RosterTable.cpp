#include "RosterTable.h"

#include "model/base/Tr.h"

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

Galley typesetRoster(const Typesetter &setter, const Roster &roster)
{
    CellRow header{Cell(), Tr::tr("Unit"), {Tr::tr("Men"), Qt::AlignHCenter}};
    for (const QString &label : roster.statLabels)
        header << Cell(label, Qt::AlignHCenter);
    QList<CellRow> rows{header
                        + CellRow{roster.isPriced ? Tr::tr("Talents and heroes") : Tr::tr("Notes"),
                                  {roster.isPriced ? Tr::tr("Cost") : QString(), Qt::AlignRight},
                                  Tr::tr("Casualties")}};
    for (const Roster::Line &line : roster.lines) {
        CellRow row{Text::bold(line.tag),
                    Text::bold(line.name) + Text::faint(line.kind.isEmpty() ? QString() : u'\n' + line.kind),
                    {QString::number(line.models), Qt::AlignHCenter}};
        for (const QString &stat : line.stats)
            row << Cell(stat, Qt::AlignHCenter);
        rows << row
                    + CellRow{setter.text(line.notes),
                              {line.cost, Qt::AlignRight},
                              casualtyBoxes(line.strength, line.wounds)};
    }
    return setter.grid(rows);
}

} // namespace fyrd
