#include "Melee.h"

#include <QCoreApplication>

#include <numeric>

namespace fyrd::brytenwalda {

QVarLengthArray<Modifier, 12> modifiersFor(const Fighter &own, const Fighter &enemy, Footing footing)
{
    QVarLengthArray<Modifier, 12> modifiers;
    const auto addIf = [&](bool applies, const Modifier &modifier) {
        if (applies)
            modifiers << modifier;
    };
    const bool charging = footing == Footing::Charging;
    addIf(charging, {QT_TRANSLATE_NOOP("fyrd::Tr", "Charging"), "charge", +1, 0, +1});
    addIf(charging && own.has(Talent::Cavalry), {QT_TRANSLATE_NOOP("fyrd::Tr", "Cavalry charging"), "cavalry", +1});
    addIf(footing == Footing::Charged && own.marching,
          {QT_TRANSLATE_NOOP("fyrd::Tr", "Caught marching"), "march-on", -1, -1, -1});
    addIf(own.has(Talent::Ferocity), {QT_TRANSLATE_NOOP("fyrd::Tr", "Ferocity"), "ferocity", +1});
    addIf(own.has(Talent::Bows), {QT_TRANSLATE_NOOP("fyrd::Tr", "Archers in melee"), "bows", -1, -1});
    addIf(own.elite, {QT_TRANSLATE_NOOP("fyrd::Tr", "Elite"), "glory", +1});
    addIf(own.uphill, {QT_TRANSLATE_NOOP("fyrd::Tr", "Uphill"), "hills", +1});
    addIf(own.wall, {QT_TRANSLATE_NOOP("fyrd::Tr", "Behind a wall"), "walls", +1, 0, +1});
    addIf(own.heroes.total() > 0, {QT_TRANSLATE_NOOP("fyrd::Tr", "Heroes"), "heroes",
                                   own.heroes.chieftains + own.heroes.warriors, 0, own.heroes.total()});
    addIf(enemy.has(Talent::Brutality),
          {QT_TRANSLATE_NOOP("fyrd::Tr", "The enemy's Brutality"), "brutality", 0, 0, -2});
    addIf(footing != Footing::Locked && enemy.has(Talent::AssaultMissiles),
          {QT_TRANSLATE_NOOP("fyrd::Tr", "The enemy's assault missiles"), "assault-missiles", 0, 0, -1});
    return modifiers;
}

Distribution meleeDice(const HeroCount &heroes)
{
    Distribution dice = Distribution::die(6);
    if (heroes.scholars > 0)
        dice = dice.then([](int face) { return face <= 3 ? Distribution::die(6) : Distribution::certain(face); });
    return heroes.chieftains > 0 ? dice + Distribution::die(2) : dice;
}

double pursuitChance(const Fighter &winner, const Fighter &loser)
{
    if (winner.has(Talent::Cavalry) == loser.has(Talent::Cavalry))
        return 0.5;
    return winner.has(Talent::Cavalry) ? 1 : 0;
}

Stance::Stance(const Fighter &own, const Fighter &enemy, Footing footing, MeleeStat stat)
    : unit(&own)
    , defence(own.profile.defence)
    , morale(own.profile.quality)
    , temperance{own.temperance(), own.temperance()}
{
    int score = stat == MeleeStat::Combat ? own.profile.combat : own.profile.quality;
    for (const Modifier &modifier : modifiersFor(own, enemy, footing)) {
        score += modifier.score;
        defence += modifier.defence;
        morale += modifier.morale;
    }
    roll = meleeDice(own.heroes) + score;
}

int Stance::fighting(int models, int enemyFrontRank) const
{
    const int inContact = std::min(frontRank(models), enemyFrontRank + 2);
    const bool secondRankFights = unit->has(Talent::Spearmen) || unit->has(Talent::Pikemen);
    return inContact + (secondRankFights ? std::min(models - frontRank(models), inContact) : 0);
}

double Stance::holds(int models, int left, bool bold) const
{
    if (left == 0)
        return 0;
    return models - left < 2 ? 1 : checkQuality(morale, left > unit->front, temperance[bold ? 1 : 0]).passes;
}

Contest::Contest(const Distribution &firstScore, const Distribution &secondScore)
{
    firstScore.forEach([&](int first, double firstChance) {
        secondScore.forEach([&](int second, double secondChance) {
            if (first == second)
                tie += firstChance * secondChance;
            else
                timesOver[first > second ? 0 : 1].add(std::max(first, second) / std::min(first, second),
                                                      firstChance * secondChance);
        });
    });
}

/// One round from one state. Each array is indexed by the side that wins.
struct Melee::Exchange {
    double tie = 0;
    std::array<Casualties, 2> loserLosses; ///< Its total is the chance of that side winning.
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
}

void Melee::end(Ending ending, Models left, double chance)
{
    m_endings[std::size_t(ending)] += chance;
    m_leftAtEnd[0][left[0]] += chance;
    m_leftAtEnd[1][left[1]] += chance;
}

Melee::Stances Melee::stances(Footing attacker, Footing defender) const
{
    return {Stance(*m_fighters[0], *m_fighters[1], attacker, m_stat),
            Stance(*m_fighters[1], *m_fighters[0], defender, m_stat)};
}

Melee::Exchange Melee::exchange(const Stances &stances, State state) const
{
    const Models models{state[0].models, state[1].models};
    const auto score = [&](int own, int enemy) {
        const int outnumbers = models[own] > models[enemy] ? 1 : 0;
        return stances[own].roll
               + (stances[own].fighting(models[own], stances[enemy].frontRank(models[enemy])) + outnumbers);
    };
    const Contest contest(score(0, 1), score(1, 0));
    Exchange result{contest.tie};
    for (const int winner : {0, 1}) {
        const int loser = 1 - winner;
        contest.timesOver[winner].forEach([&](int times, double chance) {
            result.loserLosses[winner].add(
                casualties(times * models[loser], stances[loser].defence, models[loser], state[loser].favor), chance);
        });
        result.winnerLosses[winner]
            = casualties(models[winner] / 2, stances[winner].defence, models[winner], state[winner].favor);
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
            end(loser == 0 ? Ending::AttackerRouted : Ending::DefenderRouted, models, both * flees * (1 - caught));
            models[loser] = 0;
            end(loser == 0 ? Ending::AttackerDestroyed : Ending::DefenderDestroyed, models,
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

double Melee::chanceOf(Ending ending) const
{
    if (ending != Ending::Engaged)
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
