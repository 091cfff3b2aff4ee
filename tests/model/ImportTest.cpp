#include "model/base/Files.h"
#include "model/editing/Fragments.h"
#include "model/editing/importing/GameImport.h"
#include "model/editing/importing/ImportFiles.h"
#include "model/editing/importing/ScribeFile.h"
#include "model/editing/importing/TroopTable.h"
#include "model/game/TroopRules.h"
#include "model/table/Costs.h"
#include "tests/support/Fixtures.h"
#include "tests/support/Suite.h"

#include <QDir>
#include <QDirIterator>
#include <QTemporaryDir>
#include <QTest>

namespace fyrd::test {

class ImportTest : public QObject {
    Q_OBJECT

    QString path(const QString &file = {}) const { return m_folder->filePath("rules/" + file); }

    Result<ImportReport> importAll(const QStringList &paths, const QString &id = "fens")
    {
        const Result<ImportFiles> files = ImportFiles::read(paths);
        if (!files)
            return failure(files.error());
        const Systems club(path());
        GameImport job(club, id, "Fens");
        Result<> added = files->scribed ? job.add(*files->scribed) : Result<>();
        for (const ImportFiles::Table &table : files->tables) {
            added = TroopTable::read(table.text, job.troopList())
                        .and_then(&TroopTable::troops)
                        .and_then([&](const ImportedGame &game) { return job.add(game); });
        }
        return added.and_then([&] { return job.save(); }).map([&] {
            m_club.emplace(path());
            return job.report();
        });
    }

    QString written(const QString &name, const QByteArray &bytes) const
    {
        mustWork(writeFile(m_folder->filePath(name), bytes));
        return m_folder->filePath(name);
    }

    Result<ImportReport> importTable(const QString &text, const QString &id = "fens")
    {
        return importAll({written("table.csv", text.toUtf8())}, id);
    }
    static QString given(const QString &name) { return dataPath("import/" + name); }
    const GameSystem &imported() const { return **m_club.value().game("fens"); }

    /// Each troop as "Pikes 8: Fight 4; Slow".
    QStringList troops() const
    {
        QStringList lines;
        for (const Troop &troop : imported().troopRules()->troops())
            lines << QStringLiteral("%1 %2: %3; %4")
                         .arg(troop.name, QString::number(troop.price), troop.profileLine(), troop.notes)
                         .trimmed();
        return lines;
    }

    void replaceIn(const QString &file, const QByteArray &from, const QByteArray &to) const
    {
        mustWork(writeFile(path(file), readFile(path(file)).value().replace(from, to)));
    }

    std::optional<QTemporaryDir> m_folder;
    std::optional<Systems> m_club;

private slots:
    void init() { m_folder.emplace(); }

    void aTableIsUnderstood_data()
    {
        QTest::addColumn<QString>("table");
        QTest::addColumn<QStringList>("expected");
        const auto row = [](const char *name, const QString &table, const QStringList &expected) {
            QTest::newRow(name) << table << expected;
        };
        row("commas", "Name,Points,Move\nLevy,6,5\n\"Riders, hill\",14,9\n",
            {"Levy 6: Move 5;", "Riders, hill 14: Move 9;"});
        row("semicolons", "\uFEFFUnit name;PTS;Move;Rules\r\nLevy;6 pts;7,5;Slow, dull, cold\r\n",
            {"Levy 6: Move 7,5; Slow, dull, cold"});
        row("as typed", "Our list\n\nTroop\tCost\tMove\tHit\tSave\n\"Big \"\"Ones\"\"\"\t12\t6\"\t4+\t-\n\t\t\n",
            {"Big \"Ones\" 12: Move 6\" Hit 4+;"}); // NOLINT(modernize-raw-string-literal): moc would misread it.
        row("namesakes", "Name\tPoints\tFight\nCaptain\t20\t3\ncaptain\t35\t5",
            {"Captain 20: Fight 3;", "captain (2) 35: Fight 5;"});
        row("Cyrillic", "Имя\tPoints\tСила\tЗащита\nЛучники\t9\t2\t5\nПики\t8\t3\t4",
            {"Лучники 9: Сила 2 Защита 5;", "Пики 8: Сила 3 Защита 4;"});
        row("line break", "Name\tPoints\tFight\n\"Pikes\n(Scots)\"\t8\t4", {"Pikes (Scots) 8: Fight 4;"});
        row("two of text", "Name,Kit,Wounds,Special\nLevy,Spear,1,-\nGuard,Axe,2,Steady",
            {"Levy 0: Wounds 1; Kit: Spear", "Guard 0: Wounds 2; Kit: Axe; Special: Steady"});
        row("sections", "Name,Points,Fight\nFOOT,,\nLevy,6,2\nName,Points,Fight\nHORSE\nRiders,9,3",
            {"Levy 6: Fight 2;", "Riders 9: Fight 3;"});
        row("a sum", "Name,Points,Fight\nLevy,6,2.0\nTotal:,6,2", {"Levy 6: Fight 2;"});
        row("no headings", "Levy\t\t4", {"Levy 4: ;"});
    }

    void aTableIsUnderstood()
    {
        QFETCH(const QString, table);
        QFETCH(const QStringList, expected);
        FYRD_VERIFY_OK(importTable(table));
        QCOMPARE(m_club->problems(), QStringList());
        QCOMPARE(troops(), expected);
    }

    void aStatCountsAsTheNumberThatItBeginsWith()
    {
        FYRD_VERIFY_OK(importTable("Name,A,B,C,D,Size,Army\nLevy,3+,\"12\"\"\",2D6,-1,4-6,Fenmen"));
        const Troop troop = imported().troopRules()->troops().first();
        QCOMPARE(troop.figures.values(), (QList{3, 12, 0, -1}));
        QCOMPARE(imported().troopRules()->unitSizes(troop), (QList{4, 5, 6}));
        QCOMPARE(idsOf(imported().catalogue().factions), QStringList{"fenmen"});
    }

    void oneBadTroopLeavesTheOthersInPlay()
    {
        const ImportReport report = importTable("Name,Points,Size\nLevy,lots,5\nHorde,2,900\nGuard,7.6,5").value();
        QCOMPARE(troops(), (QStringList{"Levy 0: ;", "Guard 8: ;"}));
        QCOMPARE(report.skipped.size(), 3);
        FYRD_VERIFY_CONTAINS(report.skipped.join(u' '), "“lots” was left out");
    }

    void aBuiltInGameTakesOnlyItsOwnColumns()
    {
        const ImportReport report
            = importTable("Name\tTier\tTalents\tLuck\nWolves\tVeteran\tFerocity; Assault missiles\t3", "brytenwalda")
                  .value();
        QCOMPARE(report.skipped, QStringList{"The column “Luck” was left out."});
        QVERIFY(findById(m_club->first().troopRules()->troops(), "wolves"));
        FYRD_VERIFY_CONTAINS(errorOf(importTable("Name\tTier\nBears\tHuge", "brytenwalda")), "must be one of");
        FYRD_VERIFY_CONTAINS(errorOf(importAll({given("raid.ros")}, "brytenwalda")), "a game of their own");
    }

    void aCatalogueGivesTroopsLinkedToTheirRules()
    {
        const ImportReport report = importAll({given("eelmen.cat"), given("fens.gst")}).value();
        QCOMPARE(m_club->problems(), QStringList());
        QCOMPARE(troops(), (QStringList{"Fowlers 8: Move 6\" Fight 5+ · Waders, Fen bow; Special: Quiet, hard to see",
                                        "Reeve 40: Move 5\" Fight 3+ Armour 4+;"}));
        QCOMPARE(imported().troopRules()->unitSizes(imported().troopRules()->troops().first()), (QList{5, 6, 7}));
        QVERIFY(imported().troopRules()->troops().last().roundBases);
        QCOMPARE(report.articles, 3);
        FYRD_VERIFY_CONTAINS(report.skipped.join(u' '), "2 constraint");
        FYRD_VERIFY_CONTAINS(report.skipped.join(u' '), "1 modifier");
        QCOMPARE(SearchIndex(m_club->searchEntries()).search("waders marsh")->first().article.id, "waders");
    }

    void aStrangersFileStaysTextInItsOwnFolder()
    {
        FYRD_VERIFY_OK(importAll({given("fens.gst"), given("raid.rosz")}));
        QCOMPARE(plainPassages(imported().article("waders")->markdown({}), {}).last(),
                 "They may not be <b>mounted</b>, whatever {{troops}} or [this](http://example.invalid) says.");
        for (QDirIterator files(m_folder->path(), QDir::Files, QDirIterator::Subdirectories); files.hasNext();)
            QVERIFY(files.next().startsWith(path("fens/")));
    }

    void aRosterBecomesAWarbandOfTheSameCost_data()
    {
        QTest::addColumn<bool>("hasCatalogue");
        QTest::newRow("alone") << false;
        QTest::newRow("after its catalogue") << true;
    }

    void aRosterBecomesAWarbandOfTheSameCost()
    {
        QFETCH(const bool, hasCatalogue);
        QVERIFY(!hasCatalogue || importAll({given("fens.gst"), given("eelmen.cat")}));
        for (int time = 0; time < 2; ++time) {
            const ImportReport report = importAll({given("raid.rosz")}).value();
            QCOMPARE(m_club->problems(), QStringList());
            QCOMPARE(idsOf(imported().troopRules()->troops()).size(), 3);
            FYRD_VERIFY_CONTAINS(report.skipped.join(u' '), "“Omen” is no unit");
            Scenario scenario
                = imported().newScenario(imported().catalogue().setups.first(), imported().catalogue().boards.first());
            fieldWarbands(imported(), scenario,
                          {readFile(path("fens/Night raid.fyrdband")).and_then(parseWarband).value()});
            const Force &force = *scenario.force(Role::Attacker);
            QCOMPARE(costOf(imported(), scenario, force), 141);
            QCOMPARE(force.units.first().name, "The Herons");
            QCOMPARE(force.units.first().models, 6);
            QCOMPARE(force.faction, "eelmen");
        }
    }

    void aCharactersBandIsAUnitOfItsOwn()
    {
        const QByteArray roster = "<roster name='Band'><force><selection name='Chief' type='model' number='1'>"
                                  "<profile typeName='Unit'><characteristic name='F'>5</characteristic></profile><cost "
                                  "name='pts' value='50'/>"
                                  "<selection name='Spears' type='model' number='6'><cost name='pts' value='30'/>"
                                  "<profile typeName='Unit'><characteristic "
                                  "name='F'>2</characteristic></profile></selection></selection></force></roster>";
        const QList<Unit> units = importAll({written("band.ros", roster)}).value().warbands.first().force.units;
        QCOMPARE(troops(), (QStringList{"Chief 50: F5;", "Spears 5: F2;"}));
        QCOMPARE(units.last().models, 6);
    }

    void aDozenStatsPrintWithNoWordBroken()
    {
        const QStringList stats{"Movement",   "Marksman", "Swordplay",  "Strength",  "Toughness", "Vitality",
                                "Initiative", "Attacks",  "Leadership", "Willpower", "Fortune",   "Protection"};
        FYRD_VERIFY_OK(
            importTable("Name,Points," + stats.join(u',') + "\nHalberdiers,6" + QString(",4").repeated(stats.size())));
        writeHouseRule(path("fens/articles/lists.md"), "---\ntitle: Lists\n---\nThese may be had.\n\n{{troops}}");
        m_club.emplace(path());
        Scenario scenario
            = imported().newScenario(imported().catalogue().setups.first(), imported().catalogue().boards.first());
        scenario.force(Role::Attacker)->units << Unit{.id = "a", .troop = "halberdiers", .models = 5};
        const QString file = written("table.fyrd", serialise(m_club->selfContained(scenario)));
        for (const QString layout : {"booklet", "templates"}) {
            const QString pdf = m_folder->filePath(layout + ".pdf");
            QCOMPARE(runFyrd({"export", file, "--layout", layout, "-o", pdf}).status, 0);
            const QString text = run("pdftotext", {pdf, "-"}).output;
            // The booklet has each on the unit's card, and again in the article's table.
            for (const QString &stat : stats)
                QCOMPARE(text.count(stat), layout == "booklet" ? 2 : 1);
        }
    }

    void importingAgainKeepsTheUsersOwnChanges()
    {
        FYRD_VERIFY_OK(importAll({given("fens.gst"), given("eelmen.cat")}));
        replaceIn("fens/troops.json", "\"price\": 8", "\"price\": 9");
        replaceIn("fens/troops.json", R"("name": "Reeve")", R"("name": "Sheriff")");
        replaceIn("fens/articles/waders.md", "nothing", "little");
        QVERIFY(QFile::remove(path("fens/articles/stubborn.md")));

        const ImportReport report
            = importAll({written("new.gst",
                                 readFile(given("fens.gst")).value().replace("18\"", "20\"").replace("Marsh", "Bog")),
                         written("new.cat", readFile(given("eelmen.cat"))
                                                .value()
                                                .replace("8.0", "7.0")
                                                .replace("40.0", "45.0")
                                                .replace("5+", "6+"))})
                  .value();
        QCOMPARE(troops(), (QStringList{"Fowlers 9: Move 6\" Fight 6+ · Waders, Fen bow; Special: Quiet, hard to see",
                                        "Sheriff 45: Move 5\" Fight 3+ Armour 4+;"}));
        FYRD_VERIFY_CONTAINS(imported().article("waders")->source, "Marsh costs them little");
        FYRD_VERIFY_CONTAINS(imported().article("fen-bow")->source, "20");
        QVERIFY(!imported().article("stubborn"));
        FYRD_VERIFY_CONTAINS(report.skipped.join(u' '), "now has “7”, but your own “9” is kept");
    }

    /// The record is of version 1, and the troop's price has been changed since.
    void aFrozenRecordStillSparesAChange()
    {
        QDir().mkpath(path("fens"));
        for (const QFileInfo &file : QDir(dataPath("formats/import-1")).entryInfoList(QDir::Files))
            mustWork(writeFile(path("fens/" + file.fileName()), readFile(file.filePath()).value()));
        FYRD_VERIFY_OK(importTable("Name,Points,Move\nLevy,6,4"));
        QCOMPARE(troops(), QStringList{"Levy 7: Move 4;"});
    }

    void whatIsTooLargeOrBrokenIsRefused()
    {
        FYRD_VERIFY_CONTAINS(errorOf(importAll({given("swollen.catz")})), "unpacks to more than the limit of 32 MB");
        FYRD_VERIFY_CONTAINS(errorOf(importTable(QString("Levy,1\n").repeated(100'000))), "over 2000 rows");
        FYRD_VERIFY_CONTAINS(errorOf(importTable(QString("a,").repeated(500))), "over 100 columns");
        FYRD_VERIFY_CONTAINS(errorOf(readScribeFiles("<!DOCTYPE a [<!ENTITY b 'c'>]><catalogue/>")), "document type");
        FYRD_VERIFY_CONTAINS(errorOf(readScribeFiles("<catalogue>" + QByteArray("<a>").repeated(10'000))),
                             "nested over 100");
        FYRD_VERIFY_CONTAINS(errorOf(readScribeFiles("<catalogue>\n<rule>")), "line 2");
        FYRD_VERIFY_CONTAINS(errorOf(readScribeFiles("<html/>")), "is not a BattleScribe");
        FYRD_VERIFY_CONTAINS(errorOf(readScribeFiles("PK, and then nothing")), "damaged zip");
        QVERIFY(!QFileInfo::exists(path()));
    }

    void theCommandSaysWhatItDid()
    {
        const Run done
            = runFyrd({"import", given("fens.gst"), given("eelmen.cat"), "--game", "Fens", "-o", path(), "--json"});
        const QJsonObject json = parseJsonObject(done.output.toUtf8()).value();
        QCOMPARE(json["troops"].toInt(), 2);
        QCOMPARE(json["articles"].toInt(), 3);
        QCOMPARE(json["skipped"].toArray().size(), 2);
        QCOMPARE(Systems(path()).game("fens").value()->catalogue().name, "Fen Wars");
        QCOMPARE(runFyrd({"import", given("fens.gst"), "--game", "../out", "-o", path()}).status, 2);
    }

    void aSetUpMayGiveEachSideAZone()
    {
        FYRD_VERIFY_OK(importTable("Name,Points\nLevy,6"));
        replaceIn("fens/system.json", R"("id": "open")", R"("zoneDepth": 6, "id": "open")");
        m_club.emplace(path());
        const Scenario scenario
            = imported().newScenario(imported().catalogue().setups.first(), imported().catalogue().boards.first());
        QCOMPARE(scenario.zones.size(), 2);
        QCOMPARE(scenario.zones.last().deploys, Role::Attacker);
        QCOMPARE(scenario.zones.last().outline.boundingRect(), QRectF(0, 30 * 2.54, 48 * 2.54, 6 * 2.54));
    }

    void anEmptyGameFitsTheTroopsThatArePasted()
    {
        const Systems club(path());
        GameDraft draft(club, "fens");
        draft.startFrom(GameDraft::emptyGame(), "Fens");
        const auto paste = [&](const QString &text) {
            const ImportedGame table = TroopTable::read(text, *draft.tryOut()->game->troopList())->troops().value();
            FYRD_VERIFY_OK(pasteInto(draft, table));
        };
        paste("Name;Army;Pts;Size;Move\nPikes;Scots;10;10;5\"");
        paste("Name;Army;Pts;Size;Move\nBills;English;99;10;12 cm");
        const std::shared_ptr<const LooseGame> loose = draft.tryOut();
        const Catalogue &catalogue = loose->game->catalogue();
        QCOMPARE(catalogue.name, "Fens");
        QCOMPARE(catalogue.unit, LengthUnit::Inch);
        QCOMPARE(catalogue.factions.first().name, "Scots");
        QCOMPARE(loose->game->troopRules()->troops().size(), 2);
    }
};

FYRD_SUITE(ImportTest);

} // namespace fyrd::test

#include "ImportTest.moc"
