#include "Script.h"

#include "Amendments.h"
#include "OrderBook.h"
#include "model/base/Tr.h"
#include "model/engine/referee/CommonQuestions.h"
#include "model/skirmish/battle/Orders.h"

namespace fyrd::skirmish {

namespace {

class Script final : public CommonScript<Play, OwnQuestion> {
public:
    Script(const RefereedSkirmish &battle, const BattleState &checkpoint, const QList<Reply> &replies)
        : CommonScript(battle.field(), battle.isOneFight, checkpoint, replies)
        , m_battle(battle)
    {
    }

    bool evades(const BattleState &, int unit, int charger) override { return agrees(ask({charger}, unit)); }

    void callFor(const Roll &roll) override
    {
        OwnQuestion question{.call = roll.call(), .dice = roll.dice};
        if (roll.results) {
            question.results.emplace();
            roll.results->forEach(
                [&](int value, double chance) { question.results->add(std::min(value, roll.most), chance); });
        }
        takeInHand(ask(question, roll.unit, roll.side));
    }

private:
    void playOrder(Play &play, const GivenOrder &order) override
    {
        (m_battle.isOneFight ? playAction : activate)(play, actionOf(m_battle, order).value());
    }
    void playAmendment(Play &play, const Amendment &amendment) override { amend(play, amendment); }
    void explain(ToldEvent &told, const event::Any &event, const BattleState &) override
    {
        if (const auto *attack = std::get_if<event::Attacked>(&event))
            told.article = m_battle.rules().articleOn(attack->order);
        else if (std::holds_alternative<event::Tested>(event))
            told.article = m_battle.rules().articleOnMorale();
    }

    const RefereedSkirmish &m_battle;
};

} // namespace

ScriptResult playScript(const RefereedSkirmish &battle, const BattleState &checkpoint, const QList<Reply> &replies)
{
    return Script(battle, checkpoint, replies).play();
}

Question questionOf(const RefereedSkirmish &battle, const ScriptResult &now)
{
    Question question = commonQuestionOf(battle, now.state, now.pending);
    if (now.pending.what != PendingQuestion::For::Own)
        return question;
    const OwnQuestion &own = now.own;
    const QString who = whoIsAsked(battle, now.pending);
    if (own.charger != nobody) {
        askEither(question, Tr::tr("%1: try to give way to %2, and shoot?").arg(who, battle.titleOf(own.charger)),
                  battle.rules().articleOn(Order::Charge), Tr::tr("Give Way"), Tr::tr("Stand", "a reaction"));
        question.threat = QLineF(now.state.units[own.charger].centre(), now.state.units[now.pending.unit].centre());
        return question;
    }
    askForDice(question, who, own.call.text, own.call.article);
    question.dice = std::max(1, own.dice);
    question.results = own.results;
    question.resultNames = own.call.resultNames;
    return question;
}

} // namespace fyrd::skirmish
