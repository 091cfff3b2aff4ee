#pragma once

#include "Steady.h"
#include "model/game/Calibration.h"

namespace fyrd::skirmish {

struct RatedAction {
    Action action;
    double chance = 0; ///< The chance of winning that it leaves the side that takes it, a draw counting half.
};

/// Takes the steady commander's best few ideas, and keeps the one that the search likes best. The amount of play is
/// fixed, so the answer doesn't depend on the machine.
class CunningCommander final : public SteadyCommander {
public:
    explicit CunningCommander(const Staff &staff, const Calibration &calibration = {});

    void begin(quint64 seed) override;
    Action act(const BattleState &state) override;

    /// The \a wanted best actions, the best first. An \a effort of 1 is that of a decision in play.
    QList<RatedAction> bestActions(const BattleState &state, qsizetype wanted, double effort = 1);
    /// How much less chance \a action leaves its side than \a better does, on new dice.
    double costOf(const BattleState &state, const Action &action, const Action &better, double effort);

private:
    QList<Option> shortlistFor(const BattleState &state, qsizetype wanted);
    QList<RatedAction> bestOf(const BattleState &state, const QList<Option> &ideas, qsizetype wanted, double effort);
    /// Begins on a new set of dice, and returns the futures that may be imagined.
    double beginToImagine(const BattleState &state, double effort);
    double chanceIn(const BattleState &state, const Action &action, int future);

    SteadyCommander m_understudy; ///< Plays both sides.
    Calibration m_calibration;
    quint64 m_seed = 0;
};

} // namespace fyrd::skirmish
