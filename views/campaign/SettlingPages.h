#pragma once

#include "views/campaign/AftermathPage.h"

namespace fyrd {

// The pages that follow the battle's entry in the ledger.

class CaptivesPage : public AftermathPage {
    Q_OBJECT

public:
    explicit CaptivesPage(BattleReport &report);
    bool isNeeded(const Ledger &ledger) const override { return !captives(ledger).isEmpty(); }

protected:
    LedgerChange build(QWidget *content, const Ledger &ledger) override;

private:
    /// Returns the captive heroes that either side has lost, or holds.
    QList<CampaignHero> captives(const Ledger &ledger) const;
};

class SuccessionPage : public AftermathPage {
    Q_OBJECT

public:
    explicit SuccessionPage(BattleReport &report);
    bool isNeeded(const Ledger &ledger) const override { return !leaderless(ledger).isEmpty(); }

protected:
    LedgerChange build(QWidget *content, const Ledger &ledger) override;

private:
    QList<CampaignWarband> leaderless(const Ledger &ledger) const;
};

class SpendingPage : public AftermathPage {
    Q_OBJECT

public:
    explicit SpendingPage(BattleReport &report);

protected:
    LedgerChange build(QWidget *content, const Ledger &ledger) override;

private:
    Campaign m_before;
    QList<Ledger>
        m_purchases; ///< The ledger once the rivals have spent, and then after each of the players' purchases.
};

class SummaryPage : public AftermathPage {
    Q_OBJECT

public:
    explicit SummaryPage(BattleReport &report);

protected:
    LedgerChange build(QWidget *content, const Ledger &ledger) override;
};

} // namespace fyrd
