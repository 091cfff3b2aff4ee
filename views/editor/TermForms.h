#pragma once

#include "views/common/Form.h"

namespace fyrd {

// Forms for a scenario's own terms, each of which reads as a sentence.

QWidget *makeCommandsForm(Document &document, Role role);
QWidget *makeEffectsForm(Document &document);
QWidget *makeReservesForm(Document &document);

/// Adds the arrival fields of one unit in reserve, laid out for a narrow form.
void addArrivalFields(Form &form, const ItemId &unit);
/// Returns whatever decides which rows addArrivalFields() adds.
QStringList outlineOfArrival(const Scenario &scenario, const Unit &unit);
void addTokenFields(Form &form, const Marker &shown);

} // namespace fyrd
