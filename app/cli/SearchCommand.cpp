#include "app/cli/Commands.h"
#include "model/base/Tr.h"

#include <QJsonArray>

namespace fyrd {

namespace {

Result<QList<Hit>> findHits(const Call &call)
{
    if (call.words().isEmpty())
        return failure(Tr::tr("the words to search for are missing"));
    const Result<QString> system
        = call.has("system") ? call.systems().game(call.value("system")).map(&GameSystem::id) : QString();
    return system.and_then([&](const QString &id) {
        QList<SearchIndex::Entry> entries = call.systems().searchEntries();
        entries.removeIf([&](const SearchIndex::Entry &entry) { return !id.isEmpty() && entry.article.system != id; });
        return SearchIndex(entries, call.systems().glossary()).search(call.words().join(u' '), id);
    });
}

ExitStatus printHits(Call &call, const QList<Hit> &hits)
{
    QJsonArray json;
    QStringList lines;
    for (const Hit &hit : hits) {
        QJsonObject object{{"system", hit.article.system},
                           {"id", hit.article.id},
                           {"title", hit.title},
                           {"snippet", hit.snippet.text}};
        if (hit.isDenial)
            object["noSuchRule"] = true;
        if (hit.isWeak) {
            object["weak"] = true;
            lines << Tr::tr("Nothing in the rules seems to answer that. These come nearest:");
        }
        json << object;
        lines << hit.article.path() + "  " + hit.title << "    " + hit.snippet.text;
    }
    if (call.has("json"))
        call.printJson(json);
    else
        call.printLine(hits.isEmpty() ? Tr::tr("Nothing found.") : lines.join(u'\n'));
    return ExitStatus::Done;
}

} // namespace

Subcommand searchCommand()
{
    return {"search",
            "WORDS...",
            Tr::tr("Searches the rules, best hits first."),
            {{"system", Tr::tr("Searches only this game."), "ID"}, {"json", Tr::tr("Prints JSON.")}},
            [](Call &call) { return findHits(call).map(std::bind_front(printHits, std::ref(call))); }};
}

} // namespace fyrd
