#pragma once

#include <QStringList>
#include <QStringLiteral>

namespace fyrd {

/// At most \a longest characters of \a text, and an ellipsis if that isn't all of it.
inline QString abridged(const QString &text, qsizetype longest)
{
    if (text.size() <= longest)
        return text;
    return text.left(text[longest].isLowSurrogate() ? longest - 1 : longest).trimmed() + u'…';
}

/// At most \a most of \a items, and an ellipsis as one more if that isn't all of them.
inline QStringList abridged(const QStringList &items, qsizetype most)
{
    return items.size() > most ? items.first(most) << QStringLiteral("…") : items;
}

} // namespace fyrd
