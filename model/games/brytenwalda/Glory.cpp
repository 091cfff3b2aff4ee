#include "Glory.h"

#include "model/base/Tr.h"
#include "model/games/brytenwalda/rules/Command.h"

namespace fyrd::brytenwalda {

CampaignRules makeCampaignRules()
{
    using Holder = Skill::Holder;
    const QList<Skill> skills{
        {.id = "die-hard",
         .holder = Holder::Hero,
         .name = Tr::tr("Die hard"),
         .effect = Tr::tr("May re-roll a 1 on the fallen heroes table."),
         .rerolls = {1},
         .rerollIsOptional = true},
        {.id = "hard-as-steel",
         .holder = Holder::Hero,
         .name = Tr::tr("Hard as steel"),
         .effect = Tr::tr("Re-rolls a 4 or 5 on the fallen heroes table."),
         .rerolls = {4, 5}},
        {.id = "fame",
         .holder = Holder::Hero,
         .name = Tr::tr("Fame"),
         .effect = Tr::tr("Recruits cost 15% less."),
         .discount = 15},
        {.id = warSkillIds(WarSkill::Favor),
         .name = Tr::tr("Favor of the gods"),
         .effect = Tr::tr("Re-rolls one Defence check a battle."),
         .onceABattle = true},
        {.id = warSkillIds(WarSkill::Pathfinders),
         .name = Tr::tr("Pathfinders"),
         .effect = Tr::tr("May march through difficult terrain."),
         .onFootOnly = true},
        {.id = warSkillIds(WarSkill::Raiders),
         .name = Tr::tr("Raiders"),
         .effect = Tr::tr("One free March on! after deployment."),
         .onceABattle = true},
        {.id = warSkillIds(WarSkill::Bold),
         .name = Tr::tr("Bold"),
         .effect = Tr::tr("Ignores its first failed Quality check."),
         .onceABattle = true},
        {.id = warSkillIds(WarSkill::Elite), .name = Tr::tr("Elite"), .effect = Tr::tr("+1 Combat.")},
        {.id = warSkillIds(WarSkill::Relentless),
         .holder = Holder::Warband,
         .name = Tr::tr("Relentless"),
         .effect = Tr::tr("Once a battle, takes the initiative without rolling."),
         .onceABattle = true,
         .seizesInitiative = true},
        {.id = "strategist",
         .holder = Holder::Warband,
         .name = Tr::tr("Strategist"),
         .effect = Tr::tr("May re-roll for attacker and defender.")},
        {.id = warSkillIds(WarSkill::BattleStandard),
         .holder = Holder::Warband,
         .name = Tr::tr("Battle standard"),
         .effect = Tr::tr("A command radius of 45 cm.")}};

    QMap<int, QString> survivorTables;
    for (const int size : unitSizes)
        survivorTables.insert(size, "survivors-" + QString::number(size));

    return {.skills = skills,
            .skillPrice = 250,
            .skillsArticle = "glory",
            .recruitingArticle = "recruiting",
            .winnersBooty = 200,
            .othersBooty = 100,
            .winnersBonus = {{"relic-raiders", 100}, {"kidnapping", 100}},
            .survivorTables = survivorTables,
            .heroTable = "fallen-hero",
            .smallestNewUnit = unitSizes.front(),
            .largestUnit = unitSizes.back(),
            .heroesInUnit = maxHeroesInUnit,
            .mostHeroes = maxCharacters,
            .mostOfKind = {{"chieftain", 1}, {"warrior", maxWarriors}, {"scholar", maxScholars}}};
}

} // namespace fyrd::brytenwalda
