#include "model/table/TermNames.h"

#include "model/base/Abridged.h"
#include "model/base/Language.h"
#include "model/base/Tr.h"

namespace fyrd {

namespace {

constexpr qsizetype longestName = 120;
constexpr qsizetype mostNamed = 24;

/// Lists the \a names of the first few of \a count things.
QString listOfFirst(QStringList names, qsizetype count)
{
    if (count > names.size())
        names << Tr::tr("%n more", nullptr, int(count - names.size()));
    return listInWords(names);
}

} // namespace

TermNames::TermNames(const Table &table)
    : m_table(table)
    , m_titles(table.distinctTitles())
{
}

QString TermNames::titleOr(const ItemId &id, const QString &unknown) const
{
    const QString title = abridged(m_titles.value(id).simplified(), longestName);
    return title.isEmpty() ? unknown : title;
}

QString TermNames::titlesOr(const QList<ItemId> &ids, const QString &unknown) const
{
    QStringList names;
    for (const ItemId &id : ids.mid(0, mostNamed))
        names << titleOr(id, unknown);
    return listOfFirst(names, ids.size());
}

QString TermNames::place(const ItemId &id) const
{
    return titleOr(id, Tr::tr("a place that is not on the table"));
}

QString TermNames::units(const QList<ItemId> &ids) const
{
    return titlesOr(ids, Tr::tr("a unit that is not on the table"));
}

QString TermNames::tokens(const QList<ItemId> &ids) const
{
    return titlesOr(ids, Tr::tr("a token that is not on the map"));
}

QString TermNames::goal(const Goal &goal) const
{
    const QString name = abridged(goal.name.simplified(), longestName);
    return name.isEmpty() ? Tr::tr("Goal %1").arg(idsOf(m_table.scenario.goals).indexOf(goal.id) + 1) : name;
}

QString TermNames::goals(const QStringList &ids) const
{
    QStringList names;
    for (const QString &id : ids.mid(0, mostNamed)) {
        const Goal *named = findById(m_table.scenario.goals, id);
        names << (named ? Tr::tr("“%1”").arg(goal(*named)) : Tr::tr("a goal that is not listed"));
    }
    return listOfFirst(names, ids.size());
}

QString TermNames::edges(const QList<Edge> &edges)
{
    QStringList names;
    for (const Edge edge : edges)
        names << nameOf(edge);
    const QString last = names.takeLast();
    return Tr::tr("the %1 edge").arg(names.isEmpty() ? last : Tr::tr("%1 or %2").arg(names.join(", "), last));
}

} // namespace fyrd
