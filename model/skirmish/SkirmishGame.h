#pragma once

#include "model/game/Generator.h"
#include "model/game/PlayRules.h"
#include "model/skirmish/battle/Rules.h"
#include "model/table/OpenTableGame.h"

namespace fyrd::skirmish {

/// A game that the skirmish engine plays, if it has rules for it.
class SkirmishGame : public OpenTableGame, private PlayRules, private BattleRules, private Generator {
public:
    using OpenTableGame::OpenTableGame;

    const PlayRules *playRules() const final { return hasSoundRules() ? this : nullptr; }
    /// A game whose rules are at fault has this too, so that whoever asks for a battle is told the fault.
    const BattleRules *battleRules() const final { return m_rules ? this : nullptr; }
    const Generator *generator() const final { return hasSoundRules() ? this : nullptr; }

protected:
    void setRules(Result<std::shared_ptr<const Rules>> rules) { m_rules = std::move(rules); }
    bool hasSoundRules() const { return m_rules && m_rules->has_value(); }

    // These need sound rules. An \a order is to shoot or to charge.
    /// How far the unit moves, charges and shoots.
    QList<Reach> playedReaches(const Table::Body &body) const;
    /// The attack as the engine would play it, between two units of \a table.
    Engagement playedEngagement(const Table &table, const Table::Body &from, const Table::Body &to, Order order,
                                LengthUnit unit) const;
    /// The same wherever the two stand.
    Engagement playedMatchUp(const Table::Body &from, const Table::Body &to, Order order) const;

private:
    const Rules &rules() const { return ***m_rules; }
    Profile profileOf(const Troop &troop, int models) const;
    Result<Battlefield> survey(const Scenario &scenario, const TrialPrices &prices = {}) const;

    QStringList allOrders() const final;
    QString nameOfOrder(const QString &id) const final;
    QList<Choice> ownStats() const override { return catalogue().stats; }
    QList<fyrd::Order> orders(const Troop &) const final { return {}; }
    QList<Condition> conditions(const Troop &troop) const final;

    Result<std::shared_ptr<const PreparedBattle>> prepare(const Scenario &scenario,
                                                          const TrialPrices &prices) const final;
    Result<std::shared_ptr<const Referee>> referee(const Scenario &scenario) const final;
    Result<std::shared_ptr<const Referee>> stage(const Scenario &counted, const Fight &fight) const final;
    Result<std::shared_ptr<const Referee>> lookOn(const Scenario &counted) const final;
    bool hasLastingMelees() const final { return false; }

    Result<Scenario> generate(const Scenario &blank, quint32 seed) const final;

    std::optional<Result<std::shared_ptr<const Rules>>> m_rules;
};

} // namespace fyrd::skirmish
