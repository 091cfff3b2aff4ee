#pragma once

#include "model/handout/Edition.h"
#include "model/reference/Glossary.h"
#include "model/support/Result.h"

#include <functional>
#include <stop_token>

namespace fyrd {

// Single HTML files for a phone. They work offline, and can be read where scripts don't run.

/// How a caller follows work that may take seconds, and calls it off.
struct Patience {
    std::stop_token stop;
    std::function<void(double)> report; ///< It is told the share that is done.
};

bool isWebPage(const QString &path);

Result<QByteArray> scenarioPage(const GameSystem &game, const Scenario &scenario, const Edition &edition,
                                const QList<Slang> &glossary, const Patience &patience = {});
QByteArray rulebookPage(const GameSystem &game, const Rulings &rulings, const QList<Slang> &glossary);

} // namespace fyrd
