#include "EngineReferee.h"

#include "Advice.h"
#include "Amendments.h"
#include "Appraisals.h"
#include "OrderBook.h"
#include "Plans.h"
#include "Standing.h"
#include "StoredRules.h"
#include "Threats.h"
#include "WhatIf.h"
#include "model/base/Tr.h"

namespace fyrd::brytenwalda {

BattleStanding EngineReferee::standing() const
{
    return standingOf(battle(), now());
}

Result<> EngineReferee::checkOrder(const GivenOrder &order) const
{
    const std::optional<Action> action = actionOf(battle(), order);
    if (!action)
        return failure(Tr::tr("Something else has to be settled first."));
    const std::optional<Refusal> refusal = refusalOf(battle(), now(), *action);
    return refusal ? failure(refusal->reason) : Result<>();
}

QJsonObject EngineReferee::storedRules() const
{
    return jsonOfProfiles(battle());
}

EngineReferee::Shared EngineReferee::battleUnder(const QJsonObject &rules) const
{
    return withProfiles(battle(), rules);
}

QList<OrderOffer> EngineReferee::ordersFor(const ItemId &unit) const
{
    const int index = battle().indexOf(unit);
    return index == nobody ? QList<OrderOffer>() : offersFor(battle(), now(), index);
}

QList<QPolygonF> EngineReferee::reachOf(const ItemId &unit, const QString &order) const
{
    const int index = battle().indexOf(unit);
    return index == nobody ? QList<QPolygonF>() : groundInReach(battle(), now(), index, order);
}

QList<Plan> EngineReferee::ordersMeantBy(const Intent &intent) const
{
    return brytenwalda::plansFor(battle(), now(), intent);
}

Plan EngineReferee::answerOf(CommanderKind commander, quint64 seed, const CommandFilter &mayUse) const
{
    return adviceOn(battle(), now(), commander, seed, mayUse);
}

QList<Plan> EngineReferee::whatIf(const ItemId &unit, const ItemId &target) const
{
    return plansIf(battle(), now().state, battle().indexOf(unit), battle().indexOf(target));
}

QList<Plan> EngineReferee::bestOrders(quint64 seed, const CommandFilter &mayUse) const
{
    return suggestionsOn(battle(), now(), seed, mayUse);
}

ThreatenedGround EngineReferee::groundThreatenedBy(Role side) const
{
    return threatenedGroundOf(battle().field(), now().state, side);
}

double EngineReferee::winningChance() const
{
    return onlookersChance(battle(), now().state);
}

Appraisal EngineReferee::appraise(const QList<Reply> &replies, quint64 seed, double effort) const
{
    return appraisalOf(battle(), now(), replies, seed, effort);
}

QList<UnitSwitch> EngineReferee::switchesOf(const ItemId &unit) const
{
    const int index = battle().indexOf(unit);
    return index == nobody ? QList<UnitSwitch>() : brytenwalda::switchesOf(battle(), now().state, index);
}

} // namespace fyrd::brytenwalda
