#include "Party.h"

namespace fyrd::coasts {

Distribution twoDice()
{
    return Distribution::dice(2, 6);
}

Distribution hitsOf(int dice, int toHit, bool cover)
{
    const double chance = (7 - toHit) / 6.0;
    return Distribution::successes(dice, cover ? chance * chance : chance, dice);
}

Distribution defendersHits(const Party &defender, const Party &attacker, int groups)
{
    const double meets = defender.mayMeetHalfway() ? twoDice().atLeast(reactionTest) : 0;
    Distribution hits;
    hits.add(hitsOn(attacker, groups * defender.dice(), defender.inMelee(defender.group.defend)), 1 - meets);
    hits.add(hitsOn(attacker, groups * defender.dice(), defender.inMelee(defender.group.attack)), meets);
    return hits;
}

Suffering suffer(const Party &party, const Distribution &hits)
{
    const Distribution dice = twoDice();
    Suffering result;
    const auto add = [&](Fate fate, int lost, double chance) {
        result.add(fate, lost, chance);
        result.meanWithRouts += chance * (fate == Routed ? party.strength : lost);
    };
    hits.forEach([&](int count, double chance) {
        const int lost = party.lossFrom(count);
        if (lost == 0 || lost == party.strength)
            return add(lost == 0 ? Holds : Routed, lost, chance);
        dice.forEach([&](int roll, double rolled) {
            const Fate fate = party.fateOn(roll + party.resolveModifier(lost));
            const int inAll = lost + int(fate == Retreats && party.shaken);
            add(inAll == party.strength ? Routed : fate, inAll, chance * rolled);
        });
    });
    return result;
}

} // namespace fyrd::coasts
