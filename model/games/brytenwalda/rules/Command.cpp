#include "Command.h"

namespace fyrd::brytenwalda {

bool knowsOrder(const Profile &profile, OrderKind order)
{
    switch (order) {
    case OrderKind::Shieldwall: return profile.has(Talent::Shields);
    case OrderKind::Fire: return profile.range() > 0;
    case OrderKind::MoveAndShoot: return profile.range() > 0 && profile.has(Talent::Cavalry);
    case OrderKind::MoveBack: return profile.has(Talent::Cavalry);
    default: return true;
    }
}

std::optional<Objection> objectionToOrder(const Formation &unit, OrderKind order)
{
    using enum Objection::Reason;
    if (!knowsOrder(unit.profile, order))
        return Objection{Untrained};
    if (isForbidden(unit, order))
        return Objection{isTooBurdened(unit, order) ? Burdened : Forbidden};
    if (unit.fleeing)
        return order == OrderKind::Halt ? std::nullopt : std::optional(Objection{Fleeing});
    if (unit.pinned && moves(order))
        return Objection{Pinned};
    if (unit.shieldwall && (order == OrderKind::March || order == OrderKind::Charge || order == OrderKind::MoveBack))
        return Objection{InShieldwall};
    if (unit.engaged != (order == OrderKind::MoveBack))
        return Objection{unit.engaged ? InMelee : NotInMelee};
    return std::nullopt;
}

const Formation *leaderOf(const Position &position, const Formation &unit)
{
    for (const auto kind : {&HeroCount::chieftains, &HeroCount::warriors, &HeroCount::scholars}) {
        for (const Formation &other : position.units) {
            if (other.heroes.*kind > 0 && other.side == unit.side && other.command == unit.command && other.isOnTable())
                return &other;
        }
    }
    return nullptr;
}

bool isWithinRadius(const Formation &leader, const Formation &unit)
{
    return lengthOf(leader.centre() - unit.centre()) <= commandRadius(unit)
           || leader.box.isWithin(unit.box, commandRadius(unit));
}

std::optional<Objection> objectionToCommand(const Formation *leader, const Formation &unit, bool firstTurn)
{
    if (firstTurn || !leader || unit.bringsOrders || isWithinRadius(*leader, unit))
        return std::nullopt;
    return Objection{Objection::Reason::OutOfCommand, leader->box.gapTo(unit.box), commandRadius(unit)};
}

} // namespace fyrd::brytenwalda
