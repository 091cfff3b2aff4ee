#pragma once

#include "model/editing/Document.h"

class QWidget;

namespace fyrd {

/// The form for whatever is selected or, if nothing is, for the table itself.
QWidget *makePropertyPanel(Document &document);

} // namespace fyrd
