#include "model/base/Files.h"
#include "model/editing/houserules/DataLists.h"
#include "model/editing/houserules/GameDraft.h"
#include "model/scenario/ScenarioFile.h"
#include "tests/support/Fixtures.h"

#include <QDir>
#include <QJsonDocument>
#include <QTemporaryDir>
#include <QTest>

#include <cmath>

namespace fyrd::test {

/// Games that are only data, and the drafts in which they are edited.
class CustomGameTest : public QObject {
    Q_OBJECT

    QString rules() const { return m_folder->filePath("rules"); }

    void installExample() const
    {
        const Systems none(rules());
        GameDraft draft(none, "reivers");
        draft.startFrom(GameDraft::exampleGame(), "Reivers");
        mustWork(draft.save());
    }

    static Scenario raidIn(const GameSystem &game)
    {
        Scenario scenario = game.newScenario(game.catalogue().setups.first(), game.catalogue().boards.first());
        scenario.force(Role::Defender)->units
            = {{.id = "d", .troop = "prickers", .models = 4, .position = QPointF(40, 20)}};
        scenario.force(Role::Attacker)->units
            = {{.id = "a", .troop = "bowmen", .models = 10, .position = QPointF(40, 60)}};
        return scenario;
    }

    static Odds solved(const GameSystem &game, const QString &procedure, const QHash<QString, InputValue> &inputs)
    {
        const Answer odds = Request(*game.procedure(procedure), inputs).solve();
        if (!odds)
            qFatal("%s", qUtf8Printable(odds.error().reason));
        return *odds;
    }

    static QString problemsWith(const QString &file, const QByteArray &from, const QByteArray &to)
    {
        GameFiles files = GameDraft::exampleGame();
        files[file].replace(from, to);
        const auto loose = systems().tryOut("reivers", files);
        QStringList problems = loose->log.problems;
        for (const Procedure &procedure : loose->game->procedures()) {
            if (const Answer odds = Request(procedure).solve(); !odds)
                problems << odds.error().reason;
        }
        return problems.join(u'\n');
    }

    /// Flagrant Coasts' plain Groups, with its shot and its attack as dice programs.
    static GameFiles coastsAsData(const QList<Troop> &groups)
    {
        GameFiles files = GameDraft::emptyGame();
        QJsonObject system = QJsonDocument::fromJson(files["system.json"]).object();
        QJsonArray stats;
        for (const QString &id : groups.first().figures.keys())
            stats << QJsonObject{{"id", id}, {"name", id}};
        system["stats"] = stats;
        QJsonArray troops;
        for (const Troop &group : groups) {
            QJsonObject figures;
            for (const auto &[id, value] : group.figures.asKeyValueRange())
                figures[id] = value;
            troops << QJsonObject{{"id", group.id},
                                  {"name", group.name},
                                  {"models", 1},
                                  {"base", QJsonObject{{"width", 1}, {"depth", 1}}},
                                  {"stats", figures}};
        }
        QJsonArray shotOutcomes{QJsonObject{{"id", "orderFailed"}}};
        QJsonArray attackOutcomes = shotOutcomes;
        for (const QString ours : {"Holds", "Retreats", "Routed"}) {
            shotOutcomes << QJsonObject{{"id", QString("target" + ours)}};
            for (const QString theirs : {"Holds", "Retreats", "Routed"})
                attackOutcomes << QJsonObject{{"id", QString("attacker" + ours + "Defender" + theirs)}};
        }
        const QJsonArray procedures{QJsonObject{{"id", "shot"},
                                                {"name", "Shot"},
                                                {"program", "shot.dice"},
                                                {"sides", QJsonArray{"shooter", "target"}},
                                                {"outcomes", shotOutcomes}},
                                    QJsonObject{{"id", "attack"},
                                                {"name", "Attack"},
                                                {"program", "attack.dice"},
                                                {"sides", QJsonArray{"attacker", "defender"}},
                                                {"outcomes", attackOutcomes}}};
        files["system.json"] = QJsonDocument(system).toJson();
        files["troops.json"] = QJsonDocument(QJsonObject{{"troops", troops}}).toJson();
        files["procedures.json"] = QJsonDocument(QJsonObject{{"procedures", procedures}}).toJson();
        for (const QString file : {"shot.dice", "attack.dice"})
            files[file]
                = readFile(dataPath("dice/suffering.dice")).value() + readFile(dataPath("dice/" + file)).value();
        return files;
    }

    std::optional<QTemporaryDir> m_folder;

private slots:
    void init() { m_folder.emplace(); }

    void flagrantCoastsCanBeWrittenAsData()
    {
        const GameSystem &coasts = **systems().game("coasts");
        const QJsonArray printed
            = parseJsonObject(readFile(":/systems/coasts/groups.json").value()).value()["groups"].toArray();
        QList<Troop> groups = coasts.troopRules()->troops();
        groups.removeIf([&](const Troop &group) {
            return findById(group.talents, "defiant") || std::ranges::any_of(printed, [&](const QJsonValue &each) {
                       return each["id"] == group.id && each["small"].toBool();
                   });
        });
        QCOMPARE(groups.size(), 4);
        const auto data = systems().tryOut("coasts-again", coastsAsData(groups));
        QCOMPARE(data->log.problems, QStringList());

        for (const Troop &first : std::as_const(groups)) {
            for (const Troop &second : std::as_const(groups)) {
                for (const QStringList &words :
                     {QStringList{"attack", "attacker", "defender"}, {"shot", "shooter", "target"}}) {
                    if (words[0] == "shot" && !first.shoots)
                        continue;
                    const Odds own
                        = solved(coasts, words[0], {{words[1] + ".group", first.id}, {words[2] + ".group", second.id}});
                    const Odds scripted = solved(*data->game, words[0],
                                                 {{words[1] + ".troop", first.id}, {words[2] + ".troop", second.id}});
                    for (const Outcome &outcome : own.outcomes)
                        QVERIFY(std::abs(outcome.chance - scripted.chanceOf(outcome.key)) < 1e-12);
                    for (const Tally &tally : own.tallies) {
                        for (int lost = 0; lost <= 24; ++lost)
                            QVERIFY(std::abs(tally.distribution.exactly(lost)
                                             - scripted.tally(tally.key)->distribution.exactly(lost))
                                    < 1e-12);
                    }
                }
            }
        }
    }

    void aProcedureCanBeAddedToABuiltInGame()
    {
        writeHouseRule(rules() + "/brytenwalda/procedures.json",
                       "{'procedures': [{'id': 'dare', 'name': 'Dare', 'program': 'Dare.dice', 'sides': ['unit'],"
                       "'inputs': [{'key': 'bonus', 'label': 'Bonus', 'min': -1, 'max': 2, 'default': 1}]}]}");
        writeHouseRule(rules() + "/brytenwalda/dare.dice",
                       "\xEF\xBB\xBF\r\noutput d6 <= UNIT_QUALITY + BONUS - UNIT_CAVALRY named 'dares'\r\n");
        const Systems club(rules());
        QCOMPARE(club.problems(), QStringList());
        QCOMPARE(
            solved(club.first(), "dare", {{"unit.troop", QString("gebur")}}).tally("dares")->distribution.exactly(1),
            5.0 / 6);
    }

    void theBoardHasItsChecksAndItsOdds()
    {
        installExample();
        const Systems club(rules());
        QCOMPARE(club.problems(), QStringList());
        const GameSystem &game = **club.game("reivers");
        Scenario scenario = raidIn(game);
        const Table table(game, scenario);
        QCOMPARE(checkTable(table, LengthUnit::Inch).size(), 0);
        const QList<Engagement> both = game.reachRules()->engagements(table, *findById(table.bodies, "a"),
                                                                      *findById(table.bodies, "d"), LengthUnit::Inch);
        QVERIFY(!both[0].refusal && both[1].outOfReach);
        QVERIFY(std::abs(both[0].request(game, {}).solve()->successChance() - (1 - std::pow(2.0 / 3, 10))) < 1e-12);

        *scenario.unit("a") = {.id = "a", .troop = "prickers", .models = 13};
        QStringList broken;
        for (const Finding &finding : checkTable(Table(game, scenario), LengthUnit::Inch))
            broken << finding.rule;
        broken.sort();
        QCOMPARE(broken, QStringList({"budget", "faction", "unit-size"}));
    }

    void aScenarioBringsItsGameAlong()
    {
        installExample();
        const Systems club(rules());
        const QByteArray saved = serialise(club.forSaving(raidIn(**club.game("reivers"))));
        QVERIFY(club.readScenario(saved)->carriedGame.isEmpty());
        QCOMPARE(serialise(systems().forSaving(systems().readScenario(saved).value())), saved);

        const QString path = m_folder->filePath("raid.fyrd");
        mustWork(writeFile(path, saved));
        QCOMPARE(runFyrd({"check", path}).status, 0);
        QCOMPARE(runFyrd({"export", path, "-o", m_folder->filePath("raid.pdf")}).status, 0);
        const QString text = run("pdftotext", {m_folder->filePath("raid.pdf"), "-"}).output.simplified();
        for (const char *words : {"Prickers", "saves each hit on its Armour", "defender is beaten"})
            FYRD_VERIFY_CONTAINS(text, words);
    }

    void aHandoutSaysWhereAProgramFails()
    {
        installExample();
        const Systems club(rules());
        Scenario scenario = club.forSaving(raidIn(**club.game("reivers")));
        scenario.carriedGame["fighting.dice"].prepend("X: 1000000d1000000\n");
        const QString path = m_folder->filePath("raid.fyrd");
        mustWork(writeFile(path, serialise(scenario)));
        QCOMPARE(runFyrd({"export", path, "-o", path + ".pdf"}).status, 0);
        QCOMPARE(runFyrd({"export", path, "-o", path + ".html"}).status, 0);
        const QString booklet = run("pdftotext", {path + ".pdf", "-"}).output.simplified();
        for (const QString &text : {booklet, QString::fromUtf8(readFile(path + ".html").value())}) {
            FYRD_VERIFY_CONTAINS(text, "“Fighting” has no answer where its program fails. fighting.dice");
            QVERIFY(text.count("no answer") >= 3); // The note, and a cell for each side.
        }
    }

    void theFrozenScenarioWithItsGameOpensWhole()
    {
        const QByteArray frozen = readFile(dataPath("formats/carried-game-1.fyrd")).value();
        const Scenario scenario = systems().readScenario(frozen).value();
        QCOMPARE(serialise(scenario), frozen);
        QVERIFY(Request(systems().gameOf(scenario).procedures().first()).solve());
    }

    void faultsAreNamedAtTheirPlaces()
    {
        QCOMPARE(problemsWith("system.json", "Reivers", "Reavers"), "");
        FYRD_VERIFY_CONTAINS(problemsWith("procedures.json", "shooting.dice", "../../secret"),
                             "procedures[0].program must be the name of a file beside");
        FYRD_VERIFY_CONTAINS(problemsWith("procedures.json", "shooting.dice", "gone.dice"), "gone.dice: is missing");
        FYRD_VERIFY_CONTAINS(problemsWith("troops.json", "\"armour\": 6", "\"armor\": 6"),
                             "troops[1].stats.armor is not one of");
        FYRD_VERIFY_CONTAINS(problemsWith("troops.json", "[4, 8]", "[4, 0]"), "troops[0].models[1] must be");
        FYRD_VERIFY_CONTAINS(problemsWith("shooting.dice", "COVER)", "COVER"),
                             "shooting.dice: line 3, column 1: A ) is missing");
        FYRD_VERIFY_CONTAINS(problemsWith("fighting.dice", "result: 2", "result: 3"),
                             "can be 4, but the procedure has 3 outcomes");
        FYRD_VERIFY_CONTAINS(problemsWith("system.json", "\"setups\"", "\"scenarios\""), "no board until");
    }

    void nothingIsWrittenOutsideTheGamesFolder()
    {
        const Systems club(rules());
        GameDraft draft(club, "gift");
        GameFiles files = GameDraft::emptyGame();
        for (const char *path :
             {"../evil.json", "/evil.json", "articles/../../evil.md", "..", "a\\..\\evil.json", "c:evil.json"})
            files[path] = "{}";
        draft.startFrom(files, "Gift");
        QCOMPARE(draft.files().keys(), QStringList{"system.json"});
        GameDraft climber(club, "../up");
        climber.startFrom(files, "Up");
        QVERIFY(!climber.save());
    }

    void everyNewEntryOfEveryGameIsSound()
    {
        const Systems club(rules());
        for (const QString id : {"brytenwalda", "medieval", "coasts", "solo", "raid", "generic", "ours"}) {
            GameDraft draft(club, id);
            if (!Systems::isBuiltIn(id))
                draft.startFrom(GameDraft::emptyGame(), "Ours");
            for (qsizetype index = 0; index < dataListsOf(*draft.tryOut()->game, Systems::isBuiltIn(id)).size();
                 ++index) {
                if (const DataList list = dataListsOf(*draft.tryOut()->game, Systems::isBuiltIn(id)).at(index);
                    !list.key.isEmpty())
                    draft.addEntry(list, "1 Ælfric's Ñ");
            }
            const auto loose = draft.tryOut();
            QCOMPARE(loose->log.problems, QStringList());
            QVERIFY(Request(*loose->game->procedure("x1-aelfrics-n")).solve());
        }
    }
};

FYRD_SUITE(CustomGameTest);

} // namespace fyrd::test

#include "CustomGameTest.moc"
