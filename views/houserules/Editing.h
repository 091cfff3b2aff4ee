#pragma once

#include <QString>

class QWidget;

namespace fyrd {

class Document;

// The ways into the house-rules editor, which keeps copies of its drafts under dataFolder. Those that open it return
// whether the house rules need to be reloaded.

/// Offers any draft that a crash left, and then opens the editor.
bool editHouseRules(QWidget *parent, const Document &document, const QString &dataFolder);
/// Opens the editor only if a crash left a draft, and the user wants it back.
bool recoverHouseRules(QWidget *parent, const Document &document, const QString &dataFolder);

/// Asks, then replaces the game that the scenario carries with the house rules' copy, which the scenario must fit.
void offerOwnCopyOfGame(QWidget *parent, Document &document);

} // namespace fyrd
