#pragma once

#include "model/odds/Input.h"

#include <QJsonObject>

namespace fyrd {

/// One key of a data file, as the house-rules editor asks for it. Whoever reads the file judges the value.
struct DataField {
    /// A Stat is a whole number, or else text that is kept as it was typed, such as 3+.
    enum class Kind { Text, Prose, Number, Stat, Flag, Choice, Numbers, Words, Rows };

    QString key; ///< "base.width" is a key within a key.
    QString label;
    Kind kind = Kind::Text;
    QList<Choice> choices; ///< A Choice field's options, or the known words of a Words field.
    QList<DataField> columns; ///< Only a Rows field has columns.
    QString hint; ///< The value that an empty field stands for, or how to write one.
};

/// A list of entries in a data file.
struct DataList {
    QString title;
    QString file;
    QString key; ///< Empty for the file's own keys, which are then the only entry.
    QList<DataField> fields; ///< All but the id, which follows from the name.
    QJsonObject blank; ///< A new entry that is valid without editing.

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
