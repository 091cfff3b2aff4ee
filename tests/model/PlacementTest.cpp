#include "model/base/Files.h"
#include "model/table/ReachRules.h"
#include "tests/support/Fixtures.h"

namespace fyrd::test {

class PlacementTest : public QObject {
    Q_OBJECT

    /// Six Duguðe facing north, 8 cm south of six Aulue.
    static Scenario faceOff(const QList<Terrain> &terrain = {}, const QString &troop = "duguthe")
    {
        Scenario scenario = game().newScenario(game().catalogue().setups.first(), {{60, 60}, 600});
        scenario.terrain = terrain;
        scenario.force(Role::Attacker)->units = {{.id = "a", .troop = troop, .position = QPointF(30, 41)}};
        scenario.force(Role::Defender)->units
            = {{.id = "d", .troop = "aulue", .position = QPointF(30, 30), .facing = 180}};
        return scenario;
    }

    static QList<Engagement> engagementsIn(const Scenario &scenario)
    {
        const Table table(game(), scenario);
        return game().reachRules()->engagements(table, *findById(table.bodies, "a"), *findById(table.bodies, "d"),
                                                LengthUnit::Centimetre);
    }

    static Terrain strip(const QString &kind, double y, double depth)
    {
        return {.id = "t", .kind = kind, .centre = {30, y}, .size = {20, depth}};
    }

private slots:
    void aHeapIsNotReportedPairByPair()
    {
        Scenario scenario = sample("legal");
        for (int i = 0; i < 200; ++i) {
            scenario.terrain << Terrain{
                .id = "house" + QString::number(i), .kind = "building", .centre = {30, 30}, .size = {8, 5}};
            scenario.forces.first().units
                << Unit{.id = "man" + QString::number(i), .troop = "gebur", .position = QPointF(30, 30)};
        }
        const QList<Finding> findings = checkTable(Table(game(), scenario), LengthUnit::Centimetre);
        QCOMPARE(std::ranges::count(findings, QString("unit-in-terrain"), &Finding::rule), 200);
    }
    void aLongLineIsWidenedWithoutGaps()
    {
        Roller dice(5);
        QPolygonF nodes;
        for (int i = 0; i < 600; ++i)
            nodes << QPointF(3 * i, dice.between(0, 4));
        const Polyline line(nodes);
        const Footprint ground = Footprint::alongLine(nodes, 2);
        for (int probe = 0; probe < 2000; ++probe) {
            const QPointF spot(dice.between(5, 1790), dice.between(-2, 6));
            if (const double gap = distance(spot, line.pointAt(line.nearestTo(spot)));
                std::abs(gap - 1) > 2 * tolerance)
                QCOMPARE(ground.contains(spot), gap < 1);
        }
        for (qsizetype i = 1; i + 1 < nodes.size(); ++i)
            QVERIFY(ground.contains(nodes[i] + QPointF(0, 0.95)) && ground.contains(nodes[i] - QPointF(0, 0.95)));
    }

    void findsWhatEachSampleBreaks()
    {
        const QJsonObject expected = parseJsonObject(*readFile(dataPath("placement/expected.json"))).value();
        QVERIFY(expected.size() > 40);
        for (const QString &name : expected.keys()) {
            const Scenario scenario = sample(name.chopped(5));
            QJsonObject found;
            for (const Finding &finding : checkTable(Table(game(), scenario), scenario.board.unit)) {
                found[finding.rule] = severityIds(finding.severity);
                QVERIFY2(game().article(finding.article), qPrintable(finding.article));
            }
            QVERIFY2(found == expected[name].toObject(), qPrintable(name + ": " + found.keys().join(u' ')));
        }
    }

    void aLimitMetExactlyIsLegal()
    {
        Scenario scenario = faceOff();
        scenario.unit("d")->position = QPointF(30, 5);
        scenario.unit("a")->position = QPointF(30, 51.5);
        QVERIFY(!brokenRules(scenario).contains("outside-zone"));
        scenario.unit("a")->position = QPointF(30, 51.48);
        QVERIFY(brokenRules(scenario).contains("outside-zone"));
    }

    void theBoardGivesAChargeItsInputs()
    {
        const Engagement open = engagementsIn(faceOff()).first();
        QVERIFY(!open.refusal);
        QCOMPARE(std::get<double>(open.inputs["distance"]), 8.0);
        QVERIFY(std::get<bool>(engagementsIn(faceOff({strip("hill", 29, 12)})).first().inputs["defender.uphill"]));
        QVERIFY(std::get<bool>(engagementsIn(faceOff({strip("wall", 32.2, 1)})).first().inputs["defender.wall"]));
    }

    void theBoardSaysWhyNot()
    {
        QCOMPARE(engagementsIn(faceOff({strip("marsh", 35, 3)})).first().refusal->article, "difficult-terrain");
        QCOMPARE(engagementsIn(faceOff({strip("forest", 35, 3)}, "fiagania")).last().refusal->article, "line-of-sight");
        QVERIFY(!engagementsIn(faceOff({strip("marsh", 35, 3)}, "fiagania")).last().refusal);
        QVERIFY(!engagementsIn(faceOff({strip("forest", 39, 8)}, "fiagania")).last().refusal); // they stand in it

        Scenario far = faceOff();
        far.unit("a")->position = QPointF(30, 45.5);
        FYRD_VERIFY_CONTAINS(engagementsIn(far).first().refusal->reason, "12.5 cm");

        Scenario leaderless = faceOff();
        leaderless.force(Role::Attacker)->units
            << Unit{.id = "c", .troop = "gebur", .heroes = {{"chieftain"}}, .position = QPointF(4, 3)};
        QCOMPARE(engagementsIn(leaderless).first().refusal->article, "giving-orders");
    }
};

FYRD_SUITE(PlacementTest);

} // namespace fyrd::test

#include "PlacementTest.moc"
