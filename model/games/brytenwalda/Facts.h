#pragma once

#include "Lists.h"
#include "model/game/Catalogue.h"

namespace fyrd::brytenwalda {

/// The Markdown for {{name}} in an article, from the lists.
std::optional<QString> factFor(const Lists &lists, const Catalogue &catalogue, const QString &article,
                               const QString &name);

} // namespace fyrd::brytenwalda
