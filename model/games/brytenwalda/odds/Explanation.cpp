#include "Explanation.h"

#include "model/base/Numbers.h"
#include "model/base/Tr.h"

namespace fyrd::brytenwalda {

namespace {

QString describeRange(const Distribution &score)
{
    return Tr::tr("%1 to %2").arg(score.min()).arg(score.max());
}

QString describeEffect(const Modifier &modifier)
{
    QStringList effects;
    if (modifier.score != 0)
        effects << formatSigned(modifier.score);
    if (modifier.defence != 0)
        effects << Tr::tr("Defence %1").arg(formatSigned(modifier.defence));
    if (modifier.morale != 0)
        effects << Tr::tr("morale %1").arg(formatSigned(modifier.morale));
    return effects.join(", ");
}

QString describeCheck(int value)
{
    return Tr::tr("%1 or less").arg(value);
}

QList<Working::Line> explainLuck(const Combatant &unit)
{
    QList<Working::Line> lines;
    if (unit.effects.quality != 0)
        lines << Working::Line{Tr::tr("Special rules"),
                               Tr::tr("%1 Quality, counted above").arg(formatSigned(unit.effects.quality)), "effects"};
    if (unit.bold)
        lines << Working::Line{Tr::tr("Bold"), Tr::tr("ignores one failed Quality check"), "glory"};
    if (unit.favor)
        lines << Working::Line{Tr::tr("Favor of the gods"), Tr::tr("re-rolls one failed Defence check"), "glory"};
    return lines;
}

/// How a side's score is made up, and its lead's checks.
Working explainSide(const QString &heading, Side own, Side enemies, MeleeStat stat)
{
    const Participant &lead = own.front();
    const MeleeScore score = scoreOf(own, enemies, stat);
    const Values values = valuesOf(lead, enemies, stat);
    const bool byCombat = stat == MeleeStat::Combat;
    const bool leadsChieftain = lead.unit->heroes.chieftains > 0;

    Working working{heading, {{Tr::tr("Fighting models"), QString::number(score.fighting), "melee"}}};
    const auto addIf = [&](bool applies, const Working::Line &line) {
        if (applies)
            working.lines << line;
    };
    addIf(own.size() > 1,
          {Tr::tr("The ally's fighting models"), formatSigned(score.fightingBeside), "multiple-combat"});
    addIf(score.outnumbers, {Tr::tr("More models"), formatSigned(1), "melee"});
    working.lines << Working::Line{byCombat ? Tr::tr("Combat") : Tr::tr("Quality"),
                                   formatSigned(byCombat ? lead.unit->profile.combat : lead.unit->profile.quality),
                                   "profiles"};
    for (const Modifier &modifier : modifiersFor(lead, enemies))
        working.lines << Working::Line{Tr::tr(modifier.label), describeEffect(modifier), modifier.article};
    working.lines << Working::Line{score.rerolls > 0 ? Tr::tr("Dice, with the scholar re-rolling 1 to 3")
                                                     : Tr::tr("Dice"),
                                   leadsChieftain ? Tr::tr("+D6 +D2") : Tr::tr("+D6"), "melee"};
    const QString heroes = formatSigned(score.heroesBeside);
    addIf(score.heroesBeside > 0,
          {Tr::tr("The ally's heroes"), score.chieftainsDie && !leadsChieftain ? Tr::tr("%1 +D2").arg(heroes) : heroes,
           "heroes"});
    addIf(score.dice > 1, {Tr::tr("Four or more already fighting"), Tr::tr("+D6"), "multiple-combat"});
    working.lines << Working::Line{Tr::tr("Score"), describeRange(diceOf(score) + score.bonus()), {}}
                  << Working::Line{Tr::tr("Defence checks"), describeCheck(values.defence), "casualties"}
                  << Working::Line{Tr::tr("Morale check"), describeCheck(values.morale), "morale"}
                  << explainLuck(*lead.unit);
    return working;
}

QString unitHeading(const Fighter &unit)
{
    return QStringLiteral("%1 × %2").arg(QString::number(unit.models), unit.name);
}

} // namespace

Working explainScore(const Fighter &own, const Fighter &enemy, Footing footing, MeleeStat stat)
{
    const Footing enemysFooting = footing == Footing::Charging  ? Footing::Charged
                                  : footing == Footing::Charged ? Footing::Charging
                                                                : footing;
    return explainSide(unitHeading(own), std::array{own.inMelee(footing)}, std::array{enemy.inMelee(enemysFooting)},
                       stat);
}

QList<Working::Line> explainApproach(const Approach &approach, const Fighter &attacker, const Fighter &defender,
                                     const Charge &charge)
{
    QList<Working::Line> lines{
        {Tr::tr("The order is obeyed"), formatChance(approach.order.passesFor(attacker)), "giving-orders"}};
    if (stays(charge.reaction))
        lines << Working::Line{Tr::tr("The defender keeps its nerve"), formatChance(approach.nerve.passesFor(defender)),
                               "charge-reactions"};
    if (shoots(charge.reaction)) {
        const Distribution losses
            = shoot(defender, attacker, Distribution::certain(reactionPenalty), charge.shotChecks).losses();
        lines << Working::Line{Tr::tr("Its shot, at −1, fells someone"), formatChance(losses.atLeast(1)), "shooting"};
    }
    return lines;
}

QList<Working::Line> explainFirstRound(const Melee &melee, const Fighter &attacker, const Fighter &defender)
{
    const Melee::FirstRound &round = melee.firstRound();
    if (round.fought == 0)
        return {};
    QList<Working::Line> lines{
        {Tr::tr("The attacker wins the first round"), formatChance(round.wins[0] / round.fought), "melee"},
        {Tr::tr("It is tied"), formatChance(round.tie / round.fought), "melee"},
        {Tr::tr("The defender wins it"), formatChance(round.wins[1] / round.fought), "melee"}};
    if (round.wins[0] > 0) {
        lines << Working::Line{Tr::tr("Beaten, the defender fails morale"),
                               formatChance(round.breaks[1] / round.wins[0]), "morale"}
              << Working::Line{Tr::tr("Fleeing, the defender is run down"),
                               formatChance(pursuitChance(attacker, defender)), "fleeing"};
    }
    if (round.wins[1] > 0) {
        lines << Working::Line{Tr::tr("Beaten, the attacker fails morale"),
                               formatChance(round.breaks[0] / round.wins[1]), "morale"}
              << Working::Line{Tr::tr("Fleeing, the attacker is run down"),
                               formatChance(pursuitChance(defender, attacker)), "fleeing"};
    }
    return lines;
}

QList<Working> explainShot(const Fighter &shooter, const Fighter &target, const QList<int> &linked, const Shot &shot,
                           double steady)
{
    const auto basics = [](const Fighter &unit) {
        return Working{unitHeading(unit),
                       {{Tr::tr("Models"), QString::number(unit.models), "shooting"},
                        {Tr::tr("Quality"), formatSigned(unit.profile.quality), "profiles"}}};
    };
    const Working::Line die{Tr::tr("Dice"), Tr::tr("+D6"), "shooting"};

    Working shooting = basics(shooter);
    for (const int models : linked)
        shooting.lines << Working::Line{
            Tr::tr("Linked unit, joining %1 of the time").arg(formatChance(passChance(shooter.profile.quality))),
            formatSigned(models), "linked-shooting"};
    shooting.lines << die
                   << Working::Line{
                          Tr::tr("Score"),
                          describeRange(Distribution::die(6) + linkedSupport(shooter, linked) + shootingScore(shooter)),
                          {}};

    Working targeted = basics(target);
    if (target.heroes.total() > 0)
        targeted.lines << Working::Line{Tr::tr("Heroes"), formatSigned(target.heroes.total()), "heroes"};
    if (target.shieldwall)
        targeted.lines << Working::Line{Tr::tr("Shieldwall"), Tr::tr("Defence %1").arg(formatSigned(1)), "shieldwall"};
    if (target.effects.defence != 0)
        targeted.lines << Working::Line{Tr::tr("Special rules"),
                                        Tr::tr("Defence %1").arg(formatSigned(target.effects.defence)), "effects"};
    targeted.lines << die
                   << Working::Line{Tr::tr("Score"), describeRange(Distribution::die(6) + targetScore(target)), {}}
                   << Working::Line{Tr::tr("Defence checks"), describeCheck(defenceAgainstShots(target)), "checks"}
                   << explainLuck(target);

    return {shooting,
            targeted,
            {Tr::tr("Step by step"),
             {{Tr::tr("The shooters score higher"), formatChance(shot.lossesIfWon.total()), "shooting"},
              {Tr::tr("Someone falls"), formatChance(shot.lossesIfWon.atLeast(1)), "shooting"},
              {Tr::tr("After a loss, the target is pinned"), formatChance(1 - steady), "pinned"}}}};
}

QList<Working> explainMultipleCombat(const MultipleCombat &combat, const Fighter &charger, const Fighter &ally,
                                     const Fighter &enemy, MeleeStat stat)
{
    return {explainSide(Tr::tr("%1, joining %2").arg(unitHeading(charger), unitHeading(ally)), combat.pair, combat.lone,
                        stat),
            explainSide(unitHeading(enemy), combat.lone, combat.pair, stat),
            {Tr::tr("Step by step"),
             {{Tr::tr("The two units win"), formatChance(combat.pairWins), "melee"},
              {Tr::tr("It is tied"), formatChance(combat.tie), "melee"},
              {Tr::tr("The defender wins"), formatChance(combat.enemyWins), "melee"},
              {Tr::tr("Fleeing, the defender is run down"), formatChance(pursuitChance(charger, enemy)), "fleeing"}}}};
}

Working explainQualityCheck(const Fighter &unit, bool heroRerolls, double passes, const QString &article)
{
    Working working{unitHeading(unit), {{Tr::tr("Quality check"), describeCheck(unit.profile.quality), "checks"}}};
    if (heroRerolls)
        working.lines << Working::Line{Tr::tr("A hero"), Tr::tr("re-roll"), article};
    else if (unit.has(Talent::Temperance))
        working.lines << Working::Line{Tr::tr("Temperance"), Tr::tr("re-roll"), "temperance"};
    working.lines << explainLuck(unit) << Working::Line{Tr::tr("It passes"), formatChance(passes), article};
    return working;
}

} // namespace fyrd::brytenwalda
