#pragma once

#include "model/odds/Input.h"

#include <QJsonObject>

namespace fyrd {

/// One key of a data file, as the house-rules editor asks for it. Whoever reads the file judges the value.
struct DataField {
    enum class Kind { Text, Prose, Number, Flag, Choice, Numbers, Words, Rows };

    QString key; ///< "base.width" is a key within a key.
    QString label;
    Kind kind = Kind::Text;
    QList<Choice> choices; ///< Of a Choice; or, of Words, those that are known.
    QList<DataField> columns; ///< Of Rows.
    QString hint; ///< What it is if it is left empty, or how to write it.
};

/// A list of entries in a data file.
struct DataList {
    QString title;
    QString file;
    QString key; ///< Empty for the file's own keys, which are then the only entry.
    QList<DataField> fields; ///< Apart from the id, which follows from the name.
    QJsonObject blank; ///< A new entry, sound as it is.

    struct Number {
        QString key;
        QString label;
        int usual = 0;
    };
    void addNumbers(const QList<Number> &numbers)
    {
        for (const Number &number : numbers) {
            fields << DataField{number.key, number.label, DataField::Kind::Number};
            blank[number.key] = number.usual;
        }
    }
};

} // namespace fyrd
