#pragma once

#include "views/campaign/AftermathPage.h"

namespace fyrd {

// The pages that fill in the battle's report. The last of them enters it in the ledger.

class ResultPage : public AftermathPage {
    Q_OBJECT

public:
    explicit ResultPage(BattleReport &report);

protected:
    LedgerChange build(QWidget *content, const Ledger &ledger) override;
};

class LossesPage : public AftermathPage {
    Q_OBJECT

public:
    explicit LossesPage(BattleReport &report);

protected:
    LedgerChange build(QWidget *content, const Ledger &ledger) override;
};

class FallenPage : public AftermathPage {
    Q_OBJECT

public:
    explicit FallenPage(BattleReport &report);

protected:
    LedgerChange build(QWidget *content, const Ledger &ledger) override;
};

} // namespace fyrd
