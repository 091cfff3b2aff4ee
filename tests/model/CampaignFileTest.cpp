#include "model/base/Files.h"
#include "model/campaign/CampaignRows.h"
#include "model/campaign/Listings.h"
#include "tests/support/Feud.h"
#include "tests/support/Fixtures.h"
#include "tests/support/Suite.h"

#include <QFile>
#include <QJsonArray>
#include <QJsonDocument>
#include <QProcess>
#include <QTemporaryDir>
#include <QTest>

namespace fyrd::test {

class CampaignFileTest : public QObject {
    Q_OBJECT

    static Ledger afterFirstFight(const CampaignFile &file)
    {
        Ledger ledger = file.ledger();
        mustWork(fight(ledger, firstFight()));
        return ledger;
    }

    QTemporaryDir m_folder;
    QString m_path = m_folder.filePath("la campaña.fyrdcamp");

private slots:
    void anAftermathIsStoredAndTakenBackWhole()
    {
        CampaignFile file = feudAt(m_path);
        const CampaignHistory before = file.history();
        Ledger after = afterFirstFight(file);
        FYRD_VERIFY_OK(after.rename(idOf(after, "Aelle"), "Ælle'); DROP TABLE heroes; --"));
        FYRD_VERIFY_OK(file.commit("A fight", after));
        QVERIFY(CampaignFile::open(systems(), m_path)->history() == file.history());
        QVERIFY(file.ledger().campaign() == after.campaign());
        QCOMPARE(campaignCharts(game(), file.history())[1].series[1].values, (QList<std::optional<double>>{50, 150}));

        FYRD_VERIFY_OK(file.takeBack());
        QVERIFY(file.history() == before);
        QVERIFY(CampaignFile::open(systems(), m_path)->history() == before);
    }

    void aKillLeavesTheStateBeforeOrAfter()
    {
        for (int round = 0; round < 12; ++round) {
            const CampaignFile file = feudAt(m_path);
            QProcess loop;
            loop.start(FYRD_AFTERMATH_LOOP, {m_path});
            QVERIFY(loop.waitForReadyRead());
            QVERIFY(!loop.waitForFinished(3 * round + 1));
            loop.kill();
            QVERIFY(loop.waitForFinished());

            const Result<CampaignFile> left = CampaignFile::open(systems(), m_path);
            FYRD_VERIFY_OK(left);
            const bool entered = left->history().steps.size() > file.history().steps.size();
            QCOMPARE(books(left->ledger()), books(entered ? afterFirstFight(file) : file.ledger()));
            QCOMPARE(left->ledger().campaign().battles.size(), entered ? 1 : 0);
        }
    }

    void aBadFileIsNamedAndLeftAlone_data()
    {
        QTest::addColumn<QString>("sql");
        QTest::addColumn<QString>("message");
        QTest::newRow("newer") << "PRAGMA user_version = 99" << "newer Fyrd";
        QTest::newRow("negative") << "PRAGMA user_version = -1" << "damaged: no Fyrd writes version -1";
        QTest::newRow("no version") << "PRAGMA user_version = 0" << "it is damaged\n";
        QTest::newRow("trigger") << "CREATE TRIGGER t AFTER INSERT ON units BEGIN SELECT 1; END" << "not a plain table";
        QTest::newRow("foreign") << "PRAGMA application_id = 0" << "not a Fyrd campaign";
        QTest::newRow("orphan") << "UPDATE units SET warband = 'x'" << "damaged";
        QTest::newRow("huge") << "UPDATE warbands SET treasury = 1e12" << "damaged";
        QTest::newRow("twins") << "UPDATE heroes SET id = 'x'" << "damaged";
        QTest::newRow("faction") << "UPDATE warbands SET faction = 'elves'" << "elves";
        QTest::newRow("no table") << "DROP TABLE heroes" << "heroes";
        QTest::newRow("cut short") << QString() << "damaged";
    }

    void aBadFileIsNamedAndLeftAlone()
    {
        QFETCH(const QString, sql);
        QFETCH(const QString, message);
        feudAt(m_path);
        FYRD_VERIFY_OK(sql.isEmpty() ? writeFile(m_path, readFile(m_path)->left(9000)) : Database(m_path).run(sql));
        const QByteArray before = readFile(m_path).value();
        const Run refused = runFyrd({"campaign", m_path});
        QCOMPARE(refused.status, 2);
        FYRD_VERIFY_CONTAINS(refused.errors, message);
        FYRD_VERIFY_CONTAINS(refused.errors, "campaña");
        QCOMPARE(readFile(m_path).value(), before);
    }

    void otherFilesAreNotCampaigns()
    {
        FYRD_VERIFY_CONTAINS(errorOf(CampaignFile::open(systems(), dataPath("placement/legal.fyrd"))),
                             "other kind of file");
        FYRD_VERIFY_CONTAINS(errorOf(CampaignFile::open(systems(), m_folder.filePath("none"))), "no such file");
        QVERIFY(!QFile::exists(m_folder.filePath("none")));
    }

    void aLockOrAnotherWriterIsRespected()
    {
        CampaignFile first = feudAt(m_path);
        CampaignFile second = first;
        {
            const Database other(m_path);
            FYRD_VERIFY_OK(other.run("BEGIN EXCLUSIVE"));
            FYRD_VERIFY_CONTAINS(errorOf(CampaignFile::open(systems(), m_path)), "locked");
            FYRD_VERIFY_CONTAINS(errorOf(first.takeBack()), "locked");
        }
        FYRD_VERIFY_OK(first.commit("A fight", afterFirstFight(first)));
        FYRD_VERIFY_CONTAINS(errorOf(second.takeBack()), "something else has changed it");
        QVERIFY(CampaignFile::open(systems(), m_path)->history() == first.history());
    }

    void aMigrationRunsWholeOrNotAtAll()
    {
        feudAt(m_path);
        const Database database(m_path);
        const QString addition = "ALTER TABLE units ADD COLUMN banner TEXT DEFAULT 'raven'";
        QVERIFY(!database.migrate(campaignSchema() + Migrations{{addition, "nonsense"}}));
        QVERIFY(!database.value("SELECT banner FROM units"));
        FYRD_VERIFY_OK(database.migrate(campaignSchema() + Migrations{{addition}}));
        QCOMPARE(database.value("SELECT banner FROM units")->toString(), "raven");
        QCOMPARE(database.value("PRAGMA user_version")->toInt(), campaignSchema().size() + 1);
    }

    void theFrozenFileOpensWhole()
    {
        FYRD_VERIFY_OK(writeFile(m_path, readFile(dataPath("formats/campaign-1.fyrdcamp")).value()));
        QCOMPARE(QJsonDocument::fromJson(runFyrd({"campaign", m_path, "--json"}).output.toUtf8()),
                 QJsonDocument::fromJson(readFile(dataPath("formats/campaign-1.json")).value()));

        const QString sheet = m_folder.filePath("sheet.pdf");
        QCOMPARE(runFyrd({"campaign", m_path, "-o", sheet}).status, 0);
        FYRD_VERIFY_CONTAINS(run("pdftotext", {sheet, "-"}).output, "joins the campaign");
    }

    void anEndlessViewIsRefused()
    {
        feudAt(m_path);
        FYRD_VERIFY_OK(Database(m_path).run("DROP TABLE chronicle"));
        FYRD_VERIFY_OK(Database(m_path).run("CREATE VIEW Chronicle AS WITH RECURSIVE n(step, text, rowid) AS (SELECT "
                                            "0, '', 0 UNION ALL SELECT * FROM n) SELECT * FROM n"));
        FYRD_VERIFY_CONTAINS(runFyrd({"campaign", m_path}).errors, "“Chronicle” is not a plain table");
    }

    void anOldFileIsMigratedByItsFirstChange()
    {
        const QByteArray frozen = readFile(dataPath("formats/campaign-1.fyrdcamp")).value();
        FYRD_VERIFY_OK(writeFile(m_path, frozen));
        CampaignFile file = CampaignFile::open(systems(), m_path).value();
        QCOMPARE(readFile(m_path).value(), frozen);

        // Taking back each step must give the battles that version 1 had copied into the step before.
        FYRD_VERIFY_OK(writeFile(m_folder.filePath("old"), frozen));
        const Database old(m_folder.filePath("old"));
        while (file.canTakeBack()) {
            FYRD_VERIFY_OK(file.takeBack());
            QStringList battles;
            for (const CampaignBattle &battle : file.history().present.battles)
                battles << battle.id + battleResultIds(battle.result);
            QCOMPARE(battles.join(u','),
                     old.value(QString("SELECT group_concat(id || result) FROM battles WHERE step = %1")
                                   .arg(file.history().steps.size() - 1))
                         ->toString());
        }
        QCOMPARE(Database(m_path).value("PRAGMA user_version")->toInt(), campaignSchema().size());
    }

    void aBattleIsStoredOnceHoweverManyStepsFollow()
    {
        CampaignFile file = feudAt(m_path);
        for (int battle = 0; battle < 20; ++battle) {
            Ledger ledger = file.ledger();
            if (battle % 5 == 0)
                FYRD_VERIFY_OK(ledger.plan({.attacker = idOf(ledger, "Elmet")}));
            FYRD_VERIFY_OK(fight(ledger, {}));
            FYRD_VERIFY_OK(file.commit("A fight", ledger));
        }
        QCOMPARE(Database(m_path).value("SELECT count(*) FROM battles")->toInt(), 24);
        QVERIFY(CampaignFile::open(systems(), m_path)->history() == file.history());
    }

    void theFrozenFileOfVersion2OpensWhole()
    {
        QCOMPARE(QJsonDocument::fromJson(
                     runFyrd({"campaign", dataPath("formats/campaign-2.fyrdcamp"), "--json"}).output.toUtf8()),
                 QJsonDocument::fromJson(readFile(dataPath("formats/campaign-2.json")).value()));
    }

    void theFrozenFileOfVersion3OpensWhole()
    {
        FYRD_VERIFY_OK(writeFile(m_path, readFile(dataPath("formats/campaign-3.fyrdcamp")).value()));
        QCOMPARE(QJsonDocument::fromJson(runFyrd({"campaign", m_path, "--json"}).output.toUtf8()),
                 QJsonDocument::fromJson(readFile(dataPath("formats/campaign-3.json")).value()));
        const Campaign campaign = CampaignFile::open(systems(), m_path)->ledger().campaign();
        QVERIFY(!campaign.warbandOf("083e60dd2e81")->rival);
        QCOMPARE(campaign.warbandOf("0663d6d468dd")->rival, CommanderKind::Cunning);
    }
};

FYRD_SUITE(CampaignFileTest);

} // namespace fyrd::test

#include "CampaignFileTest.moc"
