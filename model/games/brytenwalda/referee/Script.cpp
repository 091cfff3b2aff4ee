#include "Script.h"

#include "Amendments.h"
#include "OrderBook.h"
#include "Sums.h"
#include "model/games/brytenwalda/battle/Orders.h"
#include "model/games/brytenwalda/battle/Turns.h"

namespace fyrd::brytenwalda {

namespace {

// A count of failures tells no faces. These stand for them, fail or pass any check, and are never shown.
constexpr int failingFace = 1000;
constexpr int passingFace = -1000;

class Script final : public CommonScript<Play, OwnQuestion> {
public:
    Script(const RefereedBattle &battle, const BattleState &checkpoint, const QList<Reply> &replies)
        : CommonScript(battle.field(), battle.isOneFight, checkpoint, replies)
        , m_battle(battle)
    {
    }

    std::optional<Action> raid(const BattleState &, int unit) override
    {
        const Reply *reply = ask({For::Raid}, unit);
        const Action march = reply ? actionOf(m_battle, std::get<GivenOrder>(*reply)).value() : Action();
        return march.order ? std::optional(march) : std::nullopt;
    }
    Reaction react(const BattleState &, int target, int charger) override
    {
        const Reply *reply = ask({For::Reaction, charger}, target);
        return reply ? *reactionIds.parse(std::get<Chosen>(*reply).choice) : Reaction::Stand;
    }
    bool seizesInitiative(const BattleState &, Role side) override { return agrees(ask({For::Seizing}, nobody, side)); }
    bool chargesOn(const BattleState &, int unit) override { return agrees(ask({For::ChargingOn}, unit)); }
    bool rerolls(int face) override { return agrees(ask({.what = For::Rerolling, .face = face}, m_roller)); }
    bool pursues(const BattleState &, int unit) override { return agrees(ask({For::Pursuing}, unit)); }

    void callFor(const DiceRequest &dice) override
    {
        m_roller = dice.unit;
        const Reply *reply = ask({.what = For::Dice, .dice = dice}, dice.unit, dice.side);
        const auto *failures = std::get_if<Failures>(reply);
        if (!failures)
            return takeInHand(reply);
        const Reply faces
            = Rolled{QList<int>(failures->count, failingFace) + QList<int>(dice.count - failures->count, passingFace)};
        takeInHand(&faces);
    }
    void noteDie(int face) override
    {
        if (face != failingFace && face != passingFace)
            CommonScript::noteDie(face);
    }

private:
    using For = OwnQuestion::For;

    void playOrder(Play &play, const GivenOrder &order) override
    {
        (m_battle.isOneFight ? playAction : activate)(play, actionOf(m_battle, order).value());
    }
    void playAmendment(Play &play, const Amendment &amendment) override { amend(play, amendment); }
    void explain(ToldEvent &told, const event::Any &event, const BattleState &state) override
    {
        told.article = articleOn(event, state);
        told.sums = m_sumWriter.sumsOf(event, state);
    }

    const RefereedBattle &m_battle;
    int m_roller = nobody;
    SumWriter m_sumWriter{field()};
};

} // namespace

ScriptResult playScript(const RefereedBattle &battle, const BattleState &checkpoint, const QList<Reply> &replies)
{
    return Script(battle, checkpoint, replies).play();
}

} // namespace fyrd::brytenwalda
