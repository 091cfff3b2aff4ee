#include "Arranging.h"

#include "Edits.h"

namespace fyrd {

namespace {

/// An item, or the chosen items of a group.
struct Block {
    QList<ItemId> ids;
    QRectF bounds;
};

QList<Block> blocksOf(const Table &table, const QList<ItemId> &ids)
{
    QHash<ItemId, ItemId> leaders;
    for (const QList<ItemId> &group : table.scenario.groups) {
        for (const ItemId &id : group)
            leaders.insert(id, group.first());
    }
    QMap<ItemId, Block> blocks;
    for (const ItemId &id : ids) {
        if (!positionOf(table.scenario, id))
            continue;
        Block &block = blocks[leaders.value(id, id)];
        block.ids << id;
        block.bounds |= table.groundOf(id).bounds();
    }
    return blocks.values();
}

QRectF boundsOf(const QList<Block> &blocks)
{
    QRectF all;
    for (const Block &block : blocks)
        all |= block.bounds;
    return all;
}

} // namespace

QList<ItemId> withTheirGroups(const Scenario &scenario, const QList<ItemId> &ids)
{
    const QSet<ItemId> chosen(ids.begin(), ids.end());
    QList<ItemId> all = ids;
    for (const QList<ItemId> &group : scenario.groups) {
        if (std::ranges::any_of(group, [&](const ItemId &id) { return chosen.contains(id); }))
            all += group;
    }
    all.removeDuplicates();
    return all;
}

void groupItems(Scenario &scenario, const QList<ItemId> &ids)
{
    if (ids.size() < 2)
        return;
    ungroupItems(scenario, ids);
    scenario.groups << ids;
}

void ungroupItems(Scenario &scenario, const QList<ItemId> &ids)
{
    const QSet<ItemId> chosen(ids.begin(), ids.end());
    for (QList<ItemId> &group : scenario.groups)
        group.removeIf([&](const ItemId &id) { return chosen.contains(id); });
    scenario.groups.removeIf([](const QList<ItemId> &group) { return group.size() < 2; });
}

void alignItems(Scenario &scenario, const Table &table, const QList<ItemId> &ids, Qt::AlignmentFlag side)
{
    const auto markOf = [side](const QRectF &rect) {
        switch (side) {
        case Qt::AlignLeft: return QPointF(rect.left(), 0);
        case Qt::AlignRight: return QPointF(rect.right(), 0);
        case Qt::AlignHCenter: return QPointF(rect.center().x(), 0);
        case Qt::AlignTop: return QPointF(0, rect.top());
        case Qt::AlignBottom: return QPointF(0, rect.bottom());
        default: return QPointF(0, rect.center().y());
        }
    };
    const QList<Block> blocks = blocksOf(table, ids);
    const QPointF mark = markOf(boundsOf(blocks));
    for (const Block &block : blocks)
        moveItems(scenario, block.ids, mark - markOf(block.bounds));
}

void distributeItems(Scenario &scenario, const Table &table, const QList<ItemId> &ids, Qt::Orientation along)
{
    const QPointF axis = along == Qt::Horizontal ? QPointF(1, 0) : QPointF(0, 1);
    const auto startOf = [&](const Block &block) { return QPointF::dotProduct(axis, block.bounds.topLeft()); };
    const auto endOf = [&](const Block &block) { return QPointF::dotProduct(axis, block.bounds.bottomRight()); };
    QList<Block> blocks = blocksOf(table, ids);
    if (blocks.size() < 3)
        return;
    std::ranges::stable_sort(blocks, {}, [&](const Block &block) { return startOf(block) + endOf(block); });

    double spare = endOf(blocks.last()) - startOf(blocks.first());
    for (const Block &block : std::as_const(blocks))
        spare -= endOf(block) - startOf(block);
    double next = startOf(blocks.first());
    for (const Block &block : std::as_const(blocks)) {
        moveItems(scenario, block.ids, (next - startOf(block)) * axis);
        next += endOf(block) - startOf(block) + spare / double(blocks.size() - 1);
    }
}

} // namespace fyrd
