#pragma once

#include "Fighter.h"

namespace fyrd::brytenwalda {

/// A unit's part in one round, and the chances that follow from it.
struct Stance {
    Stance(const Participant &own, Side enemies, MeleeStat stat);

    /// The unit's side has been outscored so many \a times over.
    Casualties lossesAsLoser(int models, bool favor, int times) const;
    Casualties lossesAsWinner(int models, bool favor) const;
    /// The chance that a beaten unit stays without spending Bold, having gone from \a models to \a left.
    double holds(int models, int left, bool bold) const;

    Participant part;
    Values values;
    /// The chance that the unit can spend Temperance this round: without Bold in hand, and with it.
    std::array<double, 2> temperance;
};

/// What a side's dice come to, without its bonus.
Distribution diceOf(const MeleeScore &score);

/// Who wins a round, and by how many times the loser's score. The two distributions and the tie sum to 1.
struct OpposedRoll {
    OpposedRoll(const Distribution &firstScore, const Distribution &secondScore);

    std::array<Distribution, 2> margins;
    double tie = 0;
};

enum class MeleeEnd {
    Engaged,
    AttackerRouted,
    DefenderRouted,
    AttackerDestroyed,
    DefenderDestroyed,
    OrderFailed,
    DefenderEscaped,
    DefenderCaught
};

/// What a unit has left. Every part can only dwindle, so index() never rises.
struct Strength {
    static constexpr int count = (maxModels + 1) * 4;

    int models = 0;
    bool bold = false;
    bool favor = false;

    static Strength of(const Fighter &unit) { return {unit.models, unit.bold, unit.favor}; }
    static Strength at(int index) { return {index / 4, (index & 2) != 0, (index & 1) != 0}; }
    int index() const { return models * 4 + (bold ? 2 : 0) + (favor ? 1 : 0); }
};

/// Follows the chance of every state of a fight between an attacker (side 0) and a defender (side 1).
class Melee {
public:
    using Models = std::array<int, 2>;
    using State = std::array<Strength, 2>;
    using Stances = std::array<Stance, 2>;

    /// What the first round came to, out of a total of `fought`.
    struct FirstRound {
        double fought = 0;
        double tie = 0;
        std::array<double, 2> wins{};
        std::array<double, 2> breaks{};
    };

    /// The fighters must outlive this object.
    Melee(const Fighter &attacker, const Fighter &defender, MeleeStat stat);

    /// Between them, the calls to begin() and end() must account for a chance of 1.
    void begin(State state, double chance) { m_fighting[state[0].index()][state[1].index()] += chance; }
    void end(MeleeEnd ending, Models left, double chance);

    Stances stances(Footing attacker, Footing defender) const;
    void fightRound(const Stances &stances);
    /// Solves the rounds that are left as an absorbing chain.
    void fightToTheFinish();

    double chanceOf(MeleeEnd ending) const;
    Distribution losses(int side) const;
    const FirstRound &firstRound() const { return m_firstRound; }

private:
    using Grid = std::array<std::array<double, Strength::count>, Strength::count>;
    struct Exchange;

    Exchange exchange(const Stances &stances, State state) const;
    void settle(const Stances &stances, State state, const Exchange &exchange, double chance);
    void settleWin(int winner, const Stances &stances, State state, const Exchange &exchange, double chance);

    std::array<const Fighter *, 2> m_fighters;
    MeleeStat m_stat;
    std::array<Distribution, 2> m_dice;
    Grid m_fighting{};
    std::array<double, 8> m_endings{};
    std::array<std::array<double, maxModels + 1>, 2> m_leftAtEnd{};
    FirstRound m_firstRound;
    int m_roundsFought = 0;
};

} // namespace fyrd::brytenwalda
