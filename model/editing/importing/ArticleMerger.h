#pragma once

#include "ImportedGame.h"
#include "model/editing/houserules/GameDraft.h"

#include <QHash>
#include <QJsonObject>
#include <QSet>

namespace fyrd {

/// Puts imported rules into a draft as articles, and spares those that the user has written, changed or removed.
class ArticleMerger {
public:
    /// The \a record is what finish() last gave.
    ArticleMerger(GameDraft &draft, QJsonObject record, QStringList &skipped);

    /// Returns the article's id, or nothing if the user has removed it.
    QString put(const ImportedRule &rule);
    /// Lists the new articles in the contents, and returns the record.
    QJsonObject finish();

private:
    GameDraft &m_draft;
    QJsonObject m_record;
    QStringList &m_skipped;
    QSet<QString> m_ids;
    QHash<QString, int> m_namesakes;
    QMap<QString, QStringList> m_added; ///< The new articles, by their section.
};

} // namespace fyrd
