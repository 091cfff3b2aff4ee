#pragma once

#include "model/game/DataList.h"

#include <QSet>

namespace fyrd {

// Conversions between a data file's JSON and the text of a form's field or a spreadsheet's cell.

/// Text that doesn't suit the field is kept as it is, for the file's reader to object to. Empty text gives an undefined
/// value, so that the key is left out.
QJsonValue valueFrom(const DataField &field, const QString &text);
QString textFrom(const QJsonValue &value);

// A key with a dot in it is a key within a key. An object that loses its last key is removed.
QJsonValue valueAt(const QJsonObject &entry, const QString &key);
void setValueAt(QJsonObject &entry, const QString &key, const QJsonValue &value);

/// Turns "Wolf Coats" into "wolf-coats", with a number after it if that is \a taken.
QString idFor(const QString &name, const QStringList &taken = {});

/// The same, and adds the id to those \a taken.
QString claimId(const QString &name, QSet<QString> &taken);
/// Names that differ only in case, spacing or punctuation fold alike.
QString foldedName(const QString &name);
/// Gamers write a dash for what a troop lacks.
bool isDash(const QString &text);

} // namespace fyrd
