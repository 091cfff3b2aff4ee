#include "model/base/Files.h"
#include "model/editing/Document.h"
#include "model/game/TroopRules.h"
#include "model/games/HouseRules.h"
#include "model/table/Kinds.h"
#include "tests/support/Fixtures.h"

#include <QDir>
#include <QTemporaryDir>
#include <QTest>

namespace fyrd::test {

class HouseRulesTest : public QObject {
    Q_OBJECT

    static Result<RollTable> tableOf(const QByteArray &rows)
    {
        return JsonReader::read(QByteArray("{'id': 't', 'name': 'T', 'rows': [" + rows + "]}").replace("'", "\""),
                                RollTable::read);
    }
    static const RollTable &shipped(const char *system, const char *id)
    {
        return *findById((*systems().game(system))->rollTables(), id);
    }

private slots:
    void aGapOrAnOverlapNamesItsRow()
    {
        const QByteArray first = "{'from': 1, 'to': 3, 'text': 'a'}";
        FYRD_VERIFY_OK(tableOf(first + ", {'from': 4, 'to': 6, 'text': 'b'}"));
        FYRD_VERIFY_CONTAINS(errorOf(tableOf(first + ", {'from': 5, 'to': 6, 'text': 'b'}")), "rows[1] leaves a gap");
        FYRD_VERIFY_CONTAINS(errorOf(tableOf(first + ", {'from': 3, 'to': 6, 'text': 'b'}")), "rows[1] overlaps");
        FYRD_VERIFY_CONTAINS(errorOf(tableOf(first)), "rows[0] leaves a gap");
    }

    void modifiersShiftTheChances()
    {
        const RollTable &challenge = shipped("solo", "challenge");
        QCOMPARE(challenge.chances(2).last(), 0.5);
        QCOMPARE(challenge.chances(-9).first(), 1.0);
        Roller dice(1);
        QCOMPARE(rollOn(challenge, {}, dice, {1, 4})->text, "Taunts in front");
        QVERIFY(!rollOn(challenge, {}, dice, {0, 7}));
        int challenges = 0;
        for (int i = 0; i < 6000; ++i)
            challenges += int(rollOn(challenge, {}, dice)->row == 3);
        QVERIFY(std::abs(challenges - 1000) < 120);
    }

    void drawnRowsStayOut()
    {
        Roller dice(1);
        TableThrow how;
        for (int i = 0; i < 20; ++i)
            how.drawn << rollOn(shipped("raid", "events"), {}, dice, how).value().row;
        QCOMPARE(how.drawn.size(), 20);
        QVERIFY(!rollOn(shipped("raid", "events"), {}, dice, how));
    }

    void tablesNestButNotForever()
    {
        Roller dice(1);
        FYRD_VERIFY_CONTAINS(
            rollOn(shipped("solo", "path"), (*systems().game("solo"))->rollTables(), dice, {0, 3})->text,
            "It curves → to the");
        const RollTable loop = tableOf("{'from': 1, 'to': 6, 'text': 'a', 'then': 't'}").value();
        FYRD_VERIFY_CONTAINS(errorOf(rollOn(loop, {loop}, dice)), "without end");
    }

    void theCommandRollsFromASeed()
    {
        FYRD_VERIFY_CONTAINS(runFyrd({"roll", "--list"}).output, "brytenwalda/fallen-hero\n");
        QCOMPARE(runFyrd({"roll", "raid/events", "--seed", "9"}).output,
                 runFyrd({"roll", "Raid/Events", "--seed", "9"}).output);
        QCOMPARE(runFyrd({"roll", "brytenwalda/scenario", "--modifier", "9"}).output.section(": ", 1), "Kidnapping\n");
        QCOMPARE(runFyrd({"roll", "raid/weather"}).status, 2);
    }

    void theStarterFolderAddsOneOfEach()
    {
        const QTemporaryDir folder;
        FYRD_VERIFY_OK(createStarterFolder(folder.path()));
        const Systems untouched(folder.path());
        QCOMPARE(untouched.problems(), QStringList());
        QCOMPARE(untouched.searchEntries().size(), systems().searchEntries().size());
        QCOMPARE(untouched.first().rollTables().size(), game().rollTables().size());

        createLiveHouseRules(folder.path());
        const Systems club(folder.path());
        QCOMPARE(club.problems(), QStringList());
        QVERIFY(club.first().article("night-fighting")->isHouseRule);
        QVERIFY(!club.first().article("morale")->isHouseRule);
        QCOMPARE(findById(club.first().troopRules()->troops(), "wolf-coats")->price, 44);
        QVERIFY(findById(club.first().catalogue().terrain, "burial-mound"));
        QVERIFY(findById(club.first().rollTables(), "weather"));
        QCOMPARE(SearchIndex(club.searchEntries()).search("taking turns")->first().article.path(), "our-game/turns");
    }

    void aSavedScenarioNeedsNoHouseRules()
    {
        const QTemporaryDir folder;
        createLiveHouseRules(folder.filePath("rules"));
        const Systems club(folder.filePath("rules"));
        Scenario scenario = sample("legal");
        scenario.terrain.first().kind = "burial-mound";
        scenario.forces.first().units.first().troop = "wolf-coats";
        FYRD_VERIFY_OK(Document(club, scenario).save(folder.filePath("mound.fyrd")));

        const Result<Scenario> elsewhere = systems().openScenario(folder.filePath("mound.fyrd"));
        FYRD_VERIFY_OK(elsewhere);
        QCOMPARE(kindOf(game(), *elsewhere, elsewhere->terrain.first()).name, "Burial mound");
        QCOMPARE(findTroop(game(), *elsewhere, "wolf-coats")->price, 44);
        QCOMPARE(elsewhere->customTroops.size(), 1);
    }

    void anIdThatIsGivenTwiceIsNamed()
    {
        const QTemporaryDir folder;
        QDir(folder.path()).mkdir("brytenwalda");
        const QByteArray table = "{'id': 'fog', 'name': 'Fog', 'rows': [{'from': 1, 'to': 6, 'text': 'Thick'}]}";
        const QByteArray twin = QByteArray(table).replace("'fog'", "'FOG'").replace("Thick", "Thin");
        FYRD_VERIFY_OK(writeFile(folder.filePath("brytenwalda/tables.json"),
                                 QByteArray("{'tables': [" + table + ", " + twin + "]}").replace("'", "\"")));
        const Systems club(folder.path());
        FYRD_VERIFY_CONTAINS(club.problems().value(0), "tables[0] is left out, because tables[1]");
        QCOMPARE(findById(club.first().rollTables(), "fog")->rows.first().text, "Thin");
    }

    void everyLineEndReadsAlike()
    {
        for (const char *end : {"\n", "\r\n", "\r"}) {
            const Result<Article> article
                = parseArticle(QByteArray("---\ntitle: Fog\n---\nOne.\n\nTwo.\n").replace("\n", end));
            FYRD_VERIFY_OK(article);
            QCOMPARE(article->title, "Fog");
            QCOMPARE(article->source, "One.\n\nTwo.");
        }
    }

    void aBrokenFileIsNamedAndTheRestLoads()
    {
        const QTemporaryDir folder;
        createLiveHouseRules(folder.path());
        FYRD_VERIFY_OK(writeFile(folder.filePath("brytenwalda/tables.json"), "{\n\"tables\": [,]}"));
        FYRD_VERIFY_OK(writeFile(folder.filePath("brytenwalda/articles/Morale.MD"),
                                 "\xEF\xBB\xBF---\r\nTitle: Nerve\r\n---\r\nNobody flees.\r\n"));
        const Systems club(folder.path());
        QCOMPARE(club.problems().size(), 1);
        FYRD_VERIFY_CONTAINS(club.problems().first(), "tables.json");
        FYRD_VERIFY_CONTAINS(club.problems().first(), "line 2");
        QCOMPARE(club.first().summary("morale"), "Nobody flees.");
        QVERIFY(findById(club.first().rollTables(), "scenario"));

        qputenv("FYRD_HOUSE_RULES", folder.path().toUtf8());
        const Run refused = runFyrd({"roll", "brytenwalda/weather"});
        qputenv("FYRD_HOUSE_RULES", "");
        FYRD_VERIFY_CONTAINS(refused.errors, "tables.json");
        QCOMPARE(refused.errors.count(u'\n'), 1);
    }

    void whatIsNotUsedIsNamed_data()
    {
        const QByteArray article = "---\ntitle: Fog\n---\nThick.";
        QTest::addColumn<QString>("file");
        QTest::addColumn<QByteArray>("text");
        QTest::addColumn<QString>("message");
        QTest::newRow("Windows-1252") << "articles/fog.md" << article + " Caf\xE9" << "fog.md: is not UTF-8";
        QTest::newRow("txt") << "articles/fog.txt" << article << "fog.txt: is not read";
        QTest::newRow("markdown") << "articles/fog.markdown" << article << "fog.markdown: is not read";
        QTest::newRow("subfolder") << "articles/weather/fog.md" << article << "fog.md: is not read";
        QTest::newRow("misnamed") << "troop.json" << QByteArray("{}") << "troop.json: is not read";
        QTest::newRow("top key") << "tables.json" << QByteArray("{'tabels': []}") << "tabels";
        QTest::newRow("inner key") << "system.json"
                                   << QByteArray("{'terrain': [{'id': 'a', 'name': 'A', 'look': 'hill', 'going': "
                                                 "'open', 'width': 1, 'depth': 1, 'blocksight': true}]}")
                                   << "terrain[0].blocksight";
    }

    void whatIsNotUsedIsNamed()
    {
        QFETCH(const QString, file);
        QFETCH(const QByteArray, text);
        QFETCH(const QString, message);
        const QTemporaryDir folder;
        writeHouseRule(folder.filePath("brytenwalda/" + file), text);
        const Systems club(folder.path());
        QCOMPARE(club.problems().size(), 1);
        FYRD_VERIFY_CONTAINS(club.problems().first(), message);
        QCOMPARE(idsOf(club.first().catalogue().terrain).contains("a"), file == "system.json");
    }

    void aCopyOfFyrdsOwnDataHasNothingUnused()
    {
        QCOMPARE(Systems(dataPath("../../resources/systems")).problems(), QStringList());
    }

    void aFolderThatIsNamedButMissingIsReported()
    {
        const Run rolled = runFyrdIn(R"(FYRD_HOUSE_RULES=nowhere "$@")", {"roll", "brytenwalda/scenario"});
        QCOMPARE(rolled.status, 0);
        QCOMPARE(rolled.errors, "FYRD_HOUSE_RULES names nowhere, but there is no such folder\n");
        QCOMPARE(Systems("nowhere").houseRuleProblems(), QStringList());
    }

    void frontMatterMayBeQuoted()
    {
        const Result<Article> article
            = parseArticle("---\ntitle: \"Fog: thick\"\nkeywords: ['mist', \"haar\"]\n---\nText");
        QCOMPARE(article->title, "Fog: thick");
        QCOMPARE(article->keywords, (QStringList{"mist", "haar"}));
        QCOMPARE(parseArticle("---\ntitle: \"A\" or \"B\"\n---\n")->title, "\"A\" or \"B\"");
    }
};

FYRD_SUITE(HouseRulesTest);

} // namespace fyrd::test

#include "HouseRulesTest.moc"
