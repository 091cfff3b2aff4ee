#include "Script.h"

#include "Amendments.h"
#include "OrderBook.h"
#include "Sums.h"
#include "model/games/brytenwalda/battle/Orders.h"
#include "model/games/brytenwalda/battle/Recorder.h"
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

/// Stands in for both commanders and the dice. Once the replies have run out, it gives the engine any answers that let
/// it finish, and ignores what comes of them.
class Script final : public Commander, public DiceCup, public Observer {
public:
    Script(const RefereedBattle &battle, BattleState checkpoint, const QList<Reply> &replies)
        : Commander(battle.field())
        , m_battle(battle)
        , m_state(std::move(checkpoint))
        , m_replies(replies)
        , m_recorder(battle.field())
    {
        m_recorder.open(m_state);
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
            stop({m_state.conclusion || m_battle.isOneFight ? PendingQuestion::For::Nothing
                                                            : PendingQuestion::For::Action,
                  m_state.toAct});
        return *m_stopped;
    }

    Box deploy(const BattleState &, int unit, std::span<const Box> places) override
    {
        if (const Reply *reply
            = next({.what = PendingQuestion::For::Place, .unit = unit, .places = {places.begin(), places.end()}}))
            return nearestPlace(places, std::get<Placed>(*reply).spot);
        return places.front();
    }

    std::optional<Action> raid(const BattleState &, int unit) override
    {
        const Reply *reply = next({.what = PendingQuestion::For::Raid, .unit = unit});
        const Action march = reply ? actionOf(m_battle, std::get<GivenOrder>(*reply)).value() : Action();
        return march.order ? std::optional(march) : std::nullopt;
    }

    Action act(const BattleState &) override { return {}; } // A script ends before the next activation.

    Reaction react(const BattleState &, int target, int charger) override
    {
        const Reply *reply = next({.what = PendingQuestion::For::Reaction, .unit = target, .charger = charger});
        return reply ? *reactionIds.parse(std::get<Chosen>(*reply).choice) : Reaction::Stand;
    }

    bool seizesInitiative(const BattleState &, Role side) override
    {
        return agrees({PendingQuestion::For::Seizing, side});
    }
    bool chargesOn(const BattleState &, int unit) override
    {
        return agrees({.what = PendingQuestion::For::ChargingOn, .unit = unit});
    }
    bool rerolls(int face) override
    {
        return agrees({.what = PendingQuestion::For::Rerolling, .unit = m_roller, .face = face});
    }
    bool pursues(const BattleState &, int unit) override
    {
        return agrees({.what = PendingQuestion::For::Pursuing, .unit = unit});
    }
    bool leaves(const BattleState &, int unit, Edge edge) override
    {
        return agrees({.what = PendingQuestion::For::Leaving, .unit = unit, .edge = edge});
    }

    bool takes(const BattleState &, int unit, int token) override
    {
        return agrees({.what = PendingQuestion::For::Taking, .unit = unit, .token = token});
    }

    void callFor(const DiceRequest &dice) override
    {
        m_roller = dice.unit;
        m_hand.clear();
        const Reply *reply
            = next({.what = PendingQuestion::For::Dice, .side = dice.side, .unit = dice.unit, .dice = dice});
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
        m_recorder.open(state);
        m_hasOpened = true;
    }

    void noteDie(int face) override
    {
        if (face != failingFace && face != passingFace)
            m_recorder.noteDie(face);
    }

    void record(const event::Any &event, const BattleState &state) override
    {
        if (m_stopped)
            return;
        m_recorder.record(event, state);
        ToldEvent told = m_recorder.account().events.last();
        told.article = articleOn(event, state);
        told.sums = m_sumWriter.sumsOf(event, state);
        m_events << told;
    }

private:
    void playFrom(Play &play, const Reply &reply)
    {
        if (const auto *order = std::get_if<GivenOrder>(&reply)) {
            (m_battle.isOneFight ? playAction : activate)(play, actionOf(m_battle, *order).value());
            return;
        }
        if (const auto *amendment = std::get_if<Amendment>(&reply)) {
            amend(play, m_battle, *amendment);
        } else {
            m_state.toAct = opposite(m_state.toAct);
            play.tell(event::Overruled{event::Overruled::To::HandOver});
        }
        reconsider(play);
    }

    /// Returns null once no replies are left.
    const Reply *next(PendingQuestion pending)
    {
        if (m_used < m_replies.size())
            return &m_replies.at(m_used++);
        if (pending.unit != nobody)
            pending.side = m_state.units[pending.unit].side;
        if (!m_stopped)
            stop(std::move(pending));
        return nullptr;
    }

    bool agrees(const PendingQuestion &pending)
    {
        const Reply *reply = next(pending);
        return reply && *consentIds.parse(std::get<Chosen>(*reply).choice);
    }

    void stop(PendingQuestion pending)
    {
        m_stopped = ScriptResult{m_state, std::move(pending), m_recorder.account()};
        m_stopped->account.events = m_events;
        if (!m_hasOpened)
            m_stopped->account.start.clear();
    }

    const RefereedBattle &m_battle;
    BattleState m_state;
    const QList<Reply> &m_replies;
    qsizetype m_used = 0;
    QList<int> m_hand;
    int m_roller = nobody;
    SeededCup m_idleDice{0};
    Recorder m_recorder;
    SumWriter m_sumWriter{field()};
    QList<ToldEvent> m_events;
    bool m_hasOpened = false;
    std::optional<ScriptResult> m_stopped;
};

} // namespace

ScriptResult playScript(const RefereedBattle &battle, const BattleState &checkpoint, const QList<Reply> &replies)
{
    return Script(battle, checkpoint, replies).play();
}

const Box &nearestPlace(std::span<const Box> places, QPointF spot)
{
    return *std::ranges::min_element(places, {}, [spot](const Box &place) { return lengthOf(place.centre() - spot); });
}

} // namespace fyrd::brytenwalda
