#include "tests/support/Simulation.h"

namespace fyrd::test {

namespace {

struct Side {
    explicit Side(const Band &band)
        : band(band)
        , models(band.models)
        , heroes(int(band.chieftain) + band.warriors + band.scholars)
        , combat((band.veteran ? 3 : 2) + has("ferocity") - has("bows"))
        , defence(band.veteran ? 4 : 3)
        , quality(band.veteran ? 5 : 4)
        , bows(has("bows"))
        , cavalry(has("cavalry"))
        , twoRanks(has("spearmen") || has("pikemen"))
        , brutal(has("brutality"))
        , javelins(has("assault-missiles"))
        , temperate(has("temperance"))
        , mayReroll(temperate)
        , bold(band.bold)
        , favor(band.favor)
    {
    }

    bool has(const char *talent) const { return band.talents.contains(QLatin1String(talent)); }

    bool checkQuality(int modifier, bool freeReroll, Roller &dice)
    {
        if (dice.roll(6) <= quality + modifier)
            return true;
        return ((freeReroll || std::exchange(mayReroll, false)) && dice.roll(6) <= quality + modifier)
               || std::exchange(bold, false);
    }

    int suffer(int checks, int against, Roller &dice)
    {
        const int before = models;
        for (int i = 0; i < checks; ++i)
            models -= models > 0 && dice.roll(6) > against && (!std::exchange(favor, false) || dice.roll(6) > against);
        return before - models;
    }

    int meleeScore(const Side &enemy, int bonus, Roller &dice) const
    {
        const int front = std::min(models, band.front);
        const int contact = std::min(front, std::min(enemy.models, enemy.band.front) + 2);
        const int fighting = contact + (twoRanks ? std::min(models - front, contact) : 0);
        int die = dice.roll(6);
        if (band.scholars > 0 && die <= 3)
            die = dice.roll(6);
        return fighting + combat + bonus + (models > enemy.models) + band.warriors
               + (band.chieftain ? 1 + dice.roll(2) : 0) + die;
    }

    const Band &band;
    int models, heroes, combat, defence, quality;
    bool bows, cavalry, twoRanks, brutal, javelins, temperate, mayReroll, bold, favor;
};

/// Whether the loser is out of the fight: dead, or fled.
bool loseRound(Side &loser, Side &winner, int times, int qualityModifier, Roller &dice)
{
    winner.suffer(winner.models / 2, winner.defence - winner.bows, dice);
    const int lost = loser.suffer(loser.models * times, loser.defence - loser.bows, dice);
    if (loser.models == 0)
        return true;
    if (lost < 2
        || loser.checkQuality(qualityModifier + loser.heroes - 2 * winner.brutal, loser.models > loser.band.front,
                              dice))
        return false;
    if (winner.cavalry == loser.cavalry ? dice.roll(6) <= 3 : winner.cavalry)
        loser.models = 0;
    return true;
}

const char *fight(Side &attacker, Side &defender, Roller &dice)
{
    for (bool first = true;; first = false) {
        const int attack = attacker.meleeScore(defender, first ? 1 + attacker.cavalry : 0, dice);
        const int defence = defender.meleeScore(attacker, 0, dice);
        if (attack > defence && loseRound(defender, attacker, attack / defence, -int(first && attacker.javelins), dice))
            return defender.models == 0 ? "defenderDestroyed" : "defenderRouted";
        if (defence > attack
            && loseRound(attacker, defender, defence / attack, first ? 1 - defender.javelins : 0, dice))
            return attacker.models == 0 ? "attackerDestroyed" : "attackerRouted";
        attacker.mayReroll = attacker.temperate;
        defender.mayReroll = defender.temperate;
    }
}

const char *charge(Side &attacker, Side &defender, bool defenderShoots, Roller &dice)
{
    if (!attacker.band.chieftain && !attacker.checkQuality(0, attacker.heroes > 0, dice))
        return "orderFailed";
    if (defender.models < attacker.models && !defender.checkQuality(0, false, dice)) {
        constexpr int distance = 5;
        if (distance + (defender.cavalry ? 20 : 10) > (attacker.cavalry ? 20 : 10))
            return "defenderEscaped";
        defender.models = 0;
        return "defenderCaught";
    }
    if (defenderShoots) {
        const int shot = defender.models + defender.quality + dice.roll(6) - 1;
        const int cover = attacker.models + attacker.heroes + attacker.quality + dice.roll(6);
        if (shot > cover)
            attacker.suffer(attacker.models * (shot / cover), attacker.defence, dice);
        if (attacker.models == 0)
            return "attackerDestroyed";
    }
    return fight(attacker, defender, dice);
}

} // namespace

QString Band::words(const QString &prefix) const
{
    return QString(" %1.tier=%2 %1.talents=%3 %1.models=%4 %1.front=%5 %1.chieftain=%6 %1.warriors=%7 %1.scholars=%8"
                   " %1.bold=%9 %1.favor=%10")
        .arg(prefix, veteran ? "veteran" : "conscript", talents.join(u','))
        .arg(models)
        .arg(front)
        .arg(chieftain ? "true" : "false")
        .arg(warriors)
        .arg(scholars)
        .arg(bold ? "true" : "false", favor ? "true" : "false");
}

Played playCharge(const Band &attacker, const Band &defender, bool defenderShoots, Roller &dice)
{
    Side chargers(attacker);
    Side target(defender);
    const char *outcome = charge(chargers, target, defenderShoots, dice);
    return {outcome, attacker.models - chargers.models, defender.models - target.models};
}

} // namespace fyrd::test
