#include "Systems.h"

#include "Validation.h"
#include "model/support/Files.h"
#include "model/support/Tr.h"
#include "model/systems/brytenwalda/Brytenwalda.h"

#include <QDir>

namespace fyrd {

Systems::Systems()
{
    const auto folder = [this](const QString &id) { return GameFolder(id, {":/systems"}, &m_problems); };

    m_games.push_back(std::make_unique<brytenwalda::Brytenwalda>(folder("brytenwalda")));
}

QList<const GameSystem *> Systems::all() const
{
    QList<const GameSystem *> games;
    for (const auto &game : m_games)
        games << game.get();
    return games;
}

Result<const GameSystem *> Systems::game(const QString &id) const
{
    QStringList ids;
    for (const auto &game : m_games) {
        if (game->id().compare(id.trimmed(), Qt::CaseInsensitive) == 0)
            return game.get();
        ids << game->id();
    }
    return failure(Tr::tr("system is “%1”, but %2").arg(id.left(80), JsonReader::mustBeOneOf(ids)));
}

Result<const Article *> Systems::article(const ArticleRef &ref) const
{
    return game(ref.system).and_then([&](const GameSystem *found) -> Result<const Article *> {
        if (const Article *article = found->article(ref.id))
            return article;
        return failure(Tr::tr("%1 has no article “%2”").arg(found->catalogue().name, ref.id.left(80)));
    });
}

Result<const Procedure *> Systems::procedure(const QString &path) const
{
    QStringList paths;
    for (const auto &game : m_games) {
        for (const Procedure &procedure : game->procedures()) {
            if (procedure.path().compare(path.trimmed(), Qt::CaseInsensitive) == 0)
                return &procedure;
            paths << procedure.path();
        }
    }
    return failure(Tr::tr("procedure is “%1”, but %2").arg(path.left(80), JsonReader::mustBeOneOf(paths)));
}

Result<Scenario> Systems::readScenario(const QByteArray &bytes) const
{
    return parseScenario(bytes).and_then([this](const Scenario &scenario) {
        return game(scenario.system).and_then([&](const GameSystem *found) -> Result<Scenario> {
            if (!found->tableRules())
                return failure(Tr::tr("system is “%1”, which isn't played on a board").arg(found->id()));
            return validate(*found, scenario).map([&] { return scenario; });
        });
    });
}

Result<Scenario> Systems::openScenario(const QString &path) const
{
    return readFile(path).and_then([&](const QByteArray &bytes) {
        return readScenario(bytes).map_error(atPlace(QDir::toNativeSeparators(path)));
    });
}

QList<SearchIndex::Entry> Systems::searchEntries(const Rulings &rulings) const
{
    QList<SearchIndex::Entry> entries;
    for (const auto &game : m_games) {
        for (const Section &section : game->sections()) {
            for (const QString &id : section.articles) {
                const Article &article = *game->article(id);
                entries << SearchIndex::Entry{article.ref(), article.title, article.keywords,
                                              plainPassages(game->markdown(article, rulings))};
            }
        }
    }
    return entries;
}

} // namespace fyrd
