#include "Umpire.h"

#include "Advice.h"
#include "Amendments.h"
#include "OrderBook.h"
#include "Plans.h"
#include "Questions.h"
#include "Standing.h"
#include "StoredRules.h"
#include "TableState.h"
#include "model/support/Tr.h"

namespace fyrd::brytenwalda {

namespace {

bool isBetweenActivations(const Asking &asking)
{
    return asking.what == Asking::For::Action || asking.what == Asking::For::Nothing;
}

/// Whether the engine can start again from the state alone.
bool isAtRest(const ScriptResult &now)
{
    return isBetweenActivations(now.asking) || (now.asking.what == Asking::For::Place && now.state.turn == 0);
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

Result<Moment> Umpire::ofBattle(const std::shared_ptr<const Venue> &venue)
{
    const BattleState &opening = venue->field().opening;
    if (opening.count() > maxUnits)
        return failure(Tr::tr("a refereed battle may have %1 units at most, and this one has %2")
                           .arg(maxUnits)
                           .arg(opening.count()));
    return from(venue, opening);
}

std::shared_ptr<Umpire> Umpire::from(const std::shared_ptr<const Venue> &venue, const BattleState &state)
{
    ScriptResult now
        = venue->isOneFight ? ScriptResult{state, {Asking::For::Action, state.toAct}} : playScript(*venue, state, {});
    return std::make_shared<Umpire>(venue, state, QList<Reply>(), std::move(now), 0);
}

Umpire::Umpire(std::shared_ptr<const Venue> venue, BattleState checkpoint, QList<Reply> replies, ScriptResult now,
               qsizetype told)
    : m_venue(std::move(venue))
    , m_checkpoint(std::move(checkpoint))
    , m_replies(std::move(replies))
    , m_told(now.account.events.size())
    , m_now(std::move(now))
    , m_question(questionOf(*m_venue, m_now.state, m_now.asking))
{
    m_now.account.events = m_now.account.events.sliced(told);
    const Asking &asking = m_now.asking;
    if (isAtRest(m_now)) {
        m_checkpoint = m_now.state;
        m_replies.clear();
        m_told = 0;
    }
    if (isAtRest(m_now) && asking.what == Asking::For::Place)
        m_checkpoint.units[asking.unit].models = 0;
}

Scenario Umpire::table() const
{
    return tableOf(*m_venue, m_now.state, m_now.asking.what == Asking::For::Place ? m_now.asking.unit : nobody);
}

BattleStanding Umpire::standing() const
{
    return standingOf(*m_venue, m_now);
}

Result<> Umpire::check(const Reply &reply) const
{
    using enum Question::Kind;
    const Question::Kind kind = m_question.kind;
    if (const auto *order = std::get_if<GivenOrder>(&reply); order && kind == Order) {
        if (const std::optional<Action> action = actionOf(*m_venue, *order)) {
            const std::optional<Refusal> refusal = refusalOf(*m_venue, m_now, *action);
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
        return checkAmendment(*m_venue, m_now.state, *amendment);

    const auto *chosen = std::get_if<Chosen>(&reply);
    if ((chosen && findById(m_question.options, chosen->choice))
        || (std::holds_alternative<Placed>(reply) && kind == Place)
        || (std::holds_alternative<HandedOver>(reply) && takesAmendments())
        || (std::holds_alternative<CalledOff>(reply) && kind != None))
        return {};
    return failure(kind == None ? Tr::tr("The battle is over.") : Tr::tr("Something else has to be settled first."));
}

Result<Moment> Umpire::after(const Reply &reply) const
{
    return check(reply).map([&]() -> Moment { return next(reply); });
}

std::shared_ptr<Umpire> Umpire::next(const Reply &reply) const
{
    // Stopping needs nothing of an unfinished activation, so it starts from the state as it stands.
    const bool stops = std::holds_alternative<CalledOff>(reply);
    BattleState start = stops ? m_now.state : m_checkpoint;
    for (int unit = 0; stops && unit < start.count(); ++unit) {
        const bool isBeingPlaced = m_now.asking.what == Asking::For::Place && m_now.asking.unit == unit;
        if (isBeingPlaced || (start.turn == 0 && !start.units[unit].isOnTable())) {
            start.records[unit].modelsAway = m_venue->field().roll[unit].models;
            start.units[unit].models = 0;
        }
    }
    const QList<Reply> replies = (stops ? QList<Reply>() : m_replies) + QList{reply};
    ScriptResult now = playScript(*m_venue, start, replies);
    const bool changesRules = m_laterVenue && isBetweenActivations(now.asking);
    if (changesRules)
        now.state = stateOf(*m_laterVenue, tableOf(*m_venue, now.state));
    const auto moment = std::make_shared<Umpire>(changesRules ? m_laterVenue : m_venue, start, replies, std::move(now),
                                                 stops ? 0 : m_told);
    moment->m_laterVenue = changesRules ? nullptr : m_laterVenue;
    return moment;
}

Snapshot Umpire::snapshot() const
{
    Snapshot snapshot{table(), jsonOfProfiles(*m_venue)};
    if (!isAtRest(m_now))
        snapshot.underWay = {tableOf(*m_venue, m_checkpoint), m_replies};
    return snapshot;
}

Moment Umpire::resumedAt(const Snapshot &snapshot) const
{
    if (const Moment moment = snapshot.underWay ? rejoin(snapshot) : nullptr)
        return moment;
    const std::shared_ptr<Umpire> moment = from(m_venue, stateOf(*m_venue, snapshot.table));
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

std::shared_ptr<Umpire> Umpire::rejoin(const Snapshot &snapshot) const
{
    const bool isUnchanged = snapshot.rules == jsonOfProfiles(*m_venue);
    const std::shared_ptr<const Venue> venue = isUnchanged ? m_venue : withProfiles(*m_venue, snapshot.rules);
    if (!venue)
        return nullptr;
    std::shared_ptr<Umpire> moment = from(venue, stateOf(*venue, snapshot.underWay->table));
    for (const Reply &reply : snapshot.underWay->replies) {
        if (!moment->check(reply))
            return nullptr;
        moment = moment->next(reply);
    }
    if (isAtRest(moment->m_now) || !looksTheSame(moment->table(), snapshot.table))
        return nullptr;
    moment->m_now.account = {};
    moment->m_laterVenue = isUnchanged ? nullptr : m_venue;
    return moment;
}

QList<OrderOffer> Umpire::ordersFor(const ItemId &unit) const
{
    const int index = m_venue->indexOf(unit);
    return index == nobody ? QList<OrderOffer>() : offersFor(*m_venue, m_now, index);
}

QList<QPolygonF> Umpire::reachOf(const ItemId &unit, const QString &order) const
{
    const int index = m_venue->indexOf(unit);
    return index == nobody ? QList<QPolygonF>() : groundInReach(*m_venue, m_now, index, order);
}

QList<Plan> Umpire::plansFor(const Intent &intent) const
{
    return brytenwalda::plansFor(*m_venue, m_now, intent);
}

Plan Umpire::advice(CommanderKind commander, quint64 seed) const
{
    return adviceOn(*m_venue, m_now, commander, seed);
}

bool Umpire::takesAmendments() const
{
    return isBetweenActivations(m_now.asking) && m_now.state.turn > 0 && !m_venue->isOneFight;
}

QList<UnitSwitch> Umpire::switchesOf(const ItemId &unit) const
{
    const int index = m_venue->indexOf(unit);
    return index == nobody ? QList<UnitSwitch>() : brytenwalda::switchesOf(*m_venue, m_now.state, index);
}

} // namespace fyrd::brytenwalda
