#pragma once

#include "model/skirmish/SkirmishGame.h"
#include "model/table/ReachRules.h"

namespace fyrd {

/// A game that is only data. With boards, factions and set-ups it has a table, and with "play" its battles.
class CustomGame final : public skirmish::SkirmishGame, private ReachRules {
public:
    /// \a plain lends it the usual markers and terrain, beside its own.
    CustomGame(const GameFolder &folder, const Catalogue &plain);

    void addScriptedProcedures(const GameFolder &folder) override;

    const TroopRules *troopRules() const override { return hasTable() ? OpenTableGame::troopRules() : nullptr; }
    const ReachRules *reachRules() const override { return hasTable() ? this : nullptr; }
    std::optional<DataList> troopList() const override;

private:
    bool hasTable() const;
    Troop readTroop(JsonReader &json, QList<int> &sizes) const;
    std::optional<QString> fact(const QString &article, const QString &name) const override;

    const QList<Troop> &troops() const override { return m_troops; }
    Troop build(const TroopDesign &design) const override;
    QList<int> unitSizes(const Troop &troop) const override { return m_sizes.value(troop.id, {1}); }

    QList<CheckRule> listRules() const override;
    void checkForce(const Scenario &scenario, const Force &force, const Complain &complain) const override;

    /// Empty if \a procedure has no range, or refuses \a troop for having none.
    std::optional<Reach> reachOf(const Procedure &procedure, const Troop &troop) const;
    /// The attack that \a procedure stands for in the game's play, if any.
    std::optional<skirmish::Order> playedAs(const QString &procedure) const;
    QList<Reach> reaches(const Table::Body &body) const override;
    QList<Engagement> engagements(const Table &table, const Table::Body &from, const Table::Body &to,
                                  LengthUnit unit) const override;
    QList<Engagement> matchUps(const Table::Body &from, const Table::Body &to) const override;

    QList<Troop> m_troops;
    QHash<QString, QList<int>> m_sizes;
};

} // namespace fyrd
