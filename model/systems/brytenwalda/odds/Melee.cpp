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
    , temperance(own.temperance())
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

double Stance::holds(int models, int left) const
{
    if (left == 0)
        return 0;
    return models - left < 2 ? 1 : checkQuality(morale, left > unit->front, temperance).passes;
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
    std::array<Distribution, 2> loserLosses; ///< Its total is the chance of that side winning.
    std::array<Distribution, 2> winnerLosses;

    double changesNothing() const
    {
        return tie + loserLosses[0].exactly(0) * winnerLosses[0].exactly(0)
               + loserLosses[1].exactly(0) * winnerLosses[1].exactly(0);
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

Melee::Exchange Melee::exchange(const Stances &stances, Models models) const
{
    const auto score = [&](int own, int enemy) {
        const int outnumbers = models[own] > models[enemy] ? 1 : 0;
        return stances[own].roll
               + (stances[own].fighting(models[own], stances[enemy].frontRank(models[enemy])) + outnumbers);
    };
    const Contest contest(score(0, 1), score(1, 0));
    Exchange result{contest.tie};
    for (const int winner : {0, 1}) {
        const int loser = 1 - winner;
        result.loserLosses[winner] = contest.timesOver[winner].then(
            [&](int times) { return casualties(times * models[loser], stances[loser].defence, models[loser]); });
        result.winnerLosses[winner] = casualties(models[winner] / 2, stances[winner].defence, models[winner]);
    }
    return result;
}

void Melee::settle(const Stances &stances, Models models, const Exchange &exchange, double chance)
{
    const bool isFirst = m_roundsFought == 0;
    begin(models, chance * exchange.tie);
    m_firstRound.fought += isFirst ? chance : 0;
    m_firstRound.tie += isFirst ? chance * exchange.tie : 0;

    for (const int winner : {0, 1}) {
        const int loser = 1 - winner;
        const double caught = pursuitChance(*m_fighters[winner], *m_fighters[loser]);
        exchange.loserLosses[winner].forEach([&](int lost, double lossChance) {
            Models left;
            left[loser] = models[loser] - lost;
            const double holds = stances[loser].holds(models[loser], left[loser]);
            const double escapes = left[loser] > 0 ? (1 - holds) * (1 - caught) : 0;
            const double perishes = left[loser] > 0 ? (1 - holds) * caught : 1;
            if (isFirst) {
                m_firstRound.wins[winner] += chance * lossChance;
                m_firstRound.breaks[loser] += left[loser] > 0 ? chance * lossChance * (1 - holds) : 0;
            }
            exchange.winnerLosses[winner].forEach([&](int winnerLost, double winnerChance) {
                const double both = chance * lossChance * winnerChance;
                left[winner] = models[winner] - winnerLost;
                Models none = left;
                none[loser] = 0;
                begin(left, both * holds);
                end(loser == 0 ? Ending::AttackerRouted : Ending::DefenderRouted, left, both * escapes);
                end(loser == 0 ? Ending::AttackerDestroyed : Ending::DefenderDestroyed, none, both * perishes);
            });
        });
    }
}

void Melee::fightRound(const Stances &stances)
{
    const Grid before = std::exchange(m_fighting, {});
    for (int attackers = 1; attackers <= maxModels; ++attackers) {
        for (int defenders = 1; defenders <= maxModels; ++defenders) {
            if (const double chance = before[attackers][defenders]; chance > 0)
                settle(stances, {attackers, defenders}, exchange(stances, {attackers, defenders}), chance);
        }
    }
    ++m_roundsFought;
}

void Melee::fightToTheFinish()
{
    // Models are only ever lost, so each state can be emptied for good, from the largest down.
    const Stances locked = stances(Footing::Locked, Footing::Locked);
    for (int attackers = maxModels; attackers > 0; --attackers) {
        for (int defenders = maxModels; defenders > 0; --defenders) {
            double &chance = m_fighting[attackers][defenders];
            if (chance == 0)
                continue;
            const Exchange round = exchange(locked, {attackers, defenders});
            settle(locked, {attackers, defenders}, round, chance / (1 - round.changesNothing()));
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
    Distribution losses;
    for (int left = models; left >= 0; --left) {
        double chance = m_leftAtEnd[side][left];
        for (int other = 1; other <= maxModels; ++other)
            chance += side == 0 ? m_fighting[left][other] : m_fighting[other][left];
        losses.add(models - left, chance);
    }
    return losses;
}

} // namespace fyrd::brytenwalda
