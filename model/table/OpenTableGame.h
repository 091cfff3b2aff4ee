#pragma once

#include "PlacementRules.h"
#include "model/game/GameSystem.h"
#include "model/game/TroopRules.h"

namespace fyrd {

/// A game whose board has no zones or set-up procedure. It makes the shared checks, and leaves the rest to
/// checkForce().
class OpenTableGame : public GameSystem, protected TroopRules, private PlacementRules {
public:
    using GameSystem::GameSystem;

    const TroopRules *troopRules() const override { return this; }
    const PlacementRules *placementRules() const final { return this; }

protected:
    using Complain = std::function<void(const QString &rule, const QList<ItemId> &items, const QString &message)>;

    /// The article that the checks point to; or empty, if the game has none.
    QString basicsArticle() const { return article("basics") ? "basics" : QString(); }
    virtual QList<CheckRule> listRules() const { return {}; }
    /// Called only for a force that has units. \a complain takes the ids of listRules().
    virtual void checkForce(const Scenario &, const Force &, const Complain &) const {}

    QStringList basicRules(const QList<Troop> &) const override { return catalogue().quickReference; }

private:
    QList<CheckRule> checkRules() const final;
    QList<Finding> check(const Table &table, LengthUnit unit) const final;
};

} // namespace fyrd
