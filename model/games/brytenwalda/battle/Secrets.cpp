#include "Secrets.h"

namespace fyrd::brytenwalda {

bool hasSecrets(const Battlefield &field)
{
    return std::ranges::any_of(field.roster, &RosterUnit::isSecret)
           || std::ranges::any_of(field.opening.tokens,
                                  [](const Token &token) { return token.hiddenFrom != ByRole<bool>(); });
}

BattleState asKnownTo(Role side, const Battlefield &field, BattleState state)
{
    for (Token &token : state.tokens) {
        const int carrier = token.carrier;
        const bool isWithSecretReserve = carrier != nobody && field.roster[carrier].side != side
                                         && field.roster[carrier].isSecret && state.records[carrier].isAwaited();
        if (!token.hiddenFrom[side] && !isWithSecretReserve)
            continue;
        token = {.status = Token::Status::Removed};
        if (carrier != nobody)
            state.units[carrier].applyEffects(field.effectsOn(state, carrier, state.units[carrier].box));
    }
    for (int unit = 0; unit < state.count(); ++unit) {
        const RosterUnit &listed = field.roster[unit];
        if (listed.side == side || !listed.isSecret || !state.records[unit].isAwaited())
            continue;
        state.units[unit] = {};
        state.units[unit].side = listed.side;
        state.records[unit] = {.isUnknown = true};
    }
    return state;
}

void revealTokens(Play &play, int unit, const Ray &path)
{
    const Formation &self = play.state.units[unit];
    for (int index = 0; index < play.state.tokens.size(); ++index) {
        Token &token = play.state.tokens[index];
        if (!token.hiddenFrom[self.side] || !play.state.isOnTable(token))
            continue;
        const QPointF place = play.state.placeOf(token);
        const QPointF nearest = path.at(std::clamp(dot(place - path.from, path.direction), 0.0, path.length));
        if (self.box.movedTo(nearest).distanceTo(place) > sightingRange + tolerance)
            continue;
        token.hiddenFrom[self.side] = false;
        play.tell(event::Achieved{unit, event::Achieved::Deed::Sighted, index});
    }
}

void revealTokens(Play &play)
{
    for (int unit = 0; !play.state.tokens.isEmpty() && unit < play.state.count(); ++unit) {
        if (play.state.units[unit].isOnTable())
            revealTokens(play, unit, {play.state.units[unit].centre()});
    }
}

} // namespace fyrd::brytenwalda
