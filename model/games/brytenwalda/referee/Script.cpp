#include "Script.h"

#include "Amendments.h"
#include "OrderBook.h"
#include "Sums.h"
#include "model/games/brytenwalda/battle/Chronicle.h"
#include "model/games/brytenwalda/battle/Orders.h"
#include "model/games/brytenwalda/battle/Turns.h"

namespace fyrd::brytenwalda {

namespace {

// A count of failures tells no faces. These stand for them, fail or pass any check, and are never shown.
constexpr int failingFace = 1000;
constexpr int passingFace = -1000;

bool beginsActivation(const Reply &reply)
{
    return std::holds_alternative<GivenOrder>(reply) || std::holds_alternative<Amendment>(reply)
           || std::holds_alternative<HandedOver>(reply);
}

/// It stands in for both commanders and the dice. Once the replies have run out it gives the engine any answers that
/// let it finish, and takes no notice of what comes of them.
class Script final : public Commander, public DiceCup, public Witness {
public:
    Script(const Venue &venue, BattleState checkpoint, const QList<Reply> &replies)
        : Commander(venue.field())
        , m_venue(venue)
        , m_state(std::move(checkpoint))
        , m_replies(replies)
        , m_chronicle(venue.field())
    {
        m_chronicle.open(m_state);
    }

    ScriptResult play()
    {
        Play play{field(), m_state, *this, {this, this}, this};
        if (!m_replies.isEmpty() && std::holds_alternative<CalledOff>(m_replies.first())) {
            m_hasOpened = m_state.turn == 0;
            play.tell(event::Overruled{event::Overruled::To::CallOff});
            callOff(play);
        } else if (m_state.turn > 0 && !m_replies.isEmpty() && beginsActivation(m_replies.first())) {
            playFrom(play, m_replies.at(m_used++));
        } else {
            resumeBattle(play);
        }
        if (!m_stopped)
            stop(
                {m_state.conclusion || m_venue.isOneFight ? Asking::For::Nothing : Asking::For::Action, m_state.toAct});
        return *m_stopped;
    }

    Box deploy(const BattleState &, int unit, std::span<const Box> places) override
    {
        if (const Reply *reply
            = next({.what = Asking::For::Place, .unit = unit, .places = {places.begin(), places.end()}}))
            return nearestPlace(places, std::get<Placed>(*reply).spot);
        return places.front();
    }

    std::optional<Action> raid(const BattleState &, int unit) override
    {
        const Reply *reply = next({.what = Asking::For::Raid, .unit = unit});
        const Action march = reply ? actionOf(m_venue, std::get<GivenOrder>(*reply)).value() : Action();
        return march.order ? std::optional(march) : std::nullopt;
    }

    Action act(const BattleState &) override { return {}; } // A script ends before the next activation.

    Reaction react(const BattleState &, int target, int charger) override
    {
        const Reply *reply = next({.what = Asking::For::Reaction, .unit = target, .charger = charger});
        return reply ? *reactionIds.parse(std::get<Chosen>(*reply).choice) : Reaction::Stand;
    }

    bool seizesInitiative(const BattleState &, Role side) override { return agrees({Asking::For::Seizing, side}); }
    bool chargesOn(const BattleState &, int unit) override
    {
        return agrees({.what = Asking::For::ChargingOn, .unit = unit});
    }
    bool rerolls(int face) override { return agrees({.what = Asking::For::Rerolling, .unit = m_roller, .face = face}); }
    bool pursues(const BattleState &, int unit) override
    {
        return agrees({.what = Asking::For::Pursuing, .unit = unit});
    }
    bool leaves(const BattleState &, int unit, Edge edge) override
    {
        return agrees({.what = Asking::For::Leaving, .unit = unit, .edge = edge});
    }

    void callFor(const Throw &dice) override
    {
        m_roller = dice.unit;
        m_hand.clear();
        const Reply *reply = next({.what = Asking::For::Dice, .side = dice.side, .unit = dice.unit, .dice = dice});
        if (const auto *rolled = std::get_if<Rolled>(reply))
            m_hand = rolled->faces;
        else if (const auto *failures = std::get_if<Failures>(reply))
            m_hand = QList<int>(failures->count, failingFace) + QList<int>(dice.count - failures->count, passingFace);
    }

    int roll(int sides) override { return m_hand.isEmpty() ? m_idleDice.roll(sides) : m_hand.takeFirst(); }

    void open(const BattleState &state) override
    {
        if (m_stopped)
            return;
        m_chronicle.open(state);
        m_hasOpened = true;
    }

    void noteDie(int face) override
    {
        if (face != failingFace && face != passingFace)
            m_chronicle.noteDie(face);
    }

    void record(const event::Any &event, const BattleState &state) override
    {
        if (m_stopped)
            return;
        m_chronicle.record(event, state);
        ToldEvent told = m_chronicle.account().events.last();
        told.article = articleOn(event, state);
        told.sums = m_reckoner.sumsOf(event, state);
        m_events << told;
    }

private:
    void playFrom(Play &play, const Reply &reply)
    {
        if (const auto *order = std::get_if<GivenOrder>(&reply)) {
            (m_venue.isOneFight ? playAction : activate)(play, actionOf(m_venue, *order).value());
            return;
        }
        if (const auto *amendment = std::get_if<Amendment>(&reply)) {
            amend(play, m_venue, *amendment);
        } else {
            m_state.toAct = opposite(m_state.toAct);
            play.tell(event::Overruled{event::Overruled::To::HandOver});
        }
        reconsider(play);
    }

    /// Null once there are none left.
    const Reply *next(Asking asking)
    {
        if (m_used < m_replies.size())
            return &m_replies.at(m_used++);
        if (asking.unit != nobody)
            asking.side = m_state.units[asking.unit].side;
        if (!m_stopped)
            stop(std::move(asking));
        return nullptr;
    }

    bool agrees(const Asking &asking)
    {
        const Reply *reply = next(asking);
        return reply && *consentIds.parse(std::get<Chosen>(*reply).choice);
    }

    void stop(Asking asking)
    {
        m_stopped = ScriptResult{m_state, std::move(asking), m_chronicle.account()};
        m_stopped->account.events = m_events;
        if (!m_hasOpened)
            m_stopped->account.start.clear();
    }

    const Venue &m_venue;
    BattleState m_state;
    const QList<Reply> &m_replies;
    qsizetype m_used = 0;
    QList<int> m_hand;
    int m_roller = nobody;
    SeededCup m_idleDice{0};
    Chronicle m_chronicle;
    Reckoner m_reckoner{field()};
    QList<ToldEvent> m_events;
    bool m_hasOpened = false;
    std::optional<ScriptResult> m_stopped;
};

} // namespace

ScriptResult playScript(const Venue &venue, const BattleState &checkpoint, const QList<Reply> &replies)
{
    return Script(venue, checkpoint, replies).play();
}

const Box &nearestPlace(std::span<const Box> places, QPointF spot)
{
    return *std::ranges::min_element(places, {}, [spot](const Box &place) { return lengthOf(place.centre() - spot); });
}

} // namespace fyrd::brytenwalda
