#pragma once

#include "model/editing/Document.h"

class QWidget;

namespace fyrd {

/// The scenario's goals and its ending, each of which reads as a sentence.
QWidget *makeGoalsForm(Document &document);

} // namespace fyrd
