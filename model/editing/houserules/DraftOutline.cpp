#include "DraftOutline.h"

#include "DataLists.h"
#include "model/base/Tr.h"

namespace fyrd {

namespace {

/// The field whose key is \a place, or begins it, or is begun by it.
const DataField *fieldAt(const DataList &list, const QString &place)
{
    const auto found = std::ranges::find_if(list.fields, [&](const DataField &field) {
        return (place + u'.').startsWith(field.key + u'.') || field.key.startsWith(place + u'.');
    });
    return found == list.fields.end() ? nullptr : &*found;
}

} // namespace

DraftOutline::DraftOutline(const GameDraft &draft)
    : game(draft.tryOut())
    , lists(dataListsOf(*game->game, Systems::isBuiltIn(draft.id())))
    , faults(GameDraft::faultsOf(*game))
    , m_draft(draft)
{
}

QStringList DraftOutline::articleFiles() const
{
    QStringList files = m_draft.files().keys();
    files.removeIf([](const QString &file) { return !file.startsWith("articles/"); });
    return files;
}

std::optional<DraftOutline::Place> DraftOutline::placeOf(const GameDraft::Fault &fault) const
{
    if (const qsizetype article = articleFiles().indexOf(fault.file); article >= 0)
        return Place{int(lists.size()), int(article)};
    std::optional<Place> inFile;
    for (int index = 0; index < lists.size(); ++index) {
        const DataList &list = lists[index];
        if (list.file == fault.file
            && (list.key.isEmpty() ? fieldAt(list, fault.list) != nullptr : list.key == fault.list))
            return Place{index, list.key.isEmpty() ? -1 : fault.entry};
        if (list.file == fault.file && !inFile)
            inFile = {index};
        const QJsonArray procedures
            = list.key == proceduresKey ? m_draft.entriesOf(list).value_or(QJsonArray()) : QJsonArray();
        for (int entry = 0; entry < procedures.size(); ++entry) {
            if (procedures[entry]["program"].toString().toLower() == fault.file)
                return Place{index, entry};
        }
    }
    return inFile;
}

QString DraftOutline::fieldOf(const GameDraft::Fault &fault) const
{
    const std::optional<Place> place = placeOf(fault);
    if (!place || isArticles(*place) || lists[place->list].file != fault.file)
        return {};
    const DataField *field = fieldAt(lists[place->list], lists[place->list].key.isEmpty() ? fault.list : fault.field);
    return field ? field->key : QString();
}

QString DraftOutline::describe(const GameDraft::Fault &fault) const
{
    const QString key = fieldOf(fault);
    if (key.isEmpty())
        return fault.text;
    const Place place = *placeOf(fault);
    const DataList &list = lists[place.list];
    const QString owner = m_draft.entriesOf(list).value_or(QJsonArray()).at(place.entry)["name"].toString(list.title);
    return Tr::tr("%1: “%2” %3").arg(owner, fieldAt(list, key)->label, fault.complaint);
}

QList<QStringList> DraftOutline::names() const
{
    QList<QStringList> sections;
    for (const DataList &list : lists) {
        QStringList &names = sections.emplaceBack(QStringList{list.title});
        for (const auto &entry : list.key.isEmpty() ? QJsonArray() : m_draft.entriesOf(list).value_or(QJsonArray()))
            names << entry.toObject()["name"].toString(entry.toObject()["id"].toString());
    }
    sections << QStringList{Tr::tr("Articles")};
    for (const QString &file : articleFiles())
        sections.last() << parseArticle(m_draft.files()[file]).value_or(Article{.title = file}).title;
    return sections;
}

} // namespace fyrd
