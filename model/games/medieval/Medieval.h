#pragma once

#include "Armoury.h"
#include "Routines.h"
#include "model/table/OpenTableGame.h"
#include "model/table/ReachRules.h"

namespace fyrd::medieval {

/// Skirmishes from 800 to 1450. A custom troop's tier is a base, and its talents are its kit.
class Medieval final : public OpenTableGame, private DesignRules, private ReachRules {
public:
    explicit Medieval(const GameFolder &folder);

    const DesignRules *designRules() const override { return this; }
    const ReachRules *reachRules() const override { return this; }
    const RoutineRules *routineRules(const Scenario &) const override { return &m_routines; }
    std::optional<DataList> troopList() const override;

private:
    std::optional<QString> fact(const QString &article, const QString &name) const override;
    const QList<Troop> &troops() const override { return m_armoury.troops(); }
    QList<TroopPart> tiers() const override;
    QList<TroopPart> talents() const override;
    QList<TroopPart> talentsFor(const QString &tier) const override;
    Troop build(const TroopDesign &design) const override;
    QList<int> unitSizes(const Troop &troop) const override;
    QList<CheckRule> listRules() const override;
    void checkForce(const Scenario &scenario, const Force &force, const Complain &complain) const override;
    QList<Reach> reaches(const Table::Body &body) const override;
    QList<Engagement> engagements(const Table &table, const Table::Body &from, const Table::Body &to,
                                  LengthUnit unit) const override;
    QList<Engagement> matchUps(const Table::Body &from, const Table::Body &to) const override;

    void checkWarrior(const Warrior &warrior, const Unit &unit, const Force &force, const Complain &complain) const;

    Armoury m_armoury;
    Routines m_routines{*this, m_armoury};
};

} // namespace fyrd::medieval
