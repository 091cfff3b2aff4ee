#pragma once

#include "Vocabulary.h"

namespace fyrd {

/// A few lines of an article that show why it was found.
struct Snippet {
    struct Highlight {
        qsizetype start = 0;
        qsizetype length = 0;
    };

    QString text;
    QList<Highlight> highlights;
};

Snippet makeSnippet(const QString &passage, const Query &query);

} // namespace fyrd
