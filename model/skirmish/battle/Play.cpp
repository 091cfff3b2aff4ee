#include "Play.h"

#include "model/engine/play/Secrets.h"

namespace fyrd::skirmish {

void Play::move(int unit, QPointF to, MoveKind how, int target)
{
    Formation &self = state.units[unit];
    const Ray path = Ray::between(self.centre(), to);
    if (path.length == 0)
        return;
    self.box = self.box.movedTo(to);
    readEffects(unit);
    tell(event::Moved{unit, how, path.length, target});
    if (!state.tokens.isEmpty())
        revealTokens(*this, unit, path);
}

void Play::wound(int unit, int wounds, event::Lost::To cause, int striker)
{
    Formation &self = state.units[unit];
    const int lost = std::min(wounds, self.wounds);
    const int before = self.models;
    if (lost > 0) {
        self.setWounds(self.wounds - lost);
        readEffects(unit);
    }
    if (!self.isOnTable()) {
        self.shaken = false;
        self.stance = Stance::Loose;
    }
    tell(event::Lost{unit, cause, lost, before - self.models, striker});
    if (!self.isOnTable())
        dropToken(unit);
}

void Play::shake(int unit)
{
    Formation &self = state.units[unit];
    self.stance = Stance::Loose;
    if (!std::exchange(self.shaken, true))
        tell(event::Became{unit, event::Became::Now::Shaken});
}

bool Play::retreat(int unit, QPointF danger, int striker)
{
    const Formation &self = state.units[unit];
    shake(unit);
    dropToken(unit);
    const QPointF heading = Ray::between(danger, self.centre()).direction;
    const Retreat retreat = retreatOf(position(), self, heading);
    // A unit routs even if something stands where it reaches the edge, and is then never seen in that place.
    if (const QPointF end = self.centre() + retreat.length * heading;
        !retreat.reachesEdge || isLegalPlace(position(), self, self.box.movedTo(end)))
        move(unit, end, MoveKind::Retreat);
    if (retreat.reachesEdge)
        wound(unit, self.wounds, event::Lost::To::Edge, striker);
    return retreat.isBlocked;
}

void Play::goBack(int unit, QPointF start)
{
    move(unit, placeAfterCharge(position(), state.units[unit], start), MoveKind::MoveBack);
}

} // namespace fyrd::skirmish
