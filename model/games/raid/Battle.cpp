#include "Battle.h"

#include "Situation.h"
#include "model/base/Numbers.h"
#include "model/base/Tr.h"

#include <QSet>

#include <algorithm>

namespace fyrd::raid {

namespace {

Distribution skillModifier(const QList<Skill> &skills)
{
    Distribution total = Distribution::certain(0);
    for (const Skill &skill : skills)
        total = total + Distribution::die(20).then([&](int die) {
            return Distribution::certain(SkillRoll(skill.value, die).modifier());
        });
    return total;
}

Answer solveBattle(const Request &request, Detail /*detail*/)
{
    const auto events = request.get<QList<int>>("events");
    if (QSet(events.begin(), events.end()).size() < events.size())
        return refuse(Tr::tr("An event that comes up twice is re-rolled."), "events");
    const Situation raid(request);
    const Distribution modifiers = skillModifier(raid.skills);

    Odds odds{
        .outcomes = {{"win", Tr::tr("You win"), Fortune::Triumph},
                     {"tie", Tr::tr("A tie"), Fortune::Neutral},
                     {"bothFail", Tr::tr("Both fail"), Fortune::Neutral},
                     {"lose", Tr::tr("You lose"), Fortune::Disaster}},
        .tallies
        = {{.key = "levyLossPercent", .label = Tr::tr("Levy lost, in %"), .ofActingSide = true, .isPercent = true},
           {.key = "lineageLossPercent", .label = Tr::tr("Lineage men lost, in %"), .isPercent = true},
           {"knightsLost", Tr::tr("Knights lost"), {}, true}}};
    modifiers.forEach([&](int modifier, double chance) {
        for (int first = 1; first <= 20; ++first) {
            for (int second = 1; second <= 20; ++second) {
                const int ours = SkillRoll(raid.battle + modifier, first).value;
                const int theirs = SkillRoll(raid.enemyBattle, second).value;
                odds.outcomes[ours > theirs ? 0 : ours < theirs ? 3 : ours > 0 ? 1 : 2].chance += chance / 400;
                odds.tallies[0].distribution.add(raid.lossPercent(std::min(first, second), modifier), chance / 400);
                odds.tallies[1].distribution.add(raid.lossPercent(std::max(first, second), modifier), chance / 400);
            }
        }
        const double dies = std::clamp(raid.knightsDieOn - modifier, 0, 20) / 20.0;
        odds.tallies[2].distribution.add(Distribution::successes(raid.knights, dies, raid.knights), chance);
    });

    Working rolls{Tr::tr("The rolls")};
    for (const Skill &skill : raid.skills)
        rolls.lines << Working::Line{skill.name, QString::number(skill.value), "battle-skills"};
    rolls.lines << Working::Line{Tr::tr("Skill modifier, on average"), formatNumber(modifiers.mean()), "battle-skills"}
                << Working::Line{Tr::tr("Your Battle, before it"), QString::number(raid.battle), "battle"}
                << Working::Line{Tr::tr("The enemy's Battle"), QString::number(raid.enemyBattle), "battle"};
    odds.working = {{Tr::tr("The raid"), raid.reasons}, rolls};
    odds.summary
        = Tr::tr("You win %1 of the time and lose %2. The raid is worth %3 Glory.")
              .arg(formatChance(odds.successChance()), formatChance(odds.setbackChance()), QString::number(raid.glory));
    return odds;
}

} // namespace

Procedure battleProcedure()
{
    return {.id = "battle",
            .name = Tr::tr("Raid battle"),
            .article = "battle",
            .successLabel = Tr::tr("You win"),
            .inputs = situationInputs(),
            .solver = solveBattle};
}

} // namespace fyrd::raid
