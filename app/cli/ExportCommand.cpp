#include "Commands.h"
#include "ProgressBar.h"
#include "model/print/Copies.h"
#include "model/print/Layouts.h"
#include "model/simulation/PlaytestText.h"
#include "model/support/Files.h"
#include "model/support/Numbers.h"
#include "model/support/Tr.h"
#include "model/table/PlacementRules.h"

#include <QThread>

namespace fyrd {

namespace {

constexpr QLatin1String everyCopy("all");

Result<QList<Reader>> readersOf(const Call &call)
{
    if (call.value("for").trimmed().compare(everyCopy, Qt::CaseInsensitive) == 0)
        return QList(everyReader.begin(), everyReader.end());
    if (const Result<Reader> reader = call.choice("for", readerIds, Reader::Umpire))
        return QList{*reader};
    return call.notOneOf("for", readerIds.all() << everyCopy);
}

Result<QList<BookletPart>> partsLeftOut(const Call &call)
{
    QStringList rest = call.has("sections") ? bookletPartIds.all() : QStringList();
    for (const QString &word : call.value("sections").split(u',', Qt::SkipEmptyParts)) {
        const std::optional<BookletPart> part = bookletPartIds.parse(word.trimmed());
        if (!part)
            return call.notOneOf("sections", bookletPartIds.all());
        rest.removeAll(bookletPartIds(*part));
    }
    QList<BookletPart> parts;
    for (const QString &id : std::as_const(rest))
        parts << *bookletPartIds.parse(id);
    return parts;
}

/// It is 0 if the option isn't given.
Result<double> numberOf(const Call &call, const QString &option, double least, double most)
{
    const std::optional<double> number = call.has(option) ? parseNumber(call.value(option)) : 0;
    if (!number || (call.has(option) && (*number < least || *number > most)))
        return failure(Tr::tr("--%1 is “%2”, but must be a number from %3 to %4")
                           .arg(option, call.value(option), formatNumber(least), formatNumber(most)));
    return *number;
}

/// Its grid is still in the board's unit.
Result<PrintOptions> printOptionsOf(const Call &call)
{
    const Result<Paper> paper = call.choice("paper", paperIds, paperOfLocale());
    const Result<QList<BookletPart>> leftOut = partsLeftOut(call);
    if (!paper || !leftOut)
        return failure(paper ? leftOut.error() : paper.error());
    const Result<double> grid = numberOf(call, "grid", 0.5, 100);
    const Result<double> pixels = numberOf(call, "bare", 1, 500);
    if (!grid || !pixels)
        return failure(grid ? pixels.error() : grid.error());
    return PrintOptions{.paper = *paper,
                        .ink = call.has("save-ink") ? Ink::Saving : Ink::Print,
                        .leftOut = *leftOut,
                        .grid = *grid,
                        .barePixels = *pixels};
}

Result<QString> fairnessOf(const GameSystem &game, const Scenario &scenario)
{
    ProgressBar bar;
    const auto show = [&](const Playtest &soFar) { bar.show(soFar.progress()); };
    return playtest(game, scenario, {.threads = QThread::idealThreadCount()}, {}, show).map(markdownOf);
}

/// Every copy is drawn before any is written.
Result<> exportCopies(const GameSystem &game, const Scenario &scenario, PageLayout layout, PrintOptions options,
                      const QList<Reader> &readers, const QString &output)
{
    QList<std::pair<QString, QByteArray>> files;
    for (const Reader reader : readers) {
        options.reader = reader;
        const Result<QByteArray> bytes = renderScenario(game, scenario, layout, options, output);
        if (!bytes)
            return failure(atPlace(output)(bytes.error()));
        files.emplaceBack(readers.size() > 1 ? pathOfCopy(output, reader) : output, *bytes);
    }
    return writeFiles(files);
}

Result<ExitStatus> runExport(Call &call)
{
    const Result<QString> output = call.required("output");
    const Result<QList<Reader>> readers = readersOf(call);
    if (!output || !readers)
        return failure(output ? readers.error() : output.error());
    const Result<PageLayout> layout = call.choice("layout", pageLayoutIds, PageLayout::Booklet);
    Result<PrintOptions> options = printOptionsOf(call);
    if (!layout || !options)
        return failure(layout ? options.error() : layout.error());

    if (call.has("fairness")
        && (*layout != PageLayout::Booklet || !readers->contains(Reader::Umpire)
            || !output->endsWith(".pdf", Qt::CaseInsensitive)))
        return failure(Tr::tr("--fairness is only for the umpire's booklet"));
    return call.soleWord("FILE")
        .and_then([&](const QString &path) { return call.openScenario(path); })
        .and_then([&](const Scenario &scenario) {
            const GameSystem &game = call.systems().gameOf(scenario);
            options->unit = scenario.board.unit;
            options->grid *= centimetresPer(options->unit);
            if (const QString errors = describeErrors(checkTable(Table(game, scenario), options->unit));
                !errors.isEmpty())
                call.note(errors);
            return (call.has("fairness") ? fairnessOf(game, scenario) : QString())
                .and_then([&](const QString &fairness) {
                    options->fairness = fairness;
                    return exportCopies(game, scenario, *layout, *options, *readers, *output);
                });
        })
        .map([] { return ExitStatus::Done; });
}

} // namespace

Command exportCommand()
{
    return {"export",
            "FILE -o OUT",
            Tr::tr("Prints a scenario to PDF, or its map to PNG or SVG."),
            {{{"o", "output"}, Tr::tr("The file to write. Its extension chooses the format."), "OUT"},
             {"paper", Tr::tr("The default is the locale's."), paperIds.all().join(u'|')},
             {"layout", Tr::tr("The default is booklet."), pageLayoutIds.all().join(u'|')},
             {"for", Tr::tr("Each copy leaves out what its reader may not know. “all” writes a file for each reader."),
              (readerIds.all() << everyCopy).join(u'|')},
             {"sections",
              Tr::tr("Those of the booklet to print, with commas: %1.").arg(bookletPartIds.all().join(", ")), "LIST"},
             {"grid", Tr::tr("Rules the map in squares of this side, in the board's unit."), "SIDE"},
             {"bare", Tr::tr("Makes a PNG of the terrain alone, at so many pixels to the centimetre."), "PIXELS"},
             {"fairness", Tr::tr("Plays the scenario, and tells in the umpire's booklet how it went.")},
             {"save-ink", Tr::tr("Leaves areas white.")}},
            runExport};
}

} // namespace fyrd
