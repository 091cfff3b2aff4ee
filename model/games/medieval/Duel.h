#pragma once

#include "Wounding.h"
#include "model/odds/Odds.h"

namespace fyrd::medieval {

struct Duellist {
    QString name;
    Values values; ///< The Wounds, Might and Fate are those that he has left.
    int support = 0;
    bool twoHanded = false;
    bool lance = false;
    bool mounted = false;
    bool shielding = false;
    bool banner = false;
    bool trapped = false;
    bool charges = false;
};

/// One side of a duel, as it stands against the other.
struct Stand {
    const Duellist &own;
    const Duellist &enemy;

    bool ridesDown() const { return own.charges && own.mounted && !enemy.mounted; }
    int attacks() const { return own.values.attacks + int(ridesDown()) + own.support; }
    int dice() const { return attacks() * (own.shielding ? 2 : 1); }
    /// What a highest \a die is worth. The greater standing wins, and equal ones roll off.
    std::pair<int, int> standingWith(int die) const
    {
        return {own.twoHanded ? std::max(1, die - 1) : die, own.values.fight};
    }
    int strikes() const { return own.shielding ? 0 : attacks() * (enemy.trapped || ridesDown() ? 2 : 1); }
    WoundRoll woundRoll() const
    {
        return WoundRoll::of(own.values.strength, enemy.values.defence,
                             int(own.twoHanded || (own.lance && own.mounted && own.charges)));
    }
};

/// Why the rules don't let him fight like that, if they don't.
std::optional<Refusal> objectionTo(const Duellist &duellist);
Answer solveDuel(const Duellist &attacker, const Duellist &defender);

} // namespace fyrd::medieval
