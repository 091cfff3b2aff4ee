#include "MatchUpTable.h"

#include "model/base/Numbers.h"
#include "model/base/Tr.h"
#include "model/output/drawing/Colours.h"
#include "model/output/drawing/MapPainter.h"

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
    const Galley reaction = odds.bestReaction.isEmpty()
                                ? Galley()
                                : typesetLines(Text::faint(odds.bestReaction), printFont(Face::Sans, 7), width);
    return {{width, bar.bottom() + 0.4 * mm + heightOf(reaction)}, [=](QPainter &painter) {
                paintGalley(painter, left);
                paintGalley(painter, right);
                paintGalley(painter, reaction, {0, bar.bottom() + 0.3 * mm});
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

/// Only the columns from \a first, and no more than \a count of them.
Galley typesetGrid(const Typesetter &setter, const Pairings &pairings, const UnitOdds::Matrix &grid, qsizetype first,
                   qsizetype count)
{
    const QList<Contender> &actors = pairings.sides[grid.side];
    const QList<Contender> targets = pairings.sides[1 - grid.side].mid(first, count);
    const double barWidth = std::min(34 * mm, (setter.width - 42 * mm) / targets.size() - 0.7 * setter.em());
    QList<CellRow> rows{{nameOf(actors.first().body.role)}};
    for (const Contender &target : targets)
        rows.first() << target.title();
    for (const UnitOdds::Matrix::Row &row : grid.rows) {
        rows << CellRow{actors[row.actor].title()};
        for (const Answer &odds : row.answers.mid(first, count))
            rows.last() << (odds ? oddsBar(*odds, barWidth, setter.ink)
                                 : Cell(Text::faint(wordsForNoOdds(odds.error().isFault))));
    }
    return spacedBy(0.8 * setter.em(), keptTogether(setter.grid(rows)));
}

} // namespace

Galley typesetMatchUps(const Typesetter &setter, const UnitOdds &matchUps)
{
    if (matchUps.actions.isEmpty())
        return {};
    Galley galley = keptTogether(setter.note(Tr::tr("Exact chances. Any hatched part of a bar is the chance that the "
                                                    "unit which acts is beaten; ★ counts heroes.")),
                                 true);
    for (const UnitOdds::Action &action : matchUps.actions) {
        QString key = Tr::tr("Each row acts against each column. Solid, and in bold: %1.").arg(action.success.toLower())
                      + u' ' + action.terms;
        if (action.hasReactions)
            key += u' '
                   + Tr::tr("That reaction is under each bar. After a flight comes the chance if the target stays.");
        galley += setter.subheading(action.name) + keptTogether(setter.note(key), true);
        for (const UnitOdds::Matrix &grid : action.matrices) {
            const qsizetype targets = grid.rows.first().answers.size();
            const qsizetype parts = (targets + mostColumns - 1) / mostColumns;
            const qsizetype columns = (targets + parts - 1) / parts;
            for (qsizetype first = 0; first < targets; first += columns)
                galley += typesetGrid(setter, matchUps.pairings, grid, first, columns);
        }
    }
    for (const QString &caveat : matchUps.pairings.caveats)
        galley += setter.note(caveat);
    return galley;
}

} // namespace fyrd
