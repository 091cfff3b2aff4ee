#pragma once

#include "views/common/Form.h"

namespace fyrd {

// Forms for a scenario's own terms, each of which reads as a sentence.

QWidget *makeGoalsForm(Document &document);
QWidget *makeEffectsForm(Document &document);
QWidget *makeReservesForm(Document &document);

/// The same for one unit in reserve, in a narrow form.
void addArrivalFields(Form &form, const ItemId &unit);

} // namespace fyrd
