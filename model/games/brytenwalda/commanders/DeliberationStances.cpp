#include "Deliberation.h"
#include "model/games/brytenwalda/rules/Round.h"

namespace fyrd::brytenwalda {

namespace {

/// How many of the unit's models would fight on this \a front, against an enemy of the same frontage.
int fightingWith(Combatant unit, int front)
{
    unit.front = front;
    const Participant participant{&unit, unit.models};
    return fightingModels(participant, {&participant, 1});
}

} // namespace

void Deliberation::weighShieldwall()
{
    if (!isInDanger(m_staying.place) || m_self.shieldwall || !knowsOrder(m_self.profile, OrderKind::Shieldwall))
        return;
    Prospect prospect = ofStanding({.place = m_self.box, .shieldwall = true});
    prospect.order.set(OfOrder::FormsWall, 1);
    offer({m_unit, OrderKind::Shieldwall}, prospect);
}

void Deliberation::weighHalt()
{
    const bool couldStartWork = m_assignment.kind == Assignment::Kind::Work && m_staying.order[OfOrder::IsAtPlace] > 0
                                && !m_state.records[m_unit].isHalted();
    // A unit that broke its shieldwall only to stay in danger would form it again next turn.
    const bool couldBreakWall = m_self.shieldwall && (!isInDanger(m_staying.place) || hasSomewhereToGo());
    if (!couldStartWork && !couldBreakWall)
        return;
    Prospect prospect = ofStanding({.place = m_self.box, .halted = true, .isIdle = true});
    prospect.order.set(OfOrder::Reforms, 1);
    // Away from the enemy, a shieldwall only slows a unit down.
    prospect.order.set(OfOrder::AddedFighters, m_self.shieldwall && !m_isContested ? 40 : 0);
    offer(haltOnTheSpot(m_state, m_unit), prospect);
    // Not even a newcomer stands idle where an order to halt would start the work.
    if (couldStartWork && m_context.field.goals[m_assignment.goal].turnsSettled > 0
        && !isForbidden(m_self, OrderKind::Halt))
        m_chooser->withdraw(standing);
}

void Deliberation::weighWiderFront()
{
    const int added = m_self.front < maxFront ? fightingWith(m_self, maxFront) - fightingWith(m_self, m_self.front) : 0;
    // A unit that has just halted chose its front then, perhaps to get through a gap.
    if (m_state.records[m_unit].isHalted() || m_self.pinned || added <= 0 || m_self.profile.has(Talent::Bows)
        || m_assignment.placeInFile > 0 || m_assignment.way.narrowsAfter(m_self.centre()))
        return;
    if (const std::optional<Box> place = reformed(m_position, m_self, m_self.box.ahead(), maxFront)) {
        Prospect prospect = ofStanding({.place = *place, .halted = true, .isIdle = true});
        prospect.order.set(OfOrder::Reforms, 1);
        prospect.order.set(OfOrder::AddedFighters, added);
        offer({.unit = m_unit, .order = OrderKind::Halt, .heading = place->ahead(), .front = maxFront}, prospect);
    }
}

} // namespace fyrd::brytenwalda
