#include "model/battle/ReplyJson.h"
#include "model/scenario/ScenarioFile.h"
#include "tests/support/Player.h"
#include "tests/support/Skirmish.h"

#include <QByteArrayList>
#include <QRandomGenerator>
#include <QTest>

namespace fyrd::test {

/// The referee's questions and replies.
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

    /// The lines of the table's file, but for the last digits of its places and angles, and for where the dead fell.
    static QByteArrayList roughly(Scenario table)
    {
        const auto rough = [](double degrees) { return normalisedDegrees(std::round(degrees + 0.137)); };
        for (Force &force : table.forces) {
            for (Unit &unit : force.units) {
                unit.facing = rough(unit.facing);
                if (std::optional<double> &heading = unit.state.notes.heading)
                    heading = rough(*heading);
                if (unit.position)
                    unit.position = unit.modelsLeft() > 0
                                        ? QPointF(qRound(unit.position->x() * 9.7), qRound(unit.position->y() * 9.7))
                                        : QPointF();
            }
        }
        return serialise(table).split('\n');
    }

private slots:

    void theSameDiceGiveWhatTheEngineGives()
    {
        for (Scenario scenario : playable()) {
            scenario.turns = preparedFor(scenario)->lastTurn();
            LiveBattle battle(opening(scenario), Seating{.commanders = {CommanderKind::Steady, CommanderKind::Steady},
                                                         .waitsForPlayers = false,
                                                         .seed = 7});
            battle.proceed();
            QVERIFY(QTest::qWaitFor([&] { return !battle.isThinking(); }, 120'000));
            QCOMPARE(linesOf(battle.account()), linesOf(toldAsRefereed(scenario, 7, 7)));
        }
    }

    void whateverThePlayersDoItGoesOnFromWhatIsStored()
    {
        QRandomGenerator chance(3);
        for (const Scenario &scenario : playable()) {
            const Moment first = opening(scenario);
            LiveBattle battle(first, Seating{.typesDice = {true, true}, .asksMinorChoices = true});
            for (int step = 0; step < 400; ++step) {
                // The stored moment must take the same reply to the same table, with every note alike.
                const Moment stored = first->resumedAt(battle.now().snapshot());
                QCOMPARE(linesOf(stored->news()), QStringList());
                QCOMPARE(stored->question().text, battle.now().question().text);
                const Reply reply = anyReply(battle, chance);
                FYRD_VERIFY_OK(battle.answer(reply));
                QCOMPARE(JsonReader::read(jsonOfReply(reply), readReply).value(), reply);
                const Moment next = after(stored, {reply});
                QCOMPARE(linesOf(next->news()), linesOf(battle.now().news()));
                QCOMPARE(roughly(next->table()), roughly(battle.now().table()));
            }
            FYRD_VERIFY_OK(systems().readScenario(serialise(battle.now().table())));
        }
    }

    void aUnitThatIsWipedOutHasNotLeft()
    {
        const auto hasLeft = [](const Moment &moment) { return moment->table().unit("b")->state.notes.leftBy; };
        const Moment start = opening(twoOnOne());
        Snapshot stored = start->snapshot();
        stored.table.unit("b")->position.reset();
        stored.table.unit("b")->state.notes.leftBy = Edge::East;
        const Moment gone = start->resumedAt(stored);
        QCOMPARE(hasLeft(gone), Edge::East);

        QCOMPARE(hasLeft(after(gone, {Amendment{.item = "b", .models = 3}})), Edge::East);
        QCOMPARE(hasLeft(after(gone, {Amendment{.item = "b", .models = 0}})), std::nullopt);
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
