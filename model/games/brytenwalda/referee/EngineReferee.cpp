#include "EngineReferee.h"

#include "Advice.h"
#include "Amendments.h"
#include "Appraisals.h"
#include "OrderBook.h"
#include "Plans.h"
#include "Questions.h"
#include "Standing.h"
#include "StoredRules.h"
#include "TableState.h"
#include "Threats.h"
#include "WhatIf.h"
#include "model/base/Tr.h"

namespace fyrd::brytenwalda {

namespace {

bool isBetweenActivations(const PendingQuestion &pending)
{
    return pending.what == PendingQuestion::For::Action || pending.what == PendingQuestion::For::Nothing;
}

/// Whether the engine can start again from the state alone.
bool isAtRest(const ScriptResult &now)
{
    return isBetweenActivations(now.pending)
           || (now.pending.what == PendingQuestion::For::Place && now.state.turn == 0);
}

Result<> checkDice(const Question &question, const Rolled &rolled)
{
    if (rolled.faces.size() != question.dice)
        return failure(Tr::tr("That takes %n die(s).", nullptr, question.dice));
    if (std::ranges::any_of(rolled.faces, [&](int face) { return face < 1 || face > question.faces; }))
        return failure(Tr::tr("That die shows from 1 to %1.").arg(question.faces));
    return {};
}

} // namespace

Result<Moment> EngineReferee::ofBattle(const std::shared_ptr<const RefereedBattle> &battle)
{
    const BattleState &opening = battle->field().opening;
    if (opening.count() > maxUnits)
        return failure(Tr::tr("a refereed battle may have %1 units at most, and this one has %2")
                           .arg(maxUnits)
                           .arg(opening.count()));
    return from(battle, opening);
}

std::shared_ptr<EngineReferee> EngineReferee::from(const std::shared_ptr<const RefereedBattle> &battle,
                                                   const BattleState &state)
{
    ScriptResult now = battle->isOneFight ? ScriptResult{state, {PendingQuestion::For::Action, state.toAct}}
                                          : playScript(*battle, state, {});
    return std::make_shared<EngineReferee>(battle, state, QList<Reply>(), std::move(now), 0);
}

EngineReferee::EngineReferee(std::shared_ptr<const RefereedBattle> battle, BattleState checkpoint, QList<Reply> replies,
                             ScriptResult now, qsizetype told)
    : m_battle(std::move(battle))
    , m_checkpoint(std::move(checkpoint))
    , m_replies(std::move(replies))
    , m_told(now.account.events.size())
    , m_now(std::move(now))
    , m_question(questionOf(*m_battle, m_now.state, m_now.pending))
{
    m_now.account.events = m_now.account.events.sliced(told);
    const PendingQuestion &pending = m_now.pending;
    if (isAtRest(m_now)) {
        m_checkpoint = m_now.state;
        m_replies.clear();
        m_told = 0;
    }
    if (isAtRest(m_now) && pending.what == PendingQuestion::For::Place)
        m_checkpoint.units[pending.unit].models = 0;
}

Scenario EngineReferee::table() const
{
    return tableOf(*m_battle, m_now.state,
                   m_now.pending.what == PendingQuestion::For::Place ? m_now.pending.unit : nobody);
}

BattleStanding EngineReferee::standing() const
{
    return standingOf(*m_battle, m_now);
}

Result<> EngineReferee::check(const Reply &reply) const
{
    using enum Question::Kind;
    const Question::Kind kind = m_question.kind;
    if (const auto *order = std::get_if<GivenOrder>(&reply); order && kind == Order) {
        if (const std::optional<Action> action = actionOf(*m_battle, *order)) {
            const std::optional<Refusal> refusal = refusalOf(*m_battle, m_now, *action);
            return refusal ? failure(refusal->reason) : Result<>();
        }
    }
    if (const auto *rolled = std::get_if<Rolled>(&reply); rolled && kind == Dice)
        return checkDice(m_question, *rolled);
    if (const auto *failures = std::get_if<Failures>(&reply); failures && m_question.takesFailures) {
        if (failures->count < 0 || failures->count > m_question.dice)
            return failure(Tr::tr("From 0 to %1 of them can fail.").arg(m_question.dice));
        return {};
    }
    if (const auto *amendment = std::get_if<Amendment>(&reply); amendment && takesAmendments())
        return checkAmendment(*m_battle, m_now.state, *amendment);

    const auto *chosen = std::get_if<Chosen>(&reply);
    if ((chosen && findById(m_question.options, chosen->choice))
        || (std::holds_alternative<Placed>(reply) && kind == Place)
        || (std::holds_alternative<HandedOver>(reply) && takesAmendments())
        || (std::holds_alternative<CalledOff>(reply) && kind != None))
        return {};
    return failure(kind == None ? Tr::tr("The battle is over.") : Tr::tr("Something else has to be settled first."));
}

Result<Moment> EngineReferee::after(const Reply &reply) const
{
    return check(reply).map([&]() -> Moment { return next(reply); });
}

std::shared_ptr<EngineReferee> EngineReferee::next(const Reply &reply) const
{
    // Stopping needs nothing of an unfinished activation, so it starts from the state as it stands.
    const bool stops = std::holds_alternative<CalledOff>(reply);
    BattleState start = stops ? m_now.state : m_checkpoint;
    for (int unit = 0; stops && unit < start.count(); ++unit) {
        const bool isBeingPlaced = m_now.pending.what == PendingQuestion::For::Place && m_now.pending.unit == unit;
        if (isBeingPlaced || (start.turn == 0 && !start.units[unit].isOnTable())) {
            start.records[unit].modelsAway = m_battle->field().roster[unit].models;
            start.units[unit].models = 0;
        }
    }
    const QList<Reply> replies = (stops ? QList<Reply>() : m_replies) + QList{reply};
    ScriptResult now = playScript(*m_battle, start, replies);
    const bool changesRules = m_underNewRules && isBetweenActivations(now.pending);
    if (changesRules)
        now.state = stateOf(*m_underNewRules, tableOf(*m_battle, now.state));
    const auto moment = std::make_shared<EngineReferee>(changesRules ? m_underNewRules : m_battle, start, replies,
                                                        std::move(now), stops ? 0 : m_told);
    moment->m_underNewRules = changesRules ? nullptr : m_underNewRules;
    return moment;
}

Snapshot EngineReferee::snapshot() const
{
    Snapshot snapshot{table(), jsonOfProfiles(*m_battle)};
    if (!isAtRest(m_now))
        snapshot.underWay = {tableOf(*m_battle, m_checkpoint), m_replies};
    return snapshot;
}

Moment EngineReferee::resumedAt(const Snapshot &snapshot) const
{
    if (const Moment moment = snapshot.underWay ? rejoin(snapshot) : nullptr)
        return moment;
    const std::shared_ptr<EngineReferee> moment = from(m_battle, stateOf(*m_battle, snapshot.table));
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

std::shared_ptr<EngineReferee> EngineReferee::rejoin(const Snapshot &snapshot) const
{
    const bool isUnchanged = snapshot.rules == jsonOfProfiles(*m_battle);
    const std::shared_ptr<const RefereedBattle> battle
        = isUnchanged ? m_battle : withProfiles(*m_battle, snapshot.rules);
    if (!battle)
        return nullptr;
    std::shared_ptr<EngineReferee> moment = from(battle, stateOf(*battle, snapshot.underWay->table));
    for (const Reply &reply : snapshot.underWay->replies) {
        if (!moment->check(reply))
            return nullptr;
        moment = moment->next(reply);
    }
    if (isAtRest(moment->m_now) || !looksTheSame(moment->table(), snapshot.table))
        return nullptr;
    moment->m_now.account = {};
    moment->m_underNewRules = isUnchanged ? nullptr : m_battle;
    return moment;
}

QList<OrderOffer> EngineReferee::ordersFor(const ItemId &unit) const
{
    const int index = m_battle->indexOf(unit);
    return index == nobody ? QList<OrderOffer>() : offersFor(*m_battle, m_now, index);
}

QList<QPolygonF> EngineReferee::reachOf(const ItemId &unit, const QString &order) const
{
    const int index = m_battle->indexOf(unit);
    return index == nobody ? QList<QPolygonF>() : groundInReach(*m_battle, m_now, index, order);
}

QList<Plan> EngineReferee::plansFor(const Intent &intent) const
{
    return brytenwalda::plansFor(*m_battle, m_now, intent);
}

Plan EngineReferee::advice(CommanderKind commander, quint64 seed, const CommandFilter &mayUse) const
{
    return adviceOn(*m_battle, m_now, commander, seed, mayUse);
}

QList<Plan> EngineReferee::whatIf(const ItemId &unit, const ItemId &target) const
{
    return plansIf(*m_battle, m_now.state, m_battle->indexOf(unit), m_battle->indexOf(target));
}

QList<Plan> EngineReferee::suggestions(quint64 seed, const CommandFilter &mayUse) const
{
    return suggestionsOn(*m_battle, m_now, seed, mayUse);
}

ThreatenedGround EngineReferee::groundThreatenedBy(Role side) const
{
    return threatenedGroundOf(m_battle->field(), m_now.state, side);
}

double EngineReferee::winningChance() const
{
    return onlookersChance(*m_battle, m_now.state);
}

Appraisal EngineReferee::appraise(const QList<Reply> &replies, quint64 seed, double effort) const
{
    return appraisalOf(*m_battle, m_now, replies, seed, effort);
}

bool EngineReferee::takesAmendments() const
{
    return isBetweenActivations(m_now.pending) && m_now.state.turn > 0 && !m_battle->isOneFight;
}

QList<UnitSwitch> EngineReferee::switchesOf(const ItemId &unit) const
{
    const int index = m_battle->indexOf(unit);
    return index == nobody ? QList<UnitSwitch>() : brytenwalda::switchesOf(*m_battle, m_now.state, index);
}

} // namespace fyrd::brytenwalda
