#pragma once

#include "GameSystem.h"

namespace fyrd {

/// A game whose board has no zones or set-up procedure. It checks what holds on any table, and leaves the rest to
/// checkForce().
class OpenTableGame : public GameSystem, protected TableRules {
public:
    using GameSystem::GameSystem;
    const TableRules *tableRules() const final { return this; }

protected:
    using Complain = std::function<void(const QString &rule, const QList<ItemId> &items, const QString &message)>;

    virtual QList<CheckRule> listRules() const { return {}; }
    /// Only for a force that has units. \a complain takes the ids of listRules().
    virtual void checkForce(const Scenario &, const Force &, const Complain &) const {}

    /// Refuses \a engagement if \a to can't be reached or seen from \a from.
    void checkReachAndSight(Engagement &engagement, const Table &table, const Table::Body &from, const Table::Body &to,
                            const Reach &reach, const QString &article, LengthUnit unit) const;

    QList<TroopPart> tiers() const override { return {}; }
    QList<TroopPart> talents() const override { return {}; }
    QList<Reach> reaches(const Table::Body &) const override { return {}; }
    QList<Engagement> engagements(const Table &, const Table::Body &, const Table::Body &, LengthUnit) const override
    {
        return {};
    }
    QList<Engagement> matchUps(const Table::Body &, const Table::Body &) const override { return {}; }
    QStringList basicRules(const QList<Troop> &) const override { return catalogue().quickReference; }

private:
    QList<CheckRule> checkRules() const final;
    QList<Finding> check(const Table &table, LengthUnit unit) const final;
    QList<Zone> zones(const Scenario &) const final { return {}; }
    Sight sight(const Table &table, QPointF from, QPointF to) const final;
    void checkSpending(const Scenario &scenario, const Force &force, const Complain &complain) const;
};

} // namespace fyrd
