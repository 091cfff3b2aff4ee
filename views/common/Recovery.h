#pragma once

#include <QDateTime>
#include <QStringList>

class QWidget;

namespace fyrd {

enum class Recovery { Recover, Discard, Later };

/// Asks what to do with work that a crash left. Work that can't be opened may only be discarded, or left.
Recovery askAboutRecovery(QWidget *parent, const QString &headline, const QDateTime &keptAt, const QStringList &details,
                          bool canBeOpened);

} // namespace fyrd
