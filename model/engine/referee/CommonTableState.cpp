#include "CommonTableState.h"

#include "model/game/GameSystem.h"

namespace fyrd {

namespace {

/// A prize that the scenario gives no marker gets one, so that the table can say where it is.
ItemId markerOfToken(const CommonRefereedBattle &battle, qsizetype token)
{
    const ItemId &id = battle.field().tokens[token].id;
    return id.isEmpty() ? battle.scenario.unusedId(battle.game.setupOf(battle.scenario).prizeKind) : id;
}

} // namespace

void writeTokens(const CommonRefereedBattle &battle, const TermsState &state, const Armies &armies, Scenario &table)
{
    for (qsizetype i = 0; i < state.tokens.size(); ++i) {
        const Token &token = state.tokens[i];
        const ItemId id = markerOfToken(battle, i);
        if (token.status == Token::Status::Removed) {
            table.markers.removeIf([&](const Marker &marker) { return marker.id == id; });
            continue;
        }
        if (!findById(table.markers, id))
            table.markers << Marker{id, battle.game.setupOf(battle.scenario).prizeKind};
        Marker &marker = *findById(table.markers, id);
        marker.position
            = token.carrier != nobody && isOnTable(token, armies) ? armies[token.carrier].box.centre() : token.place;
        marker.carriedBy = battle.idOf(token.carrier);
        marker.found = battle.field().tokens[i].isPrize && token.status != Token::Status::Unsearched
                       && token.status != Token::Status::Indoors;
        for (const Role side : {Role::Attacker, Role::Defender}) {
            if (!token.hiddenFrom[side])
                marker.revealTo(side);
        }
    }
}

void readTokens(const CommonRefereedBattle &battle, const Scenario &table, TermsState &state)
{
    for (Token &token : state.tokens) {
        if (token.carrier != nobody)
            token.dropAt(token.place);
    }
    for (qsizetype i = 0; i < state.tokens.size(); ++i) {
        Token &token = state.tokens[i];
        const Marker *marker = findById(table.markers, markerOfToken(battle, i));
        if (!marker) {
            if (!battle.field().tokens[i].id.isEmpty() || state.turn > 0)
                token.remove();
            continue;
        }
        for (const Role side : {Role::Attacker, Role::Defender})
            token.hiddenFrom[side] = token.hiddenFrom[side] && !marker->isKnownTo(side);
        const bool isOut = marker->found || !battle.field().tokens[i].isPrize;
        if (isOut)
            token.dropAt(marker->position);
        else if (token.status == Token::Status::Unsearched)
            token.place = marker->position;
        if (const int carrier = battle.indexOf(marker->carriedBy);
            isOut && carrier != nobody && state.tokenOf(carrier) == nobody)
            token.giveTo(carrier);
    }
}

void readRecord(const CommonField &field, const Battle &battle, const RosterUnit &listed, const Unit &unit, int left,
                CommonRecord &record)
{
    record = {.activated = unit.state.activated, .hasBegun = unit.state.notes.numbers.value(hasBegunNote) != 0};
    const bool isYetToDeploy = battle.turn == 0 && !battle.conclusion && listed.room && !listed.arrives;
    if (unit.isDeployed() || isYetToDeploy)
        return;
    record.modelsAway = left;
    record.leftBy = unit.state.notes.leftBy;
    if (!listed.arrives && battle.turn > 0)
        record.leftBy = record.leftBy.value_or(field.edges[listed.side]);
    record.isArriving = record.isAwaited() && listed.arrives && !unit.arrives;
}

} // namespace fyrd
