#pragma once

#include "model/base/Progress.h"
#include "model/base/Result.h"
#include "model/output/handout/Edition.h"
#include "model/reference/Glossary.h"

namespace fyrd {

// Single HTML files for a phone. They work offline, and can be read where scripts don't run.

bool isWebPage(const QString &path);

Result<QByteArray> scenarioPage(const GameSystem &game, const Scenario &scenario, const Edition &edition,
                                const QList<Slang> &glossary, const Progress &progress = {});
QByteArray rulebookPage(const GameSystem &game, const Rulings &rulings, const QList<Slang> &glossary);

} // namespace fyrd
