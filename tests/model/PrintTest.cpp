#include "model/base/Files.h"
#include "model/base/Numbers.h"
#include "model/dice/Roller.h"
#include "model/editing/Fragments.h"
#include "model/output/print/Flow.h"
#include "model/output/print/Layouts.h"
#include "model/output/print/Packing.h"
#include "model/output/print/TrueScale.h"
#include "model/scenario/ScenarioFile.h"
#include "tests/support/Fixtures.h"

#include <QDir>
#include <QImage>
#include <QRegularExpression>
#include <QTemporaryDir>
#include <QXmlStreamReader>

namespace fyrd::test {

class PrintTest : public QObject {
    Q_OBJECT

    QString pdfOf(const Result<Printout> &printout) const
    {
        const QString path = m_folder.filePath("out.pdf");
        return writeFile(path, toPdf(printout.value()).value()) ? path : QString();
    }

    QString pdfOf(const Scenario &scenario, PageLayout layout, const PrintOptions &options = {}) const
    {
        return pdfOf(planScenario(game(), scenario, layout, options));
    }
    static QString textIn(const QString &pdf) { return run("pdftotext", {"-raw", pdf, "-"}).output; }

    /// At 254 dpi, so a pixel is a tenth of a millimetre.
    QImage pageOf(const QString &pdf, int page) const
    {
        run("pdftoppm",
            {"-r", "254", "-gray", "-singlefile", "-f", QString::number(page), pdf, m_folder.filePath("page")});
        return QImage(m_folder.filePath("page.pgm"));
    }

    /// From the first dark pixel of a row to the last.
    static int darkSpan(const QImage &image, int y, int from, int to)
    {
        QList<int> dark;
        for (int x = from; x < to; ++x) {
            if (qGray(image.pixel(x, y)) < 128)
                dark << x;
        }
        return dark.isEmpty() ? 0 : dark.last() - dark.first() + 1;
    }

    static Scenario withSecrets()
    {
        Scenario scenario = sample("legal");
        scenario.title = "Geoguðe Æþel ŵ";
        scenario.markers = {{"m1", "note", "Hiddenford", {20, 20}, true},
                            {"m2", "label", "Secretplace", {30, 30}, true},
                            {"m3", "note", "Openstone", {40, 30}}};
        scenario.force(Role::Attacker)->briefing = "Strikeatdawn";
        scenario.force(Role::Defender)->briefing = "Holdthehill";
        scenario.force(Role::Defender)->units[0].name = "Hearthguard";
        return scenario;
    }

    QTemporaryDir m_folder;

private slots:
    void aFloodOfParagraphsIsRefusedBeforeItIsSet()
    {
        Scenario scenario = sample("legal");
        scenario.briefing = scenario.specialRules = scenario.victory = QString("a\n\n").repeated(66'000);
        FYRD_VERIFY_CONTAINS(errorOf(planScenario(game(), scenario, PageLayout::Booklet, {})), "500 pages");
    }

    void aCrowdedMapStaysSmall()
    {
        Scenario scenario = sample("legal");
        for (int i = 0; i < 2000; ++i)
            scenario.terrain << Terrain{
                .id = QString::number(i), .kind = "forest", .centre = {30, 30}, .size = {16, 12}};
        QVERIFY(renderMap(game(), scenario, {}, "map.svg").value().size() < 2'000'000);
    }
    void everyLayoutIsVectorsOnTheRightPaper()
    {
        for (const PageLayout layout :
             {PageLayout::Sheet, PageLayout::Booklet, PageLayout::Mat, PageLayout::Templates}) {
            for (const Paper paper : {Paper::A4, Paper::Letter}) {
                const QString pdf = pdfOf(withSecrets(), layout, {paper});
                FYRD_VERIFY_CONTAINS(run("pdfinfo", {pdf}).output, paper == Paper::A4 ? "595 x 842" : "612 x 792");
                FYRD_VERIFY_CONTAINS(textIn(pdf), "Geoguðe Æþel ŵ");
                QCOMPARE(run("pdfimages", {"-list", pdf}).output.count(u'\n'), 2); // only its header
                const QStringList fonts = run("pdffonts", {pdf}).output.trimmed().split(u'\n').mid(2);
                QVERIFY(!fonts.isEmpty());
                QCOMPARE(fonts.filter(QRegularExpression("Identity-H +yes")), fonts);
            }
        }
    }

    void theSheetIsOnePageWithDistances()
    {
        Scenario scenario = generated("relic-raiders", 2, 3000);
        scenario.terrain[0]
            = {.id = "t0", .kind = "hill", .centre = {12.5, scenario.board.depth - 20}, .size = {18, 11}};
        scenario.briefing = QString("Long prose. ").repeated(500);

        for (const Paper paper : {Paper::A4, Paper::Letter}) {
            const QString text = textIn(pdfOf(scenario, PageLayout::Sheet, {paper}));
            QCOMPARE(text.count(u'\f'), 1);
            FYRD_VERIFY_CONTAINS(text.simplified(), "18 × 11 cm 12.5 W, 20 S");
            QVERIFY(!text.contains("Long prose"));
        }
        scenario.victory = QString("Prevail. ").repeated(2000);
        QCOMPARE(textIn(pdfOf(scenario, PageLayout::Sheet, {})).count("Prevail."), 2000);
    }

    void theSheetsMapIsAtItsStatedScale()
    {
        const QString pdf
            = pdfOf(game().newScenario(game().catalogue().setups.first(), {{60, 60}, 600}), PageLayout::Sheet);
        const double reduction = QRegularExpression("Scale 1:([\\d.]+)").match(textIn(pdf)).captured(1).toDouble();
        const int span = darkSpan(pageOf(pdf, 1), 800, 0, 1440);
        QVERIFY2(std::abs(span - 6000 / reduction) < 8, qPrintable(QString::number(span))); // the frame's own width
    }

    void trueScalePagesAreTrue()
    {
        Scenario scenario = game().newScenario(game().catalogue().setups.first(), {{30, 30}, 600});
        scenario.terrain = {{.id = "t", .kind = "building", .centre = {10, 14}, .size = {8, 4}}};
        const QRectF area = trueScaleArea(Paper::A4);
        for (const PageLayout layout : {PageLayout::Templates, PageLayout::Mat}) {
            const QString pdf = pdfOf(scenario, layout, {.ink = Ink::Saving});
            const QImage page = pageOf(pdf, layout == PageLayout::Mat ? 2 : 1);
            QCOMPARE(darkSpan(page, int(area.bottom() + 41), 0, 1100), 1000); // 283.46 pt
            QVERIFY(layout != PageLayout::Mat
                    || std::abs(darkSpan(page, int(area.top() + 1400), 600, 1530) - 800) < 10);
        }
    }

    void tilesOverlapAndWasteNoSheet()
    {
        QCOMPARE(Tiling({1950.3, 1000}, {1000, 1000}).count(), 2);
        const Tiling tiling({1951, 1000}, {1000, 1000});
        QCOMPARE(tiling.count(), 3);
        QCOMPARE((tiling.tileAt({0, 0}) & tiling.tileAt({1, 0})).width(), 5 * mm);
        QCOMPARE(Tiling::nameAt({26, 2}), "AA3");
    }

    void packedShapesNeverTouch()
    {
        Roller dice(5);
        QList<QSizeF> sizes;
        for (int i = 0; i < 150; ++i)
            sizes << QSizeF{dice.between(5, 140), dice.between(5, 60)};
        const QList<Placement> placements = pack(sizes, {100, 150}, 2);
        QCOMPARE(placements.size(), sizes.size());
        const auto rectOf = [&](qsizetype i) {
            return QRectF(placements[i].at, placements[i].turned ? sizes[i].transposed() : sizes[i]);
        };
        for (qsizetype i = 0; i < sizes.size(); ++i) {
            QVERIFY(QRectF(0, 0, 100.01, 150.01).contains(rectOf(i)));
            for (qsizetype j = 0; j < i; ++j)
                QVERIFY(placements[i].sheet != placements[j].sheet
                        || !rectOf(i).adjusted(-1, -1, 1, 1).intersects(rectOf(j)));
        }
    }

    void aHandoutHoldsNoSecrets()
    {
        const QStringList secrets{"Hiddenford", "Secretplace", "Holdthehill", "Hearthguard"};
        const QString umpires
            = textIn(pdfOf(withSecrets(), PageLayout::Booklet, {.edition = {.reader = Reader::Umpire}}));
        for (const QString &secret : secrets)
            FYRD_VERIFY_CONTAINS(umpires, secret);

        QString handouts
            = renderMap(game(), withSecrets(), {.edition = {.reader = Reader::Attacker}}, "map.svg").value();
        for (const PageLayout layout : {PageLayout::Sheet, PageLayout::Booklet, PageLayout::Mat, PageLayout::Templates})
            handouts += textIn(pdfOf(withSecrets(), layout, {.edition = {.reader = Reader::Attacker}}));
        FYRD_VERIFY_CONTAINS(handouts, "Strikeatdawn");
        FYRD_VERIFY_CONTAINS(handouts, "Openstone");
        for (const QString &secret : secrets)
            QVERIFY2(!handouts.contains(secret), qPrintable(secret));
    }

    void theBookletNamesEachReaction()
    {
        Scenario scenario = shipped("ford");
        scenario.force(Role::Attacker)->units = {{.id = "a", .troop = "gebur"}};
        scenario.force(Role::Defender)->units = {{.id = "d", .troop = "saethwyr", .models = 9}};
        const Odds odds = requestFor("charge attacker.troop=gebur defender.troop=saethwyr defender.models=9 "
                                     "reaction=shoot rounds=all orderCheck=false")
                              .solve()
                              .value();
        const QString text = textIn(pdfOf(scenario, PageLayout::Booklet)).simplified();
        FYRD_VERIFY_CONTAINS(text, "best reaction");
        FYRD_VERIFY_CONTAINS(text,
                             formatChance(odds.successChance()) + u' ' + formatChance(odds.setbackChance()) + " Shoot");
    }

    void longTextFlowsWhole()
    {
        Scenario scenario = sample("legal");
        QStringList words;
        for (int i = 0; i < 3000; ++i) {
            words << QStringLiteral("w%1x").arg(i);
            scenario.briefing += words.last() + (i % 100 == 99 ? "\n\n## Heading\n\n" : " ");
        }
        scenario.briefing += "End.";
        for (int i = 0; i < 30; ++i)
            addUnit(scenario, Role::Attacker,
                    {.troop = "gebur", .name = words.emplaceBack(QStringLiteral("u%1x").arg(i))});
        const QString text = textIn(pdfOf(scenario, PageLayout::Booklet));
        for (const QString &word : std::as_const(words))
            FYRD_VERIFY_CONTAINS(text, word);
        QCOMPARE(text.count(QRegularExpression("Heading\\s+(w\\d+x|End)")), 30); // none parted from its text by a page
        for (const QString &page : text.split(u'\f', Qt::SkipEmptyParts))
            QVERIFY2(page.size() > 120, qPrintable(page));
    }

    void markupPrintsAsText()
    {
        Scenario scenario = sample("legal");
        scenario.title = "<i>A & B</i>";
        scenario.briefing = "<b>fine</b> <img src=x.png>\n\n![map](" + dataPath("prices.tsv").right(10) + ")";
        scenario.waived = {"budget"};
        const QString text = textIn(pdfOf(scenario, PageLayout::Booklet));
        for (const char *part :
             {"<i>A & B</i>", "<b>fine</b> <img src=x.png>", "![map](prices.tsv)", "waives", "The budget", "Gondra"})
            FYRD_VERIFY_CONTAINS(text, part);

        QXmlStreamReader svg(renderMap(game(), scenario, {}, "map.SVG").value());
        while (!svg.atEnd() && svg.name() != u"title")
            svg.readNext();
        QCOMPARE(svg.readElementText(), scenario.title);
    }

    void theBookletHasOnlyTheRulesInUse()
    {
        Scenario scenario = sample("legal");
        QCOMPARE(textIn(pdfOf(scenario, PageLayout::Booklet)).split(QRegularExpression("[\n\f]")).count("Pikemen"), 0);
        scenario.force(Role::Attacker)->units[0].troop = "gaimorlom";
        QCOMPARE(textIn(pdfOf(scenario, PageLayout::Booklet)).split(QRegularExpression("[\n\f]")).count("Pikemen"), 1);
    }

    void rulesAndWarbandsPrintToo()
    {
        FYRD_VERIFY_CONTAINS(textIn(pdfOf(planQuickReference(game(), {}, {}))), "Shieldwall");
        FYRD_VERIFY_CONTAINS(textIn(pdfOf(planArticles(game(), {"morale"}, {}, {}))), "Example");
        FYRD_VERIFY_CONTAINS(textIn(pdfOf(planWarband(game(), withSecrets(), Role::Defender, {}))), "Hearthguard");
    }

    void aFailedExportLeavesNothing()
    {
        const QTemporaryDir folder;
        const Run refused
            = runFyrd({"export", dataPath("placement/legal.fyrd"), "-o", folder.filePath("absent/out.pdf")});
        QCOMPARE(refused.status, 2);
        FYRD_VERIFY_CONTAINS(refused.errors, "can't be written");

        Scenario vast = sample("legal");
        vast.board.width = vast.board.depth = 1000;
        FYRD_VERIFY_OK(writeFile(m_folder.filePath("vast.fyrd"), serialise(vast)));
        FYRD_VERIFY_CONTAINS(
            runFyrd({"export", m_folder.filePath("vast.fyrd"), "--layout", "mat", "-o", folder.filePath("out.pdf")})
                .errors,
            "500 pages");
        QVERIFY(QDir(folder.path()).isEmpty());
    }

    void unitsThatDifferBySkillHaveTheirOwnOdds()
    {
        Scenario scenario = sample("legal");
        scenario.force(Role::Attacker)->units = {{.id = "x", .troop = "gebur"},
                                                 {.id = "y", .troop = "gebur"},
                                                 {.id = "z", .troop = "gebur", .skills = {"elite"}}};
        scenario.force(Role::Defender)->units = {{.id = "d", .troop = "rherel"}};
        const auto row = [](const QString &inputs) {
            const Odds odds = requestFor("charge rounds=all orderCheck=false reaction=best " + inputs).solve().value();
            const QString setback = odds.setbackChance() > 0 ? formatChance(odds.setbackChance()) + u' ' : QString();
            return formatChance(odds.successChance()) + u' ' + setback + odds.bestReaction;
        };
        const QString text = textIn(pdfOf(scenario, PageLayout::Booklet)).simplified();
        FYRD_VERIFY_CONTAINS(text, "A1, A2 Gebur ×6 " + row("attacker.troop=gebur defender.troop=rherel"));
        FYRD_VERIFY_CONTAINS(text, "A3 Gebur ×6 (Elite) "
                                       + row("attacker.troop=gebur attacker.elite=true defender.troop=rherel"));
        FYRD_VERIFY_CONTAINS(text, "D1 Rherel ×6 " + row("attacker.troop=rherel defender.troop=gebur") + u' '
                                       + row("attacker.troop=rherel defender.troop=gebur defender.elite=true"));
    }
};

FYRD_SUITE(PrintTest);

} // namespace fyrd::test

#include "PrintTest.moc"
