#include "TroopTable.h"

#include "model/base/Abridged.h"
#include "model/base/Tr.h"
#include "model/editing/houserules/DataValues.h"

#include <algorithm>

namespace fyrd {

namespace {

using Use = TroopTable::Column::Use;

bool hasField(const DataList &form, const QString &key)
{
    return std::ranges::count(form.fields, key, &DataField::key) > 0;
}

/// The key of the field that \a heading names, or nothing.
QString keyCalled(const DataList &form, const QString &heading)
{
    const QString wanted = foldedName(heading);
    for (const DataField &field : form.fields) {
        // A table's special rules are seldom articles yet, and as notes none of them is lost.
        if (field.key == "rules")
            continue;
        if (foldedName(field.label) == wanted || foldedName(field.key) == wanted
            || foldedName(field.key) == "stats " + wanted)
            return field.key;
    }
    // The English words are understood in every language.
    const auto wordsOf = [](const char *words) { return (words + QString(u',') + Tr::tr(words)).split(u','); };
    for (const auto &[key, words] :
         {std::pair("name",
                    QT_TRANSLATE_NOOP("fyrd::Tr",
                                      "unit, troop, troops, unit name, troop name, model name, troop type, unit type")),
          {"price", QT_TRANSLATE_NOOP("fyrd::Tr", "cost, points, pts, pt, points cost, points value, points each, "
                                                  "points per model, cost per model, pts model")},
          {"unitPrice",
           QT_TRANSLATE_NOOP("fyrd::Tr", "unit cost, unit points, points per unit, cost per unit, pts unit")},
          {"models", QT_TRANSLATE_NOOP("fyrd::Tr", "size, unit size, figures, figs, number of models")},
          {"faction", QT_TRANSLATE_NOOP("fyrd::Tr", "army, nation")}}) {
        if (hasField(form, key)
            && std::ranges::any_of(wordsOf(words), [&](const QString &word) { return foldedName(word) == wanted; }))
            return key;
    }
    return {};
}

/// The place of the row of headings, or -1. Whatever is above it is a title.
qsizetype headerOf(const Cells &rows, const DataList &form)
{
    constexpr qsizetype longestTitle = 10;
    const bool isOneColumn = std::ranges::all_of(rows, [](const QStringList &row) { return row.size() == 1; });
    const auto namesTroops = [&](const QString &cell) { return keyCalled(form, cell) == "name"; };
    qsizetype firstOfWords = -1;
    for (qsizetype index = 0; index < std::min(longestTitle, rows.size()); ++index) {
        const QStringList &row = rows[index];
        const bool isWide = row.size() - row.count(QString()) > 1;
        if ((isWide || isOneColumn) && std::ranges::any_of(row, namesTroops))
            return index;
        if (std::ranges::any_of(row, looksLikeStat) && isWide)
            return firstOfWords;
        if (isWide && firstOfWords < 0)
            firstOfWords = index;
    }
    return -1;
}

QStringList cellsOfColumn(const Cells &rows, qsizetype column)
{
    QStringList cells;
    for (const QStringList &row : rows)
        cells << row.value(column);
    return cells;
}

} // namespace

bool TroopTable::takesNewStats(const DataList &form)
{
    return hasField(form, "notes");
}

Result<TroopTable> TroopTable::read(const QString &text, const DataList &form)
{
    const Result<Cells> cells = parseCells(text, ImportedGame::maxTroops);
    if (!cells || cells->isEmpty())
        return failure(cells ? Tr::tr("the table has no rows") : cells.error());
    const qsizetype header = headerOf(*cells, form);
    const QStringList headings = cells->value(header);
    TroopTable table{.rows = cells->mid(header + 1)};
    table.rows.removeAll(headings);

    const qsizetype width = std::ranges::max(*cells, {}, &QStringList::size).size();
    QStringList keys;
    for (qsizetype index = 0; index < width; ++index) {
        const QString key = header < 0                        ? form.fields.value(index).key
                            : headings.value(index).isEmpty() ? QString()
                                                              : keyCalled(form, headings[index]);
        keys << (keys.contains(key) ? QString() : key);
    }
    for (qsizetype index = 0; index < width; ++index) {
        const QStringList own = cellsOfColumn(table.rows, index);
        const QString heading = headings.value(index).simplified();
        Column &column = table.columns.emplaceBack(
            Column{heading.isEmpty() ? Tr::tr("Column %1").arg(index + 1) : heading, Use::Field, keys[index]});
        if (!column.key.isEmpty())
            continue;
        if (!keys.contains("name") && !holdStats(own))
            column.key = keys[index] = "name";
        else if (!takesNewStats(form) || own.count(QString()) == own.size())
            column.use = Use::Nothing;
        else if (holdStats(own))
            column.use = Use::NewStat;
        else
            column.key = "notes";
    }
    return table;
}

void TroopTable::setUse(qsizetype column, Use use, const QString &key)
{
    for (Column &other : columns) {
        if (use == Use::Field && other.key == key && key != "notes")
            other = {other.heading};
    }
    columns[column] = {columns[column].heading, use, key};
}

Result<ImportedGame> TroopTable::troops() const
{
    if (std::ranges::count(columns, "name", &Column::key) == 0)
        return failure(Tr::tr("no column holds the troops' names"));
    const bool labelsNotes = std::ranges::count(columns, "notes", &Column::key) > 1;
    ImportedGame game;
    for (qsizetype index = 0; index < columns.size(); ++index) {
        if (columns[index].use == Use::Nothing && cellsOfColumn(rows, index).count(QString()) < rows.size())
            game.skipped << Tr::tr("The column “%1” was left out.").arg(abridged(columns[index].heading, 60));
    }
    for (const QStringList &row : rows) {
        ImportedTroop troop;
        QStringList notes;
        for (qsizetype index = 0; index < row.size(); ++index) {
            const auto &[heading, use, key] = columns[index];
            const QString &cell = row[index];
            if (use == Use::NewStat)
                troop.stats << ImportedTroop::Stat{heading, cell.simplified()};
            else if (use == Use::Nothing || cell.isEmpty() || (key == "notes" && isDash(cell)))
                continue;
            else if (key == "notes")
                notes << (labelsNotes ? Tr::tr("%1: %2").arg(heading, cell) : cell);
            else
                (key == "name" ? troop.name : key == "faction" ? troop.faction : troop.fields[key]) = cell.simplified();
        }
        if (!notes.isEmpty())
            troop.fields["notes"] = notes.join("; ");

        const QString shown = abridged(row.join(u' ').simplified(), 60);
        if (troop.name.isEmpty())
            game.skipped << Tr::tr("The row “%1” was left out, since it has no name.").arg(shown);
        else if (columns.size() > 2 && row.size() - row.count(QString()) == 1)
            game.skipped << Tr::tr("The row “%1” was left out, since it seems to be a heading.").arg(shown);
        else if (QStringList{"total", "totals", "subtotal", "grand total"}.contains(foldedName(troop.name)))
            game.skipped << Tr::tr("The row “%1” was left out, since it seems to be a sum.").arg(shown);
        else
            game.troops << troop;
    }
    return game;
}

} // namespace fyrd
