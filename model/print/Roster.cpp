#include "Roster.h"

#include "model/drawing/MapPainter.h"
#include "model/game/GameSystem.h"
#include "model/game/TroopRules.h"
#include "model/support/Tr.h"
#include "model/table/Costs.h"
#include "model/table/Kinds.h"
#include "model/table/Names.h"
#include "model/table/TermText.h"
#include "model/table/WarbandText.h"

namespace fyrd {

namespace {

/// A box for each wound. Those of one model touch, and models of a single wound stand in threes.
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

QString describeForce(const Table &table, const Force &force)
{
    QStringList parts;
    if (!force.name.isEmpty())
        parts << findById(table.game->catalogue().factions, force.faction)->name;
    if (force.budget > 0 || costOf(*table.game, table.scenario, force) > 0)
        parts << describeSpending(*table.game, table.scenario, force);
    return (parts + skillNames(*table.game, force.skills)).join(" · ");
}

Galley typesetRoster(const Typesetter &setter, const Table &table, const Force &force)
{
    const GameSystem &game = *table.game;
    const QHash<ItemId, QString> tags = table.tags();
    CellRow header{Cell(), Tr::tr("Unit"), {Tr::tr("Men"), Qt::AlignHCenter}};
    for (const Troop::Stat &stat : game.troopRules()->build({}).stats)
        header << Cell(stat.label, Qt::AlignHCenter);
    const bool isPriced = game.catalogue().hasPrices();
    QList<CellRow> rows{header
                        + CellRow{isPriced ? Tr::tr("Talents and heroes") : Tr::tr("Notes"),
                                  {isPriced ? Tr::tr("Cost") : QString(), Qt::AlignRight},
                                  Tr::tr("Casualties")}};

    for (const Unit &unit : force.units) {
        const Troop troop = troopOf(game, table.scenario, unit);
        QStringList kinds{unit.name.isEmpty() ? QString() : troop.name,
                          troop.tier.name == troop.name ? QString() : troop.tier.name};
        kinds.removeAll(QString());
        CellRow row{Text::bold(tags[unit.id]),
                    Text::bold(unit.nameOr(troop.name))
                        + Text::faint(kinds.isEmpty() ? QString() : u'\n' + kinds.join(", ")),
                    {QString::number(unit.models), Qt::AlignHCenter}};
        for (const Troop::Stat &stat : troop.stats)
            row << Cell(stat.value, Qt::AlignHCenter);
        Text special = abilitiesOf(game, troop, unit);
        for (const Hero &hero : unit.heroes)
            special += Text::italic((special.characters.isEmpty() ? "" : "\n") + describeHero(game, force, hero));
        if (unit.arrives)
            special += Text::bold((special.characters.isEmpty() ? "" : "\n")
                                  + Tr::tr("In reserve: %1").arg(describeBriefly(*unit.arrives)));
        rows << row
                    + CellRow{
                        special,
                        {isPriced ? QString::number(costOf(game, table.scenario, unit)) : QString(), Qt::AlignRight},
                        casualtyBoxes(unit.models, std::max(1, troop.wounds))};
    }
    return setter.grid(rows);
}

} // namespace fyrd
