#include "model/campaign/Rival.h"
#include "tests/support/Feud.h"
#include "tests/support/Fixtures.h"
#include "tests/support/Suite.h"

#include <QTemporaryDir>
#include <QTest>

namespace fyrd::test {

class RivalTest : public QObject {
    Q_OBJECT

    /// Elmet has lost a battle and two units, and its chieftain is a captive of the Hwicce.
    static Ledger afterCapture(const QStringList &rivals)
    {
        Ledger ledger = feud();
        for (const QString &name : rivals)
            mustWork(ledger.entrust(idOf(ledger, name), CommanderKind::Steady));
        mustWork(fight(ledger, {.left = {{"Aulue", 0}}, .dice = {{"Aulue", {2}}, {"Ceredig", {3}}}}));
        return ledger;
    }

    static const CampaignHero &ceredig(const Ledger &ledger)
    {
        const QString id = idOf(ledger, "Ceredig");
        return *findById(ledger.campaign().warbandOf(id)->heroes, id);
    }

private slots:
    void itMakesUpItsLossesFirstAndNeverOverspends()
    {
        const QTemporaryDir folder;
        const CampaignFile file = feudAt(folder.filePath("feud.fyrdcamp"));
        for (int gift = 250; gift <= 3000; gift += 250) {
            Ledger ledger = file.ledger();
            const QString elmet = idOf(ledger, "Elmet");
            mustWork(fight(ledger, {.left = {{"Rherel", 5}}}));
            mustWork(ledger.adjustTreasury(elmet, gift, "A gift"));
            settleAffairs(ledger, elmet);
            const CampaignWarband &warband = *ledger.campaign().warbandOf(elmet);
            QVERIFY(warband.treasury >= 0 && warband.treasury < 300);
            QCOMPARE_GE(findById(warband.units, idOf(ledger, "Rherel"))->models, 6);
        }
    }

    void itHoldsOutForARansom()
    {
        Ledger ledger = afterCapture({"Hwicce"});
        const QString hero = ceredig(ledger).id;
        const int asked = ransomTermsFor(ledger, ceredig(ledger)).asked.value();
        mustWork(ledger.adjustTreasury(idOf(ledger, "Elmet"), asked, "A loan"));
        FYRD_VERIFY_CONTAINS(errorOf(ledger.ransom(hero, asked - 1)), "asks");
        FYRD_VERIFY_CONTAINS(errorOf(ledger.execute(hero)), "keeps him");
        FYRD_VERIFY_OK(ledger.ransom(hero, asked));
    }

    void itKeepsBackWhatItOffersAPlayer()
    {
        Ledger ledger = afterCapture({"Elmet"});
        mustWork(ledger.adjustTreasury(idOf(ledger, "Elmet"), 500, "A gift"));
        settleAffairs(ledger, idOf(ledger, "Elmet"));
        const int offered = ransomTermsFor(ledger, ceredig(ledger)).offered.value();
        QCOMPARE_GT(offered, 0);
        FYRD_VERIFY_CONTAINS(errorOf(ledger.ransom(ceredig(ledger).id, offered + 1)), "at most");
        FYRD_VERIFY_OK(ledger.ransom(ceredig(ledger).id, offered));
    }

    void twoRivalsSettleBetweenThemselves()
    {
        Ledger ledger = afterCapture({"Elmet", "Hwicce"});
        mustWork(ledger.adjustTreasury(idOf(ledger, "Elmet"), 500, "A gift"));
        QVERIFY(ceredig(ledger).captive);
        settleAffairs(ledger, idOf(ledger, "Elmet"));
        QVERIFY(!ceredig(ledger).captive);
    }
};

FYRD_SUITE(RivalTest);

} // namespace fyrd::test

#include "RivalTest.moc"
