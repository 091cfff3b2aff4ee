#include "model/scenario/ScenarioFile.h"
#include "model/table/SetupRules.h"
#include "tests/support/Fixtures.h"

namespace fyrd::test {

class GeneratorTest : public QObject {
    Q_OBJECT

private slots:
    void everySeedIsLegal_data()
    {
        QTest::addColumn<QString>("setup");
        for (const Setup &setup : game().catalogue().setups)
            QTest::newRow(qPrintable(setup.id)) << setup.id;
    }

    void everySeedIsLegal()
    {
        QFETCH(QString, setup);
        const QList<int> budgets{800, 600, 1000, 800, 1500, 450, 3000};
        for (quint32 seed = 0; seed < 100; ++seed) {
            const Scenario scenario
                = systems().readScenario(serialise(generated(setup, seed, budgets[seed % budgets.size()]))).value();
            QVERIFY2(brokenRules(scenario).isEmpty(),
                     qPrintable(QString::number(seed) + ": " + brokenRules(scenario).join(u' ')));
            const Table table(game(), scenario);
            QCOMPARE(table.bodies.size(), scenario.forces[0].units.size() + scenario.forces[1].units.size());
            QVERIFY(
                std::ranges::all_of(game().setupRules()->guide(table, {}, LengthUnit::Centimetre), &GuideStep::done));
        }
    }

    void theSeedDecidesTheFile()
    {
        QCOMPARE(serialise(generated("ambush", 5)), serialise(generated("ambush", 5)));
        QVERIFY(generated("ambush", 5).terrain != generated("ambush", 6).terrain);
    }
};

FYRD_SUITE(GeneratorTest);

} // namespace fyrd::test

#include "GeneratorTest.moc"
