#include "model/engine/Tokens.h"

namespace fyrd {

bool TokenRules::isOpenTo(const Token &token, Role side) const
{
    return token.isOnGround() && mayTake[side] && (token.status != Token::Status::Indoors || side == Role::Attacker);
}

bool TokenRules::isInReach(const Token &token, Role side, const Box &place) const
{
    return isOpenTo(token, side)
           && (token.status == Token::Status::Indoors ? building->holds(place)
                                                      : place.distanceTo(token.place) <= touch + tolerance);
}

} // namespace fyrd
