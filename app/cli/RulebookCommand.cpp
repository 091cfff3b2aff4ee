#include "Commands.h"
#include "model/print/Layouts.h"
#include "model/support/Files.h"
#include "model/support/Tr.h"
#include "model/web/WebPages.h"

namespace fyrd {

namespace {

Result<QByteArray> renderRulebook(const Call &call, const GameSystem &game, Paper paper, const QString &path)
{
    if (isWebPage(path))
        return rulebookPage(game, {}, call.systems().glossary());
    if (!path.endsWith(".pdf", Qt::CaseInsensitive))
        return failure(Tr::tr("the name must end in .html or .pdf"));
    return planRulebook(game, {}, {.paper = paper}).and_then([](const Printout &book) { return toPdf(book); });
}

Result<ExitStatus> runRulebook(Call &call)
{
    const Result<QString> output = call.required("output");
    const Result<Paper> paper = call.choice("paper", paperIds, paperOfLocale());
    if (!output || !paper)
        return failure(output ? paper.error() : output.error());
    return call.soleWord("SYSTEM")
        .and_then([&](const QString &id) { return call.systems().game(id); })
        .and_then([&](const GameSystem *game) {
            return renderRulebook(call, *game, *paper, *output).map_error(atPlace(*output));
        })
        .and_then(std::bind_front(writeFile, *output))
        .map([] { return ExitStatus::Done; });
}

} // namespace

Command rulebookCommand()
{
    return {"rulebook",
            "SYSTEM -o OUT",
            Tr::tr("Writes all of a game's rules, as one HTML file for phones or as a PDF."),
            {{{"o", "output"}, Tr::tr("The file to write. Its extension chooses the format."), "OUT"},
             {"paper", Tr::tr("The default is the locale's."), paperIds.all().join(u'|')}},
            runRulebook};
}

} // namespace fyrd
