#pragma once

#include "GameFolder.h"
#include "model/reference/Article.h"
#include "model/reference/Glossary.h"

#include <QMap>

namespace fyrd {

/// What there is to read about a game.
struct Manual {
    static Manual load(const GameFolder &folder);

    QList<Article> articles;
    QList<Section> sections;
    QMap<QString, QByteArray> diagrams; ///< The SVG of each, by the name that articles use.
};

/// By the article's id. Every copy of questions.json adds its questions, and replaces what an article says is absent.
QHash<QString, Questions> loadQuestions(const GameFolder &folder);

} // namespace fyrd
