#include "Duel.h"

#include "model/base/Numbers.h"
#include "model/base/Tr.h"

#include <cmath>

namespace fyrd::medieval {

namespace {

/// One side of a duel, as it stands against the other.
struct Stand {
    const Duellist &own;
    const Duellist &enemy;

    bool ridesDown() const { return own.charges && own.mounted && !enemy.mounted; }
    int attacks() const { return own.values.attacks + int(ridesDown()) + own.support; }
    int dice() const { return attacks() * (own.shielding ? 2 : 1); }
    int score(int die) const { return own.twoHanded ? std::max(1, die - 1) : die; }
    int strikes() const { return own.shielding ? 0 : attacks() * (enemy.trapped || ridesDown() ? 2 : 1); }
    double wounds() const
    {
        return woundChance(own.values.strength, enemy.values.defence,
                           int(own.twoHanded || (own.lance && own.mounted && own.charges)));
    }
    double highestIs(int die) const { return std::pow(die / 6.0, dice()) - std::pow((die - 1) / 6.0, dice()); }

    double slays() const
    {
        const Distribution dealt = Distribution::successes(strikes(), wounds(), strikes());
        double chance = 0;
        Distribution::successes(enemy.values.fate, 0.5, enemy.values.fate).forEach([&](int saved, double each) {
            chance += each * dealt.atLeast(enemy.values.wounds + saved);
        });
        return chance;
    }
};

/// The first side's chance of winning from these highest dice, with the banners that are still to be used.
double winChance(const std::array<Stand, 2> &sides, std::array<int, 2> highest, std::array<bool, 2> banners)
{
    const auto standing = [&](int i) { return std::pair(sides[i].score(highest[i]), sides[i].own.values.fight); };
    if (standing(0) == standing(1))
        return 0.5;
    const int loser = standing(0) < standing(1) ? 0 : 1;
    if (!std::exchange(banners[loser], false))
        return loser;
    double chance = 0;
    const int before = highest[loser];
    for (int die = 1; die <= 6; ++die) {
        highest[loser] = std::max(before, die); // if his only die falls, he loses all the same
        chance += winChance(sides, highest, banners) / 6;
    }
    return chance;
}

Working explain(const Stand &side, double wins)
{
    return {side.own.name,
            {{Tr::tr("Duel dice"), QString::number(side.dice()) + (side.own.twoHanded ? Tr::tr(", at −1") : QString()),
              "duel"},
             {Tr::tr("Fight, for ties"), QString::number(side.own.values.fight), "duel"},
             {Tr::tr("Wins the duel"), formatChance(wins), side.own.banner ? "banners" : "duel"},
             {Tr::tr("Strikes"), QString::number(side.strikes()), side.ridesDown() ? "cavalry" : "duel"},
             {Tr::tr("Each wounds Defence %1").arg(side.enemy.values.defence), formatChance(side.wounds()), "wounding"},
             {Tr::tr("Having won, slays"), formatChance(side.slays()), "fate"}}};
}

} // namespace

double woundChance(int strength, int defence, int bonus)
{
    const auto reaches = [bonus](int needed) { return (7 - needed + bonus) / 6.0; };
    const int gap = defence - strength;
    if (gap >= 8)
        return 0;
    if (gap >= 5)
        return reaches(6) * reaches(gap - 1);
    return reaches(gap <= -2 ? 3 : 4 + (gap + 1) / 2);
}

Answer solveDuel(const Duellist &attacker, const Duellist &defender)
{
    for (const Duellist *each : {&attacker, &defender}) {
        if (int(each->lance) + int(each->twoHanded) + int(each->shielding) > 1)
            return refuse(
                Tr::tr("%1: a model uses only one of a lance, a two-handed weapon and shielding.").arg(each->name),
                "cavalry");
        if (each->support > 0 && (each->twoHanded || each->shielding || each->mounted))
            return refuse(Tr::tr("%1: nobody can support a rider, a two-handed weapon or a model that is shielding.")
                              .arg(each->name),
                          "support");
    }
    const std::array sides{Stand{attacker, defender}, Stand{defender, attacker}};
    double wins = 0;
    for (int first = 1; first <= 6; ++first) {
        for (int second = 1; second <= 6; ++second)
            wins += sides[0].highestIs(first) * sides[1].highestIs(second)
                    * winChance(sides, {first, second}, {attacker.banner, defender.banner});
    }
    Odds odds{
        .outcomes
        = {{"defenderSlain", Tr::tr("Defender slain"), Fortune::Triumph, wins * sides[0].slays()},
           {"attackerWins", Tr::tr("Attacker wins, defender lives"), Fortune::Success, wins * (1 - sides[0].slays())},
           {"defenderWins", Tr::tr("Defender wins, attacker lives"), Fortune::Setback,
            (1 - wins) * (1 - sides[1].slays())},
           {"attackerSlain", Tr::tr("Attacker slain"), Fortune::Disaster, (1 - wins) * sides[1].slays()}},
        .working = {explain(sides[0], wins), explain(sides[1], 1 - wins)}};
    odds.summary = Tr::tr("The attacker wins %1 of duels, slays in %2 and is slain in %3. Might is left out.")
                       .arg(formatChance(wins), formatChance(odds.chanceOf("defenderSlain")),
                            formatChance(odds.chanceOf("attackerSlain")));
    return odds;
}

} // namespace fyrd::medieval
