#pragma once

#include "CommonScript.h"
#include "model/base/Tr.h"
#include "model/engine/thinking/Search.h"

#include <functional>

namespace fyrd {

// How a plan is said to somebody with a tape, and what a commander may know when he makes one.

/// "towards the ford": the nearest piece or enemy that lies that way, or else a point of the compass.
QString wayOf(const CommonRefereedBattle &battle, const Armies &armies, int unit, QPointF heading);
/// Has \a plan end at \a place.
void showPlace(Plan &plan, const CommonRefereedBattle &battle, const Box &place);
/// Adds to \a deed, which leaves the unit where it is, any \a task that it then tries.
QString withTask(Plan &plan, const CommonField &field, int task, const QString &deed);
/// Plans to put the unit that is being deployed, or is arriving, at \a place.
Plan planOfPlace(const CommonRefereedBattle &battle, int unit, int turn, const Box &place);

/// The outline round \a centre that \a reachAlong gives, for a ray in each direction.
QPolygonF fanOf(QPointF centre, const std::function<double(QPointF)> &reachAlong);
/// How far from its centre a \a shooter threatens. Terrain hides what is behind it, but not what stands in it.
double shotAlong(const Ground &ground, const Box &shooter, double range, QPointF direction);

/// Why \a unit can't be the one that acts now. One that \a isAskedAlone has a go of its own, outside the turn.
template<typename ScriptResult>
std::optional<Refusal> refusalOfTurn(const CommonRefereedBattle &battle, const ScriptResult &now, int unit,
                                     bool isAskedAlone = false)
{
    const PendingQuestion &pending = now.pending;
    const auto because = [](const QString &reason) { return Refusal{reason, "turn-sequence"}; };
    if (!now.state.units[unit].isOnTable())
        return because(Tr::tr("It is not on the table."));
    if (pending.what == PendingQuestion::For::Nothing)
        return because(Tr::tr("The battle is over."));
    if (pending.what != PendingQuestion::For::Action && !isAskedAlone)
        return because(Tr::tr("Something else has to be settled first."));
    if (now.state.records[unit].activated)
        return because(Tr::tr("It has already acted in this turn."));
    if (now.state.units[unit].side != pending.side)
        return because(Tr::tr("It is the go of %1.").arg(battle.field().sideNames[pending.side]));
    if (const Few<int> waiting = now.state.waitingUnits();
        pending.what == PendingQuestion::For::Action && !waiting.contains(unit))
        return because(Tr::tr("%1 must first finish its activation.").arg(battle.titleOf(waiting.front())));
    return std::nullopt;
}

/// The battle as the side that is asked knows it. The units of other players are as good as spent, unless there are no
/// others.
template<typename ScriptResult>
auto stateFor(const CommonRefereedBattle &battle, const ScriptResult &now, const CommandFilter &mayUse)
{
    auto state = asKnownTo(now.pending.side, battle.field(), now.state);
    if (now.pending.what == PendingQuestion::For::Action && mayUse) {
        Few<int> others = state.waitingUnits();
        const qsizetype own = others.removeIf([&](int unit) { return mayUse(battle.field().roster[unit].command); });
        for (const int unit : std::as_const(others))
            state.records[unit].activated = own > 0;
    }
    return state;
}

/// What \a commander would answer about a place, an edge or a token. He is shown the \a known state.
template<typename Commander>
Plan commonAdviceOf(Commander &commander, const CommonRefereedBattle &battle, const typename Commander::State &known,
                    const PendingQuestion &pending)
{
    if (pending.what == PendingQuestion::For::Place)
        return planOfPlace(battle, pending.unit, known.turn, commander.deploy(known, pending.unit, pending.places));
    return {Chosen{consentIds(pending.what == PendingQuestion::For::Taking
                                  ? commander.takes(known, pending.unit, pending.token)
                                  : commander.leaves(known, pending.unit, pending.edge))}};
}

/// The mean of what \a judge says once \a action has been played, with other dice, for the onlookers. The \a reenactor
/// takes any decision on the way.
template<typename Play, typename Judge>
double chanceAfterAction(const typename Play::Field &field, const typename Play::State &state,
                         const typename Play::Action &action, typename Play::Commander &reenactor, quint64 seed,
                         const Judge &judge)
{
    constexpr int tries = 12 * EvenCup::tries;
    return meanChanceOf(0, 0, tries, [&](int, int future) {
        return judge(asOnlookersKnow(field, futureOf<Play>(field, state, action, reenactor, 0, seed, future)));
    });
}

} // namespace fyrd
