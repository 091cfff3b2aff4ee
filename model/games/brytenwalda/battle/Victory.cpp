#include "Victory.h"

#include "Goals.h"
#include "model/table/Costs.h"

namespace fyrd::brytenwalda {

namespace {

ByRole<Score> scoresOf(const Battlefield &field, const BattleState &state)
{
    ByRole<Score> scores{{.routed = true}, {.routed = true}};
    for (int index = 0; index < state.count(); ++index) {
        const Formation &unit = state.units[index];
        if ((unit.isOnTable() && !unit.fleeing) || state.records[index].modelsAway > 0)
            scores[unit.side].routed = false;
    }
    // This is asked after every activation, and most battles agree on no share.
    if (field.breakingShare == 0)
        return scores;
    const ByRole<int> cost = field.worth(state);
    const ByRole<int> lost = lossesOf(field, state);
    for (const Role side : {Role::Attacker, Role::Defender})
        scores[side] = {cost[side], lost[side], scores[side].routed};
    return scores;
}

/// The first token is the relic on a 5 or 6, and a later one on a 4 too. The last always is.
void search(Play &play, int unit, Token &token)
{
    auto &tokens = play.state.tokens;
    const auto unsearched = std::ranges::count(tokens, Token::Status::Unsearched, &Token::status);
    const int needed = unsearched == tokens.size() ? 5 : 4;
    const bool found = unsearched == 1 || play.roll({DiceRequest::For::Search, unit, needed}) >= needed;
    for (Token &each : tokens) {
        if (found || &each == &token)
            each.remove();
    }
    if (found)
        token.giveTo(unit);
    play.tell(event::Achieved{unit, found ? event::Achieved::Deed::FoundRelic : event::Achieved::Deed::FoundNothing,
                              int(&token - tokens.data())});
}

} // namespace

ByRole<int> lossesOf(const Battlefield &field, const BattleState &state)
{
    ByRole<int> lost;
    for (int i = 0; i < state.count(); ++i) {
        const RosterUnit &unit = field.roster[i];
        if (!state.records[i].isUnknown)
            lost[unit.side] += unit.priceWith(unit.models) - unit.priceWith(state.modelsLeft(i));
    }
    return lost;
}

bool touchesObjective(const Battlefield &field, const Box &place)
{
    return field.objective().area.isWithin(place, touchingGap);
}

bool isPlunderingParty(const Battlefield &field, const Formation &unit)
{
    return unit.side == Role::Attacker && unit.models >= plunderingParty && touchesObjective(field, unit.box);
}

bool touchesOwnEdge(const Battlefield &field, const Formation &unit)
{
    return touchesEdge(field.ground, unit.box, field.edges[unit.side]);
}

bool holdsBridgehead(const Battlefield &field, const Position &position, const Formation &unit)
{
    const Patch &objective = field.objective();
    if (unit.side != Role::Attacker || !unit.isOnTable() || unit.fleeing)
        return false;
    if (!objective.isHill)
        return touchesObjective(field, unit.box);
    const auto fromCentre = [&](const Formation &each) { return lengthOf(each.centre() - objective.centre); };
    return objective.area.contains(unit.centre()) && std::ranges::none_of(position.units, [&](const Formation &other) {
               return other.isEnemyOf(unit) && !other.fleeing && fromCentre(other) <= fromCentre(unit);
           });
}

bool canTake(const Battlefield &field, const Formation &unit, const Token &token)
{
    if (!unit.isOnTable() || unit.engaged || unit.fleeing)
        return false;
    switch (token.status) {
    case Token::Status::Unsearched:
    case Token::Status::Loose: return unit.box.distanceTo(token.place) <= touchingGap + tolerance;
    case Token::Status::Indoors: return unit.side == Role::Attacker && touchesObjective(field, unit.box);
    case Token::Status::Carried:
    case Token::Status::Removed: break;
    }
    return false;
}

void takeTokens(Play &play)
{
    for (const int unit : std::as_const(play.justSpent)) {
        for (Token &token : play.state.tokens) {
            if (!canTake(play.field, play.state.units[unit], token))
                continue;
            if (token.status == Token::Status::Unsearched) {
                search(play, unit, token);
            } else {
                token.giveTo(unit);
                play.tell(event::Achieved{unit, event::Achieved::Deed::Took, int(&token - play.state.tokens.data())});
            }
            play.readEffects(unit);
        }
    }
    play.justSpent.clear();
}

bool countPlundering(Play &play)
{
    bool isDone = false;
    for (int unit = 0; unit < play.state.count(); ++unit) {
        UnitRecord &record = play.state.records[unit];
        const bool counts = record.beganAtObjective && !record.fought && record.isHalted()
                            && isPlunderingParty(play.field, play.state.units[unit]);
        const bool isNew = counts && !std::exchange(record.plunderCounted, true);
        record.turnsPlundering = counts ? record.turnsPlundering + (isNew ? 1 : 0) : 0;
        if (isNew)
            play.tell(event::Achieved{unit, event::Achieved::Deed::Plundered});
        isDone = isDone || record.turnsPlundering >= turnsToPlunder;
    }
    return isDone;
}

bool isHollowRout(const Battlefield &field, const BattleState &state)
{
    if (field.objectiveKind != ObjectiveKind::Plunder || field.hasGoals)
        return false;
    const ByRole<Score> scores = scoresOf(field, state);
    return scores.defender.routed && !scores.attacker.routed
           && std::ranges::none_of(state.units, [&](const Formation &unit) {
                  return unit.side == Role::Attacker && !unit.fleeing
                         && state.modelsLeft(state.indexOf(&unit)) >= plunderingParty;
              });
}

std::optional<Conclusion> conclusionNow(const Battlefield &field, const BattleState &state)
{
    if (const auto won = conclusionByGoals(field, state))
        return won;
    const std::optional<Conclusion> defeat = defeatOf(scoresOf(field, state), field.breakingShare);
    if (defeat && defeat->reason == EndReason::Rout)
        return isHollowRout(field, state) ? Conclusion{std::nullopt, EndReason::Rout} : *defeat;
    if (const int carrier = state.carrier();
        carrier != nobody && !field.hasGoals && touchesOwnEdge(field, state.units[carrier]))
        return Conclusion{state.units[carrier].side, EndReason::Objective};
    return defeat;
}

Conclusion conclusionOnTime(const Battlefield &field, const BattleState &state)
{
    if (field.hasGoals)
        return verdictOnGoals(field, state);
    if (field.objectiveKind == ObjectiveKind::Plunder) {
        const bool isContested = std::ranges::any_of(
            state.units, [&](const Formation &unit) { return unit.engaged && isPlunderingParty(field, unit); });
        return {isContested ? std::nullopt : std::optional(Role::Defender), EndReason::Time};
    }
    if (field.objectiveKind == ObjectiveKind::Bridgehead) {
        const bool isHeld = std::ranges::any_of(
            state.units, [&](const Formation &unit) { return holdsBridgehead(field, field.positionOf(state), unit); });
        return {isHeld ? Role::Attacker : Role::Defender, EndReason::Objective};
    }
    if (const int carrier = state.carrier(); carrier != nobody)
        return {state.units[carrier].side, EndReason::Time};
    const ByRole<int> lost = lossesOf(field, state);
    return *defeatOf({lost.attacker >= lost.defender, lost.defender >= lost.attacker}, EndReason::Time);
}

} // namespace fyrd::brytenwalda
