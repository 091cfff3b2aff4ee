#include "model/battle/report/BattleJson.h"
#include "model/dice/DiceCup.h"
#include "model/game/Generator.h"
#include "model/games/Missions.h"
#include "model/scenario/ScenarioFile.h"
#include "model/scenario/Shapes.h"
#include "model/table/Box.h"
#include "model/table/Kinds.h"
#include "model/table/PlacementRules.h"
#include "tests/support/ClubTable.h"
#include "tests/support/Suite.h"

#include <QTest>

namespace fyrd::test {

/// What must hold of the battles of every game that can be played.
class AnyGameTest : public QObject {
    Q_OBJECT

    using enum CommanderKind;

    static const GameSystem &playedGame() { return **clubSystems().game(QTest::currentDataTag()); }

    static void addGames()
    {
        QTest::addColumn<bool>("isPlayed");
        for (const GameSystem *each : clubSystems().all()) {
            if (each->battleRules())
                QTest::newRow(qPrintable(each->id())) << true;
        }
    }

    /// The first set-up for an even \a number, and a mission for an odd one.
    static Scenario tableOf(const GameSystem &played, quint32 number)
    {
        const BoardSize board = played.catalogue().boards.first();
        const QList<Mission> missions = missionsOf(clubSystems(), played);
        const Scenario blank = number % 2 == 0 ? played.newScenario(played.catalogue().setups.first(), board)
                                               : missions[number / 2 % missions.size()].laidOutOn(board);
        return played.generator()->generate(blank, number).value();
    }

    /// Follows an account, and finds the first thing in it that no game allows.
    static QString faultIn(const GameSystem &played, const Scenario &scenario, const BattleAccount &account)
    {
        QMap<ItemId, UnitSnapshot> units;
        QMap<ItemId, QSizeF> bases;
        for (const UnitSnapshot &unit : account.start) {
            units[unit.id] = unit;
            bases[unit.id] = troopOf(played, scenario, *scenario.unit(unit.id)).base;
        }
        const auto boxOf = [&](const UnitSnapshot &unit) {
            return Box(unit.centre, directionOf(unit.facing),
                       formationSize({.models = unit.models, .front = unit.front}, bases[unit.id]));
        };
        for (const ToldEvent &event : account.events) {
            for (const UnitSnapshot &unit : event.units) {
                const UnitSnapshot before = std::exchange(units[unit.id], unit);
                if (unit.models + unit.modelsAway > before.models + before.modelsAway || unit.wounds > before.wounds)
                    return unit.id + " grew: " + event.text;
                if (event.kind == EventKind::Move
                    && (unit.id != event.unit || unit.models + unit.modelsAway != before.models + before.modelsAway))
                    return "A move changed more than its unit's place: " + event.text;
            }
            for (const UnitSnapshot &unit : event.opens ? units.values() : QList<UnitSnapshot>()) {
                if (unit.models > 0 && overhang(boxOf(unit).bounds(), scenario.board.rect()) > 2 * tolerance)
                    return unit.id + " is off the board before: " + event.text;
                for (const UnitSnapshot &other : std::as_const(units)) {
                    if (unit.id < other.id && unit.models > 0 && other.models > 0
                        && boxOf(unit).gapTo(boxOf(other)) < -2 * tolerance)
                        return unit.id + " is on " + other.id + " before: " + event.text;
                }
            }
        }
        return account.events.constLast().kind == EventKind::End ? QString() : "It never ended";
    }

    static Reply anyAnswerTo(const Referee &referee, CommanderKind commander, DiceCup &dice)
    {
        const Question &question = referee.question();
        if (question.kind != Question::Kind::Dice)
            return referee.advice(commander, dice.roll(1000), {}).reply;
        if (question.results)
            return RollResult{dice.draw(*question.results)};
        Rolled rolled;
        while (rolled.faces.size() < question.dice)
            rolled.faces << dice.roll(question.faces);
        return rolled;
    }

private slots:
    void everyMissionIsLegal_data() { addGames(); }
    void everyMissionIsLegal()
    {
        QCOMPARE(missionsOf(clubSystems(), playedGame()).size(), missionsOf(systems(), game()).size());
        for (quint32 number = 1; number < 27; number += 2) {
            const Scenario scenario = tableOf(playedGame(), number);
            QCOMPARE(describeErrors(checkTable(Table(playedGame(), scenario), scenario.board.unit)), QString());
            QCOMPARE(prepareBattle(playedGame(), scenario).value()->ignored(), QStringList());
        }
    }

    void everyBattleIsSoundAndRepeats_data() { addGames(); }
    void everyBattleIsSoundAndRepeats()
    {
        for (quint32 number = 0; number < 26; ++number) {
            const Scenario scenario = tableOf(playedGame(), number);
            const auto battle
                = prepareBattle(playedGame(), number % 3 == 0 ? withFreeDeployment(scenario) : scenario).value();
            const ByRole<CommanderKind> commanders{number % 4 < 2 ? Steady : Random,
                                                   std::array{Steady, Random, Rush}[number % 3]};
            const std::unique_ptr<Match> match = battle->match(commanders, {});
            const BattleAccount account = match->tell(number);
            QCOMPARE(faultIn(playedGame(), scenario, account), QString());
            match->play(number + 1);
            QCOMPARE(toJson(match->tell(number), scenario.board.unit), toJson(account, scenario.board.unit));
            QCOMPARE(battle->match(commanders, {})->watch(number).conclusion, account.conclusion);
        }
    }

    void threadsChangeNothing_data() { addGames(); }
    void threadsChangeNothing()
    {
        const Scenario scenario = tableOf(playedGame(), 5);
        QVERIFY(totalsOf(scenario, {}, 40, 1) == totalsOf(scenario, {}, 40, 3));
    }

    /// The referee takes every answer that a commander gives, and each moment can be stored and taken up again.
    void aRefereedBattleSurvivesBeingStored_data() { addGames(); }
    void aRefereedBattleSurvivesBeingStored()
    {
        const auto reread = [](const Scenario &table) { return parseScenario(serialise(table)).value(); };
        for (const quint32 number : {0, 9, 17}) {
            const Scenario scenario = tableOf(playedGame(), number);
            const Moment first
                = playedGame().battleRules()->referee(number == 9 ? withFreeDeployment(scenario) : scenario).value();
            SeededCup dice(number);
            Moment now = first;
            for (int step = 0; now->question().kind != Question::Kind::None; ++step) {
                const Result<Moment> next = now->after(anyAnswerTo(*now, number == 0 ? Random : Steady, dice));
                FYRD_VERIFY_OK(next);
                now = *next;
                if (step % 5 != 0)
                    continue;
                Snapshot stored = now->snapshot();
                stored.table = reread(stored.table);
                const Moment resumed = first->resumedAt(stored);
                QCOMPARE(resumed->question().text, now->question().text);
                QVERIFY(looksTheSame(resumed->table(), now->table()));
            }
            QVERIFY(now->standing().conclusion);
        }
    }
};

FYRD_SUITE(AnyGameTest);

} // namespace fyrd::test

#include "AnyGameTest.moc"
