#include "Printing.h"

#include "model/base/Tr.h"

#include <QPrintEngine>
#include <QPrinter>

namespace fyrd {

namespace {

Printout chosenPages(const QPrinter &printer, Printout printout)
{
    const QList<Picture> all = std::exchange(printout.pages, {});
    for (int page = 1; page <= all.size(); ++page) {
        if (printer.pageRanges().isEmpty() || printer.pageRanges().contains(page))
            printout.pages << all[page - 1];
    }
    if (printer.pageOrder() == QPrinter::LastPageFirst)
        std::ranges::reverse(printout.pages);
    return printout;
}

/// Qt's dialog gives a list of pages both to the program and to CUPS, which would pick again from what was picked.
void keepPageRangesFromCups(QPrinter &printer)
{
    const auto cupsOptions = QPrintEngine::PrintEnginePropertyKey(0xfe00); // Names and values, by turns.
    QStringList options = printer.printEngine()->property(cupsOptions).toStringList();
    if (const qsizetype name = options.indexOf("page-ranges"); name >= 0 && !printer.pageRanges().isEmpty()) {
        options.remove(name, 2);
        printer.printEngine()->setProperty(cupsOptions, options);
    }
}

} // namespace

void prepareToPrint(QPrinter &printer, const Printout &printout)
{
    printer.setDocName(printout.title);
    printer.setPageSize(pageSizeOf(printout.paper));
    printer.setFullPage(true);
    if (printout.singleSided)
        printer.setDuplex(QPrinter::DuplexNone);
}

Result<> sendToPrinter(QPrinter &printer, const Printout &printout, const Progress &progress)
{
    const Printout chosen = chosenPages(printer, printout);
    if (chosen.pages.isEmpty())
        return failure(Tr::tr("There are only %n page(s).", nullptr, int(printout.pages.size())));
    keepPageRangesFromCups(printer);
    if (printout.singleSided)
        printer.setDuplex(QPrinter::DuplexNone); // Choosing a printer in the dialog brings that printer's default.

    // On Unix a job that has begun can't be called back, so the pages are first drawn for a PDF that is thrown away.
    return toPdf(chosen, progress).and_then([&](const QByteArray &) {
        progress.report(1);
        return progress.isStopped() ? failure(Tr::tr("Cancelled.")) : paintPages(chosen, printer);
    });
}

} // namespace fyrd
