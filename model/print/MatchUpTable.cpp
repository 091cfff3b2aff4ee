#include "MatchUpTable.h"

#include "model/drawing/Colours.h"
#include "model/drawing/MapPainter.h"
#include "model/game/GameSystem.h"
#include "model/support/Numbers.h"
#include "model/support/Tr.h"
#include "model/table/Pairings.h"

namespace fyrd {

namespace {

constexpr qsizetype mostColumns = 6;

/// Success is solid and a setback hatched, so that the bar reads in grey too.
Cell oddsBar(const Odds &odds, double width, Ink ink)
{
    const double success = odds.successChance();
    const double setback = odds.setbackChance();
    const QFont font = printFont(Face::Sans, 8);
    const Galley left = typesetLines(Text::bold(formatChance(success)), font, width);
    const Galley right = typesetLines(setback > 0 ? formatChance(setback) : QString(), font, width, Qt::AlignRight);
    const QRectF bar(0, heightOf(left), width, 1.9 * mm);
    return {{width, bar.bottom() + 0.4 * mm}, [=](QPainter &painter) {
                paintGalley(painter, left);
                paintGalley(painter, right);
                const bool saving = ink == Ink::Saving;
                painter.fillRect(bar.adjusted(0, 0, (success - 1) * width, 0),
                                 saving ? QColor(Qt::gray) : colourOf(Fortune::Triumph));
                const QRectF lost = bar.adjusted((1 - setback) * width, 0, 0, 0);
                QList<QLineF> lines{{lost.topLeft(), lost.bottomLeft()}};
                for (int i = 1; i * 0.6 * mm < lost.width(); ++i)
                    lines << lines.first().translated(i * 0.6 * mm, 0);
                painter.setPen(QPen(saving ? QColor(Qt::black) : colourOf(Fortune::Disaster), 0.25 * mm, Qt::SolidLine,
                                    Qt::FlatCap));
                if (setback > 0)
                    painter.drawLines(lines);
                painter.setPen(QPen(Qt::darkGray, 0.12 * mm));
                painter.drawRect(bar);
            }};
}

/// \a kind picks one of the engagements that the game offers for a pair. Units that can do it to nobody are left out.
Galley typesetGrid(const Typesetter &setter, const Table &table, const QList<Contender> &actors,
                   const QList<Contender> &targets, qsizetype kind)
{
    const double barWidth = std::min(34 * mm, (setter.width - 42 * mm) / targets.size() - 0.7 * setter.em());
    QList<CellRow> rows{{nameOf(actors.first().body.role)}};
    for (const Contender &target : targets)
        rows.first() << target.title();
    for (const Contender &actor : actors) {
        CellRow row{actor.title()};
        for (const Contender &target : targets) {
            const Answer odds = oddsOf(table, actor, target, kind);
            row << (odds ? oddsBar(*odds, barWidth, setter.ink) : Cell(Text::faint(Tr::tr("not allowed"))));
        }
        if (std::ranges::any_of(row, [](const Cell &cell) { return bool(cell.picture); }))
            rows << row;
    }
    return rows.size() > 1 ? spacedBy(0.8 * setter.em(), keptTogether(setter.grid(rows))) : Galley();
}

} // namespace

Galley typesetMatchUps(const Typesetter &setter, const Table &table)
{
    const Pairings pairings(table);
    const QList<QList<Contender>> &sides = pairings.sides;
    const QList<Engagement> &kinds = pairings.kinds;
    Galley galley;
    for (qsizetype kind = 0; kind < kinds.size(); ++kind) {
        Galley grids;
        for (const int side : {0, 1}) {
            const QList<Contender> &targets = sides[1 - side];
            const qsizetype parts = (targets.size() + mostColumns - 1) / mostColumns;
            const qsizetype columns = (targets.size() + parts - 1) / parts;
            for (qsizetype first = 0; first < targets.size(); first += columns)
                grids += typesetGrid(setter, table, sides[side], targets.mid(first, columns), kind);
        }
        if (grids.isEmpty())
            continue;
        const Procedure &procedure = *table.game->procedure(kinds[kind].procedure);
        const QString key = Tr::tr("Each row acts against each column: %1. Solid, and in bold: %2.")
                                .arg(kinds[kind].remarks.join(", "), procedure.successLabel.toLower());
        if (galley.isEmpty())
            galley = keptTogether(setter.note(Tr::tr("Exact chances. Any hatched part of a bar is the chance that the "
                                                     "unit which acts is beaten; ★ counts heroes.")),
                                  true);
        galley += setter.subheading(procedure.name) + keptTogether(setter.note(key), true) + grids;
    }
    for (const QString &caveat : galley.isEmpty() ? QStringList() : pairings.caveats)
        galley += setter.note(caveat);
    return galley;
}

} // namespace fyrd
