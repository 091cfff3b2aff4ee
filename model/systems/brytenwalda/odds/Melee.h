#pragma once

#include "Fighter.h"

namespace fyrd::brytenwalda {

/// How a unit came to be in this round.
enum class Footing { Locked, Charging, Charged };

/// Something that changes a unit's values in a round of melee.
struct Modifier {
    const char *label; ///< Marked for translation.
    const char *article;
    int score = 0;
    int defence = 0;
    int morale = 0;
};

QVarLengthArray<Modifier, 12> modifiersFor(const Fighter &own, const Fighter &enemy, Footing footing);

/// A unit's values for one round, with every modifier in them.
struct Stance {
    Stance(const Fighter &own, const Fighter &enemy, Footing footing, MeleeStat stat);

    int frontRank(int models) const { return std::min(models, unit->front); }
    int fighting(int models, int enemyFrontRank) const;
    /// The chance that a beaten unit stays, having gone from \a models to \a left.
    double holds(int models, int left) const;

    const Fighter *unit;
    Distribution roll; ///< Its dice, with everything added that doesn't depend on how many models are left.
    int defence;
    int morale;
    double temperance; ///< The chance that it can spend Temperance this round.
};

/// The D6, re-rolled by a scholar, and the chieftain's D2.
Distribution meleeDice(const HeroCount &heroes);
/// The chance that \a winner catches and destroys \a loser.
double pursuitChance(const Fighter &winner, const Fighter &loser);

/// Who wins a round, and by how many times the loser's score. The two distributions and the tie sum to 1.
struct Contest {
    Contest(const Distribution &firstScore, const Distribution &secondScore);

    std::array<Distribution, 2> timesOver;
    double tie = 0;
};

enum class Ending {
    Engaged,
    AttackerRouted,
    DefenderRouted,
    AttackerDestroyed,
    DefenderDestroyed,
    OrderFailed,
    DefenderEscaped,
    DefenderCaught
};

/// Follows the chance of every state of a fight between an attacker (side 0) and a defender (side 1).
class Melee {
public:
    using Models = std::array<int, 2>;
    using Stances = std::array<Stance, 2>;

    /// What the first round came to, out of a total of `fought`.
    struct FirstRound {
        double fought = 0;
        double tie = 0;
        std::array<double, 2> wins{};
        std::array<double, 2> breaks{};
    };

    /// The fighters must outlive it.
    Melee(const Fighter &attacker, const Fighter &defender, MeleeStat stat);

    /// Between them, the calls to these two must account for a chance of 1.
    void begin(Models models, double chance) { m_fighting[models[0]][models[1]] += chance; }
    void end(Ending ending, Models left, double chance);

    Stances stances(Footing attacker, Footing defender) const;
    void fightRound(const Stances &stances);
    /// Solves the rounds that are left as an absorbing chain.
    void fightToTheFinish();

    double chanceOf(Ending ending) const;
    Distribution losses(int side) const;
    const FirstRound &firstRound() const { return m_firstRound; }

private:
    using Grid = std::array<std::array<double, maxModels + 1>, maxModels + 1>;
    struct Exchange;

    Exchange exchange(const Stances &stances, Models models) const;
    void settle(const Stances &stances, Models models, const Exchange &exchange, double chance);

    std::array<const Fighter *, 2> m_fighters;
    MeleeStat m_stat;
    Grid m_fighting{};
    std::array<double, 8> m_endings{};
    std::array<std::array<double, maxModels + 1>, 2> m_leftAtEnd{};
    FirstRound m_firstRound;
    int m_roundsFought = 0;
};

} // namespace fyrd::brytenwalda
