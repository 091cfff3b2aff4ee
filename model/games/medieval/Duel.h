#pragma once

#include "Armoury.h"
#include "model/odds/Odds.h"

namespace fyrd::medieval {

/// The chance that one strike wounds. \a bonus counts on both dice of a split roll.
double woundChance(int strength, int defence, int bonus = 0);

struct Duellist {
    QString name;
    Values values;
    int support = 0;
    bool twoHanded = false;
    bool lance = false;
    bool mounted = false;
    bool shielding = false;
    bool banner = false;
    bool trapped = false;
    bool charges = false;
};

Answer solveDuel(const Duellist &attacker, const Duellist &defender);

} // namespace fyrd::medieval
