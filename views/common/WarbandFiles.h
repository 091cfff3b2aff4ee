#pragma once

#include "model/editing/Document.h"
#include "model/scenario/ScenarioFile.h"

class QWidget;

namespace fyrd {

// Each of these asks for a file, and reports any failure.

void saveWarband(QWidget *parent, const Document &document, Role role);
std::optional<Warband> askForWarband(QWidget *parent, const GameSystem &game);
/// Replaces that side's warband, as one undoable step.
void loadWarband(QWidget *parent, Document &document, Role role);

/// Shows what repricings() found, if it found anything.
void reportRepricings(QWidget *parent, const QStringList &changes);

} // namespace fyrd
