#include "tests/support/Skirmish.h"
#include "tests/support/WindowDriver.h"
#include "views/fairness/FairnessMeter.h"
#include "views/fairness/FairnessPage.h"

#include <QAction>
#include <QComboBox>
#include <QCoreApplication>
#include <QDialog>
#include <QLabel>
#include <QPlainTextEdit>
#include <QSlider>
#include <QTreeWidget>

#include <algorithm>

namespace fyrd::test {

/// The Fairness page, and the meter beside the board.
class FairnessPageTest : public QObject {
    Q_OBJECT

    static constexpr int timeout = 60'000;

    QString textOf(const QString &label) const { return m_fyrd->find<QLabel>(label)->text(); }

    const Playtester &openPage() const
    {
        m_fyrd->press(Qt::CTRL | Qt::Key_5);
        return m_fyrd->window.findChild<FairnessPage *>()->playtester();
    }

    const Playtester &turnMeterOn() const
    {
        if (!QTest::qWaitFor([this] { return m_fyrd->window.findChild<FairnessMeter *>(); }))
            qFatal("There is no meter");
        m_fyrd->window.findChild<QAction *>("meter")->trigger();
        return m_fyrd->window.findChild<FairnessMeter *>()->playtester();
    }

    static bool settles(const Playtester &player)
    {
        return QTest::qWaitFor([&] { return player.isCurrent() && !player.isPlaying(); }, timeout);
    }

    void weakenTheDefender() const
    {
        m_fyrd->window.document().edit("Weaken", [](Scenario &scenario) {
            for (Unit &unit : scenario.force(Role::Defender)->units)
                unit.models = 3;
        });
    }

    std::unique_ptr<WindowDriver> m_fyrd;

private slots:
    void init()
    {
        m_fyrd = std::make_unique<WindowDriver>();
        m_fyrd->window.document().replace(shipped("loot-and-plunder"));
    }

    void cleanup() { m_fyrd.reset(); }

    void theMeterFollowsTheNewestEditAndThenRests()
    {
        const Playtester &meter = turnMeterOn();
        QVERIFY(settles(meter));
        QCOMPARE(textOf("Verdict"), "Looks even");

        m_fyrd->hold({30, 52.5}, {24, 52.5});
        QVERIFY(!meter.isPlaying());
        QTest::mouseRelease(m_fyrd->board, Qt::LeftButton, {}, m_fyrd->pixelAt({24, 52.5}));
        QVERIFY(meter.isPlaying());
        weakenTheDefender();
        QVERIFY(settles(meter));
        QCOMPARE(meter.latest()->sums.totals, simulated(m_fyrd->scenario(), {}, 2000));
        QCOMPARE(textOf("Verdict"), "Favours the attacker");
    }

    void theMeterCanBeTurnedOffOrLeftInMidRun()
    {
        const Playtester &meter = turnMeterOn();
        QVERIFY(meter.isPlaying());
        m_fyrd->window.findChild<QAction *>("meter")->trigger();
        QVERIFY(!meter.isPlaying());

        turnMeterOn();
        m_fyrd->window.document().replace(shipped("medieval-skirmish"));
        QTRY_VERIFY(!meter.isPlaying());
        QVERIFY(!meter.latest());
        m_fyrd->window.document().replace(shipped("pitched-battle"));
        QVERIFY(meter.isPlaying()); // The window is now destroyed under it.
    }

    void aPinnedResultStandsBesideTheEditedOne()
    {
        const Playtester &page = openPage();
        QVERIFY(settles(page));
        FYRD_VERIFY_CONTAINS(textOf("Headline"), "It looks even.");
        QTRY_VERIFY_WITH_TIMEOUT(textOf("Second opinions").contains("Between cunning commanders"), timeout);
        FYRD_VERIFY_CONTAINS(textOf("Second opinions"), "With free deployment");
        FYRD_VERIFY_CONTAINS(textOf("How good a game it is"), "against a green one");
        FYRD_VERIFY_CONTAINS(textOf("What this is"), "Played by a program");
        const QString shares = textOf("Result").section(" (", 0, 0);
        m_fyrd->clickButton("Pin This Result");

        weakenTheDefender();
        QVERIFY(settles(page));
        FYRD_VERIFY_CONTAINS(textOf("Headline"), "by plundering “Saint Eadwen's”");
        FYRD_VERIFY_CONTAINS(textOf("Pinned result"), shares);
        QCOMPARE(m_fyrd->find<QTreeWidget>("Units")->topLevelItem(3)->text(1), "3 (6)");
    }

    void aCommanderCanBeChanged()
    {
        const Playtester &page = openPage();
        QTRY_VERIFY(page.latest());
        QTest::keyClick(m_fyrd->find<QComboBox>("The attacker's commander"), Qt::Key_H);
        QVERIFY(settles(page));
        QCOMPARE(page.latest()->sums.totals,
                 simulated(m_fyrd->scenario(), {CommanderKind::Hold, CommanderKind::Steady}, 2000));
    }

    void aTypicalWinIsReplayedWithTheSlider()
    {
        QVERIFY(settles(openPage()));
        WindowDriver::choose(m_fyrd->find<QComboBox>("What the map shows"), "A typical win for the defender");
        auto *slider = m_fyrd->find<QSlider>("Step");
        QTRY_VERIFY(slider->isVisible());
        m_fyrd->clickButton("Play");
        QTRY_VERIFY(slider->value() >= 2);
        FYRD_VERIFY_CONTAINS(textOf("Score"), "The attacker's chance");
        QTest::keyClick(slider, Qt::Key_End);
        FYRD_VERIFY_CONTAINS(m_fyrd->find<QPlainTextEdit>("What happened")->toPlainText(), "Aldhelm's Household won");
    }

    void makingItEvenIsOneStepAndCanBeCancelled()
    {
        weakenTheDefender();
        const Scenario before = m_fyrd->scenario();
        QVERIFY(settles(openPage()));
        m_fyrd->expectDialog([this](QWidget *dialog) { m_fyrd->clickButton("Cancel", dialog); });
        m_fyrd->clickButton("Make It Even…");
        QCOMPARE(m_fyrd->scenario(), before);

        m_fyrd->expectDialog([this](QWidget *dialog) {
            const QLabel *outcome = WindowDriver::find<QLabel>("Outcome", dialog);
            QTRY_VERIFY_WITH_TIMEOUT(outcome->text().contains("makes it even"), timeout);
            QCoreApplication::processEvents();
            const auto isConfirming
                = [](const QLabel *label) { return label->text().startsWith("Cunning commanders"); };
            QTRY_VERIFY_WITH_TIMEOUT(std::ranges::any_of(dialog->findChildren<QLabel *>(), isConfirming), timeout);
            m_fyrd->clickButton("Take This", dialog);
        });
        m_fyrd->clickButton("Make It Even…");
        QCOMPARE(brokenRules(m_fyrd->scenario()), QStringList());
        QVERIFY(simulated(m_fyrd->scenario(), {}, 2000).shares().isEven());
        m_fyrd->press(QKeySequence::Undo);
        QCOMPARE(m_fyrd->scenario(), before);
    }

    void aTableWithNoArmySaysWhyItIsNotPlayed()
    {
        m_fyrd->startBlank();
        QVERIFY(settles(openPage()));
        FYRD_VERIFY_CONTAINS(textOf("Headline"), "the attacker has no units");
    }
};

FYRD_SUITE(FairnessPageTest);

} // namespace fyrd::test

#include "FairnessPageTest.moc"
