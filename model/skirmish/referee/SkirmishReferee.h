#pragma once

#include "Script.h"
#include "TableState.h"
#include "model/engine/referee/CommonReferee.h"

namespace fyrd::skirmish {

/// This class only hands each question to the file that answers it.
class SkirmishReferee final : public CommonReferee<SkirmishReferee, RefereedSkirmish, ScriptResult> {
public:
    using CommonReferee::CommonReferee;

    BattleStanding standing() const override;
    QList<OrderOffer> ordersFor(const ItemId &unit) const override;
    QList<QPolygonF> reachOf(const ItemId &unit, const QString &order) const override;
    QList<Plan> whatIf(const ItemId &unit, const ItemId &target) const override;
    ThreatenedGround groundThreatenedBy(Role side) const override;
    double winningChance() const override;
    Appraisal appraise(const QList<Reply> &replies, quint64 seed, double effort) const override;
    QList<UnitSwitch> switchesOf(const ItemId &unit) const override;

private:
    Result<> checkOrder(const GivenOrder &order) const override;
    QList<Plan> ordersMeantBy(const Intent &intent) const override;
    Plan answerOf(CommanderKind commander, quint64 seed, const CommandFilter &mayUse) const override;
    QList<Plan> bestOrders(quint64 seed, const CommandFilter &mayUse) const override;
};

} // namespace fyrd::skirmish
