#pragma once

#include <QJsonObject>
#include <QWidget>

namespace fyrd {

/// A play aid or a roll table on the Dice page.
class RollingPanel : public QWidget {
    Q_OBJECT

public:
    using QWidget::QWidget;

signals:
    void logged(const QString &entry);
    /// Carries the state that the panel needs, when it is next made, to go on from here.
    void remembered(const QJsonObject &memory);
    void articleRequested(const QString &article);
};

} // namespace fyrd
