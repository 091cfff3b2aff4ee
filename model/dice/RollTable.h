#pragma once

#include "Roller.h"
#include "model/base/JsonReader.h"

#include <QSet>
#include <QStringList>

namespace fyrd {

/// Results by the total of some dice. A modified total past either end gives the row at that end.
struct RollTable {
    struct Row {
        int from = 1;
        int to = 1;
        QString text;
        QString then; ///< The id of a table to roll on next.
        // These two tell a campaign or a routine what the row does.
        QString effect;
        int value = 0;

        /// "3–5".
        QString rangeText() const;
    };

    struct Modifier {
        QString label;
        int value = 0;
        int times = 1; ///< How many times the modifier can count, if it applies once for each of something.
        QString group; ///< An id, never shown. At most one modifier of a group applies.

        /// "Outnumbered (−1)".
        QString text() const;
        bool excludes(const Modifier &other) const
        {
            return this != &other && !group.isEmpty() && group == other.group;
        }
    };

    QString id;
    QString name;
    QString article;
    int dice = 1;
    int sides = 6;
    bool noRepeats = false; ///< The rows are usually drawn without replacement.
    bool isSubstitute = false; ///< The table is Fyrd's own, in place of one that is lost or in another rulebook.
    QList<Modifier> modifiers;
    QList<Row> rows;

    /// Refuses a gap or an overlap between rows, and names the row.
    static RollTable read(JsonReader &json);

    /// "2D6".
    QString diceText() const;
    /// A line to print for each modifier, or for each group of them.
    QStringList modifierLines() const;
    qsizetype rowFor(int total) const;
    /// The chance of each row, when the rows in \a drawn are re-rolled.
    QList<double> chances(int modifier, const QSet<qsizetype> &drawn = {}) const;
};

struct TableThrow {
    int modifier = 0;
    std::optional<int> realDice; ///< What the player rolled, in place of a roll here.
    QSet<qsizetype> drawn; ///< Rows that may not come up again.
};

struct TableResult {
    int total = 0; ///< Includes the modifier.
    qsizetype row = 0;
    QString text; ///< Includes the results of any further tables.
};

/// \a tables holds the tables that a row may lead on to.
Result<TableResult> rollOn(const RollTable &table, const QList<RollTable> &tables, Roller &dice,
                           const TableThrow &how = {});

} // namespace fyrd
