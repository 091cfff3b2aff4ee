#pragma once

#include "Lists.h"
#include "model/systems/GameSystem.h"

namespace fyrd::brytenwalda {

/// Skirmishes in Dark Ages Britain. The odds are in odds/, and what concerns the board is in table/.
class Brytenwalda final : public GameSystem, private TableRules {
public:
    explicit Brytenwalda(const GameFolder &folder);

    const TableRules *tableRules() const override { return this; }
    const CampaignRules *campaignRules() const override { return &m_campaign; }

private:
    std::optional<QString> fact(const QString &article, const QString &name) const override;

    const QList<Troop> &troops() const override { return m_lists.troops(); }
    QList<TroopPart> tiers() const override { return {m_lists.tiers().begin(), m_lists.tiers().end()}; }
    QList<TroopPart> talents() const override { return m_lists.talents(); }
    Troop build(const TroopDesign &design) const override { return m_lists.build(design); }
    QList<int> unitSizes(const Troop &troop) const override;

    QStringList basicRules(const QList<Troop> &fielded) const override;
    QList<CheckRule> checkRules() const override;
    QList<Finding> check(const Table &table, LengthUnit unit) const override;
    QList<Zone> zones(const Scenario &scenario) const override;
    QList<Reach> reaches(const Table::Body &body) const override;
    Sight sight(const Table &table, QPointF from, QPointF to) const override;
    QList<Engagement> engagements(const Table &table, const Table::Body &from, const Table::Body &to,
                                  LengthUnit unit) const override;

    QList<Engagement> matchUps(const Table::Body &from, const Table::Body &to) const override;

    bool allowsAction(const Scenario &scenario) const override;
    bool hasQuadrants() const override { return true; }
    QList<Quadrant> vacantQuadrants(const Scenario &scenario) const override;
    Footprint standingRoom(const Table &table, const Table::Body &body) const override;
    QList<GuideStep> guide(const Table &table, const QList<Finding> &findings, LengthUnit unit) const override;

    QList<Order> orders(const Troop &troop) const override;
    QList<Condition> conditions(const Troop &troop) const override;
    bool canGenerate() const override { return true; }
    Result<Scenario> generate(const Scenario &blank, quint32 seed) const override;

    Lists m_lists;
    CampaignRules m_campaign;
};

} // namespace fyrd::brytenwalda
