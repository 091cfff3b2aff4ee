#pragma once

#include "views/common/Form.h"

namespace fyrd {

// Forms for a scenario's own terms, each of which reads as a sentence.

QWidget *makeGoalsForm(Document &document);
QWidget *makeEffectsForm(Document &document);
QWidget *makeReservesForm(Document &document);

/// Adds the arrival fields of one unit in reserve, laid out for a narrow form.
void addArrivalFields(Form &form, const ItemId &unit);

} // namespace fyrd
