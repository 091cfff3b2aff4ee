#pragma once

#include "Abridged.h"

#include <QString>
#include <QTextDocument>

namespace fyrd {

/// Item data that Fyrd's models offer beyond Qt's own.
enum ItemRole {
    DetailRole = Qt::UserRole + 1, ///< Secondary text.
    FigureRole, ///< A short figure at the end of a row, which is never cut.
    ArticleRole, ///< The id or path of the article about the item.
};

/// A tooltip that shows \a text as it is, wrapped, whatever markup it seems to hold.
inline QString plainToolTip(const QString &text)
{
    return text.isEmpty() ? text : Qt::convertFromPlainText(abridged(text, 1000), Qt::WhiteSpaceNormal);
}

} // namespace fyrd
