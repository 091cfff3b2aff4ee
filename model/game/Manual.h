#pragma once

#include "GameFolder.h"
#include "model/reference/Article.h"
#include "model/reference/Glossary.h"

#include <QHash>
#include <QMap>

namespace fyrd {

/// What there is to read about a game.
struct Manual {
    static Manual load(const GameFolder &folder);

    QList<Article> articles;
    QList<Section> sections;
    QMap<QString, QByteArray> diagrams; ///< Each diagram's SVG, by the name that articles use.
};

/// Returns the questions by article id. Each copy of questions.json adds questions, and replaces what an article says
/// is absent. Each of Fyrd's own absent rules learns which house rules among \a articles are on its subject.
QHash<QString, Questions> loadQuestions(const GameFolder &folder, const QList<Article> &articles);

} // namespace fyrd
