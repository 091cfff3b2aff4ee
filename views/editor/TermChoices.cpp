#include "views/editor/TermChoices.h"

#include "model/base/Abridged.h"
#include "model/base/Tr.h"
#include "model/table/TermNames.h"

#include <QComboBox>
#include <QDoubleSpinBox>

namespace fyrd {

namespace {

QStringList outlineOfTargets(const Table &table)
{
    QStringList parts;
    for (const Table::Region &region : table.regions)
        parts << region.id << region.title;
    for (const Table::Piece &piece : table.pieces)
        parts << piece.id << piece.title();
    for (const Marker &marker : table.scenario.markers)
        parts << marker.id << marker.kind << marker.label << tokenLookIds(marker.look);
    for (const Force &force : table.scenario.forces) {
        for (const Unit &unit : force.units)
            parts << unit.id << unit.name << unit.troop;
    }
    return parts;
}

} // namespace

QList<Choice> choicesOfItems(const Table &table, const QList<ItemId> &ids, const QString &group)
{
    QList<Choice> choices;
    const QHash<ItemId, QString> titles = table.distinctTitles();
    for (const ItemId &id : ids) {
        if (titles.contains(id))
            choices << Choice{.id = id, .name = abridged(titles[id], 60), .group = group};
    }
    return choices;
}

QList<Choice> choicesOfPlaces(const Table &table, bool withMarkers)
{
    return choicesOfItems(table, idsOf(table.regions), Tr::tr("Zones"))
           + choicesOfItems(table, idsOf(table.pieces), Tr::tr("Terrain"))
           + choicesOfItems(table, withMarkers ? idsOf(table.scenario.markers) : QStringList(), Tr::tr("Markers"));
}

QList<Choice> choicesOfUnits(const Table &table, std::optional<Role> role)
{
    QList<ItemId> ids;
    for (const Force &force : table.scenario.forces)
        ids += role.value_or(force.role) == force.role ? idsOf(force.units) : QStringList();
    return choicesOfItems(table, ids);
}

QList<Choice> choicesOfGoals(const Table &table, const QString &except)
{
    const TermNames names(table);
    QList<Choice> choices;
    for (const Goal &goal : table.scenario.goals) {
        if (goal.id != except)
            choices << Choice{goal.id, abridged(names.goal(goal), 60)};
    }
    return choices;
}

QDoubleSpinBox *turnBox(Form &form, const QString &label, const Field<int> &field, const QString &last)
{
    QDoubleSpinBox *box = form.integer(label, field, last.isEmpty() ? 1 : 0, Scenario::maxTurns);
    box->setSpecialValueText(last);
    return box;
}

QComboBox *rollBox(Form &form, const QString &label, const Field<int> &field, const QString &none, int noneValue)
{
    QList<Choice> rolls{{QString::number(noneValue), none}};
    for (int face = 2; face <= 6; ++face)
        rolls << Choice{QString::number(face), Tr::tr("a roll of %1+").arg(face)};
    return form.choice(label,
                       {[field](const Scenario &scenario) { return QString::number(field.get(scenario)); },
                        [field](Scenario &scenario, const QString &face) { field.set(scenario, face.toInt()); }},
                       rolls);
}

QComboBox *edgeOrPlaceBox(Form &form, const QString &label, const Field<QString> &field, const QList<Choice> &places)
{
    QList<Choice> choices;
    for (const Choice &edge : choicesOfEnum(edgeIds))
        choices << Choice{edge.id, Tr::tr("the %1 edge").arg(edge.name)};
    for (const Choice &place : places)
        choices << Choice{.id = u'#' + place.id, .name = place.name, .group = place.group};
    return form.choice(label, field, choices);
}

QWidget *termsHolder(Document &document, const QString &name,
                     const std::function<QStringList(const Scenario &)> &outline,
                     const std::function<void(Form &)> &build)
{
    auto *holder = new FormHolder(
        document, [&document, outline] { return outline(document.scenario()) + outlineOfTargets(document.table()); },
        build);
    holder->setAccessibleName(name);
    holder->setHorizontalScrollBarPolicy(Qt::ScrollBarAsNeeded);
    return holder;
}

} // namespace fyrd
