#include "Situation.h"

#include "model/base/Lookup.h"
#include "model/base/Numbers.h"
#include "model/base/Tr.h"

#include <QMap>

#include <cmath>

namespace fyrd::raid {

namespace {

enum Trait { Valorous, Prudent, Horsemanship, Weapon, Reckless, Orate, Pious, Energetic, Siege, Vengeful, TraitCount };
constexpr std::array<const char *, TraitCount> traitKeys{"valorous", "prudent", "horsemanship", "weapon", "reckless",
                                                         "orate",    "pious",   "energetic",    "siege",  "vengeful"};

QString nameOf(Trait trait)
{
    return QStringList{Tr::tr("Valorous"), Tr::tr("Prudent"), Tr::tr("Horsemanship"), Tr::tr("Weapon"),
                       Tr::tr("Reckless"), Tr::tr("Orate"),   Tr::tr("Pious"),        Tr::tr("Energetic"),
                       Tr::tr("Siege"),    Tr::tr("Vengeful")}
        .at(trait);
}

struct Effect {
    QString name;
    QString id;
    int battle = 0;
    int enemyBattle = 0;
    int glory = 0;
    QMap<Trait, int> traits;
    std::optional<Trait> alsoRoll;
    double gloryTimes = 1;
    double casualtiesTimes = 1;
};

QList<Effect> sizes()
{
    return {{Tr::tr("Small"), "small", 0, -5, 50},
            {Tr::tr("Normal"), "normal", 0, 0, 100},
            {Tr::tr("Large"), "large", 0, 5, 150}};
}

QList<Effect> enemies()
{
    const QMap<Trait, int> saxon{{Weapon, -5}, {Prudent, 5}};
    return {{Tr::tr("Bandits"), "bandits", 0, -2, -25, {{Valorous, 5}}},
            {Tr::tr("Irish"), "irish", 0, 0, 0, {{Prudent, -5}, {Horsemanship, 5}}},
            {Tr::tr("Picts"), "picts", 0, 0, 0, {{Horsemanship, -5}, {Weapon, 5}}},
            {Tr::tr("Saxons"), "saxons", 0, 0, 0, saxon},
            {Tr::tr("Experienced Saxons"), "experienced-saxons", 0, 5, 0, saxon},
            {Tr::tr("Knights"), "knights", 0, 5, 25, {{Valorous, -5}}}};
}

QList<Effect> events()
{
    return {{.name = Tr::tr("A legendary hero"), .battle = 3, .glory = 10},
            {.name = Tr::tr("Strife in their camp"), .enemyBattle = -3},
            {.name = Tr::tr("Excellent ground"), .traits = {{Horsemanship, 5}}},
            {.name = Tr::tr("Healing herbs"), .casualtiesTimes = 0.5},
            {.name = Tr::tr("Battle chant"), .alsoRoll = Orate},
            {.name = Tr::tr("Vengeance runs hot"), .alsoRoll = Reckless},
            {.name = Tr::tr("Holy site"), .alsoRoll = Pious},
            {.name = Tr::tr("Good omens"), .traits = {{Valorous, 5}}},
            {.name = Tr::tr("A heroic battle"), .gloryTimes = 1.5},
            {.name = Tr::tr("Nothing")},
            {.name = Tr::tr("Terrible weather"), .battle = -5, .enemyBattle = -5},
            {.name = Tr::tr("The bard is ill"), .gloryTimes = 0.75},
            {.name = Tr::tr("Bad omens"), .traits = {{Valorous, -5}}},
            {.name = Tr::tr("Raid before dawn"), .alsoRoll = Energetic},
            {.name = Tr::tr("Waiting them out"), .alsoRoll = Siege},
            {.name = Tr::tr("Avenge the peasants"), .alsoRoll = Vengeful},
            {.name = Tr::tr("Malicious presence"), .casualtiesTimes = 2},
            {.name = Tr::tr("Fleas"), .traits = {{Horsemanship, -5}}},
            {.name = Tr::tr("Betrayal"), .battle = -3},
            {.name = Tr::tr("An infamous villain"), .enemyBattle = 5, .glory = 15}};
}

QString describe(const Effect &effect)
{
    QStringList parts;
    for (const auto &[what, value] : {std::pair(Tr::tr("your Battle"), effect.battle),
                                      {Tr::tr("enemy Battle"), effect.enemyBattle},
                                      {Tr::tr("Glory"), effect.glory}}) {
        if (value != 0)
            parts << what + u' ' + formatSigned(value);
    }
    for (const auto &[trait, value] : effect.traits.asKeyValueRange())
        parts << nameOf(trait) + u' ' + formatSigned(value);
    if (effect.alsoRoll)
        parts << Tr::tr("roll %1").arg(nameOf(*effect.alsoRoll));
    if (effect.gloryTimes != 1)
        parts << Tr::tr("Glory × %1").arg(formatNumber(effect.gloryTimes));
    if (effect.casualtiesTimes != 1)
        parts << Tr::tr("casualties × %1").arg(formatNumber(effect.casualtiesTimes));
    return parts.isEmpty() ? Tr::tr("no effect") : parts.join(", ");
}

} // namespace

SkillRoll::SkillRoll(int skill, int die)
{
    const int total = die + std::max(0, skill - 20);
    if (skill >= 20 ? total >= 20 : die == skill)
        result = Roll::Critical;
    else if (skill < 20 && die > skill)
        result = die == 20 ? Roll::Fumble : Roll::Failure;
    else
        result = Roll::Success;
    value = result == Roll::Critical ? 20 : result == Roll::Success ? total : 0;
}

Situation::Situation(const Request &request)
    : battle(request.get<int>("battle"))
    , casualties(request.get<double>("casualties"))
{
    const QList<Effect> allSizes = sizes();
    const QList<Effect> allEnemies = enemies();
    const int scale = 1 << (eventCountOf(request.get<QString>("size")) - 1);
    double ratio = qInf();
    for (const auto &[men, key, usual] :
         {std::tuple(&knights, "knights", 5), {&lineage, "lineage", 15}, {&levy, "levy", 150}}) {
        *men = request.get<int>(key) == Input::unlimited ? usual * scale : request.get<int>(key);
        ratio = std::min(ratio, double(*men) / (usual * scale));
    }
    const int strength = ratio < 0.5 ? -10 : ratio < 1 ? -5 : ratio > 3 ? 10 : ratio > 2 ? 5 : 0;
    const int favours = request.get<int>("favours");
    QList<std::pair<Effect, QString>> effects{{*findById(allSizes, request.get<QString>("size")), "size"},
                                              {{Tr::tr("Your force"), {}, strength, -strength}, "your-force"},
                                              {*findById(allEnemies, request.get<QString>("enemy")), "enemy"},
                                              {{Tr::tr("Mercenary favours"), {}, favours, -favours}, "battle"}};
    for (const int roll : request.get<QList<int>>("events"))
        effects.emplaceBack(events().at(roll - 1), "events");

    QList<Trait> rolled{Valorous, Prudent, Horsemanship, Weapon};
    std::array<int, TraitCount> bonuses{};
    double gloryTimes = 1;
    for (const auto &[effect, article] : std::as_const(effects)) {
        battle += effect.battle;
        enemyBattle += effect.enemyBattle;
        glory += effect.glory;
        gloryTimes *= effect.gloryTimes;
        casualties *= effect.casualtiesTimes;
        for (const auto &[trait, bonus] : effect.traits.asKeyValueRange())
            bonuses[trait] += bonus;
        if (effect.alsoRoll)
            rolled << *effect.alsoRoll;
        reasons << Working::Line{effect.name, describe(effect), article};
    }
    if (rolled.contains(Reckless))
        rolled.removeOne(Prudent);
    for (const Trait trait : std::as_const(rolled))
        skills << Skill{nameOf(trait), request.get<int>(traitKeys[trait]) + bonuses[trait]};
    glory = int(std::ceil(glory * gloryTimes));
    knightsDieOn = 2 + 2 * int(idsOf(request.procedure().input("age")->choices).indexOf(request.get<QString>("age")));
}

int Situation::lossPercent(int die, int modifier) const
{
    constexpr double roundingError = 1e-9;
    return std::min(100, int(std::ceil(std::max(5, (20 - die - modifier) * 5) * casualties - roundingError)));
}

QList<Input> situationInputs()
{
    const QString raid = Tr::tr("The raid");
    const auto men = [&](const char *key, const QString &label, double most) {
        return Input{.key = key,
                     .label = label,
                     .article = "your-force",
                     .fallback = Input::unlimited,
                     .max = most,
                     .group = raid,
                     .unlimitedWord = "need",
                     .blankLabel = Tr::tr("As needed")};
    };
    QList<Input> inputs{
        {.key = "size",
         .label = Tr::tr("Size"),
         .article = "size",
         .fallback = QString("normal"),
         .choices = choicesFrom(sizes()),
         .group = raid},
        {.key = "enemy",
         .label = Tr::tr("Enemy"),
         .article = "enemy",
         .fallback = QString("saxons"),
         .choices = choicesFrom(enemies()),
         .group = raid},
        {.key = "events",
         .label = Tr::tr("Events"),
         .article = "events",
         .fallback = QList<int>(),
         .min = 1,
         .max = 20,
         .group = raid},
        men("knights", Tr::tr("Knights"), 500),
        men("lineage", Tr::tr("Lineage men"), 10'000),
        men("levy", Tr::tr("Levy"), 100'000),
        {.key = "age",
         .label = Tr::tr("Knights' age"),
         .article = "knights",
         .fallback = QString("middle-aged"),
         .choices = {{"young", Tr::tr("Young")}, {"middle-aged", Tr::tr("Middle-aged")}, {"old", Tr::tr("Old")}},
         .group = raid},
        {.key = "favours", .label = Tr::tr("Favours"), .article = "battle", .fallback = 0, .max = 20, .group = raid},
        {.key = "casualties",
         .label = Tr::tr("Casualties ×"),
         .article = "battle",
         .fallback = 1.0,
         .max = 10,
         .group = raid},
        {.key = "battle",
         .label = Tr::tr("Battle"),
         .article = "battle",
         .fallback = 15,
         .max = 50,
         .group = Tr::tr("Your skills")}};
    for (int trait = 0; trait < TraitCount; ++trait)
        inputs << Input{.key = traitKeys[trait],
                        .label = nameOf(Trait(trait)),
                        .article = "battle-skills",
                        .fallback = 10,
                        .max = 50,
                        .group = Tr::tr("Your skills")};
    return inputs;
}

int eventCountOf(const QString &size)
{
    return int(idsOf(sizes()).indexOf(size)) + 1;
}

QString eventName(int roll)
{
    const Effect event = events().at(roll - 1);
    return event.name + " (" + describe(event) + u')';
}

} // namespace fyrd::raid
