#pragma once

#include <QList>
#include <QString>

class QLayout;
class QWidget;

namespace fyrd {

/// A row that reads as a sentence: each of %1 to %9 in \a text stands for one of the \a widgets.
QLayout *sentenceRow(const QString &text, const QList<QWidget *> &widgets);

} // namespace fyrd
