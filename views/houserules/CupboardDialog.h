#pragma once

#include "model/editing/Document.h"

class QWidget;

namespace fyrd {

/// Asks how many of each piece and figure of the open game the club owns, and saves that among the house rules.
/// Returns whether it did, in which case the games must be read again.
bool editCupboard(QWidget *parent, const Document &document);

} // namespace fyrd
