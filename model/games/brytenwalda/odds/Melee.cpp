#include "Melee.h"

#include <numeric>

namespace fyrd::brytenwalda {

Distribution diceOf(const MeleeScore &score)
{
    const Distribution die = Distribution::die(6);
    Distribution dice = score.chieftainsDie ? Distribution::die(2) : Distribution::certain(0);
    for (int i = 0; i < score.dice; ++i)
        dice = dice
               + (i < score.rerolls
                      ? die.then([&](int face) { return isWorthRerolling(face) ? die : Distribution::certain(face); })
                      : die);
    return dice;
}

Stance::Stance(const Participant &own, Side enemies, MeleeStat stat)
    : part(own)
    , values(valuesOf(own, enemies, stat))
{
    temperance.fill(own.unit->has(Talent::Temperance) ? 1 : 0);
}

Casualties Stance::lossesAsLoser(int models, bool favor, int times) const
{
    return casualties(losersChecks(models, times), values.defence, models, favor);
}

Casualties Stance::lossesAsWinner(int models, bool favor) const
{
    return casualties(winnersChecks(models), values.defence, models, favor);
}

double Stance::holds(int models, int left, bool bold) const
{
    return left == 0 ? 0
                     : oddsOf(moraleCheck(*part.unit, values.morale, models, left), temperance[bold ? 1 : 0]).passes;
}

OpposedRoll::OpposedRoll(const Distribution &firstScore, const Distribution &secondScore)
{
    firstScore.forEach([&](int first, double firstChance) {
        secondScore.forEach([&](int second, double secondChance) {
            if (first == second)
                tie += firstChance * secondChance;
            else
                margins[first > second ? 0 : 1].add(timesOver(std::max(first, second), std::min(first, second)),
                                                    firstChance * secondChance);
        });
    });
}

/// One round from one state. Each array is indexed by the side that wins.
struct Melee::Exchange {
    double tie = 0;
    std::array<Casualties, 2> loserLosses; ///< Each sums to the chance of that side winning.
    std::array<Casualties, 2> winnerLosses;

    double changesNothing(State state) const
    {
        const auto unscathed = [](const Casualties &toll, Strength unit) {
            return unit.favor ? toll.favorKept : toll.losses.exactly(0);
        };
        return tie + unscathed(loserLosses[0], state[1]) * unscathed(winnerLosses[0], state[0])
               + unscathed(loserLosses[1], state[0]) * unscathed(winnerLosses[1], state[1]);
    }
};

Melee::Melee(const Fighter &attacker, const Fighter &defender, MeleeStat stat)
    : m_fighters{&attacker, &defender}
    , m_stat(stat)
{
    const std::array parts{attacker.inMelee(Footing::Locked), defender.inMelee(Footing::Locked)};
    for (const int side : {0, 1})
        m_dice[side] = diceOf(scoreOf({&parts[side], 1}, {&parts[1 - side], 1}, stat));
}

void Melee::end(MeleeEnd ending, Models left, double chance)
{
    m_endings[std::size_t(ending)] += chance;
    m_leftAtEnd[0][left[0]] += chance;
    m_leftAtEnd[1][left[1]] += chance;
}

Melee::Stances Melee::stances(Footing attacker, Footing defender) const
{
    const Participant first = m_fighters[0]->inMelee(attacker);
    const Participant second = m_fighters[1]->inMelee(defender);
    return {Stance(first, {&second, 1}, m_stat), Stance(second, {&first, 1}, m_stat)};
}

Melee::Exchange Melee::exchange(const Stances &stances, State state) const
{
    std::array parts{stances[0].part, stances[1].part};
    for (const int side : {0, 1})
        parts[side].models = state[side].models;
    const auto score
        = [&](int side) { return m_dice[side] + scoreOf({&parts[side], 1}, {&parts[1 - side], 1}, m_stat).bonus(); };
    const OpposedRoll opposed(score(0), score(1));

    Exchange result{opposed.tie};
    for (const int winner : {0, 1}) {
        const int loser = 1 - winner;
        opposed.margins[winner].forEach([&](int times, double chance) {
            result.loserLosses[winner].add(stances[loser].lossesAsLoser(state[loser].models, state[loser].favor, times),
                                           chance);
        });
        result.winnerLosses[winner] = stances[winner].lossesAsWinner(state[winner].models, state[winner].favor);
    }
    return result;
}

void Melee::settle(const Stances &stances, State state, const Exchange &exchange, double chance)
{
    begin(state, chance * exchange.tie);
    if (m_roundsFought == 0) {
        m_firstRound.fought += chance;
        m_firstRound.tie += chance * exchange.tie;
    }
    for (const int winner : {0, 1})
        settleWin(winner, stances, state, exchange, chance);
}

void Melee::settleWin(int winner, const Stances &stances, State state, const Exchange &exchange, double chance)
{
    const int loser = 1 - winner;
    const Strength beaten = state[loser];
    const double caught = pursuitChance(*m_fighters[winner], *m_fighters[loser]);
    exchange.loserLosses[winner].forEach([&](int lost, bool favorLeft, double lossChance) {
        const int left = beaten.models - lost;
        const double holds = stances[loser].holds(beaten.models, left, beaten.bold);
        const double fails = left > 0 ? 1 - holds : 0;
        const double flees = beaten.bold ? 0 : fails;
        if (m_roundsFought == 0) {
            m_firstRound.wins[winner] += chance * lossChance;
            m_firstRound.breaks[loser] += chance * lossChance * flees;
        }
        exchange.winnerLosses[winner].forEach([&](int winnerLost, bool winnersFavor, double winnerChance) {
            const double both = chance * lossChance * winnerChance;
            State next;
            next[winner] = {state[winner].models - winnerLost, state[winner].bold, winnersFavor};
            next[loser] = {left, beaten.bold, favorLeft};
            begin(next, both * holds);
            next[loser].bold = false;
            begin(next, both * (fails - flees));

            Models models{next[0].models, next[1].models};
            end(loser == 0 ? MeleeEnd::AttackerRouted : MeleeEnd::DefenderRouted, models, both * flees * (1 - caught));
            models[loser] = 0;
            end(loser == 0 ? MeleeEnd::AttackerDestroyed : MeleeEnd::DefenderDestroyed, models,
                both * (left > 0 ? flees * caught : 1));
        });
    });
}

void Melee::fightRound(const Stances &stances)
{
    const Grid before = std::exchange(m_fighting, {});
    for (int attacker = 0; attacker < Strength::count; ++attacker) {
        for (int defender = 0; defender < Strength::count; ++defender) {
            if (const double chance = before[attacker][defender]; chance > 0) {
                const State state{Strength::at(attacker), Strength::at(defender)};
                settle(stances, state, exchange(stances, state), chance);
            }
        }
    }
    ++m_roundsFought;
}

void Melee::fightToTheFinish()
{
    // Nothing is ever regained, so each state can be emptied for good, from the strongest down.
    const Stances locked = stances(Footing::Locked, Footing::Locked);
    for (int attacker = Strength::count - 1; attacker >= 0; --attacker) {
        for (int defender = Strength::count - 1; defender >= 0; --defender) {
            double &chance = m_fighting[attacker][defender];
            if (chance == 0)
                continue;
            const State state{Strength::at(attacker), Strength::at(defender)};
            const Exchange round = exchange(locked, state);
            settle(locked, state, round, chance / (1 - round.changesNothing(state)));
            chance = 0;
        }
    }
}

double Melee::chanceOf(MeleeEnd ending) const
{
    if (ending != MeleeEnd::Engaged)
        return m_endings[std::size_t(ending)];
    double engaged = 0;
    for (const auto &row : m_fighting)
        engaged += std::accumulate(row.begin(), row.end(), 0.0);
    return engaged;
}

Distribution Melee::losses(int side) const
{
    const int models = m_fighters[side]->models;
    std::array<double, maxModels + 1> chances = m_leftAtEnd[side];
    for (int attacker = 0; attacker < Strength::count; ++attacker) {
        for (int defender = 0; defender < Strength::count; ++defender)
            chances[Strength::at(side == 0 ? attacker : defender).models] += m_fighting[attacker][defender];
    }
    Distribution losses;
    for (int left = models; left >= 0; --left)
        losses.add(models - left, chances[left]);
    return losses;
}

} // namespace fyrd::brytenwalda
