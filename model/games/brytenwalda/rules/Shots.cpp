#include "Shots.h"

#include "Command.h"
#include "Sight.h"

namespace fyrd::brytenwalda {

std::optional<Objection> objectionToShot(const Position &position, const Formation &shooter, const Formation &target)
{
    using enum Objection::Reason;
    if (const auto unable = objectionToOrder(shooter, OrderKind::Fire))
        return unable;
    if (!shooter.box.isWithin(target.box, shooter.profile.range()))
        return Objection{OutOfRange, shooter.box.gapTo(target.box), shooter.profile.range()};
    if (const auto unseen = objectionToDistance(shooter, target))
        return unseen;
    if (target.engaged)
        return Objection{TargetInMelee};
    if (!sees(position, shooter, target))
        return Objection{Unseen};
    return std::nullopt;
}

const Formation *nearestTarget(const Position &position, const Formation &shooter)
{
    if (objectionToOrder(shooter, OrderKind::Fire))
        return nullptr;
    return position.nearestEnemy(shooter, shooter.profile.range(),
                                 [&](const Formation &target) { return !objectionToShot(position, shooter, target); });
}

} // namespace fyrd::brytenwalda
