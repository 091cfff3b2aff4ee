#include "model/output/print/Galley.h"
#include "model/output/print/Layouts.h"
#include "tests/support/Fixtures.h"
#include "views/print/Printing.h"

#include <QFile>
#include <QObject>
#include <QPageRanges>
#include <QPainter>
#include <QPrinter>
#include <QTemporaryDir>

namespace fyrd::test {

class PrintingTest : public QObject {
    Q_OBJECT

    static Printout numberedPages()
    {
        Printout printout;
        for (int page = 1; page <= 5; ++page)
            printout.pages << [page](QPainter &painter) {
                paintGalley(painter, typesetLines(QString::number(page), printFont(Face::Sans, 20), 500), {200, 200});
            };
        return printout;
    }

    Result<> print(const std::function<void(QPrinter &)> &choose, const Progress &progress) const
    {
        QFile::remove(m_path);
        QPrinter printer;
        printer.setOutputFileName(m_path);
        prepareToPrint(printer, numberedPages());
        choose(printer);
        return sendToPrinter(printer, numberedPages(), progress);
    }

    QTemporaryDir m_folder;
    QString m_path = m_folder.filePath("job.pdf");

private slots:
    void theChosenPagesComeInTheChosenOrder()
    {
        const auto choose = [](QPrinter &printer) {
            printer.setPageRanges(QPageRanges::fromString("1,3-4"));
            printer.setPageOrder(QPrinter::LastPageFirst);
        };
        FYRD_VERIFY_OK(print(choose, {}));
        QCOMPARE(run("pdftotext", {m_path, "-"}).output.simplified(), "4 3 1");
    }

    void aCancelledJobIsNeverBegun()
    {
        for (const double last : {0.0, 0.6, 1.0}) {
            const std::stop_source stop;
            const auto stopInTime = [&](double share) {
                if (share >= last)
                    stop.request_stop();
            };
            QVERIFY(!print([](QPrinter &) {}, {stop.get_token(), stopInTime}));
            QVERIFY(!QFile::exists(m_path));
        }
    }

    void whatIsCutUpIsSingleSided()
    {
        for (const PageLayout layout : {PageLayout::Booklet, PageLayout::Mat, PageLayout::Templates})
            QCOMPARE(planScenario(game(), sample("legal"), layout, {})->singleSided, layout != PageLayout::Booklet);
    }
};

FYRD_SUITE(PrintingTest);

} // namespace fyrd::test

#include "PrintingTest.moc"
