#include "Duel.h"

#include "model/base/Numbers.h"
#include "model/base/Tr.h"

#include <cmath>
#include <map>

namespace fyrd::medieval {

namespace {

/// The chances of a duel's four endings, by side: that he wins, and that he wins and slays.
struct Endings {
    std::array<double, 2> wins{};
    std::array<double, 2> slays{};

    void add(const Endings &other, double weight)
    {
        for (const int side : {0, 1}) {
            wins[side] += weight * other.wins[side];
            slays[side] += weight * other.slays[side];
        }
    }
    /// A win counts 1 and a slaying 2, and the enemy's count against.
    double worthTo(int side) const { return wins[side] + slays[side] - wins[1 - side] - slays[1 - side]; }
};

class DuelSolver {
public:
    explicit DuelSolver(const std::array<Stand, 2> &sides)
        : m_sides(sides)
    {
    }

    Endings solve()
    {
        const auto highestIs = [this](int side, int die) {
            return std::pow(die / 6.0, m_sides[side].dice()) - std::pow((die - 1) / 6.0, m_sides[side].dice());
        };
        Endings endings;
        for (int first = 1; first <= 6; ++first) {
            for (int second = 1; second <= 6; ++second)
                endings.add(afterBanners({first, second}, {m_sides[0].own.banner, m_sides[1].own.banner}),
                            highestIs(0, first) * highestIs(1, second));
        }
        return endings;
    }

private:
    using Pair = std::array<int, 2>;

    /// Empty if the sides must roll off.
    std::optional<int> loserWith(Pair highest) const
    {
        const auto order = m_sides[0].standingWith(highest[0]) <=> m_sides[1].standingWith(highest[1]);
        return order == 0 ? std::nullopt : std::optional(order < 0 ? 0 : 1);
    }

    Endings afterBanners(Pair highest, std::array<bool, 2> banners)
    {
        const std::optional<int> loser = loserWith(highest);
        if (!loser || !std::exchange(banners[*loser], false))
            return bid(highest, {m_sides[0].own.values.might, m_sides[1].own.values.might}, 0, false);
        const int kept = m_sides[*loser].dice() > 1 ? highest[*loser] : 1;
        Endings endings;
        for (int die = 1; die <= 6; ++die) {
            highest[*loser] = std::max(kept, die);
            endings.add(afterBanners(highest, banners), 1.0 / 6);
        }
        return endings;
    }

    /// The \a bidder raises his die with a point of Might, or passes. The duel is settled when both pass in a row.
    Endings bid(Pair highest, Pair might, int bidder, bool hasOtherPassed)
    {
        const auto key = std::tuple(highest, might, bidder, hasOtherPassed);
        if (const auto known = m_bids.find(key); known != m_bids.end())
            return known->second;
        Endings best = hasOtherPassed ? settle(highest, might) : bid(highest, might, 1 - bidder, true);
        if (might[bidder] > 0 && highest[bidder] < 6) {
            ++highest[bidder];
            --might[bidder];
            // Might is kept unless spending it is plainly better.
            if (const Endings raised = bid(highest, might, bidder, false);
                raised.worthTo(bidder) > best.worthTo(bidder) + 1e-12)
                best = raised;
        }
        return m_bids[key] = best;
    }

    Endings settle(Pair highest, Pair might)
    {
        const std::optional<int> loser = loserWith(highest);
        Endings endings;
        for (const int side : {0, 1}) {
            endings.wins[side] = !loser ? 0.5 : loser == side ? 0 : 1;
            endings.slays[side] = endings.wins[side] * slaying(side, might);
        }
        return endings;
    }

    double slaying(int side, Pair might)
    {
        const auto [entry, isNew] = m_slayings.try_emplace({side, might});
        Values victim = m_sides[side].enemy.values;
        victim.might = might[1 - side];
        return isNew ? entry->second
                       = chanceToSlay(m_sides[side].strikes(), m_sides[side].woundRoll(), might[side], victim)
                     : entry->second;
    }

    std::array<Stand, 2> m_sides;
    std::map<std::tuple<Pair, Pair, int, bool>, Endings> m_bids;
    std::map<std::pair<int, Pair>, double> m_slayings;
};

Working explain(const Stand &side, double wins, double slays)
{
    Working working{side.own.name,
                    {{Tr::tr("Duel dice"),
                      QString::number(side.dice()) + (side.own.twoHanded ? Tr::tr(", at −1") : QString()), "duel"},
                     {Tr::tr("Fight, for ties"), QString::number(side.own.values.fight), "duel"},
                     {Tr::tr("Wins the duel"), formatChance(wins), side.own.banner ? "banners" : "duel"},
                     {Tr::tr("Strikes"), QString::number(side.strikes()), side.ridesDown() ? "cavalry" : "duel"},
                     {Tr::tr("Each wounds Defence %1").arg(side.enemy.values.defence),
                      formatChance(side.woundRoll().chance()), "wounding"},
                     {Tr::tr("Having won, slays"), formatChance(wins > 0 ? slays / wins : 0), "fate"}}};
    if (side.own.values.might > 0)
        working.lines.insert(2, {Tr::tr("Might to spend"), QString::number(side.own.values.might), "might"});
    return working;
}

} // namespace

std::optional<Refusal> objectionTo(const Duellist &duellist)
{
    if (int(duellist.lance) + int(duellist.twoHanded) + int(duellist.shielding) > 1)
        return Refusal{
            Tr::tr("%1: a model uses only one of a lance, a two-handed weapon and shielding.").arg(duellist.name),
            "cavalry"};
    if (duellist.support > 0 && (duellist.twoHanded || duellist.shielding || duellist.mounted))
        return Refusal{Tr::tr("%1: nobody can support a rider, a two-handed weapon or a model that is shielding.")
                           .arg(duellist.name),
                       "support"};
    return std::nullopt;
}

Answer solveDuel(const Duellist &attacker, const Duellist &defender)
{
    for (const Duellist *each : {&attacker, &defender}) {
        if (const std::optional<Refusal> objection = objectionTo(*each))
            return tl::unexpected(*objection);
    }
    const std::array sides{Stand{attacker, defender}, Stand{defender, attacker}};
    const auto [wins, slays] = DuelSolver(sides).solve();
    Odds odds{.outcomes = {{"defenderSlain", Tr::tr("Defender slain"), Fortune::Triumph, slays[0]},
                           {"attackerWins", Tr::tr("Attacker wins, defender lives"), Fortune::Success,
                            std::max(0.0, wins[0] - slays[0])},
                           {"defenderWins", Tr::tr("Defender wins, attacker lives"), Fortune::Setback,
                            std::max(0.0, wins[1] - slays[1])},
                           {"attackerSlain", Tr::tr("Attacker slain"), Fortune::Disaster, slays[1]}},
              .working = {explain(sides[0], wins[0], slays[0]), explain(sides[1], wins[1], slays[1])}};
    odds.summary = Tr::tr("The attacker wins %1 of duels, slays in %2 and is slain in %3.")
                       .arg(formatChance(wins[0]), formatChance(slays[0]), formatChance(slays[1]))
                   + u' '
                   + (attacker.values.might + defender.values.might > 0 ? Tr::tr("Might is spent as well as it can be.")
                                                                        : Tr::tr("No Might is spent."));
    return odds;
}

} // namespace fyrd::medieval
