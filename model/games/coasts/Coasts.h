#pragma once

#include "Group.h"
#include "model/skirmish/SkirmishGame.h"
#include "model/table/ReachRules.h"

namespace fyrd::coasts {

/// The soldiers of Flagrant Coasts.
class Coasts final : public skirmish::SkirmishGame, private ReachRules {
public:
    explicit Coasts(const GameFolder &folder);

    const ReachRules *reachRules() const override { return this; }
    std::optional<DataList> troopList() const override;

private:
    std::optional<QString> fact(const QString &article, const QString &name) const override;
    const QList<Troop> &troops() const override { return m_troops; }
    Troop build(const TroopDesign &design) const override;
    QList<int> unitSizes(const Troop &troop) const override;
    QList<CheckRule> listRules() const override;
    void checkForce(const Scenario &scenario, const Force &force, const Complain &complain) const override;
    QList<Reach> reaches(const Table::Body &body) const override;
    QList<Engagement> engagements(const Table &table, const Table::Body &from, const Table::Body &to,
                                  LengthUnit unit) const override;
    QList<Engagement> matchUps(const Table::Body &from, const Table::Body &to) const override;

    QList<Choice> ownStats() const override;

    Troop troopFrom(const Group &group) const;

    QList<Group> m_groups;
    QList<Troop> m_troops;
};

} // namespace fyrd::coasts
