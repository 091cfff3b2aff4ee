#pragma once

#include "CommonAmendments.h"
#include "CommonPlans.h"
#include "CommonQuestions.h"
#include "model/game/GameSystem.h"

namespace fyrd {

/// One moment of a refereed battle in any game: the last state that the engine can start from, and the replies since.
///
/// \a Self is the game's subclass, which inherits the constructor. For its \a RefereedBattle the game supplies
/// playScript(), questionOf(), tableOf() and stateOf().
template<typename Self, typename RefereedBattle, typename ScriptResult>
class CommonReferee : public Referee {
public:
    using State = decltype(ScriptResult::state);
    using Shared = std::shared_ptr<const RefereedBattle>;

    /// Past this many units, placing one or pointing with one would take too long.
    static constexpr int maxUnits = 120;

    static Result<Moment> ofBattle(const Shared &battle)
    {
        const State &opening = battle->field().opening;
        if (opening.count() > maxUnits)
            return failure(Tr::tr("a refereed battle may have %1 units at most, and this one has %2")
                               .arg(maxUnits)
                               .arg(opening.count()));
        return from(battle, opening);
    }

    static std::shared_ptr<Self> from(const Shared &battle, const State &state)
    {
        ScriptResult now = battle->isOneFight ? ScriptResult{state, {PendingQuestion::For::Action, state.toAct}}
                                              : playScript(*battle, state, {});
        return std::make_shared<Self>(battle, state, QList<Reply>(), std::move(now), 0);
    }

    /// \a told is how many of the events of \a now an earlier moment has given as its news.
    // NOLINTNEXTLINE(bugprone-crtp-constructor-accessibility): Self inherits this, and make_shared() must reach it.
    CommonReferee(Shared battle, State checkpoint, QList<Reply> replies, ScriptResult now, qsizetype told)
        : m_battle(std::move(battle))
        , m_checkpoint(std::move(checkpoint))
        , m_replies(std::move(replies))
        , m_told(now.account.events.size())
        , m_now(std::move(now))
        , m_question(questionOf(*m_battle, m_now))
    {
        m_now.account.events = m_now.account.events.sliced(told);
        if (!m_battle->game.article(m_question.article))
            m_question.article.clear();
        if (!isAtRest())
            return;
        m_checkpoint = m_now.state;
        m_replies.clear();
        m_told = 0;
        if (unitBeingPlaced() != nobody)
            m_checkpoint.units[unitBeingPlaced()].models = 0;
    }

    const Question &question() const final { return m_question; }
    Scenario table() const final { return tableOf(*m_battle, m_now.state, unitBeingPlaced()); }
    const BattleAccount &news() const final { return m_now.account; }
    Result<Moment> after(const Reply &reply) const final
    {
        return check(reply).map([&]() -> Moment { return next(reply); });
    }
    bool takesAmendments() const final
    {
        return m_now.pending.isBetweenActivations() && m_now.state.turn > 0 && !m_battle->isOneFight;
    }

    Snapshot snapshot() const final
    {
        Snapshot snapshot{table(), storedRules()};
        if (!isAtRest())
            snapshot.underWay = {tableOf(*m_battle, m_checkpoint), m_replies};
        return snapshot;
    }

    Moment resumedAt(const Snapshot &snapshot) const final
    {
        if (const Moment moment = snapshot.underWay ? rejoin(snapshot) : nullptr)
            return moment;
        const std::shared_ptr<CommonReferee> moment = from(m_battle, stateOf(*m_battle, snapshot.table));
        if (snapshot.underWay) {
            moment->m_now.account.events.prepend(
                {.turn = snapshot.table.battle->turn,
                 .kind = EventKind::Condition,
                 .text = Tr::tr("The rules have changed, so the activation that was under way ended here."),
                 .opens = true,
                 .tokens = moment->m_now.account.tokens});
        }
        return moment;
    }

    QList<Plan> plansFor(const Intent &intent) const final
    {
        if (const int unit = unitBeingPlaced(); unit != nobody)
            return intent.spot ? QList{planOfPlace(*m_battle, unit, m_now.state.turn,
                                                   nearestPlace(m_now.pending.places, *intent.spot))}
                               : QList<Plan>();
        return m_battle->indexOf(intent.unit) == nobody ? QList<Plan>() : ordersMeantBy(intent);
    }

    Plan advice(CommanderKind commander, quint64 seed, const CommandFilter &mayUse) const final
    {
        Plan plan = answerOf(commander, seed, mayUse);
        if (const auto *chosen = std::get_if<Chosen>(&plan.reply)) {
            plan.unit = m_question.unit;
            plan.text = findById(m_question.options, chosen->choice)->name;
        }
        return plan;
    }

    QList<Plan> suggestions(quint64 seed, const CommandFilter &mayUse) const final
    {
        return m_now.pending.what == PendingQuestion::For::Action ? bestOrders(seed, mayUse)
                                                                  : QList{advice(CommanderKind::Steady, seed, mayUse)};
    }

protected:
    const RefereedBattle &battle() const { return *m_battle; }
    const ScriptResult &now() const { return m_now; }

    /// The question is for an order.
    virtual Result<> checkOrder(const GivenOrder &order) const = 0;
    /// The intent's unit is one of the battle's.
    virtual QList<Plan> ordersMeantBy(const Intent &intent) const = 0;
    /// Of a choice, this needs to give only the reply.
    virtual Plan answerOf(CommanderKind commander, quint64 seed, const CommandFilter &mayUse) const = 0;
    virtual QList<Plan> bestOrders(quint64 seed, const CommandFilter &mayUse) const = 0;
    /// See Snapshot::rules.
    virtual QJsonObject storedRules() const { return {}; }
    /// This battle under \a rules that were stored; or null, if they can't be read.
    virtual Shared battleUnder(const QJsonObject & /*rules*/) const { return nullptr; }

private:
    int unitBeingPlaced() const
    {
        return m_now.pending.what == PendingQuestion::For::Place ? m_now.pending.unit : nobody;
    }
    /// Whether the engine can start again from the state alone.
    bool isAtRest() const
    {
        return m_now.pending.isBetweenActivations() || (unitBeingPlaced() != nobody && m_now.state.turn == 0);
    }

    Result<> check(const Reply &reply) const
    {
        return checkReply(m_question, reply, takesAmendments()).and_then([&] {
            if (const auto *order = std::get_if<GivenOrder>(&reply))
                return checkOrder(*order);
            const auto *amendment = std::get_if<Amendment>(&reply);
            return amendment ? checkAmendment(*m_battle, m_now.state, *amendment, switchesOf(amendment->item))
                             : Result<>();
        });
    }

    /// The \a reply must have passed check().
    std::shared_ptr<CommonReferee> next(const Reply &reply) const
    {
        // Stopping needs nothing of an unfinished activation, so it starts from the state as it stands.
        const bool stops = std::holds_alternative<CalledOff>(reply);
        State start = stops ? m_now.state : m_checkpoint;
        for (int unit = 0; stops && unit < start.count(); ++unit) {
            if (unit == unitBeingPlaced() || (start.turn == 0 && !start.units[unit].isOnTable())) {
                start.records[unit].modelsAway = m_battle->field().roster[unit].models;
                start.units[unit].models = 0;
            }
        }
        const QList<Reply> replies = (stops ? QList<Reply>() : m_replies) + QList{reply};
        ScriptResult now = playScript(*m_battle, start, replies);
        const bool changesRules = m_underNewRules && now.pending.isBetweenActivations();
        if (changesRules)
            now.state = stateOf(*m_underNewRules, tableOf(*m_battle, now.state));
        const std::shared_ptr<CommonReferee> moment = std::make_shared<Self>(
            changesRules ? m_underNewRules : m_battle, start, replies, std::move(now), stops ? 0 : m_told);
        moment->m_underNewRules = changesRules ? nullptr : m_underNewRules;
        return moment;
    }

    /// The moment that \a snapshot was taken at, in mid-activation; or null, if the engine no longer leads there.
    std::shared_ptr<CommonReferee> rejoin(const Snapshot &snapshot) const
    {
        const bool isUnchanged = snapshot.rules == storedRules();
        const Shared battle = isUnchanged ? m_battle : battleUnder(snapshot.rules);
        if (!battle)
            return nullptr;
        std::shared_ptr<CommonReferee> moment = from(battle, stateOf(*battle, snapshot.underWay->table));
        for (const Reply &reply : snapshot.underWay->replies) {
            if (!moment->check(reply))
                return nullptr;
            moment = moment->next(reply);
        }
        if (moment->isAtRest() || !looksTheSame(moment->table(), snapshot.table))
            return nullptr;
        moment->m_now.account = {};
        moment->m_underNewRules = isUnchanged ? nullptr : m_battle;
        return moment;
    }

    Shared m_battle;
    Shared m_underNewRules; ///< Today's rules, while an activation ends under earlier ones.
    State m_checkpoint;
    QList<Reply> m_replies;
    qsizetype m_told; ///< The number of events since the checkpoint.
    ScriptResult m_now; ///< The account in here holds only the news.
    Question m_question;
};

} // namespace fyrd
