#include "model/battle/report/Instructions.h"

#include "model/base/Tr.h"
#include "model/table/Box.h"
#include "model/table/PlaceText.h"

namespace fyrd {

namespace {

struct Change {
    ItemId id;
    UnitSnapshot before;
    UnitSnapshot after;
    QString cause;
    bool hasMoved = false;
};

QString howToMake(const Change &change, const QRectF &board, LengthUnit unit)
{
    const UnitSnapshot &after = change.after;
    if (after.models == 0)
        return Tr::tr("Take it off the table.");
    QStringList steps;
    if (after.models < change.before.models)
        steps << Tr::tr("Take off %1, leaving %2.").arg(change.before.models - after.models).arg(after.models);
    if (after.front != change.before.front)
        steps << Tr::tr("Form a front of %1.").arg(std::min(after.front, after.models));
    if (change.hasMoved)
        steps << Tr::tr("Put its centre %1.").arg(describePlace(board, after.centre, directionOf(after.facing), unit));
    return steps.join(u' ');
}

} // namespace

QList<Instruction> instructionsFor(const BattleAccount &account, qsizetype latest, const QRectF &board, LengthUnit unit)
{
    QHash<ItemId, UnitSnapshot> units;
    for (const UnitSnapshot &each : account.start)
        units[each.id] = each;
    QList<Change> changes;
    for (qsizetype place = 0; place < account.events.size(); ++place) {
        const ToldEvent &event = account.events[place];
        const bool isLatest = place >= account.events.size() - latest;
        for (const UnitSnapshot &each : event.units) {
            const UnitSnapshot before = std::exchange(units[each.id], each);
            const bool hasMoved = event.how && each.id == event.unit;
            if (!isLatest || (!hasMoved && each.models >= before.models))
                continue;
            if (!findById(changes, each.id))
                changes << Change{each.id, before};
            Change &change = *findById(changes, each.id);
            change.after = each;
            change.hasMoved = change.hasMoved || hasMoved;
            if (hasMoved || change.cause.isEmpty() || each.models == 0)
                change.cause = event.text;
        }
    }
    QList<Instruction> instructions;
    for (const Change &change : std::as_const(changes))
        instructions << Instruction{change.id, change.cause, howToMake(change, board, unit)};
    return instructions;
}

} // namespace fyrd
