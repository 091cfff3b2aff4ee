#include "model/dicecode/Examples.h"
#include "model/dicecode/Pools.h"
#include "model/dicecode/Report.h"
#include "tests/support/Fixtures.h"

#include <QJsonDocument>
#include <QRandomGenerator>
#include <QTest>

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
            {"{1,5,5} >= 5\n{2,9} > {3}\n{1,2} + 1\n#{1..3:2, d4}\n#(3d(2d6))", "2 | 0 | 4 | 10 | 6"},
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
            {"function: f A:s B:d { result: #A + [maximum of B] } output [f 3d6 {1,9}]", "12"},
            {"function: f A:s { result: A } function: g B:s { result: [f B] = B } output [g 2d2]", "1"},
            {"function: down { result: 1 + [down] } set \"maximum function depth\" to 300 output [down]", "300"},
            {"function: absolute X { result: 7 } output [absolute -1]", "7"},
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
