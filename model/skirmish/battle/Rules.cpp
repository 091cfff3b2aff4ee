#include "Rules.h"

#include "model/base/Tr.h"

namespace fyrd::skirmish {

QString Rules::nameOf(Order order) const
{
    switch (order) {
    case Order::Run: return style().run > 1 ? Tr::tr("Run", "an order") : Tr::tr("Move", "an order");
    case Order::Charge: return Tr::tr("Charge");
    case Order::Shoot: return Tr::tr("Shoot");
    case Order::MoveAndShoot: return Tr::tr("Move and Shoot");
    case Order::CloseOrder: return Tr::tr("Close Order");
    case Order::FormUp: return Tr::tr("Form Up");
    case Order::Envelop: return Tr::tr("Envelop");
    case Order::BreakRanks: return Tr::tr("Break Ranks");
    case Order::PutDown: return Tr::tr("Put Down");
    case Order::Stand: break;
    }
    return Tr::tr("Stand", "given no order");
}

} // namespace fyrd::skirmish
