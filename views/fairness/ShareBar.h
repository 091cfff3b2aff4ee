#pragma once

#include "model/playtest/Simulation.h"

#include <QWidget>

namespace fyrd {

/// The attacker's wins from the left, the defender's from the right, and the draws between them.
class ShareBar : public QWidget {
    Q_OBJECT

public:
    explicit ShareBar(QWidget *parent = nullptr);

    /// With no battles, the bar is empty. It is pale while it is disabled.
    void setTotals(const BattleTotals &totals);
    QSize sizeHint() const override;

protected:
    void paintEvent(QPaintEvent *event) override;

private:
    BattleTotals m_totals;
};

} // namespace fyrd
