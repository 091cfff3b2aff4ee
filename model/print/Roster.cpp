#include "Roster.h"

#include "model/drawing/MapPainter.h"
#include "model/game/GameSystem.h"
#include "model/game/TroopRules.h"
#include "model/support/Tr.h"
#include "model/table/Costs.h"
#include "model/table/Kinds.h"
#include "model/table/Names.h"
#include "model/table/WarbandText.h"

namespace fyrd {

namespace {

Cell casualtyBoxes(int models)
{
    constexpr double pitch = 3.9 * mm;
    const int inRow = models > 36 ? 12 : 6;
    const auto spot = [inRow](int i) {
        const int column = i % inRow;
        const int row = i / inRow;
        const int threes = column / 3;
        return QPointF(column * pitch + threes * 0.7 * mm, row * pitch + 0.4 * mm);
    };
    return {{spot(inRow - 1).x() + pitch, spot(models - 1).y() + pitch - 0.4 * mm}, [=](QPainter &painter) {
                painter.setPen(QPen(Qt::black, 0.15 * mm));
                for (int i = 0; i < models; ++i)
                    painter.drawRect(QRectF(spot(i), QSizeF(3.1 * mm, 3.1 * mm)));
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
    const QHash<ItemId, QString> tags = tagsOf(table);
    CellRow header{Cell(), Tr::tr("Unit"), {Tr::tr("Men"), Qt::AlignHCenter}};
    for (const Troop::Stat &stat : game.troopRules()->build({}).stats)
        header << Cell(stat.label, Qt::AlignHCenter);
    QList<CellRow> rows{
        header + CellRow{Tr::tr("Talents and heroes"), {Tr::tr("Cost"), Qt::AlignRight}, Tr::tr("Casualties")}};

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
        rows << row
                    + CellRow{special,
                              {QString::number(costOf(game, table.scenario, unit)), Qt::AlignRight},
                              casualtyBoxes(unit.models)};
    }
    return setter.grid(rows);
}

} // namespace fyrd
