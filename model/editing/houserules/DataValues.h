#pragma once

#include "model/game/DataList.h"

namespace fyrd {

// Between what is typed in a form, or in a spreadsheet's cell, and a data file's JSON.

/// Text that isn't what the field wants is kept as it is, for the file's reader to object to. It is undefined, so that
/// the key is left out, if there is no text.
QJsonValue valueFrom(const DataField &field, const QString &text);
QString textFrom(const QJsonValue &value);

// A key with a dot in it is a key within a key.
QJsonValue valueAt(const QJsonObject &entry, const QString &key);
void setValueAt(QJsonObject &entry, const QString &key, const QJsonValue &value);

/// "Wolf Coats" is "wolf-coats", with a number after it if that is \a taken.
QString idFor(const QString &name, const QStringList &taken = {});

} // namespace fyrd
