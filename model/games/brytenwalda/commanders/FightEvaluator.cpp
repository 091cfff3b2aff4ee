#include "FightEvaluator.h"

#include "model/dice/DiceCup.h"
#include "model/games/brytenwalda/battle/Lineup.h"
#include "model/games/brytenwalda/odds/Shooting.h"
#include "model/games/brytenwalda/rules/Charging.h"
#include "model/games/brytenwalda/rules/Shots.h"

#include <numbers>

namespace fyrd::brytenwalda {

namespace {

constexpr int memoryBits = 14;
/// The share of a unit's worth that is lost when it flees and gets away, since it may rally.
constexpr double costOfFlight = 0.45;
/// How many further rounds a melee lasts, once it has outlasted the first.
constexpr double laterRounds = 1.4;

/// A melee's exact odds take a thousand times too long, so a score is taken to be normally distributed.
struct Bell {
    double mean = 0;
    double variance = 0;

    static Bell of(const MeleeScore &score)
    {
        return {score.bonus() + 3.5 * score.dice + 0.75 * score.rerolls + (score.chieftainsDie ? 1.5 : 0),
                2.92 * score.dice - 0.73 * score.rerolls + (score.chieftainsDie ? 0.25 : 0)};
    }

    /// The chance that this score is at least \a times \a other, and \a more besides.
    double reaches(const Bell &other, int times, int more) const
    {
        const double lead
            = (mean - times * other.mean - more + 0.5) / std::sqrt(variance + times * times * other.variance);
        // This is Abramowitz and Stegun's 26.2.18, which needs no function that libraries round differently.
        const double z = std::abs(lead);
        const double root = 1 + z * (0.196854 + z * (0.115194 + z * (0.000344 + z * 0.019527)));
        const double tail = 0.5 / (root * root * root * root);
        return lead > 0 ? 1 - tail : tail;
    }
};

struct RoundOutcome {
    double cost = 0;
    double goesOn = 1; ///< The chance that the melee goes on.
};

RoundOutcome tollOfLosing(const Participant &loser, Side winners, int times, MeleeStat stat)
{
    const Values values = valuesOf(loser, winners, stat);
    const int checks = losersChecks(loser.models, times);
    const double saves = passChance(values.defence);
    const double dead = std::min(1.0, checks * (1 - saves) / loser.models);
    double fewerThanTwo = saves + checks * (1 - saves);
    for (int check = 1; check < checks; ++check)
        fewerThanTwo *= saves;
    const double shaken = 1 - fewerThanTwo;
    const int left = std::min(loser.models - 2, qRound(loser.models * (1 - dead)));
    const double breaks
        = left <= 0 ? shaken
                    : shaken * (1 - chanceAt(moraleCheck(*loser.unit, values.morale, loser.models, left), *loser.unit));
    const double runDown = pursuitChance(*winners.front().unit, *loser.unit);
    return {worthOf(*loser.unit) * (dead + (1 - dead) * breaks * (runDown + (1 - runDown) * costOfFlight)),
            (1 - breaks) * (1 - dead * dead)};
}

/// What the winners gain by a round that they win, and double with the chance \a doubles.
RoundOutcome spoilsOf(Side winners, Side losers, double doubles, MeleeStat stat)
{
    RoundOutcome spoils{0, 0};
    for (const Participant &loser : losers) {
        const RoundOutcome once = tollOfLosing(loser, winners, 1, stat);
        const RoundOutcome twice = doubles > 0.01 ? tollOfLosing(loser, winners, 2, stat) : once;
        spoils.cost += std::lerp(once.cost, twice.cost, doubles);
        spoils.goesOn = std::max(spoils.goesOn, std::lerp(once.goesOn, twice.goesOn, doubles));
    }
    for (const Participant &winner : winners) {
        const double dead = winnersChecks(winner.models) * (1 - passChance(valuesOf(winner, losers, stat).defence));
        spoils.cost -= worthOf(*winner.unit) * dead / winner.models;
    }
    return spoils;
}

/// The result's cost is what \a own gains.
RoundOutcome outcomeOfRound(Side own, Side enemies, MeleeStat stat)
{
    const Bell ours = Bell::of(scoreOf(own, enemies, stat));
    const Bell theirs = Bell::of(scoreOf(enemies, own, stat));
    const double wins = std::max(1e-9, ours.reaches(theirs, 1, 1));
    const double loses = std::max(1e-9, theirs.reaches(ours, 1, 1));
    const RoundOutcome won = spoilsOf(own, enemies, std::min(1.0, ours.reaches(theirs, 2, 0) / wins), stat);
    const RoundOutcome lost = spoilsOf(enemies, own, std::min(1.0, theirs.reaches(ours, 2, 0) / loses), stat);
    return {wins * won.cost - loses * lost.cost, 1 - wins * (1 - won.goesOn) - loses * (1 - lost.goesOn)};
}

double gainOfMelee(std::span<Participant> own, std::span<Participant> enemies, MeleeStat stat)
{
    const RoundOutcome first = outcomeOfRound(own, enemies, stat);
    for (const std::span<Participant> side : {own, enemies}) {
        for (Participant &each : side) {
            each.footing = Footing::Locked;
            each.chargedEarlier = false;
        }
    }
    return first.cost + first.goesOn * laterRounds * outcomeOfRound(own, enemies, stat).cost;
}

std::span<Participant> sideIn(Lineup &lineup, Role role)
{
    return {lineup.participants[role].data(), size_t(lineup.participants[role].size())};
}

/// All that an evaluation depends on, in 30 bits.
quint64 keyOf(const EvaluatedUnit &each, int detail)
{
    static_assert(Unit::maxModels < 256);
    return quint64(each.index) << 20 | quint64(each.unit.models) << 12 | quint64(detail & 0xff) << 4
           | quint64(each.vantage.uphill) << 1 | quint64(each.vantage.wall);
}

/// Returns 0 for a unit under no effect, and otherwise a value scattered over every bit, to be mixed into a key.
quint64 keyOf(const ActiveEffects &effects, quint64 scatter)
{
    const qint64 sum
        = ((qint64(effects.combat) * 4096 + effects.defence) * 4096 + effects.quality) * 4096 + effects.morale;
    return quint64(sum) * scatter;
}

quint64 keyOfEffects(const EvaluatedUnit &first, const EvaluatedUnit &second)
{
    return keyOf(first.unit.effects, 0xbf58476d1ce4e5b9) ^ keyOf(second.unit.effects, 0x94d049bb133111eb);
}

/// All that changes of a unit and bears on a melee.
quint64 keyOf(int index, const Formation &unit, Vantage vantage = {})
{
    const quint64 flags = quint64(unit.marching) << 2 | quint64(unit.shieldwall) << 3 | quint64(unit.charged) << 30;
    return (keyOf({index, unit, vantage}, std::min(unit.front, unit.models)) | flags)
           ^ keyOf(unit.effects, 0xbf58476d1ce4e5b9);
}

quint64 keyOf(const Lineup &lineup, const BattleState &state)
{
    quint64 key = 1;
    for (const Role side : {Role::Attacker, Role::Defender}) {
        for (qsizetype i = 0; i < lineup.units[side].size(); ++i) {
            const int unit = lineup.units[side][i];
            const Participant &part = lineup.participants[side][i];
            key = SeededCup::branch(key, keyOf(unit, state.units[unit], part.vantage) ^ quint64(part.opponent) << 32);
        }
    }
    return key;
}

/// Drops the skills that can be spent, which an evaluation's key leaves out.
Fighter plainFighter(const Formation &unit)
{
    Fighter fighter{unit};
    fighter.bold = fighter.favor = false;
    return fighter;
}

} // namespace

double chanceAt(const std::optional<QualityCheck> &check, const Combatant &unit)
{
    return oddsOf(check, unit.has(Talent::Temperance) ? 1 : 0).passes;
}

quint64 signatureOf(int index, const Formation &unit)
{
    return SeededCup::branch(keyOf({index, unit}, std::min(unit.front, unit.models)), keyOf(unit.effects, 1));
}

FightEvaluator::FightEvaluator(const Battlefield &field)
    : m_field(field)
    , m_memories(1 << memoryBits)
    , m_matchUps(1 << matchUpBits)
{
}

template<typename Work>
double FightEvaluator::remembered(quint64 question, Work work)
{
    const auto slot = [&]() -> Memory & { return m_memories[(question * 0x9e3779b97f4a7c15) >> (64 - memoryBits)]; };
    if (slot().question != question)
        slot() = {question, work()};
    return slot().answer;
}

double FightEvaluator::charge(const EvaluatedUnit &charger, const EvaluatedUnit &target)
{
    const auto filesOf = [](const Formation &unit) { return std::min(unit.front, unit.models); };
    const quint64 question = keyOf(charger, filesOf(charger.unit)) << 32 | keyOf(target, filesOf(target.unit))
                             | quint64(target.unit.marching) << 2 | quint64(charger.unit.shieldwall) << 3
                             | quint64(target.unit.shieldwall) << 30;
    return remembered(question ^ keyOfEffects(charger, target), [&] {
        Participant own{&charger.unit, charger.unit.models, Footing::Charging, charger.vantage};
        Participant enemy{&target.unit, target.unit.models, Footing::Charged, target.vantage};
        const double melee = gainOfMelee({&own, 1}, {&enemy, 1}, m_field.meleeStat);
        // Men who are shot down on the way in are missed in the melee too.
        const double shotDown
            = shoots(standingReaction(target.unit)) ? 1.5 * shot(target, charger, reactionPenalty) : 0;
        const double dares = chanceAt(nerveCheck(target.unit, charger.unit), target.unit);
        return std::lerp(costOfFlight * worthOf(target.unit), melee - shotDown, dares);
    });
}

double FightEvaluator::join(const BattleState &state, int joiner, int target)
{
    const Formation &unit = state.units[joiner];
    const Role enemy = opposite(unit.side);
    Lineup lineup(state, target);
    const quint64 question = SeededCup::branch(keyOf(lineup, state), keyOf(joiner, unit) ^ quint64(target + 1) << 48);
    return remembered(question, [&] {
        const double without = gainOfMelee(sideIn(lineup, unit.side), sideIn(lineup, enemy), m_field.meleeStat);

        const int place = int(lineup.units[enemy].indexOf(target));
        auto &friends = lineup.participants[unit.side];
        friends.insert(friends.begin(), Participant{&unit, unit.models, Footing::Charging, {}, place});
        lineup.participants[enemy][place].footing = Footing::Charged;
        for (Participant &each : lineup.participants[enemy])
            ++each.opponent;
        return gainOfMelee(sideIn(lineup, unit.side), sideIn(lineup, enemy), m_field.meleeStat) - without;
    });
}

double FightEvaluator::fightOn(const BattleState &state, int unit)
{
    Lineup lineup(state, unit);
    const double gain = remembered(keyOf(lineup, state), [&] {
        return gainOfMelee(sideIn(lineup, Role::Attacker), sideIn(lineup, Role::Defender), m_field.meleeStat);
    });
    return state.units[unit].side == Role::Attacker ? gain : -gain;
}

double FightEvaluator::shot(const EvaluatedUnit &shooter, const EvaluatedUnit &target, int bonus)
{
    constexpr quint64 isShot = quint64(1) << 63;
    bonus = std::min(bonus, 200);
    const quint64 question = isShot | keyOf({shooter.index, shooter.unit}, bonus) << 32
                             | keyOf({target.index, target.unit}, target.unit.shieldwall);
    return remembered(question ^ keyOfEffects(shooter, target), [&] {
        const Distribution losses = shoot(plainFighter(shooter.unit), plainFighter(target.unit),
                                          Distribution::certain(bonus), m_field.shotChecks)
                                        .losses();
        return worthOf(target.unit) * losses.mean() / target.unit.models;
    });
}

MatchUp FightEvaluator::workOut(const EvaluatedUnit &attacker, const EvaluatedUnit &target)
{
    Formation own = attacker.unit;
    Formation other = target.unit;
    for (Formation *unit : {&own, &other})
        unit->marching = unit->shieldwall = unit->charged = false;
    const EvaluatedUnit plain{attacker.index, own};
    const EvaluatedUnit enemy{target.index, other};

    MatchUp matchUp{.charge = float(charge(plain, enemy)), .shot = own.shoots() ? float(shot(plain, enemy)) : 0};
    other.marching = true;
    matchUp.chargeOnMarch = float(charge(plain, enemy));
    other.marching = false;
    other.shieldwall = other.has(Talent::Shields);
    matchUp.shotAtShieldwall = own.shoots() ? float(shot(plain, enemy)) : 0;
    return matchUp;
}

} // namespace fyrd::brytenwalda
