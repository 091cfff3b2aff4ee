#include "Commands.h"
#include "model/base/Tr.h"
#include "model/output/ExportRequest.h"

namespace fyrd {

namespace {

Result<ExitStatus> runRulebook(Call &call)
{
    const Result<QString> output = call.required("output");
    const Result<Paper> paper = call.choice("paper", paperIds, paperOfLocale());
    if (!output || !paper)
        return failure(output ? paper.error() : output.error());
    return call.soleWord("SYSTEM")
        .and_then([&](const QString &id) { return call.systems().game(id); })
        .and_then([&](const GameSystem *game) {
            return ExportRequest{.game = game,
                                 .subject = ExportRequest::Subject::Rulebook,
                                 .options = {.paper = *paper},
                                 .glossary = call.systems().glossary()}
                .write(*output);
        })
        .map([] { return ExitStatus::Done; });
}

} // namespace

Subcommand rulebookCommand()
{
    return {"rulebook",
            "SYSTEM -o OUT",
            Tr::tr("Writes all of a game's rules, as one HTML file for phones or as a PDF."),
            {{{"o", "output"}, Tr::tr("The file to write. Its extension chooses the format."), "OUT"},
             {"paper", Tr::tr("The default is the locale's."), paperIds.all().join(u'|')}},
            runRulebook};
}

} // namespace fyrd
