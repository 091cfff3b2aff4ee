#pragma once

#include "Table.h"

#include <QHash>
#include <QStringList>

namespace fyrd {

/// What the sentences about a table's terms call its items and its goals. They are in plain text, and name only what
/// the table's reader may know: a secret reads as something that has been deleted does.
class TermNames {
public:
    explicit TermNames(const Table &table);

    const Table &table() const { return m_table; }
    QString place(const ItemId &id) const;
    QString units(const QList<ItemId> &ids) const;
    QString tokens(const QList<ItemId> &ids) const;
    /// The goal's name, or else “Goal 2”.
    QString goal(const Goal &goal) const;
    /// The goals' names, each in quotation marks.
    QString goals(const QStringList &ids) const;
    /// "the north edge", or "the north or east edge".
    static QString edges(const QList<Edge> &edges);

private:
    QString titleOr(const ItemId &id, const QString &unknown) const;
    QString titlesOr(const QList<ItemId> &ids, const QString &unknown) const;

    const Table &m_table;
    QHash<ItemId, QString> m_titles;
};

} // namespace fyrd
