#include "Victory.h"

#include "Goals.h"
#include "model/table/Costs.h"

namespace fyrd::brytenwalda {

namespace {

/// Whichever side is not \a beaten wins.
std::optional<Conclusion> defeatOf(ByRole<bool> beaten, EndReason reason)
{
    if (beaten.attacker == beaten.defender)
        return beaten.attacker ? std::optional(Conclusion{std::nullopt, reason}) : std::nullopt;
    return Conclusion{beaten.attacker ? Role::Defender : Role::Attacker, reason};
}

ByRole<bool> brokenByLosses(const Battlefield &field, const BattleState &state)
{
    const ByRole<int> cost = field.worth();
    const ByRole<int> lost = lossesOf(field, state);
    return {hasLostShare(lost.attacker, cost.attacker, field.breakingShare),
            hasLostShare(lost.defender, cost.defender, field.breakingShare)};
}

/// The first token is the relic on a 5 or 6, and a later one on a 4 too. The last always is.
void search(Play &play, int unit, Token &token)
{
    auto &tokens = play.state.tokens;
    const auto unsearched = std::ranges::count(tokens, Token::Status::Unsearched, &Token::status);
    const int needed = unsearched == tokens.size() ? 5 : 4;
    const bool found = unsearched == 1 || play.roll({Throw::For::Search, unit, needed}) >= needed;
    for (Token &each : tokens) {
        if (found || &each == &token)
            each.status = Token::Status::Removed;
    }
    if (found)
        token = {Token::Status::Carried, token.place, unit};
    play.tell(event::Achieved{unit, found ? event::Achieved::Deed::FoundRelic : event::Achieved::Deed::FoundNothing});
}

} // namespace

ByRole<int> lossesOf(const Battlefield &field, const BattleState &state)
{
    ByRole<int> lost;
    for (int i = 0; i < state.count(); ++i) {
        const Enlisted &unit = field.roll[i];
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
                token = {Token::Status::Carried, token.place, unit};
                play.tell(event::Achieved{unit, event::Achieved::Deed::Took});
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
        Record &record = play.state.records[unit];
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

std::optional<Conclusion> conclusionNow(const Battlefield &field, const BattleState &state)
{
    if (const auto won = conclusionByGoals(field, state))
        return won;
    ByRole<bool> routed{true, true};
    for (int index = 0; index < state.count(); ++index) {
        const Formation &unit = state.units[index];
        if ((unit.isOnTable() && !unit.fleeing) || state.records[index].modelsAway > 0)
            routed[unit.side] = false;
    }
    if (const auto rout = defeatOf(routed, EndReason::Rout))
        return rout;
    if (const int carrier = state.carrier();
        carrier != nobody && !field.hasGoals && touchesOwnEdge(field, state.units[carrier]))
        return Conclusion{state.units[carrier].side, EndReason::Objective};
    return field.breakingShare > 0 ? defeatOf(brokenByLosses(field, state), EndReason::Losses) : std::nullopt;
}

Conclusion conclusionOnTime(const Battlefield &field, const BattleState &state)
{
    if (field.hasGoals)
        return verdictOnGoals(field, state);
    if (field.aim == Aim::Plunder) {
        const bool isContested = std::ranges::any_of(
            state.units, [&](const Formation &unit) { return unit.engaged && isPlunderingParty(field, unit); });
        return {isContested ? std::nullopt : std::optional(Role::Defender), EndReason::Time};
    }
    if (field.aim == Aim::Bridgehead) {
        const bool isHeld = std::ranges::any_of(
            state.units, [&](const Formation &unit) { return holdsBridgehead(field, field.positionOf(state), unit); });
        return {isHeld ? Role::Attacker : Role::Defender, EndReason::Objective};
    }
    const ByRole<int> lost = lossesOf(field, state);
    return *defeatOf({lost.attacker >= lost.defender, lost.defender >= lost.attacker}, EndReason::Time);
}

} // namespace fyrd::brytenwalda
