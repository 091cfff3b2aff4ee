#pragma once

#include "views/common/Form.h"

namespace fyrd {

// What the forms for a scenario's terms have in common.

/// Zones, terrain and markers, each under a heading.
QList<Choice> choicesOfPlaces(const Table &table, bool withMarkers);
QList<Choice> choicesOfItems(const Table &table, const QList<ItemId> &ids, const QString &group = {});
/// Lists the units of one side, or of both if there is no \a role.
QList<Choice> choicesOfUnits(const Table &table, std::optional<Role> role);
QList<Choice> choicesOfGoals(const Table &table, const QString &except = {});

/// With a text for the \a last turn, the box goes down to 0, and shows that text there.
QDoubleSpinBox *turnBox(Form &form, const QString &label, const Field<int> &field, const QString &last = {});
/// Offers the least rolls from 2+ to 6+, after \a none, which stands for \a noneValue.
QComboBox *rollBox(Form &form, const QString &label, const Field<int> &field, const QString &none, int noneValue);
/// Offers the edges, as "the north edge", and then \a places. The field holds an edge's id, or # and a place's.
QComboBox *edgeOrPlaceBox(Form &form, const QString &label, const Field<QString> &field, const QList<Choice> &places);

/// Holds a form that is built anew when its \a outline changes, or the name of anything that a term may name.
QWidget *termsHolder(Document &document, const QString &name,
                     const std::function<QStringList(const Scenario &)> &outline,
                     const std::function<void(Form &)> &build);

} // namespace fyrd
