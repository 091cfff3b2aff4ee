#pragma once

#include "model/dice/Roller.h"

#include <QStringList>

namespace fyrd::test {

// A Brytenwalda charge, played with dice straight from the rulebook, and sharing no code with the exact engine.

struct Band {
    bool veteran = false;
    QStringList talents;
    int models = 6;
    int front = 5;
    bool chieftain = false;
    int warriors = 0;
    int scholars = 0;
    bool bold = false;
    bool favor = false;

    /// Spells the band as the inputs of a request, each after \a prefix.
    QString words(const QString &prefix) const;
};

struct Played {
    const char *outcome = "";
    int attackerLosses = 0;
    int defenderLosses = 0;
};

/// The order is checked, the defender stands or shoots, and the fight goes on to the finish.
Played playCharge(const Band &attacker, const Band &defender, bool defenderShoots, Roller &dice);

} // namespace fyrd::test
