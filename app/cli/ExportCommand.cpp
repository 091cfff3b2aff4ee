#include "Commands.h"
#include "ProgressBar.h"
#include "model/base/Numbers.h"
#include "model/base/Tr.h"
#include "model/output/ExportRequest.h"
#include "model/output/web/WebPages.h"
#include "model/playtest/PlaytestText.h"
#include "model/table/PlacementRules.h"

#include <QThread>

namespace fyrd {

namespace {

constexpr QLatin1String everyCopy("all");

Result<QList<Reader>> readersAskedFor(const Call &call, const Scenario &scenario)
{
    // Only the umpire is told whether a scenario is fair.
    if (!call.has("for"))
        return QList{Reader(call.has("fairness") ? Reader::Umpire : Reader::Players)};

    const QList<Reader> all = readersOf(scenario);
    QStringList ids;
    for (const Reader &reader : all)
        ids << idOf(scenario, reader);
    ids << everyCopy;
    for (const Qt::CaseSensitivity sensitivity : {Qt::CaseSensitive, Qt::CaseInsensitive}) {
        for (qsizetype i = 0; i < ids.size(); ++i) {
            if (call.value("for").trimmed().compare(ids[i], sensitivity) == 0)
                return i < all.size() ? QList{all[i]} : all;
        }
    }
    return call.notOneOf("for", ids);
}

Result<QList<HandoutPart>> partsLeftOut(const Call &call)
{
    QStringList rest = call.has("sections") ? handoutPartIds.all() : QStringList();
    for (const QString &word : call.value("sections").split(u',', Qt::SkipEmptyParts)) {
        const std::optional<HandoutPart> part = handoutPartIds.parse(word.trimmed());
        if (!part)
            return call.notOneOf("sections", handoutPartIds.all());
        rest.removeAll(handoutPartIds(*part));
    }
    QList<HandoutPart> parts;
    for (const QString &id : std::as_const(rest))
        parts << *handoutPartIds.parse(id);
    return parts;
}

/// Returns 0 if the option isn't given.
Result<double> numberOf(const Call &call, const QString &option, double least, double most)
{
    const std::optional<double> number = call.has(option) ? parseNumber(call.value(option)) : 0;
    if (!number || (call.has(option) && (*number < least || *number > most)))
        return failure(Tr::tr("--%1 is “%2”, but must be a number from %3 to %4")
                           .arg(option, call.value(option), formatNumber(least), formatNumber(most)));
    return *number;
}

/// The result's grid is still in the board's unit.
Result<PrintOptions> printOptionsOf(const Call &call)
{
    const Result<Paper> paper = call.choice("paper", paperIds, paperOfLocale());
    const Result<QList<HandoutPart>> leftOut = partsLeftOut(call);
    if (!paper || !leftOut)
        return failure(paper ? leftOut.error() : paper.error());
    const Result<double> grid = numberOf(call, "grid", 0.5, 100);
    const Result<double> pixels = numberOf(call, "bare", 1, 500);
    if (!grid || !pixels)
        return failure(grid ? pixels.error() : grid.error());
    return PrintOptions{.paper = *paper,
                        .ink = call.has("save-ink") ? Ink::Saving : Ink::Print,
                        .edition = {.leftOut = *leftOut, .grid = *grid},
                        .barePixels = *pixels};
}

Result<QString> fairnessOf(const GameSystem &game, const Scenario &scenario)
{
    return reportOnFairness(game, scenario, QThread::idealThreadCount(), ProgressBar().progress());
}

Result<ExitStatus> runExport(Call &call)
{
    const Result<QString> output = call.required("output");
    if (!output)
        return failure(output.error());
    const Result<PageLayout> layout = call.choice("layout", pageLayoutIds, PageLayout::Booklet);
    Result<PrintOptions> options = printOptionsOf(call);
    if (!layout || !options)
        return failure(layout ? options.error() : layout.error());

    if (isWebPage(*output) && (*layout != PageLayout::Booklet || call.has("bare")))
        return failure(Tr::tr("a web page holds the booklet, so it takes no other --layout, and no --bare"));
    return call.soleWord("FILE")
        .and_then([&](const QString &path) { return call.openScenario(path); })
        .and_then([&](const Scenario &scenario) -> Result<> {
            const Result<QList<Reader>> readers = readersAskedFor(call, scenario);
            if (!readers)
                return failure(readers.error());
            if (call.has("fairness")
                && (*layout != PageLayout::Booklet || !readers->contains(Reader::Umpire)
                    || !(output->endsWith(".pdf", Qt::CaseInsensitive) || isWebPage(*output))))
                return failure(Tr::tr("--fairness is only for the umpire's booklet"));

            const GameSystem &game = call.systems().gameOf(scenario);
            options->edition.unit = scenario.board.unit;
            options->edition.grid *= centimetresPer(options->edition.unit);
            if (const QString errors = describeErrors(checkTable(Table(game, scenario), options->edition.unit));
                !errors.isEmpty())
                call.note(errors);
            if (!call.has("for") && !call.has("bare") && leavesSecretsOut(game, scenario, Reader::Players))
                call.note(
                    call.has("fairness")
                        ? Tr::tr("With --fairness this is the umpire's copy, which holds every secret.")
                        : Tr::tr(
                              "This is the players' copy, which leaves out the secrets. For those, add --for umpire."));
            return (call.has("fairness") ? fairnessOf(game, scenario) : QString())
                .and_then([&](const QString &fairness) {
                    options->edition.fairness = fairness;
                    const ExportRequest request{.game = &game,
                                                .scenario = scenario,
                                                .subject = ExportRequest::Subject(*layout),
                                                .readers = *readers,
                                                .options = *options,
                                                .glossary
                                                = isWebPage(*output) ? call.systems().glossary() : QList<Slang>()};
                    return request.write(*output, ProgressBar().progress());
                });
        })
        .map([] { return ExitStatus::Done; });
}

} // namespace

Subcommand exportCommand()
{
    return {"export",
            "FILE -o OUT",
            Tr::tr("Prints a scenario to PDF, to one HTML file for phones, or its map to PNG or SVG."),
            {{{"o", "output"}, Tr::tr("The file to write. Its extension chooses the format."), "OUT"},
             {"paper", Tr::tr("The default is the locale's."), paperIds.all().join(u'|')},
             {"layout", Tr::tr("The default is booklet."), pageLayoutIds.all().join(u'|')},
             {"for",
              Tr::tr("Each copy leaves out what its reader may not know. The default is players, and “all” writes a "
                     "file for each reader."),
              (readerIds.all() << everyCopy << "COMMAND").join(u'|')},
             {"sections",
              Tr::tr("Those of the booklet to print, with commas: %1.").arg(handoutPartIds.all().join(", ")), "LIST"},
             {"grid", Tr::tr("Rules the map in squares of this side, in the board's unit."), "SIDE"},
             {"bare", Tr::tr("Makes a PNG of the terrain alone, at so many pixels to the centimetre."), "PIXELS"},
             {"fairness", Tr::tr("Plays the scenario, and tells in the umpire's booklet how it went.")},
             {"save-ink", Tr::tr("Leaves areas white.")}},
            runExport};
}

} // namespace fyrd
