#include "model/base/Files.h"
#include "model/output/web/WebPages.h"
#include "tests/support/Browser.h"
#include "tests/support/Fixtures.h"

#include <QTemporaryDir>
#include <QTest>

#include <memory>
#include <utility>

namespace fyrd::test {

/// The pages as they are used through a battle: left and come back to, revised, and open twice.
class PhoneTest : public QObject {
    Q_OBJECT

    /// Writes the page over the last one, as a revision would be.
    void publish(const Scenario &scenario)
    {
        const Edition edition{.reader = Reader::Players, .leftOut = {HandoutPart::Rules, HandoutPart::Brief}};
        mustWork(writeFile(m_page, scenarioPage(systems().gameOf(scenario), scenario, edition, {}).value()));
    }

    void show(const Scenario &scenario)
    {
        publish(scenario);
        m_browser->open(m_page);
    }

    void showRules(const Systems &games, const QString &id)
    {
        mustWork(writeFile(m_page, rulebookPage(**games.game(id), {}, games.glossary())));
        m_browser->open(m_page);
    }

    void leave()
    {
        mustWork(writeFile(m_folder.filePath("elsewhere.html"), "<!DOCTYPE html><link rel=icon href=data:,>"));
        m_browser->open(m_folder.filePath("elsewhere.html"));
    }

    void beforeEachPage(const QString &script)
    {
        m_browser->call("Page.addScriptToEvaluateOnNewDocument", {{"source", script}});
    }

    void tick(const QString &tag, int model)
    {
        const QString box = QStringLiteral("[data-unit=%1] .casualties span:nth-child(%2) input").arg(tag).arg(model);
        m_browser->tap(box);
        QTRY_COMPARE(count(box + ":checked"), 1);
    }

    /// The tag and the model of each ticked box: "D1.2 A3.1".
    QString ticks()
    {
        return m_browser
            ->evaluate(R"([...document.querySelectorAll('.unit')].flatMap(unit => [...unit.querySelectorAll('input')]
                .flatMap((box, i) => box.checked ? [`${unit.dataset.unit}.${i + 1}`] : [])).sort().join(' '))")
            .toString();
    }

    QString turn() { return m_browser->textOf(".turns :checked + span b"); }
    QString valueOf(const QString &selector)
    {
        return m_browser->evaluate("document.querySelector(`" + selector + "`).value").toString();
    }
    int count(const QString &selector) { return m_browser->count(selector); }
    int scrolled() { return m_browser->evaluate("Math.round(scrollY)").toInt(); }
    bool isOnScreen(const QString &selector)
    {
        return m_browser
            ->evaluate("(element => { const box = element.getBoundingClientRect(); return box.height > 0 && "
                       "element.contains(document.elementFromPoint(box.x + box.width / 2, box.y + 4)); })("
                       "document.querySelector(`"
                       + selector + "`))")
            .toBool();
    }

    /// Scrolls nothing, unlike a tap, which first brings its target to the middle of the screen.
    void ask(const QString &words)
    {
        m_browser->evaluate("(box => { box.focus(); box.select(); })(document.querySelector('#query'))");
        m_browser->type(words);
    }

    QTemporaryDir m_folder;
    QString m_page = m_folder.filePath("page.html");
    std::unique_ptr<Browser> m_browser;

private slots:
    void init() { m_browser = std::make_unique<Browser>(); }
    void cleanup() { QCOMPARE(std::exchange(m_browser, nullptr)->complaints().join(u'\n'), QString()); }

    void backKeepsThePairAndItsOdds()
    {
        const Scenario ford = shipped("ford");
        show(ford);
        const QString first = m_browser->textOf("#answers");
        m_browser->evaluate("document.querySelector('#actor').focus()");
        m_browser->type("A3");
        QTRY_COMPARE(valueOf("#actor"), "A3");
        const QString chosen = m_browser->textOf("#answers");
        QVERIFY(chosen != first);
        const QString pair = m_browser->textOf("#answers .pair");
        QVERIFY2(pair.startsWith("A3 ") && pair.contains(" against " + valueOf("#target") + u' '), qPrintable(pair));
        FYRD_VERIFY_CONTAINS(pair, m_browser->textOf("[data-unit=A3] h4 span:nth-child(2)"));

        leave();
        m_browser->returnToPage();
        QCOMPARE(valueOf("#actor"), "A3");
        QCOMPARE(m_browser->textOf("#answers"), chosen);
    }

    void ticksFollowTheirUnitsIntoARevision()
    {
        Scenario ford = shipped("ford");
        show(ford);
        tick("D1", 2);
        tick("D2", 1);
        tick("A1", 5);
        m_browser->tap(".turns label:nth-child(3)");
        QTRY_COMPARE(turn(), "3");
        leave();

        QList<Unit> &defenders = ford.force(Role::Defender)->units;
        defenders.swapItemsAt(0, 2);
        defenders[2].name = "Renamed";
        defenders[1].troop = defenders[2].troop;
        ford.force(Role::Attacker)->units[0].models = 3;
        publish(ford);
        m_browser->returnToPage();
        if (!m_browser->textOf("#battle").contains("Renamed"))
            m_browser->reload(); // Back may show the copy that the browser kept.
        QCOMPARE(ticks(), "A1.3 D3.2");
        QCOMPARE(m_browser->textOf("[data-unit=A1] output"), "2 / 3");
        QCOMPARE(turn(), "3");
    }

    void anotherBattleOfTheSameTitleHasItsOwnTicks()
    {
        const Scenario ford = shipped("ford");
        Scenario other = shipped("ambush");
        other.title = ford.title;
        other.forces[0].units[0].id = ford.forces[0].units[0].id;
        other.forces[0].units[0].troop = ford.forces[0].units[0].troop;
        show(ford);
        tick("D1", 1);
        show(other);
        QCOMPARE(ticks(), "");
        tick("A1", 2);
        show(ford);
        QCOMPARE(ticks(), "D1.1");
    }

    void aTabKeepsWhatAnotherTicked()
    {
        // The first tab stands for one that the phone has frozen, which hears of no change.
        beforeEachPage("for (const type of ['storage', 'visibilitychange'])"
                       "addEventListener(type, event => event.stopImmediatePropagation(), true)");
        show(shipped("ford"));
        const int newer = m_browser->addTab();
        m_browser->open(m_page);
        tick("D1", 1);
        tick("A2", 3);

        m_browser->switchTo(0);
        QCOMPARE(ticks(), "");
        tick("D1", 4);
        QCOMPARE(ticks(), "A2.3 D1.1 D1.4");
        m_browser->switchTo(newer);
        QTRY_COMPARE(ticks(), "A2.3 D1.1 D1.4");
        QCOMPARE(m_browser->textOf("[data-unit=D1] output"), "4 / 6");
    }

    void storedTicksAreFoundAndCanBeCleared_data()
    {
        QTest::addColumn<QString>("file");
        QTest::newRow("a row of digits") << "formats/phone-ticks-1.json";
        QTest::newRow("by unit") << "formats/phone-ticks-2.json";
    }

    void storedTicksAreFoundAndCanBeCleared()
    {
        QFETCH(const QString, file);
        show(systems().openScenario(dataPath("formats/scenario-1.fyrd")).value());
        m_browser->evaluate("void Object.assign(localStorage, " + QString::fromUtf8(*readFile(dataPath(file))) + u')');
        beforeEachPage("confirm = () => true");
        m_browser->reload();
        QCOMPARE(ticks(), "A1.1 D2.2 D2.3");
        QCOMPARE(turn(), "4");

        m_browser->tap("[data-action=clear]");
        QTRY_COMPARE(ticks(), "");
        m_browser->reload();
        QCOMPARE(ticks(), "");
        QCOMPARE(turn(), "1");
    }

    void damagedStorageStopsNothing()
    {
        show(shipped("ford"));
        for (const char *rubbish : {"{", "7", R"([null, {"turn": 2}, {"turn": 2, "units": {"a": 1}}])"}) {
            tick("D1", 1);
            m_browser->evaluate("Object.keys(localStorage).forEach(key => localStorage[key] = `" + QString(rubbish)
                                + "`)");
            m_browser->reload();
            QCOMPARE(ticks(), "");
        }
        QVERIFY(!m_browser->textOf("#battle").contains("Ticks are lost"));
    }

    void refusedStorageIsSaid_data()
    {
        QTest::addColumn<QString>("script");
        QTest::newRow("denied") << "for (const name of ['localStorage', 'sessionStorage'])"
                                   "Object.defineProperty(window, name, {get() { throw Error('denied'); }})";
        QTest::newRow("full") << "Storage.prototype.setItem = () => { throw Error('full'); }";
    }

    void refusedStorageIsSaid()
    {
        QFETCH(const QString, script);
        beforeEachPage(script);
        show(shipped("ford"));
        FYRD_VERIFY_CONTAINS(m_browser->textOf("#battle"), "the browser won't store them");
        tick("D1", 1);
        tick("A4", 2);
        QCOMPARE(ticks(), "A4.2 D1.1");
        QVERIFY(isOnScreen("#battle .unstored"));

        showRules(systems(), "raid");
        m_browser->tap("#table-events summary");
        FYRD_VERIFY_CONTAINS(m_browser->textOf("#table-events"), "Draws are lost");
    }

    void withScriptsOffTheLossOfTicksIsSaidAndNoneIsRefilled()
    {
        m_browser->call("Emulation.setScriptExecutionDisabled", {{"value", true}});
        show(shipped("ford"));
        tick("A4", 2);
        QVERIFY(isOnScreen("#battle .unscripted"));
        leave();
        m_browser->returnToPage();
        QCOMPARE(ticks(), "");
    }

    void theTurnTrackGoesOnUntilTheLastTurn()
    {
        Scenario scenario = sample("legal");
        scenario.turns = 0;
        show(scenario);
        for (const char *last : {"24", "30"}) {
            m_browser->tap(".turns label:last-child");
            QTRY_COMPARE(turn(), last);
        }
        m_browser->reload();
        QCOMPARE(turn(), "30");
        QCOMPARE(count(".turns :checked"), 1);

        scenario.turns = 8;
        show(scenario);
        QCOMPARE(count(".turns label"), 8);
        QCOMPARE(turn(), "8");
    }

    void typingScrollsNothingAndBackReturnsToTheRule()
    {
        showRules(systems(), "brytenwalda");
        ask("morale");
        m_browser->tap("#hits a");
        QTRY_VERIFY(isOnScreen("#rule-morale:target h3"));
        m_browser->call("Input.synthesizeScrollGesture",
                        {{"x", 150}, {"y", 500}, {"yDistance", -150}, {"gestureSourceType", "mouse"}});
        QTRY_VERIFY(!isOnScreen("#rule-morale h3"));
        const int reading = scrolled();

        ask({});
        for (const QChar key : QString("shieldwall")) {
            m_browser->type(key);
            QCOMPARE(scrolled(), reading);
        }
        m_browser->tap("#hits a");
        QTRY_VERIFY(isOnScreen("#rule-shieldwall:target h3"));
        m_browser->back();
        QTRY_COMPARE(scrolled(), reading);
        QCOMPARE(count("#hits[hidden]"), 1);
    }

    void backClosesTheHitsAndStaysOnThePage()
    {
        showRules(systems(), "brytenwalda");
        m_browser->evaluate("scrollTo(0, 5000)");
        ask("charge");
        QVERIFY(isOnScreen("#hits a"));
        m_browser->back();
        QTRY_COMPARE(count("#hits[hidden]"), 1);
        QCOMPARE(scrolled(), 5000);

        // A search that is rubbed out costs no press of Back.
        m_browser->tap("nav [href='#tables']");
        QTRY_COMPARE(count("#tables:target"), 1);
        ask("b");
        m_browser->pressBackspace();
        QCOMPARE(count("#hits[hidden]"), 1);
        m_browser->back();
        QTRY_COMPARE(count(":target"), 0);
        QCOMPARE(count("#rules"), 1);
    }

    void aClubsRulesAndAnswersComeFirst()
    {
        showRules(Systems(dataPath("search/club")), "brytenwalda");
        for (const QStringList &row : dataRows("search/club.tsv")) {
            ask(row[0]);
            QCOMPARE(row[0] + m_browser->evaluate("document.querySelector('#hits a').hash").toString(),
                     row[0] + "#rule-" + row[1]);
            QCOMPARE(m_browser->textOf("#hits .answer span").left(20), row.value(2).left(20));
        }
    }

    void drawsAreKeptUntilTheyArePutBack()
    {
        showRules(systems(), "raid");
        m_browser->tap("#rule-events a[href='#table-events']");
        QTRY_VERIFY(isOnScreen("#table-events[open] [data-action=roll]"));
        const QString roll = "document.querySelector('#table-events [data-action=roll]').click();";
        m_browser->evaluate(roll.repeated(19));
        m_browser->reload();
        QCOMPARE(count("#table-events[open] tr.drawn"), 19);
        const QString left = m_browser->textOf("#table-events tbody tr:not(.drawn) td:last-child");
        m_browser->tap("#table-events [data-action=roll]");
        QTRY_COMPARE(m_browser->textOf("#table-events output").section(": ", 1), left);
        m_browser->evaluate(roll);
        FYRD_VERIFY_CONTAINS(m_browser->textOf("#table-events output"), "has been drawn");
        QCOMPARE(count("tr.drawn"), 20);

        m_browser->tap("#table-events [data-action=reset]");
        QTRY_COMPARE(count("tr.drawn"), 0);
        m_browser->reload();
        QCOMPARE(count("tr.drawn"), 0);
        m_browser->tap("#table-events .chips a");
        QTRY_VERIFY(isOnScreen("#rule-events:target h3"));
    }

    void aWideTableShowsThatItGoesOn()
    {
        show(shipped("ford"));
        m_browser->tap("#odds summary");
        QTRY_VERIFY(count("#odds .scrolls.more") > 0);
        m_browser->evaluate("document.querySelectorAll('.scrolls').forEach(frame => frame.scrollLeft = 9999)");
        QTRY_COMPARE(count(".scrolls.more"), 0);
    }

    void articlesOfferNoControlThatThePageLacks()
    {
        for (const GameSystem *each : systems().all()) {
            for (const Article &article : each->articles())
                QVERIFY2(!article.source.contains("can switch") && !article.source.contains("Dice page"),
                         qPrintable(article.id));
        }
    }
};

FYRD_SUITE(PhoneTest);

} // namespace fyrd::test

#include "PhoneTest.moc"
