#pragma once

#include "Script.h"

namespace fyrd::brytenwalda {

/// One moment of a refereed battle: the last state that the engine can start from, and the replies since.
class EngineReferee final : public Referee {
public:
    /// Past this many units, placing one or pointing with one would take too long.
    static constexpr int maxUnits = 120;

    static Result<Moment> ofBattle(const std::shared_ptr<const RefereedBattle> &battle);
    static std::shared_ptr<EngineReferee> from(const std::shared_ptr<const RefereedBattle> &battle,
                                               const BattleState &state);

    /// \a told is how many of the events of \a now an earlier moment has given as its news.
    EngineReferee(std::shared_ptr<const RefereedBattle> battle, BattleState checkpoint, QList<Reply> replies,
                  ScriptResult now, qsizetype told);

    const Question &question() const override { return m_question; }
    Scenario table() const override;
    BattleStanding standing() const override;
    const BattleAccount &news() const override { return m_now.account; }
    Result<Moment> after(const Reply &reply) const override;
    Snapshot snapshot() const override;
    Moment resumedAt(const Snapshot &snapshot) const override;

    QList<OrderOffer> ordersFor(const ItemId &unit) const override;
    QList<QPolygonF> reachOf(const ItemId &unit, const QString &order) const override;
    QList<Plan> plansFor(const Intent &intent) const override;
    Plan advice(CommanderKind commander, quint64 seed, const CommandFilter &mayUse) const override;

    QList<Plan> whatIf(const ItemId &unit, const ItemId &target) const override;
    QList<Plan> suggestions(quint64 seed, const CommandFilter &mayUse) const override;
    ThreatenedGround groundThreatenedBy(Role side) const override;
    double winningChance() const override;
    Appraisal appraise(const QList<Reply> &replies, quint64 seed, double effort) const override;
    bool takesAmendments() const override;
    QList<UnitSwitch> switchesOf(const ItemId &unit) const override;

private:
    Result<> check(const Reply &reply) const;
    /// \a reply must have passed check().
    std::shared_ptr<EngineReferee> next(const Reply &reply) const;
    /// The moment that \a snapshot was taken at, in mid-activation; or null, if the engine no longer leads there.
    std::shared_ptr<EngineReferee> rejoin(const Snapshot &snapshot) const;

    std::shared_ptr<const RefereedBattle> m_battle;
    std::shared_ptr<const RefereedBattle>
        m_underNewRules; ///< Today's rules, while an activation ends under earlier ones.
    BattleState m_checkpoint;
    QList<Reply> m_replies;
    qsizetype m_told; ///< The number of events since the checkpoint.
    ScriptResult m_now; ///< The account in here holds only the news.
    Question m_question;
};

} // namespace fyrd::brytenwalda
