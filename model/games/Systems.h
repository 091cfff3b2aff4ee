#pragma once

#include "model/game/GameFolder.h"
#include "model/game/GameSystem.h"
#include "model/reference/SearchIndex.h"
#include "model/scenario/Scenario.h"

#include <memory>
#include <mutex>
#include <vector>

namespace fyrd {

/// A game that has been read from files in memory, with what was wrong with them.
struct LooseGame {
    GameFiles files;
    ReadingLog log;
    std::unique_ptr<GameSystem> game;
};

/// Every game that Fyrd knows. All but the main one are read when one of them is first wanted, in the language then in
/// use.
class Systems {
public:
    /// \a houseRules is a folder that is laid over Fyrd's own data.
    explicit Systems(const QString &houseRules = {});

    QList<const GameSystem *> all() const;
    /// The main game.
    const GameSystem &first() const { return *m_first; }

    /// Data files that couldn't be read, each with its name and the place in it. Asking reads them all.
    QStringList problems() const;
    /// Like problems(), but reads nothing if there are no house rules, since only those can be faulty for a user.
    QStringList houseRuleProblems() const;

    /// Empty if house rules are turned off.
    const QString &houseRulesFolder() const { return m_wantedHouseRules; }
    static bool isBuiltIn(const QString &id);
    GameFiles houseRulesOf(const QString &id) const { return folderOf(id).houseRuleFiles(); }
    /// The game as it would be with these house rules in place of its own.
    std::shared_ptr<const LooseGame> tryOut(const QString &id, const GameFiles &files) const;

    // Ids may be in any letter case. An error says what the choices are.
    Result<const GameSystem *> game(const QString &id) const;
    Result<const Article *> article(const ArticleRef &ref) const;
    /// \a path is "system/procedure".
    Result<const Procedure *> procedure(const QString &path) const;

    /// These two return only a scenario that its game accepts.
    Result<Scenario> readScenario(const QByteArray &bytes) const;
    Result<Scenario> openScenario(const QString &path) const;
    /// Prefers the game that the scenario carries, if it carries one.
    const GameSystem &gameOf(const Scenario &scenario) const { return **gameFor(scenario); }

    /// Whether the scenario's game is known here, and accepts it.
    Result<> accepts(const Scenario &scenario) const;
    /// Returns \a scenario with its own copy of each troop and kind of terrain that it uses and only the house rules
    /// have; or with a copy of its whole game, if that is only data.
    Scenario selfContained(Scenario scenario) const;
    /// Returns \a scenario as a file should hold it: self-contained, and with the current prices.
    Scenario forSaving(const Scenario &scenario) const;

    /// The slang that all games share: Fyrd's own, its language's, and the house rules'.
    const QList<Slang> &glossary() const { return m_glossary.get(); }
    /// Every article, ready to be indexed.
    QList<SearchIndex::Entry> searchEntries(const Rulings &rulings = {}) const { return searchEntries(all(), rulings); }
    static QList<SearchIndex::Entry> searchEntries(const QList<const GameSystem *> &games, const Rulings &rulings);

private:
    bool hasHouseRules() const { return !m_houseRules.isEmpty(); }
    GameFolder folderOf(const QString &id) const;
    std::unique_ptr<GameSystem> makeGame(const GameFolder &folder) const;
    void readOthers() const;
    QString noSuchGame(const QString &id) const;
    const GameSystem *installed(const QString &id) const;
    Result<const GameSystem *> gameFor(const Scenario &scenario) const;

    QString m_wantedHouseRules;
    QString m_houseRules; ///< Empty if there is no such folder.
    mutable ReadingLog m_log;
    std::unique_ptr<GameSystem> m_first;
    std::shared_future<QList<Slang>> m_glossary; ///< Read when it is first wanted.
    mutable std::vector<std::unique_ptr<GameSystem>> m_others;
    mutable std::once_flag m_othersRead;
    mutable QHash<QString, GameFiles> m_installedFiles; ///< The files of the games that are only data.
    /// The games that scenarios have brought along, the latest last. They live as long as this object.
    mutable QList<std::shared_ptr<const LooseGame>> m_carried;
    mutable std::mutex m_carriedLock;
    mutable std::unique_ptr<const Systems> m_shipped; ///< The games without the house rules, once they are wanted.
};

} // namespace fyrd
