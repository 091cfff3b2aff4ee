#pragma once

#include "model/battle/BattleTable.h"

#include <QTextBrowser>

namespace fyrd {

/// Where the figures on a real table must go, after all that has happened since a player last replied.
class FiguresPanel : public QTextBrowser {
    Q_OBJECT

public:
    FiguresPanel();

    /// The panel hides if there is nothing to do, or no real table.
    void refresh(const BattleTable &shown, const BattleAccount &account);

    QSize sizeHint() const override;
    QSize minimumSizeHint() const override { return {}; }
};

} // namespace fyrd
