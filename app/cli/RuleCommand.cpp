#include "Commands.h"
#include "model/base/Tr.h"

namespace fyrd {

namespace {

Result<ExitStatus> printRule(Call &call)
{
    const Systems &systems = call.systems();
    return call.soleWord("SYSTEM/ID")
        .and_then([&](const QString &path) { return systems.article(ArticleRef::parse(path, systems.first().id())); })
        .map([&](const Article *article) {
            const GameSystem &game = **systems.game(article->system);
            call.printLine(
                "# " + (game.isAmendedBy(*article) ? Tr::tr("%1 (house rule)").arg(article->title) : article->title)
                + "\n\n" + withoutMarkup(game.markdown(*article), game.diagrams().keys()));
            return ExitStatus::Done;
        });
}

} // namespace

Subcommand ruleCommand()
{
    return {"rule", "SYSTEM/ID", Tr::tr("Prints an article."), {}, printRule};
}

} // namespace fyrd
