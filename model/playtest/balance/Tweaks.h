#pragma once

#include "model/game/GameSystem.h"
#include "model/playtest/Simulation.h"

namespace fyrd {

/// A kind of change, and how far one step of it is thought to move the log-odds of the attacker's winning.
struct Dial {
    double usual = 0;
    double doubt = 0; ///< A standard deviation.
};

/// One small change that a designer would accept.
struct Tweak {
    QString text; ///< The change, as a sentence.
    QString subject; ///< Two tweaks with the same subject don't go together.
    std::function<bool(Scenario &)> apply; ///< Returns false if a unit finds no room.
    int dial = 0;
    double steps = 0;
};

struct TweakMenu {
    QList<Dial> dials; ///< The first is the strength of the warbands.
    QList<Tweak> tweaks;
};

/// Lists the units, models and heroes that \a side might be given, the cheapest first. With \a anyTroop, new units may
/// be of troops that the side doesn't have yet. Locked units and a campaign's warbands are left alone.
QList<Tweak> reinforcementsFor(const GameSystem &game, const Scenario &scenario, Role side, bool anyTroop);

/// Everything that might help \a weaker. The battles played so far, in \a totals, suggest the turn limits.
TweakMenu tweaksToHelp(Role weaker, const GameSystem &game, const Scenario &scenario, const BattleTotals &totals,
                       int lastTurn);

} // namespace fyrd
