#include "Systems.h"

#include "HouseRules.h"
#include "model/games/brytenwalda/Brytenwalda.h"
#include "model/games/coasts/Coasts.h"
#include "model/games/generic/Generic.h"
#include "model/games/medieval/Medieval.h"
#include "model/games/raid/Raid.h"
#include "model/games/solo/Solo.h"
#include "model/support/Abridged.h"
#include "model/support/Files.h"
#include "model/support/Language.h"
#include "model/support/Tr.h"
#include "model/table/Kinds.h"
#include "model/table/Prices.h"
#include "model/table/Validation.h"

#include <QDir>

namespace fyrd {

Systems::Systems(const QString &houseRules)
    : m_wantedHouseRules(houseRules)
    , m_houseRules(!houseRules.isEmpty() && QDir(houseRules).exists() ? QDir(houseRules).absolutePath() : QString())
    , m_first(std::make_unique<brytenwalda::Brytenwalda>(folderOf("brytenwalda")))
{
}

GameFolder Systems::folderOf(const QString &id) const
{
    QStringList roots{":/systems", ":/translations/" + Language::inUse()};
    if (hasHouseRules())
        roots << m_houseRules;
    return {id, roots, &m_log};
}

void Systems::readOthers() const
{
    m_others.push_back(std::make_unique<medieval::Medieval>(folderOf("medieval")));
    m_others.push_back(std::make_unique<coasts::Coasts>(folderOf("coasts")));
    m_others.push_back(std::make_unique<solo::Solo>(folderOf("solo")));
    m_others.push_back(std::make_unique<raid::Raid>(folderOf("raid")));
    m_others.push_back(std::make_unique<generic::Generic>(folderOf("generic")));
    if (!hasHouseRules())
        return;
    // Any other folder is a game of articles and tables alone.
    for (const QString &name : QDir(m_houseRules).entryList(QDir::Dirs | QDir::NoDotAndDotDot, QDir::Name)) {
        const QString id = name.toLower();
        if (id == m_first->id() || std::ranges::count(m_others, id, &GameSystem::id) > 0)
            continue;
        if (auto own = std::make_unique<GameSystem>(folderOf(id));
            !own->articles().isEmpty() || !own->rollTables().isEmpty())
            m_others.push_back(std::move(own));
    }
}

QList<const GameSystem *> Systems::all() const
{
    std::call_once(m_othersRead, &Systems::readOthers, this);
    QList<const GameSystem *> games{m_first.get()};
    for (const auto &game : m_others)
        games << game.get();
    return games;
}

QStringList Systems::problems() const
{
    for (const GameSystem *game : all())
        game->articles();
    return m_log.problems + overlookedHouseRules(m_wantedHouseRules, m_log.filesRead);
}

QStringList Systems::houseRuleProblems() const
{
    return hasHouseRules() ? problems() : overlookedHouseRules(m_wantedHouseRules, {});
}

Result<const GameSystem *> Systems::game(const QString &id) const
{
    const QString wanted = id.trimmed().toLower();
    if (wanted == m_first->id())
        return m_first.get();
    QStringList ids;
    for (const GameSystem *game : all()) {
        if (game->id() == wanted)
            return game;
        ids << game->id();
    }
    return failure(Tr::tr("system is “%1”, but %2").arg(abridged(id, 80), JsonReader::mustBeOneOf(ids)));
}

Result<const Article *> Systems::article(const ArticleRef &ref) const
{
    return game(ref.system).and_then([&](const GameSystem *found) -> Result<const Article *> {
        if (const Article *article = found->article(ref.id))
            return article;
        return failure(Tr::tr("%1 has no article “%2”").arg(found->catalogue().name, abridged(ref.id, 80)));
    });
}

Result<const Procedure *> Systems::procedure(const QString &path) const
{
    QStringList paths;
    for (const GameSystem *game : all()) {
        for (const Procedure &procedure : game->procedures()) {
            if (procedure.path().compare(path.trimmed(), Qt::CaseInsensitive) == 0)
                return &procedure;
            paths << procedure.path();
        }
    }
    return failure(Tr::tr("procedure is “%1”, but %2").arg(abridged(path, 80), JsonReader::mustBeOneOf(paths)));
}

Result<> Systems::accepts(const Scenario &scenario) const
{
    return game(scenario.system).and_then([&](const GameSystem *found) -> Result<> {
        if (!found->hasBoard())
            return failure(Tr::tr("system is “%1”, which isn't played on a board").arg(found->id()));
        return validate(*found, scenario);
    });
}

Result<Scenario> Systems::readScenario(const QByteArray &bytes) const
{
    return parseScenario(bytes).and_then(
        [this](const Scenario &scenario) { return accepts(scenario).map([&] { return scenario; }); });
}

Result<Scenario> Systems::openScenario(const QString &path) const
{
    return readFile(path).and_then([&](const QByteArray &bytes) {
        return readScenario(bytes).map_error(atPlace(QDir::toNativeSeparators(path)));
    });
}

Scenario Systems::selfContained(Scenario scenario) const
{
    if (!hasHouseRules())
        return scenario;
    if (!m_shipped)
        m_shipped = std::make_unique<Systems>();
    const GameSystem &plain = m_shipped->gameOf(scenario);
    const GameSystem &ours = gameOf(scenario);
    for (const Terrain &piece : std::as_const(scenario.terrain)) {
        if (!findById(plain.catalogue().terrain, piece.kind))
            overlay(scenario.customTerrain, {kindOf(ours, scenario, piece)});
    }
    for (const Force &force : std::as_const(scenario.forces)) {
        for (const Unit &unit : force.units) {
            const std::optional<Troop> troop = findTroop(ours, scenario, unit.troop);
            if (!troop || findTroop(plain, scenario, unit.troop))
                continue;
            // A troop with a profile of its own can't be said as a design.
            const TroopDesign design{troop->id, troop->name, troop->tier.id, idsOf(troop->talents)};
            if (validate(plain, Warband{plain.id(), {.faction = plain.catalogue().factions.first().id}, {design}}))
                scenario.customTroops << design;
        }
    }
    return scenario;
}

Scenario Systems::forSaving(const Scenario &scenario) const
{
    Scenario complete = selfContained(scenario);
    complete.pricesWhenSaved = pricesIn(gameOf(scenario), scenario);
    return complete;
}

QList<SearchIndex::Entry> Systems::searchEntries(const Rulings &rulings) const
{
    QList<SearchIndex::Entry> entries;
    for (const GameSystem *game : all()) {
        for (const Section &section : game->sections()) {
            for (const QString &id : section.articles) {
                const Article &article = *game->article(id);
                entries << SearchIndex::Entry{article.ref(), article.title, article.keywords,
                                              plainPassages(game->markdown(article, rulings), game->diagrams().keys())};
            }
        }
    }
    return entries;
}

} // namespace fyrd
