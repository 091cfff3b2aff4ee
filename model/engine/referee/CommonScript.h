#pragma once

#include "CommonRefereedBattle.h"
#include "model/engine/play/Breakdown.h"
#include "model/engine/play/CommonRecorder.h"
#include "model/engine/play/Ending.h"

namespace fyrd {

/// What the engine wanted to know when the replies ran out.
struct PendingQuestion {
    /// A question that is the game's own is described beside this one.
    enum class For { Nothing, Action, Place, Leaving, Taking, TermsDice, Own };

    For what = For::Nothing;
    Role side = Role::Attacker;
    int unit = nobody;
    Edge edge = Edge::North; ///< The edge that the unit may leave by.
    int token = nobody; ///< The token that the unit may pick up.
    TermsRoll roll;
    std::vector<Box> places;

    bool isBetweenActivations() const { return what == For::Action || what == For::Nothing; }
};

/// The ids of the two answers to a question of yes or no.
inline constexpr EnumIds<bool, 2> consentIds{{"no", "yes"}};

/// How far some replies have taken a battle.
template<typename State, typename OwnQuestion>
struct CommonScriptResult {
    State state;
    PendingQuestion pending;
    OwnQuestion own;
    BattleAccount account; ///< Everything that the replies led to.
};

inline const Box &nearestPlace(std::span<const Box> places, QPointF spot)
{
    return *std::ranges::min_element(places, {}, [spot](const Box &place) { return lengthOf(place.centre() - spot); });
}

/// An engine plays an activation in one go, and can't be made to wait for a player. So a script plays it again from a
/// checkpoint with all the replies so far, and notes how things stood when the engine asked for one more. It stands in
/// for both commanders and the dice. Once the replies have run out, it gives the engine any answers that let it finish,
/// and ignores what comes of them.
///
/// A game's subclass answers its own questions. The game supplies beginBattle(), openTurn() and reconsider().
template<typename Play, typename OwnQuestion>
class CommonScript : public Play::Commander, public DiceCup, public Play::Observer {
public:
    using State = Play::State;
    using Event = Play::Observer::Event;
    using Outcome = CommonScriptResult<State, OwnQuestion>;

    /// Each of the \a replies must answer what was asked at its point.
    CommonScript(const Play::Field &field, bool isOneFight, State checkpoint, const QList<Reply> &replies)
        : Play::Commander(field)
        , m_isOneFight(isOneFight)
        , m_state(std::move(checkpoint))
        , m_replies(replies)
        , m_recorder(field)
    {
        m_recorder.open(m_state);
    }

    Outcome play()
    {
        try {
            Play play{this->field(), m_state, *this, {this, this}, this};
            playReplies(play);
        } catch (const Breakdown &breakdown) {
            m_events << ToldEvent{.turn = m_state.turn,
                                  .kind = EventKind::End,
                                  .text = breakdown.fault,
                                  .opens = true,
                                  .tokens
                                  = m_events.isEmpty() ? m_recorder.account().tokens : m_events.constLast().tokens};
            stop({});
        }
        stop({m_state.conclusion || m_isOneFight ? PendingQuestion::For::Nothing : PendingQuestion::For::Action,
              m_state.toAct});
        return *m_stopped;
    }

    Box deploy(const State &, int unit, std::span<const Box> places) override
    {
        const Reply *reply
            = next({.what = PendingQuestion::For::Place, .unit = unit, .places = {places.begin(), places.end()}});
        return reply ? nearestPlace(places, std::get<Placed>(*reply).spot) : places.front();
    }
    Play::Action act(const State &) override { return {}; } // A script ends before the next activation.
    bool leaves(const State &, int unit, Edge edge) override
    {
        return agrees(next({.what = PendingQuestion::For::Leaving, .unit = unit, .edge = edge}));
    }
    bool takes(const State &, int unit, int token) override
    {
        return agrees(next({.what = PendingQuestion::For::Taking, .unit = unit, .token = token}));
    }

    void callForTerms(const TermsRoll &roll) override
    {
        takeInHand(next({.what = PendingQuestion::For::TermsDice, .unit = roll.unit, .roll = roll}));
    }
    int roll(int sides) override { return m_hand.isEmpty() ? m_idleDice.roll(sides) : m_hand.takeFirst(); }
    int draw(const Distribution &results) override
    {
        return m_hand.isEmpty() ? m_idleDice.draw(results) : std::min(m_hand.takeFirst(), results.max());
    }

    void open(const State &state) override
    {
        if (m_stopped)
            return;
        m_recorder.open(state);
        m_hasOpened = true;
    }
    void noteDie(int face) override { m_recorder.noteDie(face); }
    void record(const Event &event, const State &state) override
    {
        if (m_stopped)
            return;
        m_recorder.record(event, state);
        explain(m_events.emplaceBack(m_recorder.account().events.last()), event, state);
    }

protected:
    /// Plays the order alone if the battle is one fight, and otherwise all that follows from it too.
    virtual void playOrder(Play &play, const GivenOrder &order) = 0;
    virtual void playAmendment(Play &play, const Amendment &amendment) = 0;
    /// Adds the rule behind an event, and any working.
    virtual void explain(ToldEvent &told, const Event &event, const State &state) = 0;

    /// Returns the reply to one of the game's own questions; or null, once no replies are left. The side that is asked
    /// is that of the \a unit, if there is one.
    const Reply *ask(const OwnQuestion &question, int unit, Role side = Role::Attacker)
    {
        return next({PendingQuestion::For::Own, side, unit}, question);
    }
    static bool agrees(const Reply *reply) { return reply && *consentIds.parse(std::get<Chosen>(*reply).choice); }
    /// The next dice show what the \a reply says.
    void takeInHand(const Reply *reply)
    {
        const auto *rolled = std::get_if<Rolled>(reply);
        const auto *result = std::get_if<RollResult>(reply);
        m_hand = rolled ? rolled->faces : result ? QList{result->value} : QList<int>();
    }

private:
    /// Goes on from a stored state. Changes nothing if the state is waiting for a side to act.
    static void resume(Play &play)
    {
        if (play.state.conclusion)
            return;
        if (play.state.turn == 0)
            return beginBattle(play);
        if (std::ranges::any_of(play.state.records, &CommonRecord::isArriving))
            openTurn(play);
        reconsider(play);
    }

    void playReplies(Play &play)
    {
        const Reply *first = m_replies.isEmpty() ? nullptr : &m_replies.first();
        if (std::get_if<CalledOff>(first)) {
            m_hasOpened = m_state.turn == 0;
            play.tell(events::Overruled{events::Overruled::To::CallOff});
            return callOff(play);
        }
        const auto *order = std::get_if<GivenOrder>(first);
        const auto *amendment = std::get_if<Amendment>(first);
        if (m_state.turn == 0 || (!order && !amendment && !std::get_if<HandedOver>(first)))
            return resume(play);
        ++m_used;
        if (order)
            return playOrder(play, *order);
        if (amendment) {
            playAmendment(play, *amendment);
        } else {
            m_state.toAct = opposite(m_state.toAct);
            play.tell(events::Overruled{events::Overruled::To::HandOver});
        }
        reconsider(play);
    }

    const Reply *next(PendingQuestion pending, const OwnQuestion &own = {})
    {
        if (m_used < m_replies.size())
            return &m_replies.at(m_used++);
        if (pending.unit != nobody)
            pending.side = m_state.units[pending.unit].side;
        stop(std::move(pending), own);
        return nullptr;
    }

    /// Only the first stop counts.
    void stop(PendingQuestion pending, const OwnQuestion &own = {})
    {
        if (m_stopped)
            return;
        m_stopped = Outcome{m_state, std::move(pending), own, m_recorder.account()};
        m_stopped->account.events = m_events;
        if (!m_hasOpened)
            m_stopped->account.start.clear();
    }

    bool m_isOneFight;
    State m_state;
    const QList<Reply> &m_replies;
    qsizetype m_used = 0;
    QList<int> m_hand;
    SeededCup m_idleDice{0};
    CommonRecorder<typename Play::Field, typename Play::Observer> m_recorder;
    QList<ToldEvent> m_events;
    bool m_hasOpened = false;
    std::optional<Outcome> m_stopped;
};

} // namespace fyrd
