#include "model/table/PackingList.h"

#include "Kinds.h"
#include "TermChecks.h"
#include "model/base/Abridged.h"
#include "model/base/Tr.h"
#include "model/game/GameSystem.h"

namespace fyrd {

Stock stockOf(const Scenario &scenario)
{
    Stock stock;
    for (const Terrain &piece : scenario.terrain)
        ++stock.terrain[piece.kind];
    for (const Force &force : scenario.forces) {
        for (const Unit &unit : force.units) {
            stock.troops[unit.troop] += unit.models;
            for (const Hero &hero : unit.heroes)
                ++stock.heroes[hero.kind];
        }
    }
    return stock;
}

QList<PackedItem> packingListOf(const Table &table)
{
    using enum PackedItem::Shelf;
    const GameSystem &game = *table.game;
    const Cupboard &cupboard = game.cupboard();

    QList<PackedItem> list;
    QHash<std::pair<const void *, QString>, qsizetype> rows;
    const auto pack = [&](PackedItem::Shelf shelf, const QMap<QString, int> *counts, const QString &kind,
                          const QString &name, const ItemId &item, int count) {
        const qsizetype row = rows.value({counts, kind}, list.size());
        if (row == list.size())
            list << PackedItem{.shelf = shelf,
                               .name = name,
                               .owned
                               = counts && counts->contains(kind) ? std::optional(counts->value(kind)) : std::nullopt};
        rows[{counts, kind}] = row;
        list[row].items << item;
        list[row].needed += count;
    };

    for (const Table::Piece &piece : table.pieces)
        pack(Terrain, &cupboard.terrain, piece.kind, piece.type.name, piece.id, 1);
    for (const Force &force : table.scenario.forces) {
        for (const Unit &unit : force.units)
            pack(Figures, &cupboard.troops, unit.troop, troopOf(game, table.scenario, unit).name, unit.id, unit.models);
    }
    for (const Force &force : table.scenario.forces) {
        for (const Unit &unit : force.units) {
            for (const Hero &hero : unit.heroes)
                pack(Figures, &cupboard.heroes, hero.kind, findById(game.catalogue().heroes, hero.kind)->name, unit.id,
                     1);
        }
    }
    for (const Marker &marker : table.scenario.markers) {
        if (const MarkerKind kind = kindOf(game, marker); !kind.isWriting() && kind.goesOnTable())
            pack(Markers, nullptr, kind.name, kind.name, marker.id, 1);
    }
    return list;
}

int shortfallOf(const Table &table)
{
    int lacking = 0;
    for (const PackedItem &item : packingListOf(table))
        lacking += item.lacking();
    return lacking;
}

void checkCupboard(const Table &table, Findings &findings)
{
    if (table.game->cupboard() == Cupboard())
        return;
    for (const PackedItem &item : packingListOf(table)) {
        if (item.lacking() > 0)
            findings.add(beyondCupboard, item.items,
                         Tr::tr("%1: this takes %2, and the club has %3.")
                             .arg(abridged(item.name, 80), QString::number(item.needed), QString::number(*item.owned)));
    }
}

} // namespace fyrd
