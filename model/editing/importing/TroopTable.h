#pragma once

#include "Cells.h"
#include "ImportedGame.h"
#include "model/game/DataList.h"

namespace fyrd {

/// A spreadsheet of troops, and what each of its columns is taken for.
struct TroopTable {
    struct Column {
        enum class Use { Field, NewStat, Nothing };

        QString heading;
        Use use = Use::Nothing;
        QString key; ///< For a Field, its key in the troops' form. Only "notes" may have several columns.

        bool operator==(const Column &) const = default;
    };

    /// Guesses the columns from their headings and their cells. Without headings, they are in the order of the \a form.
    static Result<TroopTable> read(const QString &text, const DataList &form);
    /// Only a game that is data can be given stats and notes.
    static bool takesNewStats(const DataList &form);

    /// Any other column that had the same field is then left out.
    void setUse(qsizetype column, Column::Use use, const QString &key);
    /// Fails unless a column holds the names.
    Result<ImportedGame> troops() const;

    QList<Column> columns;
    Cells rows; ///< Without the headings, or any title above them.
};

} // namespace fyrd
