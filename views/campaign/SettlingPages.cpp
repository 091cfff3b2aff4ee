#include "SettlingPages.h"

#include "RosterPanel.h"
#include "model/base/Abridged.h"
#include "model/campaign/Listings.h"
#include "model/campaign/Rival.h"
#include "views/common/Actions.h"
#include "views/common/Form.h"
#include "views/common/NumberBox.h"

#include <QAction>
#include <QBoxLayout>
#include <QComboBox>
#include <QFormLayout>
#include <QGridLayout>
#include <QLabel>
#include <QLineEdit>
#include <QTabWidget>

namespace fyrd {

namespace {

LedgerChange oneAfterAnother(const QList<LedgerChange> &changes)
{
    return [changes](Ledger &ledger) {
        Result<> result;
        for (const LedgerChange &change : changes)
            result = result.and_then([&] { return change(ledger); });
        return result;
    };
}

} // namespace

CaptivesPage::CaptivesPage(BattleReport &report)
    : AftermathPage(tr("Captives"),
                    tr("The players agree on a ransom. Without a deal, the captor may hold the hero or kill him."),
                    report)
{
}

QList<CampaignHero> CaptivesPage::captives(const Ledger &ledger) const
{
    QList<CampaignHero> found;
    for (const CampaignWarband &warband : ledger.campaign().warbands) {
        for (const CampaignHero &hero : warband.heroes) {
            // Fyrd settles by itself a bargain in which no player has a part.
            const bool isFyrds
                = warband.rival && (!ledger.campaign().warbandOf(hero.captor) || ransomTermsFor(ledger, hero).asked);
            if (hero.captive && !isFyrds && (sides().contains(warband.id) || sides().contains(hero.captor)))
                found << hero;
        }
    }
    return found;
}

LedgerChange CaptivesPage::build(QWidget *content, const Ledger &ledger)
{
    enum Deal { Held, Ransomed, Killed };
    auto *grid = new QGridLayout(content);
    QList<LedgerChange> deals;
    for (const CampaignHero &hero : captives(ledger)) {
        const CampaignWarband &own = *ledger.campaign().warbandOf(hero.id);
        const QString name = ledger.nameOf(hero.id);
        auto *deal = new QComboBox;
        deal->setAccessibleName(name);
        deal->addItems({tr("Held"), tr("Ransomed"), tr("Put to death")});
        auto *ransom = new NumberBox(0, CampaignWarband::maxTreasury, 0, u' ' + ledger.game().catalogue().currency);
        ransom->setAccessibleName(tr("Ransom for %1").arg(name));

        QString text = tr("%1, held by %2. %3 has %4.")
                           .arg(name, ledger.nameOf(hero.captor), own.name, QString::number(own.treasury));
        const RansomTerms terms = ransomTermsFor(ledger, hero);
        if (terms.asked) {
            text += u' ' + tr("%1 asks %2.").arg(ledger.nameOf(hero.captor), QString::number(*terms.asked));
            deal->removeItem(Killed);
        } else if (terms.offered) {
            text += u' ' + tr("%1 offers %2.").arg(own.name, QString::number(*terms.offered));
        }
        ransom->setValue(terms.asked.value_or(terms.offered.value_or(0)));
        const int row = grid->rowCount();
        grid->addWidget(plainLabel(text), row, 0);
        grid->addWidget(deal, row, 1);
        grid->addWidget(ransom, row, 2);
        deals << [=, id = hero.id](Ledger &after) {
            ransom->setEnabled(deal->currentIndex() == Ransomed);
            return deal->currentIndex() == Ransomed ? after.ransom(id, int(ransom->value()))
                   : deal->currentIndex() == Killed ? after.execute(id)
                                                    : Result<>();
        };
    }
    grid->setColumnStretch(0, 1);
    grid->setRowStretch(grid->rowCount(), 1);
    return oneAfterAnother(deals);
}

SuccessionPage::SuccessionPage(BattleReport &report)
    : AftermathPage(tr("A new leader"), tr("A hero is promoted, and the warband pays for a new hero in his place."),
                    report)
{
}

QList<CampaignWarband> SuccessionPage::leaderless(const Ledger &ledger) const
{
    QList<CampaignWarband> warbands = ledger.campaign().warbands;
    warbands.removeIf([&](const CampaignWarband &warband) {
        return !sides().contains(warband.id) || warband.rival || !ledger.isLeaderless(warband)
               || ledger.heirsOf(warband).isEmpty();
    });
    return warbands;
}

LedgerChange SuccessionPage::build(QWidget *content, const Ledger &ledger)
{
    auto *form = new QFormLayout(content);
    QList<LedgerChange> successions;
    for (const CampaignWarband &warband : leaderless(ledger)) {
        QComboBox *heir = comboOf(heirsOf(ledger, warband));
        auto *name = new QLineEdit;
        heir->setAccessibleName(tr("Heir"));
        name->setAccessibleName(tr("The new hero's name"));
        form->addRow(headingLabel(warband.name));
        form->addRow(heir->accessibleName(), heir);
        form->addRow(name->accessibleName(), name);
        successions << [=, id = warband.id](Ledger &after) { return after.succeed(id, chosenId(heir), name->text()); };
    }
    return oneAfterAnother(successions);
}

SpendingPage::SpendingPage(BattleReport &report)
    : AftermathPage(tr("Recruits and skills"), tr("Spend the booty now, or keep it: you can also buy between battles."),
                    report)
{
}

LedgerChange SpendingPage::build(QWidget *content, const Ledger &ledger)
{
    // Purchases outlast a look at the earlier pages, if nothing was changed there.
    if (m_purchases.isEmpty() || m_before != ledger.campaign()) {
        m_before = ledger.campaign();
        m_purchases = {ledger};
        for (const QString &warband : sides()) {
            if (ledger.campaign().warbandOf(warband)->rival)
                settleAffairs(m_purchases.first(), warband);
        }
    }
    QAction *undo = makeAction(content, {"undo", tr("Undo the Last Purchase")}, [this] {
        m_purchases.removeLast();
        refresh();
    });
    auto *tabs = new QTabWidget;
    (new QVBoxLayout(content))->addWidget(tabs);
    QMap<QString, RosterPanel *> rosters;
    const QStringList rivalsDeeds = m_purchases.first().chronicle().mid(ledger.chronicle().size());
    if (!rivalsDeeds.isEmpty())
        content->layout()->addWidget(plainLabel("• " + abridged(rivalsDeeds, 8).join("\n• ")));
    for (const QString &warband : sides()) {
        if (ledger.campaign().warbandOf(warband)->rival)
            continue;
        RosterPanel *roster = rosters[warband] = new RosterPanel({undo});
        tabs->addTab(roster, ledger.nameOf(warband).replace(u'&', "&&"));
        connect(roster, &RosterPanel::changed, this, [this](const QString &, const Ledger &changed) {
            m_purchases << changed;
            refresh();
        });
    }
    tabs->setHidden(rosters.isEmpty());
    return [=, this](Ledger &after) {
        after = m_purchases.last();
        undo->setEnabled(m_purchases.size() > 1);
        for (const auto &[warband, roster] : rosters.asKeyValueRange())
            roster->display(after, warband);
        return Result<>();
    };
}

SummaryPage::SummaryPage(BattleReport &report)
    : AftermathPage(tr("For the chronicle"), tr("All this is entered as one step, which can be taken back."), report)
{
}

LedgerChange SummaryPage::build(QWidget *content, const Ledger &ledger)
{
    auto *layout = new QVBoxLayout(content);
    layout->addWidget(plainLabel("• " + ledger.chronicle().join("\n• ")));
    for (const QString &warband : sides())
        layout->addWidget(headingLabel(ledger.nameOf(warband) + " · "
                                       + describeWarband(ledger, *ledger.campaign().warbandOf(warband))));
    layout->addStretch();
    return [](Ledger &) { return Result<>(); };
}

} // namespace fyrd
