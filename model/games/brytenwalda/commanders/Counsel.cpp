#include "Counsel.h"

#include "Tune.h"
#include "model/games/brytenwalda/battle/Victory.h"
#include "model/games/brytenwalda/rules/Charging.h"

namespace fyrd::brytenwalda {

namespace {

TUNED(urgencyPerQuietTurn, 0.6);
TUNED(urgencyOfLastTurn, 3);
TUNED(urgencyWhenAhead, 0.5);
TUNED(urgencyOfMastery, 1);
TUNED(latenessPower, 2);
TUNED(eagernessPerUrgency, 12);
TUNED(worthOfChasing, 0.15);
TUNED(bountyOnObjective, 200);

} // namespace

double Counsel::eagerness() const
{
    return eagernessPerUrgency * (urgency - 1);
}

double Counsel::bountyOn(int foe) const
{
    const Formation &unit = state.units[foe];
    switch (field.aim) {
    case Aim::Plunder: return isPlunderingParty(field, unit) && !unit.engaged ? 2 * bountyOnObjective : 0;
    case Aim::Bridgehead: return holdsBridgehead(field, field.positionOf(state), unit) ? bountyOnObjective / 2 : 0;
    case Aim::Relic:
    case Aim::Victim: return foe == state.carrier() ? bountyOnObjective : 0.0;
    case Aim::None: break;
    }
    return 0;
}

double Counsel::gainOfCharge(int charger, const Formation &from, int target, const Formation &foe) const
{
    if (foe.engaged)
        return appraiser.join(state, charger, target);
    const Move move = chargeMove(from, foe);
    if (foe.fleeing)
        return worthOf(foe)
               * (chargeReaches(from, move.length + flightFromCharge(foe, Reaction::Flee)) ? 0.6
                                                                                           : double(worthOfChasing));

    Formation arrived = from;
    arrived.box = move.to;
    arrived.movedLately = true;
    return appraiser.charge({charger, from, vantageOf(field.ground, arrived, foe.centre())},
                            {target, foe, vantageOf(field.ground, foe, move.to.centre())});
}

double Counsel::gainOfShot(int shooter, int target, int bonus) const
{
    const Formation &foe = state.units[target];
    const double share = foe.fleeing ? 0.6 : 1 + bountyOn(target) / bountyOnObjective;
    return share * appraiser.shot({shooter, state.units[shooter]}, {target, foe}, bonus);
}

double urgencyOf(const Battlefield &field, const BattleState &state, Role side)
{
    constexpr int turnsToClose = 3;
    const int quietTurns = std::max(0, state.turn - 1 - std::max(state.lastMelee, turnsToClose));
    if (conclusionOnTime(field, state).winner != side) {
        const double lateness = double(state.turn) / field.lastTurn;
        return 1 + urgencyPerQuietTurn * quietTurns + urgencyOfLastTurn * std::pow(lateness, latenessPower);
    }
    // A side that is well on top finishes the job, where one that is just ahead lets the clock run.
    ByRole<double> strength;
    for (const Formation &unit : state.units)
        strength[unit.side] += unit.isOnTable() && !unit.fleeing ? worthOf(unit) : 0;
    const double mastery = std::clamp(strength[side] / std::max(1.0, strength[opposite(side)]) - 1.2, 0.0, 2.0);
    return (state.turn >= field.lastTurn - 1 ? 0.5 : 1 + urgencyWhenAhead * urgencyPerQuietTurn * quietTurns)
           + urgencyOfMastery * mastery;
}

} // namespace fyrd::brytenwalda
