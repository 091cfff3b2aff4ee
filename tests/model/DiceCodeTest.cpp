#include "model/dice/language/Examples.h"
#include "model/dice/language/Pools.h"
#include "model/dice/language/Report.h"
#include "tests/support/Fixtures.h"

#include <QJsonDocument>
#include <QRandomGenerator>
#include <QTest>

#include <numeric>

namespace fyrd::test {

using namespace dicecode;

class DiceCodeTest : public QObject {
    Q_OBJECT

    static tl::expected<QList<Output>, Fault> outputsOf(const QString &source)
    {
        return Program::parse(source).and_then(
            [](const Program &program) { return program.run({}, {}, Budget::maxSteps / 20); });
    }

    /// "1:0.25 2:0.75 | 7", where a value that is certain stands alone; or the fault.
    static QString answerOf(const QString &source)
    {
        const auto outputs = outputsOf(source);
        if (!outputs)
            return outputs.error().text();
        QStringList answers;
        for (const Output &output : *outputs) {
            QStringList faces;
            for (const Face &face : output.die)
                faces << QString::number(face.value)
                             + (output.die.size() == 1 ? QString() : u':' + QString::number(face.chance, 'g', 4));
            answers << faces.join(u' ');
        }
        return answers.join(" | ");
    }

    /// Calls \a visit with every ordered roll of \a pool.
    static void rollEveryWay(const Pool &pool, Sequence roll, double chance,
                             const std::function<void(Sequence, double)> &visit)
    {
        if (std::ssize(roll) == pool.count)
            return visit(roll, chance);
        roll.push_back(0);
        for (const Face &face : pool.die) {
            roll.back() = face.value;
            rollEveryWay(pool, roll, chance * face.chance, visit);
        }
    }

private slots:
    void programsGiveTheirAnswers_data()
    {
        QTest::addColumn<QString>("source");
        QTest::addColumn<QString>("answer");
        const QList<std::pair<const char *, const char *>> cases{
            {"2d2", "2:0.25 3:0.5 4:0.25"},
            {"1D2+2\r\n\r\nd1", "3:0.5 4:0.5 | 1"},
            {"\xEF\xBB\xBF output 5 − 2 named “x”", "3"},
            {"\\ two\nlines \\ 1+2*3\n2^3^2\n-2^2\n-7/2\n2^-1", "7 | 64 | 4 | -3 | 0"},
            {"1 | 0 & 0\n!5\n1 < 2 = 1\n#-120\n2@-345\n{1,3}@{5,6,7}\n4@{1}", "0 | 0 | 1 | 3 | -4 | 12 | 0"},
            {"{1,5,5} >= 5\n{2,9} > {3}\n{1,2} + 1\n#{1..3:2, d4}\n#(3d(2d6))", "2 | 0 | 4 | 10 | 3"},
            {"d{}\nd{} + 1\n0d6\nd0\n-1d2", " | 1 | 0 | 0 | -2:0.5 -1:0.5"},
            {"(d2)d2", "1:0.25 2:0.375 3:0.25 4:0.125"},
            {"d2 * 1000000000", "1000000000:0.5 2000000000:0.5"},
            {"[explode d2]", "1:0.5 3:0.25 5:0.125 6:0.125"},
            {"[middle 1 of 3d2]\n[lowest 1 of 2d2]\n[maximum of 900d6]", "1:0.5 2:0.5 | 1:0.75 2:0.25 | 5400"},
            {"[count {2,2} in 2d2]\n[2d2 contains 1]\n1@[sort {1,3,2}]\n1@[reverse {1,3,2}]",
             "0:0.25 2:0.5 4:0.25 | 0:0.25 1:0.75 | 3 | 2"},
            {R"(set "position order" to "lowest first" output 1@2d2 output 1@37)", "1:0.75 2:0.25 | 7"},
            {"X: 0 loop N over {3,1} { if N = 1 { X: X * 2 } else if N = 3 { X: 5 } else { X: 9 } } output X", "10"},
            {"function: inner { result: X } function: outer { X: 2 result: [inner] } X: 1 output [outer] output X",
             "2 | 1"},
            {"function: f A:n { X: X + A result: X } X: 10 output [f d2]", "11:0.5 12:0.5"},
            {"function: f A:n { if A > 1 { result: A } } output [f d3]", "2:0.5 3:0.5"},
            {"function: f A:s B:d { result: #A + [maximum of B] } output [f 3d6 {1,9}]", "13"},
            {"function: f A:s { result: A } function: g B:s { result: [f B] = B } output [g 2d2]", "1"},
            {"function: down { result: 1 + [down] } set \"maximum function depth\" to 300 output [down]", "300"},
            {"function: absolute X { result: 7 } output [absolute -1]", "7"},
            // Pools of pools, and of different dice.
            {"[highest 1 of 2d(2d2)]\n#(1d(2d6))\n#d(2d6)\n#(0d6)\n1@-(2d2)",
             "2:0.0625 3:0.5 4:0.4375 | 2 | 2 | 1 | -2:0.25 -1:0.75"},
            {"[highest 1 of d2 and d3]\n[lowest 1 of d2 and d3 and 2]\n[highest 9 of 2d1 and 3]\n[lowest 0 of d2 and "
             "d3]",
             "1:0.1667 2:0.5 3:0.3333 | 1:0.6667 2:0.3333 | 5 | 0"},
            // The empty die.
            {"d{} * 2\n2 / d{}\nd{} ^ 2\nd{} & 1\nd{} = 0\nd2 > d{}\n-d{}\n!d{}\nd{} + d{}\n(d{})d6\n1@d{}",
             " |  |  |  |  |  |  |  |  |  | "},
            {"d{} - 2\n2 - d{}\nd{} | 5", "-2 | 2 | 1"},
            {"function: f N:n { if N > 1 { result: N } } function: g N:n { result: 2 * [f N] } output [g d3]",
             "4:0.5 6:0.5"},
            {"function: f N:n { if N < 5 { result: [f d6] } result: N } output [f d6]", "5:0.5 6:0.5"},
            {"[middle 1 of d{}]", "0"},
            // Arguments.
            {"function: f X:n { result: {X, 1} } output [f {2, 3}] output [f 5]", "6 | 1:0.5 5:0.5"},
            {"function: f X:d { result: X } output [f {2, 5, 8}] output [maximum of {1, 2}]", "15 | 3"},
            {"function: f X:n and X:? { result: X } function: { result: 4 } output [f 1 and 2] output []", "1 | 4"},
            // Signs, as they are typed and pasted.
            {"+2\n1 - +-+3\n#{-1, +1}\n#+(2d6)\n#{1 . . 3}", "2 | 4 | 2 | 2 | 3"},
            {"output\u00A01\u200B0\u2009× 3 \u2013 4 ÷ 2\u00AD output #｛1…3｝ ≥ 3\u2060", "28 | 1"},
            {"output 1 named \"a “b” c\" output 2 named „d“ output 3 named \"e”\noutput 4 named \"f\ng\"",
             "1 | 2 | 3 | 4"},
            {"output legacy \"3d2h2\" output legacy \"1 + 2 * (2d2l - d1)\"", "2:0.125 3:0.375 4:0.5 | 1:0.75 3:0.25"},
        };
        for (const auto &[source, answer] : cases)
            QTest::newRow(source) << QString::fromUtf8(source) << QString::fromUtf8(answer);
    }

    void programsGiveTheirAnswers()
    {
        QFETCH(QString, source);
        QTEST(answerOf(source), "answer");
    }

    void aFaultIsToldAtItsPlace_data()
    {
        QTest::addColumn<QString>("source");
        QTest::addColumn<QString>("fault");
        const QList<std::pair<QString, const char *>> cases{
            {"output 1\noutput (2 + ", "line 2, column 13: A value is missing"},
            {"\\ ð \\ output FOO", "line 1, column 14: FOO has no value"},
            {"output [highest 3 in 4d6]", "column 8: There is no function [highest ? in ?]"},
            {"if d6 > 3 { output 1 }", "column 4: This must be a number, but it is a die"},
            {"output 6 / (d2 - 1)", "column 10: This divides by zero"},
            {"output 1 \\ oops", "This comment never ends"},
            {"output d6\u200B\u200B ≤ 2;", "line 1, column 16: The character “;” (U+003B) is not"},
            {"output d6\u00B2", "column 10: The character “²” (U+00B2) is not"},
            {"output 4d6 drop 1", "The word “drop” can't stand here."},
            {"output legacy \"6d10e2\"", "column 20: After “legacy”"},
            {"output 1 named \"a\noutput 2", "line 1, column 16: The text has no closing quote."},
            {"output 1 named “a\noutput 2 named “b”", "line 1, column 16: The text has no closing quote."},
            {"result: 1", "Only a function"},
            {"3d6 drop lowest", "column 5: This isn't part of a roll"},
            {"1000000d1000000", "too large"},
            {"2147483647 + 1", "A number here is too large"},
            {"2000000000d{2}", "too large"},
            {"d{2000000000} + d{2000000000}", "A number here is too large"},
            {"loop A over {1..2000000000} {}", "too much work"},
            {"function: f S:s { result: 1 } output [f 50d50]", "too much work"},
            {"set \"maximum function depth\" to 999999 function: f { result: [f] } output [f]", "too deeply"},
            {QString(5000, u'('), "nested too deeply"},
            {QString("if 1 {").repeated(5000), "nested too deeply"},
        };
        for (const auto &[source, fault] : cases)
            QTest::newRow(qPrintable(source.left(40))) << source << QString::fromUtf8(fault);
    }

    void aFaultIsToldAtItsPlace()
    {
        QFETCH(QString, source);
        QFETCH(QString, fault);
        FYRD_VERIFY_CONTAINS(answerOf(source), fault);
    }

    void memoryIsLimitedAndARunCanBeStopped()
    {
        const Program hoard
            = Program::parse(
                  "set \"maximum function depth\" to 99 function: f { X: {1..1000000} result: [f] } output [f]")
                  .value();
        FYRD_VERIFY_CONTAINS(hoard.run().error().message, "too much memory");
        std::stop_source stop;
        stop.request_stop();
        QCOMPARE(hoard.run({}, stop.get_token()).error().message, "It was cancelled.");
    }

    void poolsAgreeWithRollingEveryWay()
    {
        QRandomGenerator chance(1);
        Budget budget;
        for (int trial = 0; trial < 200; ++trial) {
            Mixture faces(budget);
            const int scale = trial % 3 == 0 ? 100'000 : 1;
            for (int face = chance.bounded(1, 6); face > 0; --face)
                faces.add(scale * (trial % 4 == 1 ? face : chance.bounded(-4, 9)), 1);
            const Pool pool{chance.bounded(0, 6), faces.die()};
            const Sequence places{chance.bounded(7), chance.bounded(7), chance.bounded(7)};
            std::array<QMap<int, double>, 2> sums;
            QMap<Sequence, double> rolls;
            rollEveryWay(pool, {}, 1, [&](Sequence roll, double each) {
                std::ranges::sort(roll, std::greater());
                rolls[roll] += each;
                sums[0][std::reduce(roll.begin(), roll.end())] += each;
                int picked = 0;
                for (const int place : places)
                    picked += place >= 1 && place <= pool.count ? roll[place - 1] : 0;
                sums[1][picked] += each;
            });
            const std::array<Die, 2> found{totalOf(budget, pool), totalAt(budget, pool, places)};
            for (const int which : {0, 1}) {
                QCOMPARE(std::ssize(found.at(which)), sums.at(which).size());
                for (const Face &face : found.at(which))
                    QVERIFY(std::abs(face.chance - sums.at(which).value(face.value)) < 1e-12);
            }
            forEachRoll(budget, pool,
                        [&](const Sequence &roll, double each) { QVERIFY(std::abs(each - rolls.take(roll)) < 1e-12); });
            QVERIFY(rolls.isEmpty());
        }
    }

    void differentDiceAgreeWithRollingEveryWay()
    {
        QRandomGenerator chance(2);
        Budget budget;
        for (int trial = 0; trial < 100; ++trial) {
            std::array<Pool, 2> pools;
            for (Pool &pool : pools) {
                Mixture faces(budget);
                for (int face = chance.bounded(1, 5); face > 0; --face)
                    faces.add(chance.bounded(-2, 5), 1);
                pool = {chance.bounded(1, 4), faces.die()};
            }
            const int kept = chance.bounded(8);
            QMap<int, double> sums;
            rollEveryWay(pools[0], {}, 1, [&](const Sequence &first, double firstChance) {
                rollEveryWay(pools[1], {}, firstChance, [&](Sequence roll, double each) {
                    roll.insert(roll.end(), first.begin(), first.end());
                    std::ranges::sort(roll, std::greater());
                    roll.resize(kept);
                    sums[std::reduce(roll.begin(), roll.end())] += each;
                });
            });
            const Die found = highestOf(budget, pools, kept);
            QCOMPARE(std::ssize(found), sums.size());
            for (const Face &face : found)
                QVERIFY(std::abs(face.chance - sums.value(face.value)) < 1e-12);
        }
    }

    void aRepeatedCallIsWorkedOutOnce()
    {
        const auto answerAtOnce = [](const QString &source) {
            return Program::parse(source)->run({}, {}, Budget::maxSteps / 200).value_or(QList{Output()}).first().die;
        };
        const Die eight = answerAtOnce("set \"maximum function depth\" to 200 "
                                       "function: f N:n { if N < 8 { result: [f d8] } result: N } output [f d8]");
        QCOMPARE(eight.size(), 1U);
        QCOMPARE(eight.front().value, 8);
        QCOMPARE(meanOf(answerAtOnce("set \"maximum function depth\" to 50 function: f N:n { if N < 2 { result: N } "
                                     "A: [f N - 1] B: [f N - 2] result: A + B } output [f 40]")),
                 102'334'155);
    }

    void aRememberedCallFollowsAllThatItDependsOn_data()
    {
        QTest::addColumn<QString>("source");
        QTest::addColumn<QString>("answer");
        // Each [f] is slow enough to be remembered, and each output calls it often enough.
        const auto row = [](const char *name, const QString &body, const QString &rest, const QString &answer) {
            QTest::newRow(name) << "function: f A { loop I over {1..999} {} " + body
                                       + " } function: often A { loop J over {1..4} { R: [f A] } result: R } " + rest
                                << answer;
        };
        row("a variable", "result: X", "X: 1 output [often 0] X: 2 output [often 0]", "1 | 2");
        row("a caller's variable", "result: X", "function: g X { result: [often 0] } output [g 1] output [g 2]",
            "1 | 2");
        row("what a callee reads", "result: [g]",
            "function: g { result: X } X: 1 output [often 0] X: 2 output [often 0]", "1 | 2");
        row("a variable that is only sometimes its own", "if A { X: 9 } loop X over {} {} X: X + 1 result: X",
            "X: 1 output [often 0] X: 2 output [often 0]", "2 | 3");
        row("a definition", "result: [g]",
            "function: g { result: 1 } output [often 0] function: g { result: 2 } output [often 0]", "1 | 2");
        row("a setting", "result: 1@37", R"(output [often 0] set "position order" to "lowest first" output [often 0])",
            "3 | 7");
        row("the depth", "result: 1 + [f A]", "output [often 0] output [f 0] output [often 0]", "9 | 10 | 9");
        row("an argument's type", "result: #A", "output [often 22] output [often {22}] output [often 3d{22}]",
            "2 | 1 | 3");
        row("an argument's chances", "result: A", "output [often d2] output [often d{1, 2:3}]",
            "1:0.5 2:0.5 | 1:0.25 2:0.75");
        row("a roll that has gone", "result: A",
            "function: g S:s { result: 1@[often S] } output [g 2d2] output [g 2d2 + 0 * d1] output [g 2d2]",
            "1:0.25 2:0.75 | 2:0.25 3:0.5 4:0.25 | 1:0.25 2:0.75");
    }

    void aRememberedCallFollowsAllThatItDependsOn()
    {
        QFETCH(QString, source);
        QTEST(answerOf(source), "answer");
    }

    void moreCallsThanCanBeRememberedStillRun()
    {
        const auto outputs = Program::parse("S: {1..4000} function: f N { loop I over {1..30000} {} result: N + #S } "
                                            "T: 0 loop N over {1..2200} { T: T + [f N] - N } output T")
                                 ->run();
        QCOMPARE(outputs.value().first().die.front().value, 2200 * 4000);
    }

    void onlyWhatWasCutShortSaysSo()
    {
        const QByteArray program
            = "function: f N:n { if N = 6 { result: 6 + [f d6] } result: N } "
              "function: g { result: X } X: [f d6] Y: X + 1 "
              "output d6 output Y output [g] output [f d6] output [f d6] X: 1 output X output [f d5]";
        const Run run = runFyrd({"dice", "-", "--json"}, program);
        QList<bool> cut;
        for (const auto &output : QJsonDocument::fromJson(run.output.toUtf8()).array())
            cut << output.toObject()["cutShort"].toBool();
        QCOMPARE(cut, QList({false, true, true, true, true, false, false}));
        FYRD_VERIFY_CONTAINS(run.errors, "cut short");
        FYRD_VERIFY_CONTAINS(runFyrd({"dice", "-"}, program).output, "output 2 (cut short): mean");
        QCOMPARE(runFyrd({"dice", "-"}, "d6").errors, "");
    }

    void theLeastLikelyTotalsKeepTheirDigits()
    {
        const Die die = outputsOf("100d100")->first().die;
        QCOMPARE(die.size(), 9901U);
        QVERIFY(std::abs(die.back().chance / 1e-200 - 1) < 1e-9);
        QCOMPARE(summaryOf(die), "mean 5050, deviation 288.66, from 100 to 10000");
        QCOMPARE(Chances(die, Cumulation::AtLeast).at(100), 1.0);
        QVERIFY(*Chances(die, Cumulation::AtLeast).at(101) < 1);
    }

    void everyExampleRuns()
    {
        for (const Example &example : examples())
            QVERIFY2(outputsOf(example.source).map(&QList<Output>::size).value_or(0) > 0, qPrintable(example.name));
    }

    void theCommandLineSetsVariablesAndNamesOutputs()
    {
        const QByteArray program = QByteArray(100'000, ' ') + "output N d2 output 1 named \"[N] <b>\"";
        const QJsonArray json
            = QJsonDocument::fromJson(runFyrd({"dice", "-", "n=2", "--json"}, program).output.toUtf8()).array();
        QCOMPARE(json[0]["name"].toString(), "output 1");
        QCOMPARE(json[0]["distribution"]["3"].toDouble(), 0.5);
        QCOMPARE(json[1]["name"].toString(), "2 <b>");
        const Run refused = runFyrd({"dice", "-"}, "output 1 +");
        QCOMPARE(refused.status, 2);
        FYRD_VERIFY_CONTAINS(refused.errors, "line 1, column 11");
        FYRD_VERIFY_CONTAINS(runFyrd({"dice", "-", "N=1.5"}, "1").errors, "whole number");
    }
};

FYRD_SUITE(DiceCodeTest);

} // namespace fyrd::test

#include "DiceCodeTest.moc"
