#pragma once

#include "model/editing/importing/Merging.h"

class QWidget;

namespace fyrd {

/// What an import has put into the house rules, which need to be reloaded.
struct Imported {
    QString game;
    ImportReport report;
};

/// Asks for the files if there are no \a paths, shows what they hold, and saves that in the house rules. Returns
/// nothing if the user cancels, or after reporting a failure. A table goes by default into the \a open game, if it is a
/// club's.
std::optional<Imported> importFiles(QWidget *parent, const Systems &systems, const GameSystem &open, QStringList paths);

/// Shows the clipboard's table, and adds its troops to \a draft if the user accepts them. Returns how many there were.
std::optional<int> pasteTroops(QWidget *parent, GameDraft &draft);

} // namespace fyrd
