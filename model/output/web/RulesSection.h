#pragma once

#include "PageFrame.h"
#include "model/output/handout/RulesText.h"
#include "model/reference/Glossary.h"

namespace fyrd {

/// Adds the contents, every article, the roll tables and the search. \a foremost are listed before the contents.
void addRules(PageFrame &page, const WholeRules &book, const QList<Slang> &glossary,
              const QList<RulesPart> &foremost = {});

} // namespace fyrd
