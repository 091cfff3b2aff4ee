#pragma once

#include <QJsonObject>

namespace fyrd {

// A JSON merge patch (RFC 7386), but for one thing: a list that keeps its length is patched entry by entry, by an
// object whose keys are places in it. So moving one unit of an army costs a few bytes.

QJsonObject changesBetween(const QJsonObject &before, const QJsonObject &after);
QJsonObject withChanges(QJsonObject before, const QJsonObject &changes);

} // namespace fyrd
