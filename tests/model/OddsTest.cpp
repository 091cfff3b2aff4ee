#include "model/base/Files.h"
#include "model/base/Numbers.h"
#include "model/odds/OddsText.h"
#include "model/odds/Studies.h"
#include "tests/support/Fixtures.h"
#include "tests/support/Simulation.h"

#include <QJsonDocument>

namespace fyrd::test {

class OddsTest : public QObject {
    Q_OBJECT

    static bool near(double first, double second) { return std::abs(first - second) < 1e-9; }

    static bool agree(const QJsonObject &first, const QJsonObject &second)
    {
        return std::ranges::all_of(first.keys() + second.keys(), [&](const QString &key) {
            return near(first[key].toDouble(), second[key].toDouble());
        });
    }

    static Band randomBand(Roller &dice)
    {
        Band band{dice.chance(0.5), {}, dice.roll(12), dice.roll(5), dice.chance(0.25), int(dice.chance(0.4))};
        band.scholars = dice.chance(0.25) && (!band.chieftain || band.warriors == 0);
        band.bold = dice.chance(0.35);
        band.favor = dice.chance(0.35);
        for (const char *talent :
             {"temperance", "ferocity", "brutality", "spearmen", "assault-missiles", "bows", "cavalry"}) {
            if (dice.chance(0.3))
                band.talents << talent;
        }
        return band;
    }

    static Request randomRequest(const Procedure &procedure, Roller &dice)
    {
        Request request(procedure);
        for (const Input &input : procedure.inputs) {
            if (input.type() == InputType::Flag)
                request.set(input.key, dice.chance(0.15));
            else if (input.type() == InputType::Integer && dice.chance(input.max > 2 ? 1 : 0.3))
                request.set(input.key, int(input.min) + dice.roll(int(input.max - input.min) + 1) - 1);
            else if (input.type() == InputType::Choice && !request.isReplaced(input))
                request.set(input.key, dice.pick(input.choices).id);
        }
        return request;
    }

private slots:
    void matchesExactFractions()
    {
        const QList<QByteArray> lines
            = (*readFile(dataPath("odds/brytenwalda.jsonl")) + *readFile(dataPath("odds/others.jsonl")))
                  .trimmed()
                  .split('\n');
        QVERIFY(lines.size() > 250);
        for (const QByteArray &line : lines) {
            const QJsonObject sample = QJsonDocument::fromJson(line).object();
            const QJsonObject expected = sample["expected"].toObject();
            Request request(**systems().procedure(sample["procedure"].toString()));
            const Result<> parsed = parseInputs(request, sample["inputs"].toObject());
            const Answer answer = parsed ? request.solve() : refuse(parsed.error(), {});
            QVERIFY2(answer.has_value() != expected.contains("error"), line.constData());
            if (!answer) {
                // A bad input is refused by its key, and a breach of the rules with the article that forbids it.
                const auto isNamed = [&](const QString &key) { return answer.error().reason.contains(key); };
                QVERIFY2(parsed ? systems().article({request.procedure().system, answer.error().article}).has_value()
                                : std::ranges::any_of(sample["inputs"].toObject().keys(), isNamed),
                         line.constData());
                continue;
            }
            const QJsonObject given = toJson(*answer);
            QVERIFY2(agree(given["outcomes"].toObject(), expected["outcomes"].toObject()), line.constData());
            for (const QString &key : expected["distributions"].toObject().keys())
                QVERIFY2(agree(given["distributions"][key].toObject(), expected["distributions"][key].toObject()),
                         line.constData());
        }
    }

    void agreesWithRolledDice()
    {
        constexpr int runs = 20'000;
        Roller dice(7);
        for (int round = 0; round < 60; ++round) {
            const Band attacker = randomBand(dice);
            const Band defender = randomBand(dice);
            const bool shoots = defender.talents.contains("bows");
            const QString words = "charge rounds=all" + attacker.words("attacker") + defender.words("defender")
                                  + (shoots ? " reaction=shoot" : "");
            const Answer answer = requestFor(words).solve();
            QVERIFY2(answer, qPrintable(answer ? words : words + ": " + answer.error().reason));
            const Odds &odds = *answer;

            QHash<QString, double> share;
            double attackerLosses = 0;
            double defenderLosses = 0;
            for (int i = 0; i < runs; ++i) {
                const Played played = playCharge(attacker, defender, shoots, dice);
                share[played.outcome] += 1.0 / runs;
                attackerLosses += double(played.attackerLosses) / runs;
                defenderLosses += double(played.defenderLosses) / runs;
            }
            // Each bound is at least four standard errors.
            for (const Outcome &outcome : odds.outcomes)
                QVERIFY2(std::abs(outcome.chance - share[outcome.key]) < 0.015, qPrintable(words + ": " + outcome.key));
            QVERIFY2(std::abs(odds.tally("attackerLosses")->distribution.mean() - attackerLosses) < 0.17,
                     qPrintable(words));
            QVERIFY2(std::abs(odds.tally("defenderLosses")->distribution.mean() - defenderLosses) < 0.17,
                     qPrintable(words));
        }
    }

    void everythingSumsToOneAndLossesFitTheUnit()
    {
        Roller dice(11);
        for (const Procedure &procedure : game().procedures()) {
            int answered = 0;
            for (int round = 0; round < 400; ++round) {
                const Request request = randomRequest(procedure, dice);
                const QByteArray about = request.arguments().join(u' ').toUtf8();
                const Answer odds = request.solve();
                if (!odds) {
                    QVERIFY2(game().article(odds.error().article), about.constData());
                    QVERIFY2(!odds.error().reason.isEmpty() && !odds.error().reason.contains(u'%'), about.constData());
                    continue;
                }
                ++answered;
                double total = 0;
                for (const Outcome &outcome : odds->outcomes)
                    total += outcome.chance;
                QVERIFY2(near(total, 1), about.constData());
                for (const Tally &tally : odds->tallies) {
                    const QString models
                        = tally.key.contains("Losses") ? tally.key.chopped(6) + ".models" : "unit.models";
                    QVERIFY2(near(tally.distribution.total(), 1), about.constData());
                    QVERIFY2(tally.distribution.atLeast(request.get<int>(models) + 1) == 0, about.constData());
                }
                for (const Working &working : odds->working) {
                    for (const Working::Line &line : working.lines)
                        QVERIFY2(line.article.isEmpty() || game().article(line.article), qPrintable(line.article));
                }
            }
            QVERIFY2(answered > 30, qPrintable(procedure.id));
        }
    }

    void aMirroredMeleeGivesMirroredOdds()
    {
        Roller dice(13);
        for (int round = 0; round < 100; ++round) {
            const Band first = randomBand(dice);
            const Band second = randomBand(dice);
            const QString melee = round % 2 == 0 ? "melee rounds=all" : "melee rounds=3";
            const Odds odds = requestFor(melee + first.words("attacker") + second.words("defender")).solve().value();
            const Odds mirrored
                = requestFor(melee + second.words("attacker") + first.words("defender")).solve().value();
            QVERIFY(near(odds.chanceOf("attackerRouted"), mirrored.chanceOf("defenderRouted")));
            QVERIFY(near(odds.chanceOf("defenderDestroyed"), mirrored.chanceOf("attackerDestroyed")));
            QVERIFY(agree(toJson(odds)["distributions"].toObject()["attackerLosses"].toObject(),
                          toJson(mirrored)["distributions"].toObject()["defenderLosses"].toObject()));
        }
    }

    void ordersAndCrossingsFollowTheRules()
    {
        QVERIFY(near(requestFor("order unit.troop=gebur").solve()->successChance(), 4.0 / 6));
        QVERIFY(near(requestFor("order unit.troop=gebur unit.warriors=1").solve()->successChance(), 8.0 / 9));
        QVERIFY(near(requestFor("order unit.troop=gebur unit.chieftain=true").solve()->successChance(), 1));
        QVERIFY(
            near(requestFor("crossing unit.troop=gebur").solve()->tallies.first().distribution.exactly(2), 1.0 / 6));
        QVERIFY(near(requestFor("crossing unit.troop=marca").solve()->successChance(), 1));
    }

    void anAllyHelpsACharge()
    {
        const QString pair = " attacker.troop=duguthe defender.troop=rherel defender.models=12";
        const double alone = requestFor("charge orderCheck=false" + pair).solve()->successChance();
        const double withThree = requestFor("multiple ally.models=3" + pair).solve()->successChance();
        QVERIFY(alone < withThree);
        QVERIFY(withThree < requestFor("multiple ally.models=4" + pair).solve()->successChance());
    }

    void studiesLeaveOutWhatTheRulesRefuse()
    {
        const Request request = requestFor("charge attacker.troop=duguthe defender.troop=aulue");
        const QList<QPointF> curve = sweep(request, *request.procedure().input("distance"), {});
        QCOMPARE(curve.last().x(), 10.0);
        QCOMPARE(rankOpponentsChoices(request).size(), 2);

        QList<Choice> hundred;
        for (int troop = 100; troop < 200; ++troop)
            hundred << Choice{QString::number(troop), QString::number(troop), {}, troop < 110 ? "Elves" : "Men"};
        const QList<TroopGroup> groups = groupsOf(hundred);
        QCOMPARE(groups.size(), 4);
        QCOMPARE(groups.first().name, "Elves");
        QCOMPARE(groups.last().name, "Men: 170 – 199");

        const MatchUps grid(request, MatchUps::Parity::EqualSize, {});
        const auto row = grid.solveRow(idsOf(grid.troops(0)).indexOf("marca"));
        QCOMPARE(row.size(), 28);
        QCOMPARE(std::ranges::count(row, std::optional<double>()), 2); // the pikemen
    }

    void onlyTheCertainIsShownAsCertain()
    {
        QCOMPARE(formatChance(1), "100%");
        QCOMPARE(formatChance(0.99996), ">99.9%");
        QCOMPARE(formatChance(0.00004), "<0.1%");
        QCOMPARE(formatChance(0), "0%");
    }

    void theFormulaGivesEveryListPrice()
    {
        const TroopRules &rules = *game().troopRules();
        const QList<QStringList> printed = dataRows("prices.tsv");
        QCOMPARE(printed.size(), 28);
        QCOMPARE(rules.troops().size(), 28);
        for (const QStringList &row : printed) {
            const Troop &troop = *findById(rules.troops(), row[0]);
            QCOMPARE(troop.price, row[1].toInt());
            QCOMPARE(rules.build({.tier = troop.tier.id, .talents = idsOf(troop.talents)}).price, row[1].toInt());
        }
    }

    void noChancePassesOne()
    {
        for (int shooters = 1; shooters <= 12; ++shooters) {
            for (int targets = 1; targets <= 12; ++targets) {
                const Odds odds
                    = requestFor(
                          QString("shot shooter.troop=saethwyr shooter.models=%1 target.troop=rherel target.models=%2")
                              .arg(shooters)
                              .arg(targets))
                          .solve()
                          .value();
                QVERIFY(odds.chanceOf("miss") <= 1 && odds.tallies.first().distribution.exactly(0) <= 1);
            }
        }
    }
};

FYRD_SUITE(OddsTest);

} // namespace fyrd::test

#include "OddsTest.moc"
