#include "model/base/Abridged.h"
#include "model/base/Numbers.h"
#include "model/output/print/Layouts.h"
#include "model/reference/Markdown.h"
#include "model/reference/ProseDocument.h"
#include "tests/support/Fixtures.h"
#include "views/common/NumberBox.h"

#include <QLocale>
#include <QObject>
#include <QTest>
#include <QTextDocument>
#include <QXmlStreamReader>

namespace fyrd::test {

class ProseTest : public QObject {
    Q_OBJECT

    static QString onScreen(const QString &markdown)
    {
        QTextDocument document;
        fillDocument(document, readMarkdown(markdown), {});
        return document.toPlainText();
    }

    static QString inPrint(const Scenario &scenario)
    {
        const QByteArray pdf = toPdf(planScenario(game(), scenario, PageLayout::Booklet, {}).value()).value();
        return run("pdftotext", {"-raw", "-", "-"}, pdf).output.simplified();
    }

private slots:
    void whatIsTypedComesOut_data()
    {
        QTest::addColumn<QString>("markdown");
        QTest::addColumn<QString>("text");
        QTest::newRow("a year") << "1346. The king lands" << "1346. The king lands";
        QTest::newRow("steps") << "7) Seven\n7) Eight" << "7) Seven 8) Eight";
        QTest::newRow("tasks") << "- [ ] Dice\n- [x] Tape" << "☐ Dice ☑ Tape";
        QTest::newRow("a header after code")
            << "```\ncode\n```\n\n| Turn | Event |\n|---|---|\n| 1 | Fog |" << "code Turn Event 1 Fog";
        QTest::newRow("a picture in code") << "Write `![x](y)` so" << "Write ![x](y) so";
        QTest::newRow("a picture") << "See ![map](map.png) here" << "See ![map](map.png) here";
        QTest::newRow("HTML") << "<b>Bold</b> &amp; brave" << "<b>Bold</b> & brave";
        QTest::newRow("a product") << "Roll 2 * 3 dice" << "Roll 2 * 3 dice";
        QTest::newRow("nested") << "- Outer\n  - Inner\n\n  After" << "• Outer • Inner After";
        QTest::newRow("escaped") << escapeMarkdown("1346. _a_ [b]") << "1346. _a_ [b]";
    }

    void whatIsTypedComesOut()
    {
        QFETCH(const QString, markdown);
        QFETCH(const QString, text);
        QCOMPARE(onScreen(markdown).simplified(), text);
        Scenario scenario = sample("terrain-only");
        scenario.briefing = markdown;
        FYRD_VERIFY_CONTAINS(inPrint(scenario), text);
    }

    void underscoresAreItalics()
    {
        const Spans spans = readMarkdown("_x_ __y__").first().spans;
        QVERIFY(spans.first().style == SpanStyle{.italic = true});
        QVERIFY(spans.last().style == SpanStyle{.bold = true});
    }

    void aSummaryIsPlain()
    {
        QCOMPARE(plainPassages("1346. The _king_ rolls `2*3` [ruling].\n\n## Next\n\n1. Step", {}),
                 (QStringList{"1346. The king rolls 2*3.", "Step"}));
    }

    void aGridOfMillionsOfCellsStaysText()
    {
        const QString markdown = QString("|a").repeated(100) + "|\n" + QString("|---").repeated(100) + "|\n"
                                 + QString("|b\n").repeated(30'000);
        QVERIFY(readMarkdown(markdown.first(1000)).first().kind == Block::Kind::Grid);
        QVERIFY(readMarkdown(markdown).first().kind == Block::Kind::Paragraph);
    }

    void aLongNameIsWrappedOrMarked()
    {
        Scenario scenario = sample("legal");
        const QString name = "The Hearth-troop of the Old King of the Western Marches";
        scenario.forces.first().units[0].name = name;
        scenario.forces.first().units[1].name = QString("Very long ").repeated(9) + "end";
        const QString firstPage = inPrint(scenario).section("Page 1 of", 0, 0);
        FYRD_VERIFY_CONTAINS(firstPage, name);
        FYRD_VERIFY_CONTAINS(firstPage, "Very long…");
        QCOMPARE(abridged(QString("ab😀"), 3), "ab…");
    }

    void controlCharactersLeaveTheSvgWellFormed()
    {
        Scenario scenario = sample("legal");
        scenario.title = "Bell\x07 & book";
        scenario.markers = {{"m1", "label", "Ford\x01", {20, 20}}};
        QXmlStreamReader xml(renderMap(game(), scenario, {}, "map.svg").value());
        QString text;
        while (!xml.atEnd())
            text += xml.readNext() == QXmlStreamReader::Characters ? xml.text().toString() : QString();
        QVERIFY2(!xml.hasError(), qUtf8Printable(xml.errorString()));
        FYRD_VERIFY_CONTAINS(text, "Bell & book");
        FYRD_VERIFY_CONTAINS(text, "Ford");
    }

    void listsAndNumbersFollowFyrdAndTheTypist()
    {
        const auto restore = qScopeGuard([before = QLocale()] { QLocale::setDefault(before); });
        QLocale::setDefault(QLocale::German);
        FYRD_VERIFY_CONTAINS(game().summary("aulue"), "Spearmen and Shields");

        for (const char *name : {"ar_EG", "fa_IR", "he_IL", "mr_IN", "sv_SE"}) {
            QLocale::setDefault(QLocale(name));
            NumberBox box(-100, 100, 2, " cm");
            box.setValue(1);
            box.selectAll();
            for (const QChar character : formatNumber(-7.5))
                QTest::sendKeyEvent(QTest::Click, &box, Qt::Key_unknown, QString(character), {});
            QTest::keyClick(&box, Qt::Key_Enter);
            QCOMPARE(box.value(), -7.5);
        }
    }
};

FYRD_SUITE(ProseTest);

} // namespace fyrd::test

#include "ProseTest.moc"
