#pragma once

#include "model/reference/SearchIndex.h"

#include <QMap>

namespace fyrd {

/// The pages in docs, which are compiled into the program. A link is a page's file name, with any "#heading" after it.
struct UserManual {
    struct Chapter {
        QString file;
        QString title;
        QString markdown;
    };

    /// Has index.md, and then the pages in the order in which that links to them.
    static UserManual load();
    /// What follows "#" in a link to \a heading.
    static QString anchorOf(const QString &heading);

    /// An entry for each section. Its article's id is a link.
    QList<SearchIndex::Entry> searchEntries() const;

    QList<Chapter> chapters;
    QMap<QString, QByteArray> pictures;
};

} // namespace fyrd
