#pragma once

#include "Lists.h"
#include "model/game/BattleRules.h"
#include "model/game/GameSystem.h"
#include "model/game/Generator.h"
#include "model/game/PlayRules.h"
#include "model/game/TroopRules.h"
#include "model/table/PlacementRules.h"
#include "model/table/ReachRules.h"
#include "model/table/SetupRules.h"

namespace fyrd::brytenwalda {

/// Skirmishes in Dark Ages Britain. This class only hands each question to the folder that answers it.
class Brytenwalda final : public GameSystem,
                          private TroopRules,
                          private DesignRules,
                          private PlacementRules,
                          private SetupRules,
                          private ReachRules,
                          private PlayRules,
                          private BattleRules,
                          private Generator {
public:
    explicit Brytenwalda(const GameFolder &folder);

    const TroopRules *troopRules() const override { return this; }
    const DesignRules *designRules() const override { return this; }
    const PlacementRules *placementRules() const override { return this; }
    const SetupRules *setupRules() const override { return this; }
    const ReachRules *reachRules() const override { return this; }
    const PlayRules *playRules() const override { return this; }
    const BattleRules *battleRules() const override { return this; }
    const Generator *generator() const override { return this; }
    const CampaignRules *campaignRules() const override { return &m_campaign; }
    std::optional<DataList> troopList() const override;

private:
    std::optional<QString> fact(const QString &article, const QString &name) const override;

    const QList<Troop> &troops() const override { return m_lists.troops(); }
    QList<TroopPart> tiers() const override { return {m_lists.tiers().begin(), m_lists.tiers().end()}; }
    QList<TroopPart> talents() const override { return m_lists.talents(); }
    QList<TroopPart> talentsFor(const QString &) const override { return talents(); }
    Troop build(const TroopDesign &design) const override { return m_lists.build(design); }
    QList<int> unitSizes(const Troop &troop) const override;

    QStringList basicRules(const QList<Troop> &fielded) const override;
    QList<CheckRule> checkRules() const override;
    Footprint forbiddenGround(const Table::Piece &piece, bool mounted) const override;
    QList<Finding> check(const Table &table, LengthUnit unit) const override;
    QList<SetupZone> zones(const Scenario &scenario) const override;
    QList<Reach> reaches(const Table::Body &body) const override;
    QList<Reach> reachesOn(const Table &table, const Table::Body &body) const override;
    Sight sight(const Table &table, QPointF from, QPointF to) const override;
    QList<Engagement> engagements(const Table &table, const Table::Body &from, const Table::Body &to,
                                  LengthUnit unit) const override;

    QList<Engagement> matchUps(const Table::Body &from, const Table::Body &to) const override;

    bool allowsAction(const Scenario &scenario) const override;
    QList<Quadrant> vacantQuadrants(const Scenario &scenario) const override;
    Footprint standingRoom(const Table &table, const Table::Body &body) const override;
    QList<GuideStep> guide(const Table &table, const QList<Finding> &findings, LengthUnit unit) const override;

    QStringList allOrders() const override;
    QString nameOfOrder(const QString &id) const override { return article(id) ? article(id)->title : id; }
    QList<Order> orders(const Troop &troop) const override;
    QList<Condition> conditions(const Troop &troop) const override;
    Result<std::shared_ptr<const PreparedBattle>> prepare(const Scenario &scenario,
                                                          const TrialPrices &prices) const override;
    Result<std::shared_ptr<const Referee>> referee(const Scenario &scenario) const override;
    Result<std::shared_ptr<const Referee>> stage(const Scenario &counted, const Fight &fight) const override;
    Result<std::shared_ptr<const Referee>> lookOn(const Scenario &counted) const override;

    Result<Scenario> generate(const Scenario &blank, quint32 seed) const override;

    Lists m_lists;
    CampaignRules m_campaign;
};

} // namespace fyrd::brytenwalda
