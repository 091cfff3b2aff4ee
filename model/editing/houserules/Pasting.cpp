#include "Pasting.h"

#include "DataLists.h"
#include "DataValues.h"
#include "model/base/Abridged.h"
#include "model/base/Tr.h"

#include <QRegularExpression>

namespace fyrd {

namespace {

constexpr qsizetype mostRows = 500;

QList<QStringList> rowsIn(const QString &cells)
{
    static const QRegularExpression lineEnd("[\r\n]+");
    QList<QStringList> rows;
    for (const QString &line : cells.split(lineEnd)) {
        if (line.trimmed().isEmpty())
            continue;
        QStringList &row = rows.emplaceBack();
        for (const QString &cell : line.split(u'\t')) {
            const QString text = cell.trimmed().remove(QChar::ByteOrderMark);
            row << (text.size() > 1 && text.startsWith(u'"') && text.endsWith(u'"')
                        ? text.sliced(1).chopped(1).replace("\"\"", "\"")
                        : text);
        }
    }
    return rows;
}

const DataField *fieldCalled(const DataList &list, const QString &heading)
{
    const QString wanted = idFor(heading);
    // What a spreadsheet is likely to call the columns that every list has.
    const QString key = QStringList{"troop", "unit", idFor(Tr::tr("Troop"))}.contains(wanted) ? "name"
                        : QStringList{"cost", "points", "pts", idFor(Tr::tr("points"))}.contains(wanted)
                                && std::ranges::count(list.fields, "price", &DataField::key) > 0
                            ? "price"
                        : wanted == "size" ? "models"
                                           : wanted;
    const auto field = std::ranges::find_if(list.fields, [&](const DataField &each) {
        return idFor(each.key) == key || idFor(each.key.section(u'.', -1)) == key || idFor(each.label) == key;
    });
    return field == list.fields.end() || heading.isEmpty() ? nullptr : &*field;
}

/// Gives each heading that the troops' form lacks a stat of its own.
Result<> addStatsFor(GameDraft &draft, const QStringList &headings)
{
    const std::shared_ptr<const LooseGame> loose = draft.tryOut();
    const QList<DataList> lists = dataListsOf(*loose->game, Systems::isBuiltIn(draft.id()));
    const auto stats = std::ranges::find(lists, statsKey, &DataList::key);
    const DataList troops = *loose->game->troopList();
    for (const QString &heading : headings) {
        if (heading.isEmpty() || fieldCalled(troops, heading))
            continue;
        if (stats == lists.end() || !draft.entriesOf(*stats))
            return failure(Tr::tr("These troops have nothing called “%1”.").arg(abridged(heading, 60)));
        draft.addEntry(*stats, heading);
    }
    return {};
}

} // namespace

Result<int> pasteTroops(GameDraft &draft, const QString &cells)
{
    QList<QStringList> rows = rowsIn(cells);
    if (rows.isEmpty() || rows.size() > mostRows)
        return failure(Tr::tr("Copy from 1 to %1 rows of a spreadsheet first.").arg(mostRows));
    GameDraft changed = draft;
    DataList list = *changed.tryOut()->game->troopList();
    const auto namesTroops
        = [&](const QString &heading) { return fieldCalled(list, heading) == list.fields.constData(); };
    const auto header = std::ranges::find_if(
        rows, [&](const QStringList &row) { return row.size() > 1 && std::ranges::any_of(row, namesTroops); });
    QList<std::optional<DataField>> columns(list.fields.begin(), list.fields.end());
    if (header != rows.end()) {
        const QStringList headings = std::move(*header);
        rows.erase(rows.begin(), header + 1); // Whatever is above the headings is a title.
        if (const Result<> added = addStatsFor(changed, headings); !added)
            return failure(added.error());
        list = *changed.tryOut()->game->troopList();
        columns.clear();
        for (const QString &heading : headings) {
            const DataField *field = fieldCalled(list, heading);
            columns << (field ? std::optional(*field) : std::nullopt);
        }
    }
    const qsizetype nameColumn
        = std::ranges::find_if(columns, [](const auto &field) { return field && field->key == "name"; })
          - columns.begin();

    int pasted = 0;
    for (const QStringList &row : std::as_const(rows)) {
        const QString name = row.value(nameColumn);
        const Result<QJsonArray> entries = changed.entriesOf(list);
        if (!entries)
            return failure(entries.error());
        if (name.isEmpty())
            continue;
        const auto namesake = std::find_if(entries->begin(), entries->end(), [&](const QJsonValue &each) {
            return each["name"].toString().compare(name, Qt::CaseInsensitive) == 0;
        });
        const int index = namesake == entries->end() ? changed.addEntry(list, name) : int(namesake - entries->begin());
        QJsonObject troop = changed.entriesOf(list)->at(index).toObject();
        for (qsizetype column = 0; column < std::min(row.size(), columns.size()); ++column) {
            if (columns[column] && !row[column].isEmpty())
                setValueAt(troop, columns[column]->key, valueFrom(*columns[column], row[column]));
        }
        changed.setEntry(list, index, troop);
        ++pasted;
    }
    draft = changed;
    return pasted;
}

} // namespace fyrd
