#pragma once

#include "Flow.h"
#include "model/output/handout/RulesText.h"

namespace fyrd {

/// Sets each article under a full heading, which is bookmarked with the article's id.
Galley typesetArticles(const Typesetter &setter, const RulesPart &part, const QMap<QString, QByteArray> &diagrams);
/// Sets the rules under small headings, for use during play.
Galley typesetRules(const Typesetter &setter, const QList<RulesPart> &parts);
Galley typesetSummaries(const Typesetter &setter, const QList<RulesPart> &parts);

/// Fills a copy of \a empty with the contents, the articles and the roll tables.
Flow flowRulebook(const Flow &empty, const WholeRules &book);

} // namespace fyrd
