#pragma once

#include "GameFolder.h"
#include "model/reference/Article.h"

#include <QMap>

namespace fyrd {

/// What there is to read about a game.
struct Manual {
    static Manual load(const GameFolder &folder);

    QList<Article> articles;
    QList<Section> sections;
    QMap<QString, QByteArray> diagrams; ///< The SVG of each, by the name that articles use.
};

} // namespace fyrd
