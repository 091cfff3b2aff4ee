#pragma once

#include "model/editing/houserules/GameDraft.h"

class QWidget;

namespace fyrd {

/// Builds a roll without code, showing its odds and its program as it is filled in. Returns whether the user added it.
/// The \a draft must have troops.
bool askForRoll(QWidget *parent, GameDraft &draft);

} // namespace fyrd
