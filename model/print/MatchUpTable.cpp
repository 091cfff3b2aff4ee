#include "MatchUpTable.h"

#include "model/drawing/Colours.h"
#include "model/drawing/MapPainter.h"
#include "model/game/GameSystem.h"
#include "model/support/Abridged.h"
#include "model/support/Numbers.h"
#include "model/support/Tr.h"
#include "model/table/Kinds.h"
#include "model/table/Names.h"
#include "model/table/ReachRules.h"

#include <QStringLiteral>

namespace fyrd {

namespace {

constexpr qsizetype mostUnlikeUnits = 16;
constexpr qsizetype mostColumns = 6;

struct Contender {
    Table::Body body;
    QStringList skills; ///< Their names, in order.
    QStringList tags;
    QStringList names;

    QString title() const
    {
        const QString heroes = body.heroes.isEmpty() ? QString() : QStringLiteral("+%1★").arg(body.heroes.size());
        return abridged(tags, 6).join(", ") + u' ' + abridged(names, 3).join(", ")
               + QStringLiteral(" ×%1").arg(body.models) + heroes
               + (skills.isEmpty() ? QString() : " (" + abridged(skills, 5).join(", ") + u')');
    }
};

/// Units that would have the same odds share an entry.
QList<Contender> contendersOf(const Table &table, const Force &force)
{
    const QHash<ItemId, QString> tags = table.tags();
    QList<Contender> contenders;
    for (const Unit &unit : force.units) {
        QStringList skills = skillNames(*table.game, unit.skills);
        skills.sort();
        const auto twin = std::ranges::find_if(contenders, [&](const Contender &other) {
            return other.body.troop == unit.troop && other.body.models == unit.models
                   && other.body.files() == unit.files() && other.skills == skills
                   && std::ranges::is_permutation(other.body.heroes, unit.heroes, {}, &Hero::kind, &Hero::kind);
        });
        const QString name = abridged(table.titleOf(unit.id).simplified(), 40);
        if (twin != contenders.end()) {
            twin->tags << tags[unit.id];
            (twin->names << name).removeDuplicates();
        } else if (contenders.size() <= mostUnlikeUnits) {
            contenders << Contender{
                {unit, force.role, troopOf(*table.game, table.scenario, unit)}, skills, {tags[unit.id]}, {name}};
        }
    }
    return contenders;
}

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
            const Engagement engagement = table.game->reachRules()->matchUps(actor.body, target.body).at(kind);
            const Answer odds
                = engagement.refusal
                      ? tl::unexpected(*engagement.refusal)
                      : engagement.request(*table.game, table.scenario.rulings).solve(Detail::NumbersOnly);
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
    QList<QList<Contender>> sides;
    bool abridged = false;
    for (const Force &force : table.scenario.forces) {
        const QList<Contender> contenders = contendersOf(table, force);
        abridged = abridged || contenders.size() > mostUnlikeUnits;
        if (!contenders.isEmpty())
            sides << contenders.mid(0, mostUnlikeUnits);
    }
    if (sides.size() < 2 || !table.game->reachRules())
        return {};

    Galley galley;
    const QList<Engagement> kinds = table.game->reachRules()->matchUps(sides[0].first().body, sides[1].first().body);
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
    if (!table.scenario.effects.isEmpty() && !galley.isEmpty())
        galley += setter.note(Tr::tr("These chances leave out the special rules."));
    if (abridged)
        galley += setter.note(Tr::tr("Only the first %1 unlike units of each side are shown.").arg(mostUnlikeUnits));
    return galley;
}

} // namespace fyrd
