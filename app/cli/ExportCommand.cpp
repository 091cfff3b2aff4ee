#include "Commands.h"
#include "model/print/Layouts.h"
#include "model/support/Files.h"
#include "model/support/Tr.h"

namespace fyrd {

namespace {

Result<PrintOptions> printOptionsOf(const Call &call)
{
    return call.choice("paper", paperIds, paperOfLocale()).and_then([&](Paper paper) {
        return call.choice("for", readerIds, Reader::Umpire).map([&](Reader reader) {
            return PrintOptions{
                .paper = paper, .ink = call.has("save-ink") ? Ink::Saving : Ink::Print, .reader = reader};
        });
    });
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

    return call.soleWord("FILE")
        .and_then([&](const QString &path) { return call.openScenario(path); })
        .and_then([&](const Scenario &scenario) {
            options->unit = scenario.board.unit;
            return renderScenario(call.systems().gameOf(scenario), scenario, *layout, *options, *output)
                .map_error(atPlace(*output));
        })
        .and_then([&](const QByteArray &bytes) { return writeFile(*output, bytes); })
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
             {"for", Tr::tr("A side's copy leaves out what only the umpire and the other side know."),
              readerIds.all().join(u'|')},
             {"save-ink", Tr::tr("Leaves areas white.")}},
            runExport};
}

} // namespace fyrd
