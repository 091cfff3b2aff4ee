#include "model/base/Files.h"
#include "model/base/Language.h"
#include "model/base/Numbers.h"
#include "model/output/web/WebPages.h"
#include "model/scenario/ScenarioFile.h"
#include "model/table/Pairings.h"
#include "tests/support/Browser.h"
#include "tests/support/WindowDriver.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QLabel>
#include <QLineEdit>
#include <QListWidget>
#include <QRegularExpression>

#include <memory>
#include <utility>

namespace fyrd::test {

class WebPageTest : public QObject {
    Q_OBJECT

    static constexpr qsizetype mostBytes = 1'500'000;

    static QByteArray pageOf(const Scenario &scenario, const Edition &edition = {.reader = Reader::Umpire})
    {
        return scenarioPage(systems().gameOf(scenario), scenario, edition, systems().glossary()).value();
    }

    void show(const QByteArray &page)
    {
        const QString path = m_folder.filePath(QString::number(++m_pages) + ".html");
        mustWork(writeFile(path, page));
        m_browser->open(path);
    }

    QString searchFor(const QString &words)
    {
        m_browser->tap("#query");
        m_browser->evaluate("document.querySelector('#query').select()");
        m_browser->type(words);
        return m_browser->textOf("#hits li");
    }

    int count(const QString &selector) { return m_browser->count(selector); }
    bool fitsTheScreen()
    {
        return m_browser->evaluate("document.documentElement.scrollWidth").toInt() == Browser::screenWidth;
    }

    QTemporaryDir m_folder;
    std::unique_ptr<Browser> m_browser;
    int m_pages = 0;

private slots:
    void init() { m_browser = std::make_unique<Browser>(); }
    void cleanup() { QCOMPARE(std::exchange(m_browser, nullptr)->complaints().join(u'\n'), QString()); }

    void aScenarioIsSearchedTickedAndReloaded()
    {
        const Scenario ford = shipped("ford");
        show(pageOf(ford));
        QVERIFY(fitsTheScreen());
        FYRD_VERIFY_CONTAINS(searchFor("my boss is dead what now"), "eroes");
        FYRD_VERIFY_CONTAINS(searchFor("flank bonus"), "Brytenwalda has no");
        m_browser->tap("#hits a");
        QTRY_COMPARE(m_browser->textOf(":target h3"), game().article("multiple-combat")->title);
        QCOMPARE(count("#hits[hidden]"), 1);

        m_browser->tap("[data-unit=D1] .casualties span:nth-child(1) input");
        m_browser->tap("[data-unit=D1] .casualties span:nth-child(4) input");
        m_browser->tap("[data-unit=A1] .casualties input");
        m_browser->tap(".turns label:nth-child(3)");
        QTRY_COMPARE(count(".turns label:nth-child(3) :checked"), 1);
        m_browser->reload();
        QCOMPARE(m_browser->textOf("[data-unit=D1] output"), "4 / 6");
        QCOMPARE(count(".turns label:nth-child(3) :checked"), 1);

        const Table table(game(), ford);
        Pairings pairings(table);
        Contender &household = pairings.sides[0][0];
        Contender &redShields = pairings.sides[1][0];
        household.setStrength(4);
        redShields.setStrength(5);
        QCOMPARE(m_browser->textOf("#answers .figure b"),
                 formatChance(oddsOf(table, household, redShields, 0)->successChance()));
        m_browser->tap("[data-action=swap]");
        QTRY_COMPARE(m_browser->textOf("#answers .figure b"),
                     formatChance(oddsOf(table, redShields, household, 0)->successChance()));

        m_browser->pinch(".map div");
        QVERIFY(m_browser->evaluate("document.querySelector('.map img').width").toInt() > 2 * Browser::screenWidth);
        QVERIFY(fitsTheScreen());

        show(pageOf(shipped("ambush")));
        QCOMPARE(count(".casualties :checked"), 0);
    }

    void aGroupLosesItsFightingStrength()
    {
        show(pageOf(shipped("coasts-skirmish")));
        const QString fresh = m_browser->textOf("#answers .figure b");
        const QString unit
            = "[data-unit=" + m_browser->evaluate("document.querySelector('#actor').value").toString() + "] ";
        const int strength = count(unit + "input");
        for (int box = 1; box < strength; ++box)
            m_browser->tap(unit + QStringLiteral(".casualties span:nth-child(%1) input").arg(box));
        QTRY_COMPARE(m_browser->textOf(unit + "output"), QStringLiteral("1 / %1").arg(strength));
        QVERIFY(m_browser->textOf("#answers .figure b") != fresh);
    }

    void theRulebookIsSearchedRolledOnAndReloaded()
    {
        const QString path = m_folder.filePath("Book.HTML");
        QCOMPARE(runFyrd({"rulebook", "Brytenwalda", "-o", path}).status, 0);
        m_browser->open(path);
        QVERIFY(fitsTheScreen());
        QCOMPARE(count("article"), game().articles().size());
        QVERIFY(count(".badge.ruling") > 0 && count(".badge.recovered") > 0);
        QCOMPARE(m_browser->evaluate("[...document.images].filter(i => i.naturalWidth > 0).length").toInt(),
                 count("picture"));
        QVERIFY(count("picture") >= game().diagrams().size());
        QCOMPARE(
            m_browser->evaluate("[...document.links].filter(a => !document.getElementById(a.hash.slice(1))).length"),
            0);

        FYRD_VERIFY_CONTAINS(searchFor("gesithas"), "Gesiðas");
        FYRD_VERIFY_CONTAINS(searchFor("sheildwall"), "Shieldwall");
        m_browser->tap("#hits a");
        QTRY_COMPARE(count("#rule-shieldwall:target"), 1);
        m_browser->reload();
        QCOMPARE(count("#rule-shieldwall:target"), 1);

        m_browser->tap("#tables summary");
        m_browser->tap("#tables button");
        QTRY_COMPARE(count("tr.rolled"), 1);
        const RollTable &table = game().rollTables().first();
        const QString rolled = m_browser->textOf("#tables output");
        QCOMPARE(rolled.section(": ", 1), table.rows[table.rowFor(rolled.section(u':', 0, 0).toInt())].text);
    }

    void thePageAnswersWholeQuestions()
    {
        show(rulebookPage(game(), {}, systems().glossary()));
        QJsonArray rows;
        for (const QStringList &row : dataRows("search/unseen.tsv")) {
            if (row[1] == game().id())
                rows << QJsonArray::fromStringList(row);
        }
        const int first
            = m_browser
                  ->evaluate(QString::fromUtf8(QJsonDocument(rows).toJson()) + R"(.filter(([words, , wanted]) => {
            const box = document.querySelector('#query');
            box.value = words;
            box.dispatchEvent(new Event('input'));
            return wanted.split(' ').some(id => document.querySelector('#hits a')?.hash === '#rule-' + id);
        }).length)")
                  .toInt();
        qInfo("Of %lld, %d come first.", rows.size(), first);
        QVERIFY(first >= 0.84 * rows.size());
    }

    void itSpeaksSpanish()
    {
        const Language spanish({"es"});
        const Systems games;
        const QByteArray page = scenarioPage(games.first(), shipped("ford"), {}, games.glossary()).value();
        QVERIFY(page.size() < mostBytes);
        show(page);
        QCOMPARE(count("html[lang=es]"), 1);
        FYRD_VERIFY_CONTAINS(m_browser->textOf("nav"), "Reglas");
        FYRD_VERIFY_CONTAINS(searchFor("caballeria"), "Caballería");
        FYRD_VERIFY_CONTAINS(searchFor("flank bonus"), "Brytenwalda no tiene");
    }

    void itReadsWithScriptsOff()
    {
        m_browser->call("Emulation.setScriptExecutionDisabled", {{"value", true}});
        show(pageOf(shipped("ford")));
        QCOMPARE(count("html.runs"), 0);
        QVERIFY(fitsTheScreen());
        const QString text = m_browser->textOf("body");
        for (const char *words :
             {"Briefing", "Afon Cybi", "Gwrgan's Household", "Charge, at full strength", "Multiple combats"})
            FYRD_VERIFY_CONTAINS(text, words);
        QVERIFY(!text.contains("Clear the ticks"));
        m_browser->tap(".casualties input");
        m_browser->tap("#odds summary");
        QTRY_VERIFY(m_browser->textOf(".matchups td").contains(u'%'));
        QCOMPARE(count(".casualties :checked"), 1);
    }

    void usersTextStaysText()
    {
        const QString hostile
            = R"("'></script><!--<script>console.log(1)</script><img src=x onerror=console.log(2)> %1 $&)";
        Scenario scenario = sample("legal");
        scenario.title = scenario.author = scenario.terrain[0].label = scenario.forces[0].name = hostile;
        scenario.forces[0].units[0].name = hostile;
        scenario.markers = {{"m1", "note", hostile + QString(300, u'W'), {20, 20}}};
        scenario.briefing
            = hostile + "\n\n[a](javascript:console.log(3)) [b](https://example.org) ![c](x.png) [d](morale)";
        show(pageOf(scenario));
        QCOMPARE(m_browser->textOf("h1"), hostile);
        FYRD_VERIFY_CONTAINS(m_browser->textOf("#actor"), hostile);
        FYRD_VERIFY_CONTAINS(searchFor("onerror"), "<img src=x");
        QCOMPARE(count("script"), 2);
        QCOMPARE(count("[onerror], a:not([href^='#']), img:not([src^='data:'])"), 0);
        QCOMPARE(count("#story a[href='#rule-morale']"), 1);
        QVERIFY(fitsTheScreen());
    }

    void aSecretChangesNoByteOfAnotherReadersPage()
    {
        const Scenario open = sample("legal");
        Scenario secretive = open;
        secretive.markers << Marker{"m9", "note", "Hiddenford", {20, 20}, true};
        secretive.force(Role::Defender)->briefing = "Holdthehill";
        QVERIFY(pageOf(secretive).contains("Hiddenford") && pageOf(secretive).contains("Holdthehill"));
        QVERIFY(pageOf(secretive, {.reader = Reader::Players}) == pageOf(open, {.reader = Reader::Players}));
        secretive.force(Role::Defender)->units.removeLast();
        QVERIFY(pageOf(secretive, {.reader = Reader::Attacker}) == pageOf(open, {.reader = Reader::Attacker}));
    }

    void aCrowdedTableStaysSmall()
    {
        Scenario scenario = sample("legal");
        const QList<Troop> troops = game().troopRules()->troops();
        for (Force &force : scenario.forces) {
            force.units.clear();
            for (int i = 0; i < 40; ++i)
                force.units << Unit{roleIds(force.role) + QString::number(i), troops[i % troops.size()].id, {}, 12};
        }
        const QByteArray page = pageOf(scenario);
        QVERIFY2(page.size() < mostBytes, qPrintable(QString::number(page.size())));
        show(page);
        m_browser->tap(".casualties input");
        QTRY_COMPARE(m_browser->textOf(".unit output"), "11 / 12");
        FYRD_VERIFY_CONTAINS(m_browser->textOf("#answers h4"), "12 against 12");

        scenario.briefing = QString("a\n\n").repeated(20'000);
        FYRD_VERIFY_CONTAINS(errorOf(scenarioPage(game(), scenario, {}, {})), "paragraphs");
    }

    void thePrintedRulebooksContentsAreRight()
    {
        const QString path = m_folder.filePath("book.pdf");
        QCOMPARE(runFyrd({"rulebook", "brytenwalda", "-o", path}).status, 0);
        const QStringList pages = run("pdftotext", {"-raw", path, "-"}).output.split(u'\f');
        for (const Article &article : game().articles()) {
            const QRegularExpression entry("^" + QRegularExpression::escape(article.title) + R"(\s(\d+)$)",
                                           QRegularExpression::MultilineOption);
            const int page = entry.match(pages[0] + u'\n' + pages[1]).captured(1).toInt();
            QVERIFY2(page > 1 && pages[page - 1].split(u'\n').contains(article.title), qPrintable(article.title));
        }
        FYRD_VERIFY_CONTAINS(runFyrd({"rulebook", "brytenwalda", "-o", m_folder.filePath("book.txt")}).errors,
                             ".html or .pdf");
        QCOMPARE(runFyrd({"rulebook", "chess", "-o", path}).status, 2);
    }

    void theWindowExportsBothPagesAndDeniesARule()
    {
        WindowDriver fyrd;
        for (const char *subject : {"Booklet for phones", "Rulebook for phones"}) {
            fyrd.expectDialog([&](QWidget *dialog) {
                WindowDriver::clickRow(WindowDriver::find<QListWidget>("What to print", dialog), subject);
                fyrd.clickButton("Export", dialog);
            });
            fyrd.expectFileDialog(fyrd.folder.filePath(subject));
            fyrd.press(QKeySequence::Print);
            m_browser->open(fyrd.folder.filePath(subject) + ".html");
            QCOMPARE(count("article"), game().articles().size());
            QCOMPARE(count(".unit") > 0, QString(subject).startsWith("Booklet"));
            FYRD_VERIFY_CONTAINS(m_browser->textOf("header"), count(".unit") > 0 ? "the players' copy" : "articles");
        }

        fyrd.search("cover save");
        const auto *answer = fyrd.find<QLabel>("Answer");
        QVERIFY(answer->isVisible() && answer->text().startsWith("Brytenwalda has no cover save"));
        fyrd.search("morale");
        QVERIFY(!answer->isVisible());
    }
};

FYRD_SUITE(WebPageTest);

} // namespace fyrd::test

#include "WebPageTest.moc"
