#include "model/battle/JsonChanges.h"
#include "model/battle/ReplyJson.h"
#include "model/battle/SavedBattle.h"
#include "model/battle/Secrets.h"
#include "model/games/ShippedScenarios.h"
#include "model/scenario/ScenarioFile.h"
#include "model/support/Files.h"
#include "tests/support/Skirmish.h"

#include <QJsonDocument>
#include <QRandomGenerator>
#include <QSignalSpy>
#include <QTemporaryDir>
#include <QTest>

namespace fyrd::test {

/// The referee's questions and replies, and the file that keeps them.
class RefereeTest : public QObject {
    Q_OBJECT

    using Kind = Question::Kind;

    static Moment opening(const Scenario &scenario) { return game().battleRules()->referee(scenario).value(); }

    static Moment after(Moment moment, const QList<Reply> &replies)
    {
        for (const Reply &reply : replies) {
            const Result<Moment> next = moment->after(reply);
            mustWork(next.map([](const Moment &) {}));
            moment = *next;
        }
        return moment;
    }

    static Plan planAgainst(const Moment &moment, const ItemId &unit, const ItemId &target)
    {
        return moment->plansFor({.unit = unit, .target = target}).first();
    }

    static QString refusalOf(const Moment &moment, const ItemId &unit, const QString &order)
    {
        const QList<OrderOffer> offers = moment->ordersFor(unit);
        return findById(offers, order)->refusal.value_or(Refusal()).reason;
    }

    static Scenario twoOnOne()
    {
        return openTable({unitAt("a", "gebur", {30, 40}), unitAt("b", "gebur", {30, 19})},
                         {unitAt("d", "gebur", {30, 30}), unitAt("e", "gebur", {5, 5})});
    }

    /// The first unit has charged, and won by enough for the loser to take six checks.
    static Moment atTheDefenceChecks()
    {
        const Moment start = opening(twoOnOne());
        return after(start, {planAgainst(start, "a", "d").reply, Chosen{"stand"}, Rolled{{4}}, Rolled{{3}}});
    }

    /// Anything that a player could do, or try to.
    static Reply anyReply(const Proceedings &battle, QRandomGenerator &chance)
    {
        const auto anyOf = [&](const auto &list) { return list[chance.bounded(int(list.size()))]; };
        const Referee &now = battle.now();
        const Question &question = now.question();
        const Scenario table = now.table();
        const QList<Unit> units = table.forces[0].units + table.forces[1].units;
        const Unit unit = anyOf(units);
        const QPointF spot(chance.bounded(table.board.width), chance.bounded(table.board.depth));
        if (now.takesAmendments() && (question.kind == Kind::None || chance.bounded(6) == 0)) {
            const QList<UnitSwitch> switches = now.switchesOf(unit.id);
            return anyOf(QList<Reply>{
                HandedOver(), Amendment{unit.id, spot, chance.bounded(360.0)},
                Amendment{.item = unit.id, .models = chance.bounded(unit.models + 1)},
                Amendment{.item = unit.id, .front = chance.bounded(1, 6)},
                Amendment{.item = unit.id, .flipped = switches.isEmpty() ? QString() : anyOf(switches).id}});
        }
        if (question.kind == Kind::Dice)
            return question.takesFailures && chance.bounded(2) == 0 ? Reply(Failures{chance.bounded(3)})
                                                                    : battle.rolledByFyrd();
        if (question.kind == Kind::Choice)
            return Chosen{anyOf(question.options).id};
        if (question.kind == Kind::Place)
            return Placed{spot};
        for (int tries = 0; tries < 60; ++tries) {
            const ItemId id = anyOf(units).id;
            const Plan plan = now.plansFor({id, anyOf(now.ordersFor(id)).id, spot, anyOf(units).id}).first();
            if (!plan.refusal)
                return plan.reply;
        }
        return now.advice(CommanderKind::Steady, 1).reply;
    }

    static QList<Scenario> playable()
    {
        QList<Scenario> all = shippedScenarios(systems());
        all.removeIf([](const Scenario &scenario) { return !systems().gameOf(scenario).battleRules(); });
        Scenario undeployed = shipped("relic-raiders");
        for (Force &force : undeployed.forces) {
            force.skills = {"relentless", "raiders", "favor-of-the-gods", "bold"};
            for (Unit &unit : force.units)
                unit.position.reset();
        }
        return all << undeployed;
    }

    QString path(const QString &name = "battle.fyrd") const { return m_folder->filePath(name); }

    std::optional<QTemporaryDir> m_folder;

private slots:
    void init() { m_folder.emplace(); }

    void theSameDiceGiveWhatTheEngineGives()
    {
        for (Scenario scenario : playable()) {
            for (Force &force : scenario.forces)
                force.secretReserves = false; // The simulator's commanders know of them.
            Proceedings battle(
                opening(scenario),
                {.commanders = {CommanderKind::Steady, CommanderKind::Steady}, .waitsForPlayers = false, .seed = 7});
            battle.proceed();
            QVERIFY(QTest::qWaitFor([&] { return !battle.isThinking(); }, 120'000));
            QCOMPARE(linesOf(battle.account()), linesOf(theatreOf(scenario)->contest({}, {})->tell(7)));
        }
    }

    void whateverThePlayersDoItGoesOnAndCanBeRetraced()
    {
        QRandomGenerator chance(3);
        for (const Scenario &scenario : playable()) {
            const Seating seating{.typesDice = true, .asksMinorChoices = true};
            Proceedings battle(opening(scenario), seating);
            for (int step = 0; step < 400; ++step) {
                const Reply reply = anyReply(battle, chance);
                FYRD_VERIFY_OK(battle.answer(reply));
                QCOMPARE(JsonReader::read(QJsonDocument(jsonOfReply(reply)).toJson(), readReply).value(), reply);
            }
            FYRD_VERIFY_OK(systems().readScenario(serialise(battle.now().table())));
            Proceedings again(opening(scenario), seating);
            FYRD_VERIFY_OK(again.retrace(battle.steps(), battle.present()));
            QVERIFY(again.now().table() == battle.now().table());
        }
    }

    void aFightOutlastsCasualtiesAndGaps()
    {
        Moment moment = after(atTheDefenceChecks(), {Failures{1}, Failures{0}, Amendment{"d", QPointF(30, 22)}});
        QCOMPARE(moment->table().unit("d")->state.lost, 1);
        QCOMPARE(moment->standing().melees.size(), 1);
        moment = after(moment, {Amendment{.item = "d", .flipped = "activated"}});
        QCOMPARE(refusalOf(moment, "d", "charge"), "The unit is already in melee.");
        QCOMPARE(planAgainst(moment, "d", "a").name, "Fight");
    }

    void aUnitThatJoinsGetsTheOddsOfAllThree()
    {
        const Moment joined = after(atTheDefenceChecks(), {Failures{0}, Failures{0}, HandedOver()});
        const Plan plan = planAgainst(joined, "b", "d");
        const Answer exact = requestFor("multiple attacker.troop=gebur ally.troop=gebur defender.troop=gebur")
                                 .solve(Detail::NumbersOnly);
        QCOMPARE(plan.caveat, "One round, among 3 units.");
        QVERIFY(std::abs(plan.odds.value(1).chance - exact->successChance()) < 1e-9);
    }

    void aChargesOddsAreThoseOfTheOddsPage()
    {
        const Answer exact
            = requestFor("charge attacker.troop=gebur defender.troop=gebur rounds=all orderCheck=false distance=7")
                  .solve(Detail::NumbersOnly);
        QVERIFY(std::abs(planAgainst(opening(twoOnOne()), "a", "d").odds.first().chance - exact->successChance())
                < 1e-9);
    }

    void anOrderThatIsNotLegalSaysWhy()
    {
        const Moment start = opening(twoOnOne());
        QCOMPARE(refusalOf(start, "a", "charge"), "");
        FYRD_VERIFY_CONTAINS(refusalOf(start, "a", "fire"), "can't be given");
        FYRD_VERIFY_CONTAINS(refusalOf(start, "d", "forward"), "It is the go of");
        FYRD_VERIFY_CONTAINS(planAgainst(start, "a", "e").refusal.value().reason, "Out of reach");
        const Moment fled = after(
            start, {Amendment{.item = "a", .flipped = "fleeing"}, Amendment{.item = "a", .flipped = "activated"}});
        QCOMPARE(errorOf(fled->after(GivenOrder{.unit = "a", .order = "charge", .target = "d"})),
                 "A fleeing unit takes no order but Halt.");
    }

    void diceAreCheckedAndACountInventsNoFaces()
    {
        const Moment checks = atTheDefenceChecks();
        QCOMPARE(checks->question().dice, 6);
        FYRD_VERIFY_CONTAINS(errorOf(checks->after(Rolled{{1, 2}})), "6 dice");
        FYRD_VERIFY_CONTAINS(errorOf(checks->after(Rolled{{1, 2, 3, 4, 5, 7}})), "1 to 6");
        FYRD_VERIFY_CONTAINS(errorOf(checks->after(Failures{7})), "0 to 6");
        QCOMPARE(after(checks, {Failures{1}})->news().events.first().dice, QList<int>());
        QVERIFY(after(checks, {Failures{1}})->table() == after(checks, {Rolled{{1, 1, 6, 1, 1, 1}}})->table());
        QCOMPARE(parseFaces(" 4, ٢ 6"), (QList{4, 2, 6}));
    }

    void theSumsAddUpAndNameTheirRules()
    {
        const ToldEvent round = atTheDefenceChecks()->news().events.first();
        QStringList terms;
        for (const Sum::Term &term : round.sums.first().terms)
            terms << QString("%1 %2 (%3)").arg(term.value).arg(term.label, term.article);
        QCOMPARE(terms.mid(2), QStringList({"1 Charging (charge)", "4 rolled ()"}));
        FYRD_VERIFY_CONTAINS(round.text, QString("by %1 to %2").arg(round.sums[0].total()).arg(round.sums[1].total()));
    }

    void theEndCanBeOverruled()
    {
        const Moment over
            = after(opening(twoOnOne()), {Amendment{.item = "d", .models = 0}, Amendment{.item = "e", .models = 0}});
        QCOMPARE(over->standing().conclusion.value().winner, Role::Attacker);
        QCOMPARE(after(over, {Amendment{.item = "e", .models = 2}})->question().kind, Kind::Order);
    }

    void aCommanderPlaysTheSameWhateverIsHiddenFromIt()
    {
        const auto adviceWith = [](const QString &troop, int models) {
            Scenario scenario = twoOnOne();
            Unit reserve = unitAt("hidden", troop, {}, models);
            reserve.arrives = Arrival{.turn = 2, .edge = Edge::South};
            scenario.force(Role::Defender)->units << reserve;
            scenario.force(Role::Defender)->secretReserves = true;
            QList<Reply> replies;
            for (quint64 seed = 0; seed < 6; ++seed)
                replies << opening(scenario)->advice(CommanderKind::Cunning, seed).reply;
            return replies;
        };
        QVERIFY(adviceWith("gesithas", 12) == adviceWith("helwyr", 3));
    }

    void aPlayerSeesOnlyHisOwnSecrets()
    {
        Scenario scenario = twoOnOne();
        scenario.unit("e")->arrives = Arrival{.turn = 3};
        scenario.force(Role::Defender)->secretReserves = true;
        scenario.markers = {{.id = "umpires", .kind = "note", .secret = true},
                            {.id = "ours", .kind = "note", .secret = true, .knownTo = Role::Defender}};
        const Scenario table = opening(scenario)->table();
        QCOMPARE(inSightOf(Role::Defender, game(), table).itemIds(), QStringList({"ours", "d", "e", "a", "b"}));
        QCOMPARE(inSightOf(Role::Attacker, game(), table).itemIds(), QStringList({"d", "a", "b"}));
        QCOMPARE(inSightOf({}, game(), table).itemIds(), QStringList({"d", "a", "b"}));
    }

    void itResumesAtEveryPointAndCanStillBeUndone()
    {
        SavedBattle battle(systems(), path());
        Scenario scenario = shipped("loot-and-plunder");
        scenario.board.unit = LengthUnit::Inch;
        FYRD_VERIFY_OK(battle.begin(scenario, Seating{.typesDice = true, .asksMinorChoices = true}));
        Proceedings &live = *battle.proceedings();
        QRandomGenerator chance(5);
        for (int step = 0; step < 60; ++step) {
            const Scenario before = live.now().table();
            FYRD_VERIFY_OK(live.answer(anyReply(live, chance)));
            mustWork(writeFile(path("copy.fyrd"), readFile(path()).value()));
            SavedBattle restarted(systems(), path("copy.fyrd"));
            FYRD_VERIFY_OK(restarted.resume());
            QCOMPARE(restarted.proceedings()->now().question().text, live.now().question().text);
            QCOMPARE(linesOf(restarted.proceedings()->account()), linesOf(live.account()));
            restarted.undoStack().undo();
            QVERIFY(restarted.proceedings()->now().table() == before);
        }
    }

    void aBattleCanBeEndedAtAnyPoint()
    {
        QRandomGenerator chance(9);
        for (int steps = 0; steps < 40; steps += 3) {
            SavedBattle battle(systems(), path());
            FYRD_VERIFY_OK(battle.begin(playable().last(), Seating{.typesDice = true, .asksMinorChoices = true}));
            for (int step = 0; step < steps; ++step)
                FYRD_VERIFY_OK(battle.proceedings()->answer(anyReply(*battle.proceedings(), chance)));
            const Result<FinishedBattle> finished = battle.end();
            FYRD_VERIFY_OK(finished);
            QCOMPARE(finished->epilogue().account.events.last().kind, EventKind::End);
            FYRD_VERIFY_OK(battle.reopen(*finished));
            QVERIFY(battle.proceedings());
        }
    }

    void aJournalThatNoLongerFitsLeavesTheTable()
    {
        mustWork(writeFile(
            path(), readFile(dataPath("formats/journal-1-refereed.fyrd")).value().replace("\"march-on\"", "\"fly\"")));
        SavedBattle battle(systems(), path());
        const QSignalSpy lost(&battle, &SavedBattle::journalLost);
        FYRD_VERIFY_OK(battle.resume());
        QCOMPARE(lost.size(), 1);
        QVERIFY(battle.isOn() && !battle.proceedings());
        QVERIFY(readFile(path("battle.fyrd.old"))->contains("\"fly\""));
    }

    void theFrozenJournalsOpenWhole()
    {
        for (const QString kind : {"refereed", "tracked"}) {
            const QByteArray frozen = readFile(dataPath("formats/journal-1-" + kind + ".fyrd")).value();
            mustWork(writeFile(path("kept.fyrd"), frozen));
            const FinishedBattle finished = FinishedBattle::read(systems(), path("kept.fyrd")).value();
            FYRD_VERIFY_OK(finished.write());
            QCOMPARE(QJsonDocument::fromJson(readFile(finished.path).value()), QJsonDocument::fromJson(frozen));

            SavedBattle battle(systems(), path());
            FYRD_VERIFY_OK(battle.reopen(finished));
            QCOMPARE(battle.proceedings() != nullptr, kind == "refereed");
            QCOMPARE(battle.undoStack().index(), finished.journal.present);
            QVERIFY(battle.undoStack().canUndo());
        }
    }

    void changesRestoreAnyScenario()
    {
        const QList<Scenario> all = playable();
        for (const Scenario &before : all) {
            for (const Scenario &next : all)
                QCOMPARE(withChanges(jsonOf(before), changesBetween(jsonOf(before), jsonOf(next))), jsonOf(next));
        }
    }

    void aStagedFightHasItsGround()
    {
        const auto labelsIn = [](const Fight &fight) {
            Moment moment = game().battleRules()->stage(twoOnOne(), fight).value();
            moment = after(moment, {Chosen{"stand"}, Rolled{{3}}, Rolled{{3}}});
            QStringList labels;
            for (const Sum &sum : moment->news().events.first().sums) {
                for (const Sum::Term &term : sum.terms.mid(2, sum.terms.size() - 3))
                    labels << term.label;
                labels << "|";
            }
            return labels.join(u' ');
        };
        QCOMPARE(labelsIn({.unit = "a", .target = "e", .uphill = Role::Attacker}), "Charging Uphill | |");
        QCOMPARE(labelsIn({.unit = "a", .target = "e", .uphill = Role::Defender, .targetHoldsWall = true}),
                 "Charging | Uphill Behind a wall |");
        FYRD_VERIFY_CONTAINS(
            errorOf(game().battleRules()->stage(twoOnOne(), {.unit = "a", .target = "d", .distance = 40})),
            "Out of reach");
    }
};

FYRD_SUITE(RefereeTest);

} // namespace fyrd::test

#include "RefereeTest.moc"
