#include "model/counting/Counting.h"
#include "model/games/brytenwalda/rules/Position.h"
#include "model/scenario/ScenarioFile.h"
#include "model/table/NewPiece.h"
#include "tests/support/Fixtures.h"

#include <QLineF>
#include <QObject>

namespace fyrd::test {

using namespace brytenwalda;

/// The rules of the board, as the pointer's odds show them, and the numbers of a multiple combat.
class RulesTest : public QObject {
    Q_OBJECT

    /// Six of \a troop facing north, 8 cm south of six Aulue, on a table with one kind of terrain of the club's own.
    static Scenario clubTable(TerrainLook look, Going going, const QRectF &piece, const QString &troop = "duguthe")
    {
        Scenario scenario = game().newScenario(game().catalogue().setups.first(), {{60, 60}, 600});
        scenario.customTerrain
            = {{.id = "own", .name = "Barrow", .article = "hills", .look = look, .going = going, .size = {8, 8}}};
        scenario.terrain = {{.id = "t", .kind = "own", .centre = piece.center(), .size = piece.size()}};
        scenario.force(Role::Attacker)->units = {{.id = "a", .troop = troop, .position = QPointF(30, 41)}};
        scenario.force(Role::Defender)->units
            = {{.id = "d", .troop = "aulue", .position = QPointF(30, 30), .facing = 180}};
        return *systems().readScenario(serialise(scenario));
    }

    static Engagement chargeIn(const Scenario &scenario)
    {
        const Table table(game(), scenario);
        return game()
            .reachRules()
            ->engagements(table, *findById(table.bodies, "a"), *findById(table.bodies, "d"), LengthUnit::Centimetre)
            .first();
    }

    static QString whyNot(const Scenario &scenario) { return chargeIn(scenario).refusal.value_or(Refusal()).reason; }

private slots:
    void aClubsTerrainActsByItsProperties()
    {
        QVERIFY(std::get<bool>(
            chargeIn(clubTable(TerrainLook::Hill, Going::Open, {20, 22, 20, 12})).inputs["defender.uphill"]));
        QVERIFY(!std::get<bool>(
            chargeIn(clubTable(TerrainLook::Track, Going::Open, {20, 22, 20, 12})).inputs["defender.uphill"]));
        QVERIFY(std::get<bool>(
            chargeIn(clubTable(TerrainLook::Stakes, Going::Defensible, {20, 31.7, 20, 1})).inputs["defender.wall"]));
        QCOMPARE(whyNot(clubTable(TerrainLook::Pits, Going::Difficult, {20, 35, 20, 2})),
                 "No unit charges through Barrow.");
    }

    void scoutsTakeCoverInAClubsHill()
    {
        QVERIFY(
            brokenRules(clubTable(TerrainLook::Track, Going::Open, {24, 36, 12, 10}, "ardu")).contains("outside-zone"));
        Scenario covered = clubTable(TerrainLook::Hill, Going::Open, {24, 36, 12, 10}, "ardu");
        covered.unit("d")->position = QPointF(30, 5);
        QVERIFY(!brokenRules(covered).contains("outside-zone"));
    }

    void aUnitAtTheEdgeOfAWoodCanBeCharged()
    {
        QCOMPARE(whyNot(clubTable(TerrainLook::Trees, Going::Difficult, {20, 20, 20, 12})), QString());
        QCOMPARE(whyNot(clubTable(TerrainLook::Trees, Going::Difficult, {20, 20, 20, 17})),
                 "No unit charges through Barrow.");
    }

    void aChargeNeedsAClearPathAndRoomToLand()
    {
        Scenario scenario = clubTable(TerrainLook::Track, Going::Open, {1, 1, 2, 2});
        scenario.force(Role::Attacker)->units
            << Unit{.id = "friend", .troop = "gebur", .models = 3, .position = QPointF(30, 37)};
        QCOMPARE(whyNot(scenario), QString());
        scenario.unit("friend")->position = QPointF(35, 34);
        QCOMPARE(whyNot(scenario), QString());
        scenario.unit("friend")->position = QPointF(30, 33);
        scenario.unit("friend")->models = 5;
        FYRD_VERIFY_CONTAINS(whyNot(scenario), "no room");

        scenario.force(Role::Attacker)->units.removeLast();
        scenario.force(Role::Defender)->units
            << Unit{.id = "screen", .troop = "ardu", .models = 6, .position = QPointF(30, 37)};
        QCOMPARE(whyNot(scenario), "No unit charges through Ardu.");
    }

    void quickGeometryAgreesWithFootprints()
    {
        Roller dice(3);
        const auto anyBox = [&] {
            const QPointF centre{dice.between(0, 30), dice.between(0, 30)};
            const QPointF ahead = directionOf(dice.between(0, 360));
            return Box(centre, ahead, {dice.between(1, 8), dice.between(1, 8)});
        };
        const auto footprintOf = [](const Box &box) {
            const std::array corners = box.corners();
            return Footprint(QList<QPointF>(corners.begin(), corners.end()));
        };
        Terrain wood = newArea(*findById(game().catalogue().terrain, "forest"), {18, 12}, dice);
        wood.centre = {15, 15};
        const Footprint ground = footprint(wood);
        const Area area(ground);
        for (int i = 0; i < 2000; ++i) {
            const Box first = anyBox();
            const Box second = anyBox();
            const QLineF line(first.centre(), second.centre());
            QVERIFY(
                std::abs(std::max(0.0, first.gapTo(second)) - footprintOf(first).gapTo(footprintOf(second)).length())
                < 2 * tolerance);
            if (ground.grown(0.05).isCrossedBy(line) == ground.grown(-0.05).isCrossedBy(line))
                QCOMPARE(area.entryOf(Ray::between(line.p1(), line.p2())) != never, ground.isCrossedBy(line));
            if (const double gap = ground.gapTo(footprintOf(first)).length(); gap > 0.05)
                QVERIFY(!area.overlaps(first) && area.isWithin(first, gap + 0.02) && !area.isWithin(first, gap - 0.03));
            else if (ground.grown(-0.05).overlaps(footprintOf(first)))
                QVERIFY(area.overlaps(first));
        }
    }

    void aMultipleCombatComesOutAsWorkedByHand()
    {
        // Three Gebur charge in beside three more, against six Chodaoer. The pair scores 3 + 3 fighting, Combat 2, 1
        // for charging and a D6. The Chodaoer score 5 fighting, Combat 2 and a D6. So the pair is 2 up, and wins 26
        // rolls of 36, ties 4 and loses 6. It doubles the enemy's score on none, since 15 is less than twice 8.
        const Odds odds = requestFor("multiple attacker.troop=gebur attacker.models=3 ally.troop=gebur ally.models=3 "
                                     "defender.troop=chodaoer defender.models=6")
                              .solve()
                              .value();
        const double wins = 26 / 36.0;
        const double loses = 6 / 36.0;
        // Each Defence check fails on 4 to 6. Losing two to five of six, the Chodaoer fail morale on a 5 or a 6.
        const double flees = (15 + 20 + 15 + 6) / 64.0 / 3;
        QCOMPARE(odds.chanceOf("defenderRouted"), wins * flees / 2);
        QCOMPARE(odds.chanceOf("defenderDestroyed"), wins * (flees / 2 + 1 / 64.0));
        // A unit of three is wiped out, or loses two and fails morale, which the charger does only on a 6.
        const double chargerBreaks = 1 / 8.0 + 3 / 8.0 / 6;
        const double allyBreaks = 1 / 8.0 + 3 / 8.0 / 3;
        QCOMPARE(odds.chanceOf("bothBroken"), loses * chargerBreaks * allyBreaks);
        QCOMPARE(odds.chanceOf("oneBroken"), loses * (chargerBreaks + allyBreaks - 2 * chargerBreaks * allyBreaks));
        QCOMPARE(odds.tally("allyLosses")->distribution.mean(), wins * 0.5 + loses * 1.5);
    }

    void aSideScoresAllItsUnitsAndHeroes()
    {
        const Profile conscript{.movement = 5, .combat = 2, .defence = 3, .quality = 4};
        const Combatant lead{conscript, 3, 5, {.warriors = 1}};
        const Combatant ally{conscript, 9, 5, {.chieftains = 1, .scholars = 1}};
        const Combatant narrow{conscript, 6, 2};
        const std::array pair{Participant{&lead, 3, Footing::Charging}, Participant{&ally, 9}};
        const std::array lone{Participant{&narrow, 6, Footing::Charged, {}, 1}};

        const MeleeScore score = scoreOf(pair, lone, MeleeStat::Combat);
        QCOMPARE(score.bonus(), 3 + 4 + (2 + 1 + 1) + 1 + 1);
        QVERIFY(score.dice == 2 && score.rerolls == 1 && score.chieftainsDie);
        QCOMPARE(scoreOf(lone, pair, MeleeStat::Quality).bonus(), 2 + 4);
    }
};

FYRD_SUITE(RulesTest);

} // namespace fyrd::test

#include "RulesTest.moc"
