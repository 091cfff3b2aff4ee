#pragma once

#include "model/game/PlayRecipe.h"

namespace fyrd::skirmish {

/// An effect may forbid those that come before BreakRanks.
enum class Order { Run, Charge, Shoot, MoveAndShoot, CloseOrder, FormUp, Envelop, BreakRanks, PutDown, Stand };
inline constexpr EnumIds<Order, 10> orderIds{{"run", "charge", "shoot", "move-and-shoot", "close-order", "form-up",
                                              "envelop", "break-ranks", "put-down", "stand"}};

constexpr bool shoots(Order order)
{
    return order == Order::Shoot || order == Order::MoveAndShoot;
}
constexpr bool charges(Order order)
{
    return order == Order::Charge || order == Order::Envelop;
}
constexpr bool moves(Order order)
{
    return order == Order::Run || order == Order::MoveAndShoot;
}

/// All that the engine needs to know of a game, apart from its dice.
struct Style : Skeleton {
    double unit = 1; ///< The centimetres in the game's unit of length.
    bool hasMelee = true;
    bool shotsHeedDistance = true; ///< Otherwise one shot's odds serve at every distance.
    bool chargesHeedDistance = true;
    bool difficultGivesCover = true;
    bool obstaclesStop = false; ///< Defensible terrain stops a move that comes to it.
    double depthOfWoods = 0; ///< If not 0, sight reaches so far into difficult ground that blocks it.
};

} // namespace fyrd::skirmish
