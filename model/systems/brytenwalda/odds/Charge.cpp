#include "Charge.h"

#include "Shooting.h"

namespace fyrd::brytenwalda {

Approach playCharge(Melee &melee, const Fighter &attacker, const Fighter &defender, const Charge &charge)
{
    const bool shoots = charge.reaction == Reaction::Shoot || charge.reaction == Reaction::ShootAndFlee;
    const bool stays = charge.reaction == Reaction::Stand || charge.reaction == Reaction::Shoot;
    const Approach approach{.order = charge.orderCheck ? checkOrder(attacker) : QualityCheck{1, attacker.temperance()},
                            .nerve = stays && defender.models < attacker.models
                                         ? checkQuality(defender.profile.quality, false, defender.temperance())
                                         : QualityCheck{1, defender.temperance()}};

    const auto flee = [&](int move, int attackersLeft, double chance) {
        if (charge.distance + move <= attacker.profile.doubleMove())
            melee.end(Ending::DefenderCaught, {attackersLeft, 0}, chance);
        else
            melee.end(Ending::DefenderEscaped, {attackersLeft, defender.models}, chance);
    };

    melee.end(Ending::OrderFailed, {attacker.models, defender.models}, 1 - approach.order.passes);
    flee(defender.profile.doubleMove(), attacker.models, approach.order.passes * (1 - approach.nerve.passes));

    const Distribution shotDown = shoots
                                      ? shoot(defender, attacker, Distribution::certain(-1), charge.shotChecks).losses()
                                      : Distribution::certain(0);
    shotDown.forEach([&](int lost, double shotChance) {
        const double chance = approach.order.passes * approach.nerve.passes * shotChance;
        const int left = attacker.models - lost;
        if (left == 0)
            melee.end(Ending::AttackerDestroyed, {0, defender.models}, chance);
        else if (stays)
            melee.begin({left, defender.models}, chance);
        else
            flee(shoots ? defender.profile.movement : defender.profile.doubleMove(), left, chance);
    });

    // The checks above and the first round share a turn, and so one use of Temperance.
    Melee::Stances stances = melee.stances(Footing::Charging, Footing::Charged);
    stances[0].temperance = approach.order.temperanceLeft;
    stances[1].temperance = approach.nerve.temperanceLeft;
    melee.fightRound(stances);
    return approach;
}

} // namespace fyrd::brytenwalda
