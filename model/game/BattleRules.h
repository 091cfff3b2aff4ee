#pragma once

#include "BattleWatch.h"
#include "model/base/Result.h"

#include <QHash>

#include <memory>
#include <stop_token>

namespace fyrd {

class Referee;
struct Fight;

enum class CommanderKind { Steady, Cunning, Random, Hold, Rush, Green };

inline constexpr EnumIds<CommanderKind, 6> commanderIds{{"steady", "cunning", "random", "hold", "rush", "green"}};

/// A unit as it comes to a battle.
struct BattleUnit {
    ItemId id;
    QString title; ///< No other unit of the battle has the same.
    Role side = Role::Attacker;
    int models = 0;
    std::optional<Arrival> arrives;
};

struct BattleGoalName {
    QString id;
    Role side = Role::Attacker;
    QString text; ///< The goal's name, or else how it is met.
};

/// What some troops cost in a trial of the prices, by their ids, in place of what the game asks.
using TrialPrices = QHash<QString, double>;

/// Two commanders at one table, for one thread. A seed gives the same battle whatever they have played before.
class Match {
public:
    virtual ~Match() = default;

    virtual PlayedBattle play(quint64 seed) = 0;
    // watch() and tell() play the same battle as play() does with that seed.
    virtual WatchedBattle watch(quint64 seed) = 0;
    virtual BattleAccount tell(quint64 seed) = 0;
};

/// A scenario that is ready to be played, by any number of threads at once. Must outlive its matches.
class PreparedBattle {
public:
    virtual ~PreparedBattle() = default;

    virtual QList<BattleUnit> battleUnits() const = 0;
    /// The scenario's own goals.
    virtual QList<BattleGoalName> goalNames() const = 0;
    /// A sentence for each thing in the scenario that is not played.
    virtual QStringList ignored() const = 0;
    /// What the engine leaves out of any battle of this game; or empty.
    virtual QString simplifications() const { return {}; }
    /// Why the game's own dice programs broke a battle off; or empty. From then on no result means anything.
    virtual QString fault() const = 0;
    virtual int lastTurn() const = 0;
    virtual QList<GoalPlace> goalPlaces() const = 0;
    /// "by routing the enemy", to follow "wins". It is empty for a draw.
    virtual QString wayOfWinning(const Ending &ending) const = 0;
    /// Once \a stop is requested, a battle breaks off at its next activation, and its result means nothing.
    virtual std::unique_ptr<Match> match(ByRole<CommanderKind> commanders, std::stop_token stop) const = 0;
};

/// The ability of a game to play its own scenarios.
class BattleRules {
public:
    virtual ~BattleRules() = default;

    virtual Result<std::shared_ptr<const PreparedBattle>> prepare(const Scenario &scenario,
                                                                  const TrialPrices &prices) const
        = 0;
    /// The first moment of a battle that people play.
    virtual Result<std::shared_ptr<const Referee>> referee(const Scenario &scenario) const = 0;
    /// Returns the moment after the order for \a fight is given. The referee asks nothing more once that activation is
    /// over, and only the states of the two units then mean anything.
    virtual Result<std::shared_ptr<const Referee>> stage(const Scenario &counted, const Fight &fight) const = 0;
    /// A referee who only answers "what if" about a counted battle. Enemies that touch are taken to be in melee.
    virtual Result<std::shared_ptr<const Referee>> lookOn(const Scenario &counted) const = 0;
    /// Whether units stay engaged after a charge, so that a Fight can be a round of melee.
    virtual bool hasLastingMelees() const { return true; }
};

} // namespace fyrd
