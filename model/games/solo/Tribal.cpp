#include "Procedures.h"
#include "TribalRules.h"
#include "model/base/Numbers.h"
#include "model/base/Tr.h"
#include "model/odds/Sides.h"

#include <array>
#include <cmath>

namespace fyrd::solo {

namespace {

QList<Input> bothSides(QList<Input> inputs, const QList<Modifier> &modifiers)
{
    for (const Modifier &modifier : modifiers)
        inputs << modifier.input;
    return inputsOfSide("attacker", Tr::tr("Attacker"), inputs) + inputsOfSide("defender", Tr::tr("Defender"), inputs);
}

/// Each modifier that counts is also added to \a working.
int totalOf(const QList<Modifier> &modifiers, const SideOf &side, Working &working)
{
    int total = 0;
    for (const auto &[input, worth] : modifiers) {
        const QByteArray key = input.key.toLatin1();
        const int value = worth * (input.type() == InputType::Flag ? int(side.flag(key)) : side.number(key));
        if (value != 0)
            working.lines << Working::Line{input.label, formatSigned(value), input.article};
        total += value;
    }
    return total;
}

struct Chief {
    Chief(const SideOf &side, const QString &role)
        : working{role}
        , factors(totalOf(specialFactors(), side, working))
        , testBonus(totalOf(testModifiers(), side, working))
        , combatWounds(side.number("combatWounds"))
        , wounds(combatWounds + side.number("crashWounds"))
    {
        working.lines << Working::Line{Tr::tr("Added to his die, less wounds"), formatSigned(factors - wounds), "duel"};
    }

    Working working;
    int factors;
    int testBonus;
    int combatWounds;
    int wounds;
};

class ChiefsDuel {
public:
    explicit ChiefsDuel(std::array<Chief, 2> chiefs)
        : m_chiefs(std::move(chiefs))
    {
        fight(1, {}, 1);
    }

    Odds odds() const
    {
        Odds odds{.outcomes = {{"defenderKilled", Tr::tr("Defender killed"), Fortune::Triumph, m_killed[1]},
                               {"defenderCollapsed", Tr::tr("Defender collapses"), Fortune::Success, m_collapsed[1]},
                               {"undecided", Tr::tr("Undecided"), Fortune::Neutral, m_undecided},
                               {"attackerCollapsed", Tr::tr("Attacker collapses"), Fortune::Setback, m_collapsed[0]},
                               {"attackerKilled", Tr::tr("Attacker killed"), Fortune::Disaster, m_killed[0]}},
                  .tallies = {{"attackerWounds", Tr::tr("Attacker's new wounds"), m_taken[0], true},
                              {"defenderWounds", Tr::tr("Defender's new wounds"), m_taken[1]}},
                  .working = {m_chiefs[0].working, m_chiefs[1].working}};
        odds.summary = Tr::tr("In this move the defender falls %1 of the time, and the attacker %2.")
                           .arg(formatChance(odds.successChance()), formatChance(odds.setbackChance()));
        return odds;
    }

private:
    using Wounds = std::array<int, 2>; ///< The wounds taken in this move.

    int edgeOf(int side, Wounds taken) const { return m_chiefs[side].factors - m_chiefs[side].wounds - taken[side]; }

    void end(double &ending, Wounds taken, double chance)
    {
        ending += chance;
        m_taken[0].add(taken[0], chance);
        m_taken[1].add(taken[1], chance);
    }

    void fight(int round, Wounds taken, double chance)
    {
        if (round > roundsInMove)
            return end(m_undecided, taken, chance);
        // One die less another is distributed as two dice less 7.
        (Distribution::dice(2, 6) + (edgeOf(0, taken) - edgeOf(1, taken) - 7)).forEach([&](int lead, double rolled) {
            if (std::abs(lead) < leadToStepBack)
                fight(round + 1, taken, chance * rolled);
            else
                pressHome(round, taken, lead > 0 ? 0 : 1, std::abs(lead) >= decisiveLead, chance * rolled);
        });
    }

    void pressHome(int round, Wounds taken, int winner, bool wounds, double chance)
    {
        const int loser = 1 - winner;
        taken[loser] += int(wounds);
        const Health health
            = healthOf(m_chiefs[loser].combatWounds + taken[loser], m_chiefs[loser].wounds + taken[loser]);
        if (health != Health::Standing)
            return end(health == Health::Dead ? m_killed[loser] : m_collapsed[loser], taken, chance);
        const Distribution test
            = Distribution::die(6)
              + (edgeOf(winner, taken) + m_chiefs[winner].testBonus + taken[loser] + (wounds ? 2 : 1));
        fight(round + 1, taken, chance * test.atLeast(scoreToChallenge));
        end(m_undecided, taken, chance * test.atMost(scoreToChallenge - 1));
    }

    std::array<Chief, 2> m_chiefs;
    std::array<double, 2> m_killed{};
    std::array<double, 2> m_collapsed{};
    double m_undecided = 0;
    std::array<Distribution, 2> m_taken;
};

Answer solveChiefsDuel(const Request &request, Detail /*detail*/)
{
    const std::array chiefs{Chief({request, "attacker"}, Tr::tr("Attacker")),
                            Chief({request, "defender"}, Tr::tr("Defender"))};
    if (healthOf(0, std::max(chiefs[0].wounds, chiefs[1].wounds)) != Health::Standing)
        return refuse(Tr::tr("A chief with five wounds has already collapsed."), "wounds");
    return ChiefsDuel(chiefs).odds();
}

Tally pursuedLosses(const QString &side, const QString &label, const SideOf &own, const SideOf &enemy, double beaten)
{
    const double falls = (own.number("save") - 1) / 12.0;
    Tally tally{side + "Losses", label, {}, side == "attacker"};
    tally.distribution.add(0, 1 - beaten / 3);
    tally.distribution.add(Distribution::dice(2 * enemy.number("ranks"), 6).then([=](int men) {
        return Distribution::successes(men, falls, men);
    }),
                           beaten / 3);
    return tally;
}

Answer solveClash(const Request &request, Detail /*detail*/)
{
    const SideOf attacker(request, "attacker");
    const SideOf defender(request, "defender");
    Odds odds{.working = {{Tr::tr("Attacker")}, {Tr::tr("Defender")}}};
    const int edge
        = totalOf(clashModifiers(), attacker, odds.working[0]) - totalOf(clashModifiers(), defender, odds.working[1]);
    // A die taken away is distributed as a die less 7.
    const Distribution lead = Distribution::dice(attacker.number("units") + defender.number("units"), 6)
                              + (edge - 7 * defender.number("units"));
    const double level = lead.exactly(-2) + lead.exactly(-1) + lead.exactly(0) + lead.exactly(1) + lead.exactly(2);

    double roundsFought = 0;
    for (int round = 0; round < roundsInMove; ++round) {
        roundsFought += std::pow(level, round);
        odds.outcomes
            = {{"attackerWins", Tr::tr("Attacker wins"), Fortune::Success, roundsFought * lead.atLeast(decisiveLead)},
               {"bothWithdraw", Tr::tr("Neither wins"), Fortune::Neutral, std::pow(level, round + 1)},
               {"defenderWins", Tr::tr("Defender wins"), Fortune::Setback, roundsFought * lead.atMost(-decisiveLead)}};
        odds.rounds << odds.outcomes;
    }
    odds.tallies = {pursuedLosses("attacker", Tr::tr("Attacker's losses"), attacker, defender, odds.setbackChance()),
                    pursuedLosses("defender", Tr::tr("Defender's losses"), defender, attacker, odds.successChance())};
    odds.working[0].lines << Working::Line{Tr::tr("Wins a round by 3 or more"),
                                           formatChance(lead.atLeast(decisiveLead)), "unit-combat"};
    odds.working[1].lines << Working::Line{Tr::tr("Wins a round by 3 or more"),
                                           formatChance(lead.atMost(-decisiveLead)), "unit-combat"};
    odds.summary = Tr::tr("Within three rounds the attacker wins %1 of the time, and the defender %2.")
                       .arg(formatChance(odds.successChance()), formatChance(odds.setbackChance()));
    return odds;
}

} // namespace

Procedure duelProcedure()
{
    return {.id = "duel",
            .name = Tr::tr("Chiefs' duel"),
            .article = "duel",
            .successLabel = Tr::tr("The defender is killed or collapses"),
            .inputs = bothSides({{"combatWounds", Tr::tr("Combat wounds"), "wounds", 0, 0, 2},
                                 {"crashWounds", Tr::tr("Crash wounds"), "wounds", 0, 0, 4}},
                                specialFactors() + testModifiers()),
            .example = {{"attacker.highChief", true}, {"defender.combatWounds", 1}},
            .solver = solveChiefsDuel};
}

Procedure clashProcedure()
{
    return {.id = "clash",
            .name = Tr::tr("Unit clash"),
            .article = "unit-combat",
            .successLabel = Tr::tr("The attacker wins"),
            .inputs = bothSides({{"units", Tr::tr("Units"), "unit-combat", 1, 1, 20},
                                 {"ranks", Tr::tr("Full ranks"), "pursuit", 1, 1, 12},
                                 {"save", Tr::tr("Saves on"), "pursuit", 6, 2, 7}},
                                clashModifiers()),
            .example = {{"attacker.fanatics", true}},
            .solver = solveClash};
}

} // namespace fyrd::solo
