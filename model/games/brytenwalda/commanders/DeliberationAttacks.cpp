#include "Deliberation.h"
#include "model/games/brytenwalda/rules/Charging.h"
#include "model/games/brytenwalda/rules/QualityChecks.h"
#include "model/games/brytenwalda/rules/Shots.h"

#include <algorithm>

namespace fyrd::brytenwalda {

namespace {

/// The least gain, in solidus, for which a unit gives up its own activation to join a shot.
constexpr double worthOfLinking = 4;

} // namespace

Deliberation::Prospect Deliberation::ofCharge(int target, const Move &move) const
{
    const Battlefield &field = m_context.field;
    const Formation &foe = m_state.units[target];
    double gain = 0;
    if (foe.engaged) {
        gain = m_context.gainOfCharge(m_unit, target);
    } else if (foe.fleeing) {
        gain = worthOf(foe) * (chargeReaches(m_self, move.length + flightFromCharge(foe, Reaction::Flee)) ? 0.6 : 0.15);
    } else {
        const ChargeContact contact = contactOf(field.ground, m_self, foe, move, [&](const Box &place) {
            return field.effects.isEmpty() ? m_self.effects : field.effectsOn(m_state, m_unit, place);
        });
        gain = m_context.evaluator.charge({m_unit, contact.charger, contact.chargersVantage},
                                          {target, foe, contact.targetsVantage});
    }
    gain = std::clamp(gain / gainUnit, -4.0, 4.0);

    Prospect prospect = ofStanding({.place = move.to, .moved = true, .opponent = target, .meleeBalance = gain});
    prospect.target = target;
    prospect.order.set(OfOrder::Charges, 1);
    prospect.order.set(OfOrder::Links, foe.engaged);
    prospect.order.set(foe.engaged ? OfOrder::JoinGain : OfOrder::ChargeGain, gain);
    prospect.order.set(OfOrder::TargetBounty, m_context.bountyOn(target));
    return prospect;
}

Deliberation::Prospect Deliberation::ofShot(int target, double gain, bool keepsOrder) const
{
    Prospect prospect = keepsOrder && m_state.records[m_unit].isHalted() && m_assignment.kind == Assignment::Kind::Work
                            ? ofStanding({.place = m_self.box, .shieldwall = m_self.shieldwall, .halted = true})
                            : m_staying;
    prospect.target = target;
    prospect.order.set(OfOrder::Shoots, 1);
    prospect.order.set(OfOrder::ShotGain, 2 * gain / gainUnit);
    // A shot stops its target only if it hurts.
    prospect.order.set(OfOrder::TargetBounty,
                       m_context.bountyOn(target) * std::min(1.0, 2 * gain / worthOf(m_state.units[target])));
    return prospect;
}

void Deliberation::weighAttacks()
{
    for (const int target : m_isContested ? m_surroundings.foes().near() : SmallList<int, laneCount>()) {
        const Formation &foe = m_state.units[target];
        if (canCharge(m_position, m_self, foe))
            offer({.unit = m_unit, .order = OrderKind::Charge, .target = target},
                  ofCharge(target, chargeMove(m_position, m_self, foe)));
        if (canShoot(m_position, m_self, foe))
            weighShotAt(target);
    }
}

void Deliberation::weighShotAt(int target)
{
    Action shot{.unit = m_unit, .order = OrderKind::Fire, .target = target};
    double gain = m_context.gainOfShot(m_unit, target);
    if (gain / gainUnit > m_bestShot)
        std::tie(m_bestShot, m_bestTarget) = std::pair(gain / gainUnit, target);
    if (gain > 0)
        offer(shot, ofShot(target, gain, false));

    int joined = 0;
    for (int other = 0; other < m_state.count(); ++other) {
        const Formation &supporter = m_state.units[other];
        if (!supporter.shoots() || !supporter.box.mayBeWithin(m_state.units[target].box, supporter.profile.range())
            || !maySupport(m_context.field, m_state, other, m_unit, target))
            continue;
        const double added = passChance(linkCheck(supporter).quality)
                             * (m_context.gainOfShot(m_unit, target, joined + supporter.models)
                                - m_context.gainOfShot(m_unit, target, joined));
        if (const double profit = added - m_context.gainOfShot(other, target); profit > worthOfLinking) {
            shot.supporters << other;
            joined += supporter.models;
            gain += profit;
        }
    }
    if (joined > 0) {
        Prospect prospect = ofShot(target, gain, false);
        prospect.order.set(OfOrder::Links, double(shot.supporters.size()));
        offer(shot, prospect);
    }
}

} // namespace fyrd::brytenwalda
