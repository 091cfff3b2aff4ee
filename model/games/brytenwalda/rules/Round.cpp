#include "Round.h"

namespace fyrd::brytenwalda {

namespace {

/// What a unit's heroes add to its side's score, apart from the chieftain's die.
int heroesScore(const HeroCount &heroes)
{
    return heroes.chieftains + heroes.warriors;
}

template<typename Visit>
void forEachModifier(const Participant &own, Side enemies, Visit visit)
{
    using enum TalentInMelee::Acts;
    const Combatant &unit = *own.unit;
    const auto addIf = [&](bool applies, const Modifier &modifier) {
        if (applies)
            visit(modifier);
    };
    const auto addTalents = [&](Talents talents, TalentInMelee::Acts acts) {
        for (const TalentInMelee &effect : talentsInMelee)
            addIf(effect.acts == acts && talents.has(effect.talent), effect.modifier);
    };

    addIf(own.footing == Footing::Charging, {QT_TRANSLATE_NOOP("fyrd::Tr", "Charging"), "charge", +1, 0, +1});
    if (own.footing == Footing::Charging || own.chargedEarlier)
        addTalents(unit.profile.talents, InTheTurnOfACharge);
    addIf(own.footing == Footing::Charged && unit.marching,
          {QT_TRANSLATE_NOOP("fyrd::Tr", "Caught marching"), "march-on", -1, -1, -1});
    addTalents(unit.profile.talents, Always);
    addIf(unit.elite, {QT_TRANSLATE_NOOP("fyrd::Tr", "Elite"), "glory", +1});
    addIf(own.vantage.uphill, {QT_TRANSLATE_NOOP("fyrd::Tr", "Uphill"), "hills", +1});
    addIf(own.vantage.wall, {QT_TRANSLATE_NOOP("fyrd::Tr", "Behind a wall"), "walls", +1, 0, +1});
    addIf(unit.effects.combat != 0 || unit.effects.defence != 0 || unit.effects.morale != 0,
          {QT_TRANSLATE_NOOP("fyrd::Tr", "Special rules"), "effects", unit.effects.combat, unit.effects.defence,
           unit.effects.morale});
    addIf(unit.heroes.total() > 0,
          {QT_TRANSLATE_NOOP("fyrd::Tr", "Heroes"), "heroes", heroesScore(unit.heroes), 0, unit.heroes.total()});

    // Only the charger and its target are in their first round with one another.
    Talents ofAll;
    Talents newlyMet;
    for (const Participant &enemy : enemies) {
        ofAll.add(enemy.unit->profile.talents);
        if (own.footing != Footing::Locked && enemy.footing != Footing::Locked)
            newlyMet.add(enemy.unit->profile.talents);
    }
    addTalents(ofAll, OnTheEnemy);
    addTalents(newlyMet, OnTheEnemyInTheFirstRound);
}

} // namespace

Modifiers modifiersFor(const Participant &own, Side enemies)
{
    Modifiers modifiers;
    forEachModifier(own, enemies, [&](const Modifier &modifier) { modifiers << modifier; });
    return modifiers;
}

Values valuesOf(const Participant &own, Side enemies, MeleeStat stat)
{
    const Profile &profile = own.unit->profile;
    Values values{stat == MeleeStat::Combat ? profile.combat : profile.quality, profile.defence, profile.quality};
    forEachModifier(own, enemies, [&](const Modifier &modifier) {
        values.combat += modifier.score;
        values.defence += modifier.defence;
        values.morale += modifier.morale;
    });
    return values;
}

int fightingModels(const Participant &own, Side enemies)
{
    const int inContact = std::min(own.frontRank(), enemies[own.opponent].frontRank() + 2);
    return inContact
           + (own.unit->profile.talents.secondRankFights() ? std::min(own.models - own.frontRank(), inContact) : 0);
}

MeleeScore scoreOf(Side own, Side enemies, MeleeStat stat)
{
    constexpr int enoughForASecondDie = 4;
    MeleeScore score{.fighting = fightingModels(own.front(), enemies),
                     .combat = valuesOf(own.front(), enemies, stat).combat};
    for (const Participant &ally : own.subspan(1)) {
        const int fighting = fightingModels(ally, enemies);
        score.fightingBeside += fighting;
        score.heroesBeside += heroesScore(ally.unit->heroes);
        if (fighting >= enoughForASecondDie)
            score.dice = 2;
    }
    int surplus = 0;
    for (const Participant &each : own) {
        surplus += each.models;
        score.chieftainsDie = score.chieftainsDie || each.unit->heroes.chieftains > 0;
        if (each.unit->heroes.scholars > 0 && score.rerolls < score.dice)
            ++score.rerolls;
    }
    for (const Participant &enemy : enemies)
        surplus -= enemy.models;
    score.outnumbers = surplus > 0;
    return score;
}

double pursuitChance(const Combatant &winner, const Combatant &loser)
{
    const Pursuit pursuit = pursuitOf(winner, loser);
    return pursuit == Pursuit::OnADie ? passChance(highestFaceThatRunsDown) : pursuit == Pursuit::Certain ? 1 : 0;
}

} // namespace fyrd::brytenwalda
