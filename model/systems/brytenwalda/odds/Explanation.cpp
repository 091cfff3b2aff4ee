#include "Explanation.h"

#include "model/support/Numbers.h"
#include "model/support/Tr.h"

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

void addMoreModels(Working &working)
{
    working.lines << Working::Line{Tr::tr("More models"), formatSigned(1), "melee"};
}

/// The lines from the unit's Combat to its dice.
QList<Working::Line> explainRoll(const Fighter &own, const Fighter &enemy, Footing footing, MeleeStat stat)
{
    const bool combat = stat == MeleeStat::Combat;
    QList<Working::Line> lines{{combat ? Tr::tr("Combat") : Tr::tr("Quality"),
                                formatSigned(combat ? own.profile.combat : own.profile.quality), "profiles"}};
    for (const Modifier &modifier : modifiersFor(own, enemy, footing))
        lines << Working::Line{Tr::tr(modifier.label), describeEffect(modifier), modifier.article};
    lines << Working::Line{own.heroes.scholars > 0 ? Tr::tr("Dice, with the scholar re-rolling 1 to 3")
                                                   : Tr::tr("Dice"),
                           own.heroes.chieftains > 0 ? Tr::tr("+D6 +D2") : Tr::tr("+D6"), "melee"};
    return lines;
}

QList<Working::Line> explainLuck(const Fighter &unit)
{
    QList<Working::Line> lines;
    if (unit.bold)
        lines << Working::Line{Tr::tr("Bold"), Tr::tr("ignores one failed Quality check"), "glory"};
    if (unit.favor)
        lines << Working::Line{Tr::tr("Favor of the gods"), Tr::tr("re-rolls one failed Defence check"), "glory"};
    return lines;
}

QList<Working::Line> explainTotals(const Distribution &score, const Stance &stance)
{
    return QList<Working::Line>{{Tr::tr("Score"), describeRange(score), {}},
                                {Tr::tr("Defence checks"), describeCheck(stance.defence), "casualties"},
                                {Tr::tr("Morale check"), describeCheck(stance.morale), "morale"}}
           + explainLuck(*stance.unit);
}

QString unitHeading(const Fighter &unit)
{
    return QStringLiteral("%1 × %2").arg(QString::number(unit.models), unit.name);
}

} // namespace

Working explainScore(const Fighter &own, const Fighter &enemy, Footing footing, MeleeStat stat)
{
    const Stance stance(own, enemy, footing, stat);
    const int fighting = stance.fighting(own.models, std::min(enemy.models, enemy.front));
    const bool outnumbers = own.models > enemy.models;
    Working working{unitHeading(own), {{Tr::tr("Fighting models"), QString::number(fighting), "melee"}}};
    if (outnumbers)
        addMoreModels(working);
    working.lines << explainRoll(own, enemy, footing, stat)
                  << explainTotals(stance.roll + (fighting + (outnumbers ? 1 : 0)), stance);
    return working;
}

QList<Working::Line> explainApproach(const Approach &approach, const Fighter &attacker, const Fighter &defender,
                                     const Charge &charge)
{
    QList<Working::Line> lines{
        {Tr::tr("The order is obeyed"), formatChance(approach.order.passesFor(attacker)), "giving-orders"}};
    if (charge.reaction == Reaction::Stand || charge.reaction == Reaction::Shoot)
        lines << Working::Line{Tr::tr("The defender keeps its nerve"), formatChance(approach.nerve.passesFor(defender)),
                               "charge-reactions"};
    if (charge.reaction == Reaction::Shoot || charge.reaction == Reaction::ShootAndFlee) {
        const Distribution losses = shoot(defender, attacker, Distribution::certain(-1), charge.shotChecks).losses();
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

QList<Working> explainMultipleCombat(const MultipleCombat &combat, MeleeStat stat)
{
    const Fighter &charger = *combat.chargerStance.unit;
    const Fighter &ally = *combat.allyStance.unit;
    const Fighter &enemy = *combat.enemyStance.unit;

    Working pair{Tr::tr("%1, joining %2").arg(unitHeading(charger), unitHeading(ally)),
                 {{Tr::tr("Fighting models"), QString::number(combat.chargerFighting), "melee"},
                  {Tr::tr("The ally's fighting models"), formatSigned(combat.allyFighting), "multiple-combat"}}};
    if (charger.models + ally.models > enemy.models)
        addMoreModels(pair);
    pair.lines << explainRoll(charger, enemy, Footing::Charging, stat);
    if (const int heroes = ally.heroes.chieftains + ally.heroes.warriors; heroes > 0)
        pair.lines << Working::Line{
            Tr::tr("The ally's heroes"),
            ally.heroes.chieftains > 0 ? Tr::tr("%1 +D2").arg(formatSigned(heroes)) : formatSigned(heroes), "heroes"};
    if (combat.extraDie)
        pair.lines << Working::Line{Tr::tr("Four or more already fighting"), Tr::tr("+D6"), "multiple-combat"};
    pair.lines << explainTotals(combat.pairScore, combat.chargerStance);

    Working lone{unitHeading(enemy), {{Tr::tr("Fighting models"), QString::number(combat.enemyFighting), "melee"}}};
    if (enemy.models > charger.models + ally.models)
        addMoreModels(lone);
    lone.lines << explainRoll(enemy, combat.facedByEnemy, Footing::Charged, stat)
               << explainTotals(combat.enemyScore, combat.enemyStance);

    return {pair,
            lone,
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
