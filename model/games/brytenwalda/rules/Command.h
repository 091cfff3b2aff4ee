#pragma once

#include "Objection.h"
#include "Position.h"

namespace fyrd::brytenwalda {

enum class OrderKind { Forward, March, Charge, Halt, Shieldwall, Fire, MoveAndShoot, MoveBack };
/// Each id is also that of the order's article.
inline constexpr EnumIds<OrderKind, 8> orderIds{
    {"forward", "march-on", "charge", "halt", "shieldwall", "fire", "move-and-shoot", "move-back"}};

/// The conditions that a counted battle records.
enum class ConditionKind { Shieldwall, Pinned, Fleeing };
inline constexpr EnumIds<ConditionKind, 3> conditionIds{{"shieldwall", "pinned", "fleeing"}};

/// The campaign skills that act in a battle.
enum class WarSkill { Favor, Pathfinders, Raiders, Bold, Elite, Relentless, BattleStandard };
inline constexpr EnumIds<WarSkill, 7> warSkillIds{
    {"favor-of-the-gods", "pathfinders", "raiders", "bold", "elite", "relentless", "battle-standard"}};

constexpr bool moves(OrderKind order)
{
    return order != OrderKind::Halt && order != OrderKind::Shieldwall && order != OrderKind::Fire;
}

constexpr unsigned bitOf(OrderKind order)
{
    return 1U << unsigned(order);
}
/// Whether what the unit carries is too slow for \a order.
inline bool isTooBurdened(const Combatant &unit, OrderKind order)
{
    return (order == OrderKind::March || order == OrderKind::Charge) && unit.effects.isBurdened();
}

/// Whether the scenario's effects, or a token, forbid \a order.
inline bool isForbidden(const Combatant &unit, OrderKind order)
{
    return (unit.effects.forbidden & bitOf(order)) != 0 || isTooBurdened(unit, order);
}

/// Whether such troops can ever be given \a order.
bool knowsOrder(const Profile &profile, OrderKind order);
/// Why the state that \a unit is in forbids \a order.
std::optional<Objection> objectionToOrder(const Formation &unit, OrderKind order);

/// In centimetres.
inline double commandRadius(const Formation &unit)
{
    return unit.underStandard ? 45 : 30;
}
bool isWithinRadius(const Formation &leader, const Formation &unit);
/// In the command of \a unit: the chieftain's unit; or else the first with a warrior, or else a scholar; or null.
const Formation *leaderOf(const Position &position, const Formation &unit);
/// Why \a unit can be given no new order. Without a \a leader, orders reach any distance.
std::optional<Objection> objectionToCommand(const Formation *leader, const Formation &unit, bool firstTurn);

} // namespace fyrd::brytenwalda
