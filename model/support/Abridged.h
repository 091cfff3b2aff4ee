#pragma once

#include <QString>

namespace fyrd {

/// At most \a longest characters of \a text, and an ellipsis if that isn't all of it.
inline QString abridged(const QString &text, qsizetype longest)
{
    return text.size() > longest ? text.left(longest).trimmed() + u'…' : text;
}

} // namespace fyrd
