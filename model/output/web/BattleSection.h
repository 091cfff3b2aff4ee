#pragma once

#include "MatterHtml.h"
#include "PageFrame.h"
#include "model/output/handout/Handout.h"

namespace fyrd {

/// What a browser knows a unit by. Unlike its tag, this lasts when the unit is renamed, or others come and go.
QString keyOf(const Unit &unit);

/// Adds the turn track, and the rosters with their casualty boxes.
void addBattle(PageFrame &page, const Handout &handout, const HtmlSetter &setter);

} // namespace fyrd
