#include "SkirmishReferee.h"

#include "Advice.h"
#include "Amendments.h"
#include "Chances.h"
#include "OrderBook.h"
#include "Plans.h"
#include "model/engine/referee/CommonStanding.h"

namespace fyrd::skirmish {

BattleStanding SkirmishReferee::standing() const
{
    const BattleState &state = now().state;
    return commonStandingOf(battle().field(), state, armiesOf(battle().field(), state), state.conclusion);
}

QList<OrderOffer> SkirmishReferee::ordersFor(const ItemId &unit) const
{
    const int index = battle().indexOf(unit);
    return index == nobody ? QList<OrderOffer>() : offersFor(battle(), now(), index);
}

QList<QPolygonF> SkirmishReferee::reachOf(const ItemId &unit, const QString &order) const
{
    const int index = battle().indexOf(unit);
    return index == nobody ? QList<QPolygonF>() : groundInReach(battle(), now(), index, order);
}

QList<Plan> SkirmishReferee::whatIf(const ItemId &unit, const ItemId &target) const
{
    return plansIf(battle(), now().state, battle().indexOf(unit), battle().indexOf(target));
}

ThreatenedGround SkirmishReferee::groundThreatenedBy(Role side) const
{
    return threatenedGroundOf(battle().field(), now().state, side);
}

double SkirmishReferee::winningChance() const
{
    return onlookersChance(battle(), now().state);
}

Appraisal SkirmishReferee::appraise(const QList<Reply> &replies, quint64 seed, double effort) const
{
    return appraisalOf(battle(), now(), replies, seed, effort);
}

QList<UnitSwitch> SkirmishReferee::switchesOf(const ItemId &unit) const
{
    const int index = battle().indexOf(unit);
    return index == nobody ? QList<UnitSwitch>() : skirmish::switchesOf(battle(), now().state, index);
}

Result<> SkirmishReferee::checkOrder(const GivenOrder &order) const
{
    const std::optional<Action> action = actionOf(battle(), order);
    if (!action)
        return failure(Tr::tr("The rules don't allow that order here."));
    const std::optional<Refusal> refusal = refusalOf(battle(), now(), *action);
    return refusal ? failure(refusal->reason) : Result<>();
}

QList<Plan> SkirmishReferee::ordersMeantBy(const Intent &intent) const
{
    return skirmish::plansFor(battle(), now(), intent);
}

Plan SkirmishReferee::answerOf(CommanderKind commander, quint64 seed, const CommandFilter &mayUse) const
{
    return adviceOn(battle(), now(), commander, seed, mayUse);
}

QList<Plan> SkirmishReferee::bestOrders(quint64 seed, const CommandFilter &mayUse) const
{
    return suggestionsOn(battle(), now(), seed, mayUse);
}

} // namespace fyrd::skirmish
