#include "JsonChanges.h"

#include <QJsonArray>

namespace fyrd {

namespace {

QJsonObject byPlace(const QJsonArray &list)
{
    QJsonObject entries;
    for (qsizetype i = 0; i < list.size(); ++i)
        entries[QString::number(i)] = list[i];
    return entries;
}

} // namespace

QJsonObject changesBetween(const QJsonObject &before, const QJsonObject &after)
{
    QJsonObject changes;
    for (const QString &key : before.keys() + after.keys()) {
        const QJsonValue old = before[key];
        const QJsonValue next = after[key];
        if (old == next || changes.contains(key))
            continue;
        if (old.isObject() && next.isObject())
            changes[key] = changesBetween(old.toObject(), next.toObject());
        else if (old.isArray() && next.isArray() && old.toArray().size() == next.toArray().size())
            changes[key] = changesBetween(byPlace(old.toArray()), byPlace(next.toArray()));
        else
            changes[key] = next.isUndefined() ? QJsonValue::Null : next;
    }
    return changes;
}

QJsonObject withChanges(QJsonObject before, const QJsonObject &changes)
{
    for (auto change = changes.begin(); change != changes.end(); ++change) {
        const QJsonValue old = std::as_const(before)[change.key()];
        if (change->isNull()) {
            before.remove(change.key());
        } else if (change->isObject() && old.isArray()) {
            QJsonArray list = old.toArray();
            const QJsonObject entries = withChanges(byPlace(list), change->toObject());
            for (qsizetype i = 0; i < list.size(); ++i)
                list[i] = entries[QString::number(i)];
            before[change.key()] = list;
        } else {
            before[change.key()]
                = change->isObject() ? withChanges(old.toObject(), change->toObject()) : QJsonValue(*change);
        }
    }
    return before;
}

} // namespace fyrd
