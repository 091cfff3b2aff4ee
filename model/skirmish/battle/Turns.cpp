#include "Turns.h"

#include "Orders.h"
#include "Rules.h"
#include "model/base/Tr.h"
#include "model/engine/play/Deployment.h"
#include "model/game/PlayRules.h"

namespace fyrd::skirmish {

namespace {

/// Draws the side that activates next, if both still can.
void drawSide(Play &play)
{
    const ByRole<int> waiting{play.state.countWaiting(Role::Attacker), play.state.countWaiting(Role::Defender)};
    Distribution sides;
    for (const Role side : {Role::Attacker, Role::Defender}) {
        if (waiting[side] > 0)
            sides.add(int(side), double(waiting[side]) / (waiting.attacker + waiting.defender));
    }
    if (waiting == ByRole<int>())
        return;
    play.state.toAct = Role(play.draw(nobody, sides, sides.max(), [&] {
        return Call{
            Tr::tr("or draw for the next activation, %1 chances to %2").arg(waiting.attacker).arg(waiting.defender),
            {},
            {play.field.sideNames[Role(0)], play.field.sideNames[Role(1)]}};
    }));
}

void beginTurn(Play &play)
{
    ++play.state.turn;
    for (int unit = 0; unit < play.state.count(); ++unit) {
        play.state.records[unit].activated = play.state.units[unit].moved = false;
        play.readEffects(unit);
    }
    openTurn(play);
}

void advanceToNextAction(Play &play)
{
    BattleState &state = play.state;
    while (!state.conclusion) {
        const int own = state.countWaiting(state.toAct);
        if (own > 0) {
            play.field.rules->beginGo(play);
            if (state.countWaiting(state.toAct) == own)
                return;
            endActivation(play);
        } else if (state.countWaiting(opposite(state.toAct)) > 0) {
            state.toAct = opposite(state.toAct);
        } else {
            endTurn(play);
            if (!state.conclusion)
                beginTurn(play);
        }
    }
}

} // namespace

void deploy(Play &play)
{
    deployArmies(play, [&field = play.field](int unit) {
        return std::pair(field.roster[unit].side == Role::Attacker, -field.costs[unit]);
    });
}

void beginBattle(Play &play)
{
    deploy(play);
    beginTurn(play);
    reconsider(play);
}

void openTurn(Play &play)
{
    bringOnReserves(play);
    revealTokens(play);
    const Style &style = play.field.style;
    const bool isDrawn = style.sequence == Style::Sequence::Draw;
    play.state.toAct = Role::Attacker;
    if (isDrawn) {
        drawSide(play);
    } else if (style.rollsForFirst) {
        play.state.toAct
            = RollOff::with([&](Role side) {
                  return play.roll(nobody, 1, [] { return Call{Tr::tr("a die for the initiative")}; }, side);
              }).winner();
    }
    play.tell(event::TurnBegan{play.state.toAct, isDrawn || style.rollsForFirst ? event::TurnBegan::By::Dice
                                                                                : event::TurnBegan::By::Opening});
}

void activate(Play &play, const Action &action)
{
    playAction(play, action);
    if (play.state.records[action.unit].hasBegun)
        return;
    endActivation(play);
    if (play.state.conclusion)
        return;
    if (play.field.style.sequence == Style::Sequence::Alternate)
        play.state.toAct = opposite(play.state.toAct);
    else if (play.field.style.sequence == Style::Sequence::Draw)
        drawSide(play);
    advanceToNextAction(play);
}

void reconsider(Play &play)
{
    endActivation(play);
    advanceToNextAction(play);
}

std::optional<Verdict> verdictNow(const Battlefield &field, const BattleState &state)
{
    if (const std::optional<Verdict> verdict = field.goals.empty() ? std::nullopt : verdictOfGoals(field, state))
        return verdict;
    ByRole<bool> isGone{true, true};
    for (int unit = 0; unit < state.count(); ++unit) {
        if (state.units[unit].isOnTable() || state.records[unit].isAwayInGoodOrder(field.roster[unit], state))
            isGone[state.units[unit].side] = false;
    }
    std::optional<Conclusion> defeat = defeatOf(isGone, EndReason::Rout);
    // This is asked after every activation, and most battles agree on no share.
    if (!defeat && field.breakingShare > 0) {
        const Armies armies = armiesOf(field, state);
        defeat = defeatOf({hasLost(armies, Role::Attacker, field.breakingShare),
                           hasLost(armies, Role::Defender, field.breakingShare)},
                          EndReason::Losses);
    }
    return defeat ? std::optional(Verdict{*defeat}) : std::nullopt;
}

} // namespace fyrd::skirmish
