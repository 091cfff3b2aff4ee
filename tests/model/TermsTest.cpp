#include "model/base/Files.h"
#include "model/editing/Edits.h"
#include "model/editing/Fragments.h"
#include "model/editing/TermEdits.h"
#include "model/output/drawing/MapImage.h"
#include "model/table/TermText.h"
#include "tests/support/Fixtures.h"

#include <QDir>
#include <QJsonArray>
#include <QJsonDocument>
#include <QTemporaryDir>

namespace fyrd::test {

/// A scenario's own terms in its file, in the checks and in print.
class TermsTest : public QObject {
    Q_OBJECT

    static QString errorWith(const QString &key, QByteArray json)
    {
        QJsonObject file = QJsonDocument::fromJson(serialise(shipped("ford"))).object();
        file[key] = QJsonDocument::fromJson(json.replace('\'', '"')).array();
        return errorOf(parseScenario(QJsonDocument(file).toJson()));
    }

    QString pathOf(const Scenario &scenario) const
    {
        mustWork(writeFile(m_folder.filePath("in.fyrd"), serialise(scenario)));
        return m_folder.filePath("in.fyrd");
    }

    QString textIn(const QString &pdf) const
    {
        return run("pdftotext", {"-raw", m_folder.filePath(pdf), "-"}).output.simplified();
    }

    QString printed(const Scenario &scenario, const QStringList &options) const
    {
        runFyrd(QStringList{"export", pathOf(scenario), "-o", m_folder.filePath("out.pdf")} + options);
        return textIn("out.pdf");
    }

    QTemporaryDir m_folder;

private slots:
    void theTermsSurviveSavingInEitherUnit()
    {
        for (Scenario scenario : {shipped("ford"), shipped("breakout")}) {
            scenario.groups = {{"a1", "a2"}};
            scenario.labelOffsets = {{"a1", {2.54, -5.08}}};
            scenario.goals.first().unknownKeys["note"] = "kept";
            QVERIFY(parseScenario(serialise(scenario)).value() == scenario);
            scenario.board.unit = LengthUnit::Inch;
            const Scenario inInches = parseScenario(serialise(scenario)).value();
            QCOMPARE_LT(std::abs(inInches.effects.first().sight - scenario.effects.first().sight), 1e-4);
            QCOMPARE_LT(distance(inInches.zones.last().outline.last(), scenario.zones.last().outline.last()), 1e-4);
            QCOMPARE(inInches.labelOffsets["a1"], QPointF(2.54, -5.08));
        }
    }

    void badTermsAreRefusedWithTheirPlace()
    {
        FYRD_VERIFY_CONTAINS(errorWith("zones", "[{'id': 'z', 'points': [[0, 0], [1, 1]]}]"), "zones[0].points");
        FYRD_VERIFY_CONTAINS(errorWith("zones", "[{'id': 'church', 'points': [[0, 0], [1, 1], [0, 1]]}]"),
                             "another item");
        FYRD_VERIFY_CONTAINS(
            errorWith("goals", "[{'id': 'g', 'role': 'attacker', 'kind': 'hold', 'target': 'ford', 'each': 'turn'}]"),
            "goals[0].each");
        FYRD_VERIFY_CONTAINS(errorWith("goals", "[{'id': 'g', 'role': 'attacker', 'kind': 'carry'}]"),
                             "goals[0].target");
        FYRD_VERIFY_CONTAINS(errorWith("goals", "[{'id': 'g', 'role': 'attacker', 'kind': 'burn', 'wins': true}]"),
                             "hold, destroy, exit");
        FYRD_VERIFY_CONTAINS(errorWith("effects", "[{'id': 'e', 'sight': -1}]"), "effects[0].sight");
        FYRD_VERIFY_CONTAINS(errorWith("effects", "[{'id': 'e'}, {'id': 'e'}]"), "same id");
    }

    void aReferenceMayHaveAnotherLetterCase()
    {
        Scenario scenario = shipped("ford");
        scenario.goals.first().target = "FORD";
        QCOMPARE(parseScenario(serialise(scenario))->goals.first().target, "ford");
    }

    void eachFaultOfTheTermsIsFound()
    {
        const QList<std::pair<QString, std::function<void(Scenario &)>>> faults{
            {"missing-reference", [](Scenario &each) { removeItems(each, {"ford"}); }},
            {"missing-reference", [](Scenario &each) { each.effects.first().units = {"nobody"}; }},
            {"missing-reference", [](Scenario &each) { each.effects.first().forbids = {"dance"}; }},
            {"missing-reference", [](Scenario &each) { each.unit("d4")->arrives->zone = "gone"; }},
            {"impossible-goal", [](Scenario &each) { each.goals.first().turn = 11; }},
            {"impossible-goal", [](Scenario &each) { each.goals.last().target = "a1"; }},
            {"impossible-goal",
             [](Scenario &each) { each.goals << Goal{.id = "x", .kind = Goal::Kind::Exit, .models = 34}; }},
            {"impossible-goal", [](Scenario &each) { each.zones.first().outline = cornersOf({59, 28, 3, 2}); }},
            {"zone-too-small",
             [](Scenario &each) { each.unit("d5")->arrives->zone = addZone(each, cornersOf({0, 0, 30, 2})); }},
            {"zone-too-small",
             [](Scenario &each) { each.unit("d5")->arrives->zone = addZone(each, cornersOf({0, 0, 3.5, 3.5})); }},
            {"idle-term", [](Scenario &each) { each.unit("d5")->arrives->turn = 11; }},
            {"idle-term", [](Scenario &each) { each.effects.first().from = 3; }},
            {"outside-zone", [](Scenario &each) { each.unit("a1")->position = QPointF(5, 65); }}};
        for (const auto &[rule, spoil] : faults) {
            Scenario scenario = shipped("ford");
            spoil(scenario);
            QCOMPARE(brokenRules(scenario), QStringList(rule));
        }
    }

    void aSidesZonesReplaceTheSetUps()
    {
        Scenario scenario = sample("legal");
        const QRectF strip = scenario.board.strip(scenario.force(Role::Attacker)->edge, 10);
        addZone(scenario, cornersOf(withMargin(strip, -4)));
        QCOMPARE(brokenRules(scenario), QStringList());
        scenario.zones.first().deploys = Role::Attacker;
        QVERIFY(brokenRules(scenario).contains("outside-zone"));
        QCOMPARE(Table(game(), scenario).setupZones.size(), 1);
        scenario.waived = {"outside-zone"};
        QVERIFY(Table(game(), scenario).setupZones.isEmpty());
    }

    void aNewItemNeverInheritsTheTermsOfADeletedOne()
    {
        Scenario scenario = shipped("ford");
        removeItems(scenario, {"d1"});
        QVERIFY(addUnit(scenario, Role::Defender, {.troop = "aulue"}) != "d1");
    }

    void theTermsReadAsSentences()
    {
        const Table table(game(), shipped("ford"));
        QCOMPARE(describe(table, table.scenario.goals.first()),
                 "The defender scores 3 points by holding The Ford at the end of turn 3.");
        QCOMPARE(describe(table, table.entries.first()), "The defender brings on The Prince's Riders at the north "
                                                         "edge, on a roll of 3+, tried in each turn from turn 4.");
        const Effect effect{.combat = 1,
                            .movement = -2,
                            .forbids = {"march-on"},
                            .role = Role::Attacker,
                            .in = "ford",
                            .from = 2,
                            .until = 3};
        QCOMPARE(describe(table, effect, LengthUnit::Centimetre),
                 "In turns 2 to 3, every attacking unit in The Ford has +1 Combat and −2 cm Movement and may not use "
                 "the order “March on!”.");
    }

    void namesakesAreToldApart()
    {
        Scenario scenario = shipped("ford");
        scenario.unit("d2")->name = scenario.unit("d1")->name;
        const Table seen = Table(game(), scenario).seenBy(Role::Attacker);
        FYRD_VERIFY_CONTAINS(describe(seen, scenario.goals.last()), "Gwrgan's Household (D1).");
    }

    void theRosterIsToldOfEachModelsWounds()
    {
        const Scenario scenario = shipped("medieval-skirmish");
        for (const Table::Body &body : Table(systems().gameOf(scenario), scenario).bodies)
            QCOMPARE(QString::number(body.type.wounds),
                     std::ranges::find(body.type.stats, "W", &Troop::Stat::label)->value);
    }

    void eachCopyHasOnlyItsReadersSecrets()
    {
        Scenario scenario = shipped("breakout");
        scenario.markers << Marker{"m7", "note", "Umpireword", {40, 5}, true}
                         << Marker{"m8", "note", "Raiderword", {40, 55}, true, Role::Attacker}
                         << Marker{"m9", "note", "Openword", {30, 10}};
        QCOMPARE(runFyrd({"export", pathOf(scenario), "--for", "All", "-o", m_folder.filePath("b.pdf")}).status, 0);
        const QStringList words{"Umpireword",      "Raiderword",     "Painted Ones", "Hollow",
                                "Out of the dark", "They must come", "The Owls",     "Second Crew"};
        for (const auto &[reader, knows] : {std::pair("umpire", "11111111"),
                                            {"attacker", "01000001"},
                                            {"defender", "00111110"},
                                            {"players", "00000011"}}) {
            const QString text = textIn(QString("b-%1.pdf").arg(reader));
            QString found;
            for (const QString &word : words)
                found += text.contains(word) ? u'1' : u'0';
            QCOMPARE(found, knows);
            FYRD_VERIFY_CONTAINS(text, QString(reader).chopped(1));
            FYRD_VERIFY_CONTAINS(text, "9 Note Openword");
        }
    }

    void theSheetCarriesTheTermsAndNoId()
    {
        Scenario scenario = shipped("ford");
        scenario.waived = {"unit-overlap"};
        scenario.terrain[5].centre.setX(55.98);
        const QString text = printed(scenario, {"--layout", "sheet", "--for", "umpire"});
        for (const char *part : {"River mist.", "No overlapping units", "scores 3 points", "brings on The Teulu",
                                 "Deploy wholly in The Meadows", "34 E, 29 N", "umpire's copy"})
            FYRD_VERIFY_CONTAINS(text, part);
        QVERIFY(!text.contains("unit-overlap") && !text.contains("10 cm of the"));
    }

    void theBookletHasTheChosenSectionsAndNoRemarks()
    {
        const QString whole = printed(shipped("ford"), {});
        for (const char *remark : {"ruling ", "recovered", "Fyrd's", "Placing a river", "{{"})
            QVERIFY2(!whole.contains(remark), remark);
        FYRD_VERIFY_CONTAINS(whole.section("The odds", 1), "Haymakers");
        const QString some = printed(shipped("ford"), {"--sections", "rosters, Turns"});
        QVERIFY(some.contains("Casualties") && some.contains("Turn track") && !some.contains("Briefing")
                && !some.contains("The odds"));
        QCOMPARE(runFyrd({"export", pathOf(shipped("ford")), "--sections", "index", "-o", m_folder.filePath("x.pdf")})
                     .status,
                 2);
    }

    void exportingSaysThatThereAreErrors()
    {
        Scenario scenario = shipped("ford");
        removeItems(scenario, {"church"});
        const Run done = runFyrd({"export", pathOf(scenario), "-o", m_folder.filePath("x.svg")});
        QCOMPARE(done.status, 0);
        FYRD_VERIFY_CONTAINS(done.errors, "3 errors");
    }

    void aBareMapIsTheTerrainAtTheStatedScale()
    {
        Scenario scenario = shipped("ford");
        const QString path = m_folder.filePath("bare.png");
        QCOMPARE(runFyrd({"export", pathOf(scenario), "--bare", "7,5", "-o", path}).status, 0);
        const QImage bare(path);
        QCOMPARE(bare.size(), QSize(675, 675));
        scenario.forces.clear();
        scenario.zones.clear();
        scenario.markers.clear();
        QVERIFY(bareMapImage(Table(game(), scenario), 7.5, Ink::Screen, 0).value() == bare);
        QVERIFY(bareMapImage(Table(game(), scenario), 7.5, Ink::Screen, 10).value() != bare);
        QVERIFY(!bareMapImage(Table(game(), scenario), 500, Ink::Screen, 0));
    }

    void aRoadDoesNotHideItsFord()
    {
        Scenario scenario = shipped("ford");
        const auto ford
            = [&] { return bareMapImage(Table(game(), scenario), 10, Ink::Screen, 0)->copy(390, 360, 20, 20); };
        const QImage withRoad = ford();
        removeItems(scenario, {"road"});
        QVERIFY(ford() == withRoad);
    }

    void labelsKeepClear()
    {
        const Table table(game(), shipped("ford"));
        QImage image(800, 700, QImage::Format_RGB32);
        QPainter painter(&image);
        const LabelPlaces places = paintLabels(Canvas(painter, 0.12, Ink::Screen, QFont()), table, {});
        QCOMPARE_GT(places.size(), 15);
        for (const auto &[id, place] : places.asKeyValueRange()) {
            for (const auto &[otherId, other] : places.asKeyValueRange())
                QVERIFY2(id == otherId || !place.intersects(other), qPrintable(id + otherId));
            for (const Table::Body &body : table.bodies)
                QVERIFY2(!place.intersects(body.ground.bounds()), qPrintable(id + body.id));
        }
    }

    void theGenericGameHasNoRuleOfItsOwn()
    {
        const GameSystem &generic = **systems().game("generic");
        Scenario scenario = generic.newScenario(generic.catalogue().setups.first(), generic.catalogue().boards.first());
        for (const TerrainKind &kind : generic.catalogue().terrain) {
            if (kind.shape == Shape::Rectangle)
                scenario.terrain << Terrain{.id = kind.id, .kind = kind.id, .centre = {10, 10}, .size = kind.size};
        }
        for (const char *name : {"Tiger tank", "Dragon"})
            addUnit(scenario, Role::Attacker,
                    {.troop = "counter", .name = name, .models = 1, .position = QPointF(10, 10)});
        QCOMPARE(brokenRules(scenario), QStringList());
        const QString text = printed(scenario, {});
        QVERIFY(text.contains("Tiger tank") && !text.contains("Cost"));
    }
};

FYRD_SUITE(TermsTest);

} // namespace fyrd::test

#include "TermsTest.moc"
