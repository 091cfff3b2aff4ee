#include "Systems.h"

#include "CarriedGame.h"
#include "HouseRules.h"
#include "model/base/Abridged.h"
#include "model/base/Files.h"
#include "model/base/Language.h"
#include "model/base/Tr.h"
#include "model/games/brytenwalda/Brytenwalda.h"
#include "model/games/coasts/Coasts.h"
#include "model/games/custom/CustomGame.h"
#include "model/games/generic/Generic.h"
#include "model/games/medieval/Medieval.h"
#include "model/games/raid/Raid.h"
#include "model/games/solo/Solo.h"
#include "model/table/Kinds.h"
#include "model/table/Prices.h"
#include "model/table/Validation.h"

#include <QDir>

#include <ranges>
#include <span>

namespace fyrd {

namespace {

struct BuiltIn {
    const char *id;
    std::unique_ptr<GameSystem> (*make)(const GameFolder &folder);
};

template<typename Game>
std::unique_ptr<GameSystem> make(const GameFolder &folder)
{
    return std::make_unique<Game>(folder);
}

/// The main game comes first, and the plain board last.
constexpr std::array<BuiltIn, 6> builtIns{{{"brytenwalda", make<brytenwalda::Brytenwalda>},
                                           {"medieval", make<medieval::Medieval>},
                                           {"coasts", make<coasts::Coasts>},
                                           {"solo", make<solo::Solo>},
                                           {"raid", make<raid::Raid>},
                                           {"generic", make<generic::Generic>}}};

QStringList shippedRoots()
{
    return {":/systems", ":/translations/" + Language::inUse()};
}

QList<Slang> loadGlossary(const GameFolder &roots)
{
    QList<Slang> glossary;
    for (const QList<Slang> &inFile :
         roots.readJson("slang.json", [](JsonReader &json) { return json.list("slang", Slang::read); }))
        glossary += inFile;
    return glossary;
}

/// Forces the manual to be read, so that its faults are logged.
void readManual(const GameSystem &game)
{
    game.articles();
    game.questions();
}

/// Normalises the files, so that they can stand in a scenario's JSON, and be compared whatever saved them.
GameFiles asPlainText(GameFiles files)
{
    for (QByteArray &bytes : files)
        bytes = textOf(bytes).toUtf8();
    return files;
}

} // namespace

Systems::Systems(const QString &houseRules)
    : m_wantedHouseRules(houseRules)
    , m_houseRules(!houseRules.isEmpty() && QDir(houseRules).exists() ? QDir(houseRules).absolutePath() : QString())

    , m_glossary(std::async(std::launch::deferred, loadGlossary, folderOf({})))
{
    m_first = makeGame(folderOf(builtIns.front().id));
}

bool Systems::isBuiltIn(const QString &id)
{
    return findById(builtIns, id) != nullptr;
}

GameFolder Systems::folderOf(const QString &id) const
{
    return {id, hasHouseRules() ? shippedRoots() << m_houseRules : shippedRoots(), &m_log};
}

std::unique_ptr<GameSystem> Systems::makeGame(const GameFolder &folder) const
{
    ReadingLog unheeded;
    const BuiltIn *builtIn = findById(builtIns, folder.id());
    std::unique_ptr<GameSystem> game
        = builtIn
              ? builtIn->make(folder)
              : std::make_unique<CustomGame>(folder, Catalogue::load({builtIns.back().id, shippedRoots(), &unheeded}));
    game->addScriptedProcedures(folder);
    // All games share the file, so its faults are logged only once.
    if (hasHouseRules())
        game->setCupboard(Cupboard::load({{}, {m_houseRules}, m_first ? &unheeded : &m_log}, folder.id()));
    return game;
}

void Systems::readOthers() const
{
    for (const BuiltIn &builtIn : std::span(builtIns).subspan(1))
        m_others.push_back(makeGame(folderOf(builtIn.id)));
    if (!hasHouseRules())
        return;

    // Any other folder is a game that is only data.
    for (const QString &name : QDir(m_houseRules).entryList(QDir::Dirs | QDir::NoDotAndDotDot, QDir::Name)) {
        const QString id = name.toLower();
        if (isBuiltIn(id) || m_installedFiles.contains(id))
            continue;
        if (auto own = makeGame(folderOf(id)); own->hasBoard() || !own->articles().isEmpty()
                                               || !own->rollTables().isEmpty() || !own->procedures().isEmpty()) {
            m_others.push_back(std::move(own));
            m_installedFiles[id] = asPlainText(houseRulesOf(id));
        }
    }
}

std::shared_ptr<const LooseGame> Systems::tryOut(const QString &id, const GameFiles &files) const
{
    auto loose = std::make_shared<LooseGame>(LooseGame{files});
    loose->game = makeGame({id, shippedRoots(), &loose->log, files});
    readManual(*loose->game);
    return loose;
}

const GameSystem *Systems::installed(const QString &id) const
{
    if (id == m_first->id())
        return m_first.get();
    const QList<const GameSystem *> games = all();
    const auto found = std::ranges::find(games, id, &GameSystem::id);
    return found == games.end() ? nullptr : *found;
}

Result<const GameSystem *> Systems::gameFor(const Scenario &scenario) const
{
    const QString id = scenario.system.trimmed().toLower();
    if (scenario.carriedGame.isEmpty() || isBuiltIn(id)) {
        // A game that another scenario has brought is no use to this one, which could then not be saved whole.
        const GameSystem *own = installed(id);
        return own ? Result<const GameSystem *>(own) : failure(noSuchGame(scenario.system));
    }
    if (const GameSystem *own = installed(id); own && m_installedFiles.value(id) == scenario.carriedGame)
        return own;

    const std::scoped_lock lock(m_carriedLock);
    const auto known = std::ranges::find_if(
        m_carried, [&](const auto &each) { return each->game->id() == id && each->files == scenario.carriedGame; });
    if (known == m_carried.end()) {
        if (!GameFolder::isPlainName(id))
            return failure(noSuchGame(id));
        m_carried << tryOut(id, scenario.carriedGame);
    } else {
        std::rotate(known, known + 1, m_carried.end());
    }
    const LooseGame &carried = *m_carried.constLast();
    if (!carried.game->hasBoard() && !carried.log.problems.isEmpty())
        return failure("carriedGame: " + carried.log.problems.first());
    return carried.game.get();
}

QString Systems::noSuchGame(const QString &id) const
{
    QStringList ids;
    for (const GameSystem *game : all())
        ids << game->id();
    return Tr::tr("system is “%1”, but %2").arg(abridged(id, 80), JsonReader::mustBeOneOf(ids));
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
        readManual(*game);
    glossary();
    return m_log.problems + overlookedHouseRules(m_wantedHouseRules, m_log.filesRead);
}

QStringList Systems::houseRuleProblems() const
{
    return hasHouseRules() ? problems() : overlookedHouseRules(m_wantedHouseRules, {});
}

Result<const GameSystem *> Systems::game(const QString &id) const
{
    const QString wanted = id.trimmed().toLower();
    if (const GameSystem *own = installed(wanted))
        return own;
    const std::scoped_lock lock(m_carriedLock);
    for (const auto &carried : m_carried | std::views::reverse) {
        if (carried->game->id() == wanted)
            return carried->game.get();
    }
    return failure(noSuchGame(id));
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
    return gameFor(scenario).and_then([&](const GameSystem *found) -> Result<> {
        if (!found->hasBoard())
            return failure(Tr::tr("system is “%1”, which isn't played on a board").arg(found->id()));
        return validate(*found, scenario);
    });
}

Result<Scenario> Systems::readScenario(const QByteArray &bytes) const
{
    return parseScenario(bytes).and_then([this](const Scenario &scenario) -> Result<Scenario> {
        // The club's own copy of a game may have been improved, so it is the one to use, unless that would lose
        // something.
        if (fitsOwnCopy(*this, scenario) && lackingInOwnCopy(*this, scenario).isEmpty())
            return underOwnCopy(scenario);
        return accepts(scenario).map([&] { return scenario; });
    });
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
    if (const QString id = gameOf(scenario).id(); !isBuiltIn(id)) {
        if (scenario.carriedGame.isEmpty())
            scenario.carriedGame = m_installedFiles.value(id);
        return scenario;
    }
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

QList<SearchIndex::Entry> Systems::searchEntries(const QList<const GameSystem *> &games, const Rulings &rulings)
{
    QList<SearchIndex::Entry> entries;
    for (const GameSystem *game : games) {
        for (const Section &section : game->sections()) {
            for (const QString &id : section.articles) {
                const Article &article = *game->article(id);
                entries << SearchIndex::Entry{article.ref(),
                                              article.title,
                                              article.keywords,
                                              plainPassages(game->markdown(article, rulings), game->diagrams().keys()),
                                              questionsOf(*game, article),
                                              article.isHouseRule};
            }
        }
    }
    return entries;
}

} // namespace fyrd
