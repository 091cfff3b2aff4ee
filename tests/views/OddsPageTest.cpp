#include "model/base/Files.h"
#include "model/base/Numbers.h"
#include "tests/support/WindowDriver.h"
#include "views/odds/OddsPage.h"
#include "views/plot/Plot.h"
#include "views/plot/PlotExport.h"

#include <QAbstractItemModelTester>
#include <QAbstractItemView>
#include <QApplication>
#include <QComboBox>
#include <QDoubleSpinBox>
#include <QKeySequence>
#include <QLabel>
#include <QLocale>
#include <QTabBar>
#include <QTabWidget>
#include <QTest>
#include <QTextBrowser>

namespace fyrd::test {

class OddsPageTest : public QObject {
    Q_OBJECT

    QTabBar *tabs() const { return m_fyrd->window.findChild<OddsPage *>()->findChild<QTabBar *>(); }
    const Chart &chart(const QString &name) const { return m_fyrd->find<Plot>(name)->chart(); }

    void clickTab(const QString &title) const
    {
        for (int i = 0; i < tabs()->count(); ++i) {
            if (tabs()->tabText(i) == title)
                QTest::mouseClick(tabs(), Qt::LeftButton, {}, tabs()->tabRect(i).center());
        }
        QCoreApplication::processEvents();
    }

    std::unique_ptr<WindowDriver> m_fyrd;

private slots:
    void init()
    {
        m_fyrd = std::make_unique<WindowDriver>();
        m_fyrd->startBlank(); // With no units to open on, the page shows its example.
        m_fyrd->press(Qt::CTRL | Qt::Key_6);
    }

    void cleanup() { m_fyrd.reset(); }

    void theAnswerFollowsTheForm()
    {
        WindowDriver::typeInto(m_fyrd->find<QDoubleSpinBox>("Attacker: models"), "9");
        const Odds odds = requestFor("charge rounds=all attacker.troop=duguthe attacker.models=9 defender.troop=aulue")
                              .solve()
                              .value();
        QCOMPARE(m_fyrd->find<QLabel>("Answer")->text(), odds.summary);
        QCOMPARE(chart("Losses").series.last().values[2], odds.tally("defenderLosses")->distribution.exactly(2));
        QTest::keyClick(m_fyrd->find<QComboBox>("Losses shown"), Qt::Key_Down);
        QCOMPARE(chart("Losses").series.last().values[2], odds.tally("defenderLosses")->distribution.atLeast(2));

        QTest::qWait(20); // for the queued replot
        const Plot *losses = m_fyrd->find<Plot>("Losses");
        FYRD_VERIFY_CONTAINS(losses->valuesAt({losses->width() / 2, losses->height() / 3}), "At least");

        WindowDriver::typeInto(m_fyrd->find<QDoubleSpinBox>("Distance"), "10,5");
        FYRD_VERIFY_CONTAINS(m_fyrd->find<QLabel>("Answer")->text(), "Not allowed");
    }

    void theTabKeyGoesFromTheProcedureToItsInputs()
    {
        m_fyrd->press(Qt::Key_Tab);
        m_fyrd->press(Qt::Key_Tab);
        QCOMPARE(QApplication::focusWidget()->accessibleName(), "Attacker: troop");
    }

    void thePageFollowsTheScenariosGame()
    {
        const auto shown = [this] { return m_fyrd->find<QComboBox>("Procedure")->currentData().toString(); };

        m_fyrd->window.document().replace(shipped("coasts-skirmish"));
        QCOMPARE(shown(), "coasts/attack");
        m_fyrd->window.document().replace(shipped("ford"));
        QCOMPARE(shown(), "brytenwalda/charge");

        m_fyrd.reset();
        m_fyrd = std::make_unique<WindowDriver>();
        m_fyrd->window.document().replace(shipped("medieval-skirmish"));
        m_fyrd->press(Qt::CTRL | Qt::Key_6);
        QCOMPARE(shown(), "medieval/duel");
    }

    void theWorkingShowsEachModifier()
    {
        m_fyrd->clickButton("Uphill");
        clickTab("Working");
        const QString working = m_fyrd->find<QTextBrowser>("Working")->toPlainText();
        QCOMPARE(working.count("Uphill"), 1);
        FYRD_VERIFY_CONTAINS(working, "83.3%");
    }

    void resultsArePinnedRankedAndSwept()
    {
        m_fyrd->clickButton("Pin");
        m_fyrd->clickButton("Elite");
        QCOMPARE(chart("Comparison").categories.size(), 2);
        QVERIFY(chart("Comparison").series.first().values[0] < chart("Comparison").series.first().values[1]);
        clickTab("Reactions");
        QCOMPARE(chart("Reactions").categories, QStringList({"1. Flee", "2. Stand"}));
        clickTab("Sweep");
        QTRY_COMPARE(chart("Sweep").positions.size(), 12);
    }

    void theHeatMapArrives()
    {
        clickTab("Match-ups");
        QTRY_COMPARE_WITH_TIMEOUT(chart("Match-ups").series.size(), 28, 30'000);
        QCOMPARE(chart("Match-ups").series[1].values[9].value(),
                 requestFor("charge rounds=all attacker.troop=duguthe defender.troop=aulue").solve()->successChance());
    }

    void everyProcedureDrawsEveryView()
    {
        for (const GameSystem *each : systems().all()) {
            for (const Procedure &procedure : each->procedures()) {
                m_fyrd->window.findChild<OddsPage *>()->openProcedure(procedure.path());
                QCOMPARE(m_fyrd->find<QLabel>("Answer")->text(),
                         Request(procedure, procedure.example).solve().value().summary);
                for (int i = tabs()->count() - 1; i >= 0; --i) {
                    if (tabs()->isTabVisible(i))
                        clickTab(tabs()->tabText(i));
                }
                const Odds odds = Request(procedure, procedure.example).solve().value();
                const Chart drawn = chart("Outcomes");
                QCOMPARE(drawn.toCsv(QLocale::c()), outcomesChart(odds).toCsv(QLocale::c()));
                for (const Outcome &outcome : odds.outcomes)
                    QVERIFY2(outcome.chance == 0 || drawn.categories.contains(outcome.label),
                             qPrintable(procedure.path() + ": " + outcome.label));
            }
        }
    }

    void aPlotIsSavedInEachFormat()
    {
        const QTemporaryDir &folder = m_fyrd->folder;
        for (const char *name : {"p.png", "p.PDF", "p.csv"})
            FYRD_VERIFY_OK(saveCharts({chart("Outcomes")}, folder.filePath(name)));
        QVERIFY(QImage(folder.filePath("p.png")).width() > 1000);
        FYRD_VERIFY_CONTAINS(run("pdftotext", {folder.filePath("p.PDF"), "-"}).output, "16.7%");
        FYRD_VERIFY_CONTAINS(*readFile(folder.filePath("p.csv")), "\"Order fails\",0.166666666667");
        QCOMPARE(Chart({.categories = {"=1+\"2\""}}).toCsv(QLocale::c()).split('\n').at(1).trimmed(),
                 "\"'=1+\"\"2\"\"\"");
    }

    void everyModelInTheWindowIsSound()
    {
        QObject testers;
        for (const QAbstractItemView *view : m_fyrd->window.findChildren<QAbstractItemView *>())
            new QAbstractItemModelTester(view->model(), &testers);
        m_fyrd->search("shield wall");
        QVERIFY(testers.children().size() > 5);
        FYRD_VERIFY_CONTAINS(m_fyrd->find<QAbstractItemView>("Search results")->model()->index(0, 0).data().toString(),
                             "Shieldwall");
        const Scenario before = m_fyrd->scenario();
        m_fyrd->press(Qt::CTRL | Qt::SHIFT | Qt::Key_G);
        QVERIFY(m_fyrd->scenario().terrain != before.terrain);
        m_fyrd->press(Qt::CTRL | Qt::Key_2);
        m_fyrd->press(QKeySequence::Undo);
        QVERIFY(m_fyrd->scenario() == before);
    }

    void theSidesSwapAndShowTheirProfiles()
    {
        m_fyrd->clickButton("Elite");
        m_fyrd->clickButton("Behind a wall");
        QCOMPARE(m_fyrd->find<QLabel>("Attacker: profile")->text(), "M5 C3 D4 Q5 · Spearmen, Shields");
        m_fyrd->clickButton("Swap Sides");
        QCOMPARE(m_fyrd->find<QLabel>("Attacker: profile")->text(), "M5 C2 D3 Q4 · Spearmen, Shields");
        QCOMPARE(m_fyrd->find<QLabel>("Answer")->text(),
                 requestFor("charge rounds=all attacker.troop=aulue defender.troop=duguthe defender.elite=true")
                     .solve()
                     ->summary);
        FYRD_VERIFY_CONTAINS(chart("Losses").series.first().name, " solidus");
    }

    void aHeatMapsCellOpensWhatItShows()
    {
        clickTab("Match-ups");
        QTest::keyClicks(m_fyrd->find<QComboBox>("Rows"), "Pi");
        QTRY_COMPARE_WITH_TIMEOUT(chart("Match-ups").categories.size(), 7, 60'000);
        QCOMPARE(chart("Match-ups").categories.first(), "Dim");

        // The old map is still on screen while the new one is worked out.
        QTest::keyClick(m_fyrd->find<QComboBox>("Rows"), Qt::Key_Up);
        emit m_fyrd->find<Plot>("Match-ups")->cellActivated(0, 1);
        QTRY_COMPARE(m_fyrd->find<QLabel>("Who fights")->text(), "Dim against Aulue");
    }

    void numbersSuitTheLocalesSpreadsheet()
    {
        const Chart halves{.categories = {"Hit; or miss"}, .series = {{"Chance", {0.5}}}};
        QVERIFY(halves.toCsv(QLocale::German).endsWith("\"Hit; or miss\";0,5\r\n"));
        QVERIFY(halves.toCsv(QLocale::English).endsWith("\"Hit; or miss\",0.5\r\n"));
        QCOMPARE(halves.toTabbedText(QLocale::German), "\"\"\t\"Chance\"\r\n\"Hit; or miss\"\t0,5\r\n");
    }
};

FYRD_SUITE(OddsPageTest);

} // namespace fyrd::test

#include "OddsPageTest.moc"
