#include "model/base/Files.h"
#include "tests/support/WindowDriver.h"
#include "views/plot/Plot.h"

#include <QAbstractItemModelTester>
#include <QComboBox>
#include <QLabel>
#include <QListWidget>
#include <QPlainTextEdit>
#include <QProgressBar>
#include <QTest>
#include <QTreeView>

namespace fyrd::test {

class WorkbenchTest : public QObject {
    Q_OBJECT

    static void type(WindowDriver &fyrd, const QString &program)
    {
        fyrd.press(Qt::CTRL | Qt::Key_7);
        fyrd.press(QKeySequence::SelectAll);
        QTest::keyClicks(fyrd.find<QPlainTextEdit>("Dice program"), program);
    }

    static QString cell(const WindowDriver &fyrd, int row)
    {
        return fyrd.find<QTreeView>("Chances")->model()->index(row, 1).data().toString();
    }

private slots:
    void aRollIsAnsweredAsItIsTypedAndKept()
    {
        WindowDriver fyrd;
        type(fyrd, "2D6+1");
        const QAbstractItemModelTester tester(fyrd.find<QTreeView>("Chances")->model());
        QTRY_COMPARE(cell(fyrd, 0), "8");
        QCOMPARE(cell(fyrd, 3), "5.6%");
        WindowDriver::choose(fyrd.find<QComboBox>("Chance of"), "At most");
        QCOMPARE(cell(fyrd, 3), "8.3%");
        FYRD_VERIFY_CONTAINS(QString::fromUtf8(fyrd.find<Plot>("Dice")->chart().toCsv(QLocale::c())), "\r\n13,1\r\n");

        QCOMPARE(readFile(fyrd.folder.filePath("dice/Plain rolls.dice")), QByteArray("2D6+1"));
        WindowDriver::clickRow(fyrd.find<QListWidget>("Programs"), "Exploding sixes");
        QTRY_COMPARE(cell(fyrd, 0), "12.6");
        WindowDriver::clickRow(fyrd.find<QListWidget>("Programs"), "Plain rolls");
        QCOMPARE(fyrd.find<QPlainTextEdit>("Dice program")->toPlainText(), "2D6+1");
    }

    void aFaultIsMarkedWhereItIs()
    {
        WindowDriver fyrd;
        type(fyrd, "output d6 + <b>");
        QTRY_VERIFY(fyrd.find<QLabel>("Fault")->text().contains("Line 1, column 13:"));
        QCOMPARE(fyrd.find<QPlainTextEdit>("Dice program")->extraSelections().last().cursor.selectedText(), "<");
    }

    void aResultThatWasCutShortSaysSo()
    {
        WindowDriver fyrd;
        type(fyrd, "function: f { result: 1 + [f] } output [f]");
        QTRY_COMPARE(cell(fyrd, 0), "10");
        FYRD_VERIFY_CONTAINS(fyrd.find<QLabel>("Fault")->text(), "cut short");
        QCOMPARE(fyrd.find<QTreeView>("Chances")->model()->headerData(1, Qt::Horizontal), "output 1 (cut short)");
    }

    void aLongRunCanBeCancelled()
    {
        WindowDriver fyrd;
        type(fyrd, "loop A over {1..99999999} { X: [highest 3 of 4d6] }");
        QTRY_VERIFY(fyrd.find<QProgressBar>("Working it out")->isVisible()
                    || fyrd.find<QLabel>("Fault")->text().contains("too much work"));
        if (!fyrd.find<QProgressBar>("Working it out")->isVisible())
            QSKIP("This machine reached the limit before there was anything to cancel.");
        fyrd.clickButton("Cancel");
        FYRD_VERIFY_CONTAINS(fyrd.find<QLabel>("Fault")->text(), "cancelled");
    }
};

FYRD_SUITE(WorkbenchTest);

} // namespace fyrd::test

#include "WorkbenchTest.moc"
