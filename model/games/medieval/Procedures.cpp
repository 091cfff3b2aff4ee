#include "Procedures.h"

#include "model/base/Numbers.h"
#include "model/base/Tr.h"
#include "model/odds/Sides.h"

#include <cmath>

namespace fyrd::medieval {

namespace {

using MaybeWarrior = tl::expected<std::optional<Warrior>, Refusal>;

/// A profile and its kit, which stand in for the plain numbers.
QList<Input> profileInputs(const Armoury &armoury)
{
    QList<Choice> bases;
    for (const Base &base : armoury.bases())
        bases << Choice{base.id, base.name, base.article(),
                        base.isBuilders() ? Tr::tr("Builder")
                        : base.isHero()   ? Tr::tr("Heroes")
                                          : Tr::tr("Warriors"),
                        base.points};

    const auto offered = [&armoury](const QString &id) {
        const Base *base = findById(armoury.bases(), id);
        return base ? idsOf(armoury.optionsOf(*base)) : QStringList();
    };
    const auto profile = [&armoury](const SideOf &side) {
        const QString base = side.choice("troop");
        return base.isEmpty() ? QString()
                              : Armoury::troopOf(armoury.equip(base, side.choices("kit")), {}, {}).profileLine();
    };
    return {{.key = "troop",
             .label = Tr::tr("Troop"),
             .article = "profiles",
             .fallback = QString(),
             .choices = bases,
             .blankLabel = Tr::tr("By numbers…"),
             .profile = profile},
            {.key = "kit",
             .label = Tr::tr("Kit"),
             .article = "builder",
             .fallback = QStringList(),
             .choices = choicesFrom(armoury.items()),
             .narrowedBy = "troop",
             .offered = offered}};
}

MaybeWarrior readWarrior(const Armoury &armoury, const SideOf &side)
{
    if (side.choice("troop").isEmpty())
        return side.choices("kit").isEmpty() ? MaybeWarrior(std::nullopt)
                                             : refuse(Tr::tr("Kit needs a troop to carry it."), "builder");
    const Warrior warrior = armoury.equip(side.choice("troop"), side.choices("kit"));
    if (!warrior.faults.isEmpty())
        return refuse(warrior.faults.first() + u'.', "builder");
    return warrior;
}

Input valueInput(const char *key, const QString &label, int fallback, int min, int max,
                 const char *replacedBy = "troop")
{
    return {.key = key,
            .label = label,
            .article = "profiles",
            .fallback = fallback,
            .min = double(min),
            .max = double(max),
            .replacedBy = replacedBy};
}

QList<Input> duellistInputs(const Armoury &armoury, const QString &prefix, const QString &heading)
{
    return inputsOfSide(prefix, heading,
                        profileInputs(armoury)
                            + QList<Input>{valueInput("fight", Tr::tr("Fight"), 3, 0, 10),
                                           valueInput("strength", Tr::tr("Strength"), 3, 1, 10),
                                           valueInput("defence", Tr::tr("Defence"), 4, 1, 10),
                                           valueInput("attacks", Tr::tr("Attacks"), 1, 1, 10),
                                           valueInput("wounds", Tr::tr("Wounds"), 1, 1, 10),
                                           valueInput("fate", Tr::tr("Fate"), 0, 0, 10),
                                           {"might", Tr::tr("Might to spend"), "might", 0, 0, 6},
                                           {"woundsTaken", Tr::tr("Wounds taken"), "wounding", 0, 0, 9},
                                           {"fateSpent", Tr::tr("Fate spent"), "fate", 0, 0, 10},
                                           {"support", Tr::tr("Support"), "support", 0, 0, 2},
                                           {"twoHanded", Tr::tr("Two-handed"), "two-handed-weapons", false},
                                           {.key = "lance",
                                            .label = Tr::tr("Lance"),
                                            .article = "cavalry",
                                            .fallback = false,
                                            .replacedBy = "troop"},
                                           {.key = "mounted",
                                            .label = Tr::tr("Mounted"),
                                            .article = "cavalry",
                                            .fallback = false,
                                            .replacedBy = "troop"},
                                           {"shielding", Tr::tr("Shielding"), "shielding", false},
                                           {"banner", Tr::tr("Banner"), "banners", false},
                                           {"trapped", Tr::tr("Trapped"), "trapped", false}});
}

tl::expected<Duellist, Refusal> readDuellist(const Armoury &armoury, const SideOf &side, const QString &role,
                                             bool charges)
{
    return readWarrior(armoury, side).map([&](const std::optional<Warrior> &warrior) {
        Duellist duellist{role,
                          {.fight = side.number("fight"),
                           .strength = side.number("strength"),
                           .defence = side.number("defence"),
                           .attacks = side.number("attacks"),
                           .wounds = side.number("wounds"),
                           .fate = side.number("fate")},
                          side.number("support"),
                          side.flag("twoHanded"),
                          side.flag("lance"),
                          side.flag("mounted"),
                          side.flag("shielding"),
                          side.flag("banner"),
                          side.flag("trapped"),
                          charges};
        if (warrior) {
            duellist.values = warrior->values;
            duellist.values.defence = warrior->defence(Hindrance::Melee);
        }
        duellist.values.might = side.number("might");
        duellist.values.wounds = std::max(1, duellist.values.wounds - side.number("woundsTaken"));
        duellist.values.fate = std::max(0, duellist.values.fate - side.number("fateSpent"));
        if (!warrior)
            return duellist;
        // He couches a lance if he can, and otherwise swings a two-handed weapon unless that would cost him support.
        duellist.name = role + ": " + warrior->base->name;
        duellist.mounted = warrior->isMounted();
        duellist.banner |= warrior->has("banner");
        duellist.lance
            = warrior->has("lance") && duellist.mounted && charges && !duellist.twoHanded && !duellist.shielding;
        duellist.twoHanded |= (warrior->has("two-handed") || warrior->has("halberd")) && !duellist.lance
                              && !duellist.shielding && duellist.support == 0;
        return duellist;
    });
}

tl::expected<Volley, Refusal> volleyOf(const std::optional<Warrior> &shooter, const std::optional<Warrior> &target,
                                       const Request &request)
{
    const Item *weapon = shooter ? shooter->missileWeapon() : nullptr;
    if (shooter && shooter->has("grenade"))
        weapon = *std::ranges::find(shooter->kit, QLatin1String("grenade"), &Item::id);
    if (shooter && !weapon)
        return refuse(Tr::tr("%1 have no missile weapon.").arg(shooter->base->name), "missile-weapons");
    const bool twice = request.get<bool>("twoShots");
    if (twice && shooter && !shooter->base->has.contains("longbow"))
        return refuse(Tr::tr("Only English and Welsh longbowmen shoot twice."), "two-shots");

    Volley volley{request.get<int>("shots") * (twice ? 2 : 1),
                  weapon ? shooter->toHit(*weapon) : request.get<int>("shoot"),
                  request.get<int>("inTheWay") + int(target && target->has("pavise")),
                  weapon ? weapon->adds.strength : request.get<int>("strength"),
                  target ? target->defence(Hindrance::Missiles) : request.get<int>("defence"),
                  weapon};
    if (weapon && weapon->id == "handgun")
        volley.mishap = WoundRoll::of(4, shooter->defence(Hindrance::Missiles));
    else if (weapon && weapon->id == "grenade")
        volley.mishap = WoundRoll{1};
    return volley;
}

Answer solveShot(const Volley &volley)
{
    const auto &[shots, toHit, obstacles, strength, defence, weapon, mishap] = volley;
    const double through = std::pow(0.5, obstacles);
    const double wounding = WoundRoll::of(strength, defence).chance();
    const Distribution wounds = Distribution::successes(shots, (7 - toHit) / 6.0 * through * wounding, shots);

    Odds odds{
        Tr::tr("At least one wound %1 of the time, and %2 on average.")
            .arg(formatChance(wounds.atLeast(1)), formatNumber(wounds.mean())),
        {{"wounded", Tr::tr("Wounded"), Fortune::Success, wounds.atLeast(1)},
         {"unharmed", Tr::tr("Unharmed"), Fortune::Neutral, wounds.exactly(0)}},
        {{"wounds", Tr::tr("Wounds"), wounds}},
        {{Tr::tr("%n shot(s)", nullptr, shots),
          {{Tr::tr("Hits on %1+").arg(toHit), formatChance((7 - toHit) / 6.0), "shooting"},
           {Tr::tr("Passes what is in the way"), formatChance(through), "shooting"},
           {Tr::tr("Strength %1 wounds Defence %2").arg(strength).arg(defence), formatChance(wounding), "wounding"}}}}};
    if (mishap) {
        const double each = mishap->chance() / 6;
        const Distribution mishaps = Distribution::successes(shots, each, shots);
        odds.tallies << Tally{"mishaps", Tr::tr("Shooters felled by a mishap"), mishaps, true};
        odds.working.first().lines << Working::Line{Tr::tr("A mishap fells the shooter"), formatChance(each),
                                                    weapon->article};
        odds.summary += u' ' + Tr::tr("A mishap fells a shooter %1 of the time.").arg(formatChance(mishaps.atLeast(1)));
    }
    return odds;
}

Answer solveCourage(const std::optional<Warrior> &warrior, const Request &request)
{
    const int courage = warrior ? warrior->values.courage : request.get<int>("courage");
    const double passes = (Distribution::die(6) + Distribution::die(6) + courage).atLeast(courageToPass);
    return Odds{
        Tr::tr("The test is passed %1 of the time. Might and Will are left out.").arg(formatChance(passes)),
        {{"passed", Tr::tr("Passed"), Fortune::Success, passes},
         {"failed", Tr::tr("Failed"), Fortune::Setback, std::max(0.0, 1 - passes)}},
        {},
        {{Tr::tr("Courage test"), {{Tr::tr("2D6 + %1 reaches 10").arg(courage), formatChance(passes), "courage"}}}}};
}

} // namespace

tl::expected<std::array<Duellist, 2>, Refusal> readDuel(const Armoury &armoury, const Request &request)
{
    return readDuellist(armoury, {request, "attacker"}, Tr::tr("Attacker"), request.get<bool>("charge"))
        .and_then([&](const Duellist &attacker) {
            return readDuellist(armoury, {request, "defender"}, Tr::tr("Defender"), false)
                .map([&](const Duellist &defender) { return std::array{attacker, defender}; });
        });
}

tl::expected<Volley, Refusal> readShot(const Armoury &armoury, const Request &request)
{
    return readWarrior(armoury, {request, "shooter"}).and_then([&](const std::optional<Warrior> &shooter) {
        return readWarrior(armoury, {request, "target"}).and_then([&](const std::optional<Warrior> &target) {
            return volleyOf(shooter, target, request);
        });
    });
}

QList<Procedure> makeProcedures(const Armoury &armoury)
{
    const auto duel = [&armoury](const Request &request, Detail) {
        return readDuel(armoury, request).and_then([](const std::array<Duellist, 2> &both) {
            return solveDuel(both[0], both[1]);
        });
    };
    const auto shot
        = [&armoury](const Request &request, Detail) { return readShot(armoury, request).and_then(solveShot); };
    const auto courage = [&armoury](const Request &request, Detail) {
        return readWarrior(armoury, {request, "model"}).and_then([&](const std::optional<Warrior> &warrior) {
            return solveCourage(warrior, request);
        });
    };
    return {{.id = "duel",
             .name = Tr::tr("Duel"),
             .article = "duel",
             .successLabel = Tr::tr("The attacker wins the duel"),
             .inputs = duellistInputs(armoury, "attacker", Tr::tr("Attacker"))
                       + duellistInputs(armoury, "defender", Tr::tr("Defender"))
                       + QList<Input>{{"charge", Tr::tr("The attacker charged"), "cavalry", false}},
             .sides = {{"attacker.troop"}, {"defender.troop"}},
             .example = {{"attacker.troop", QString("mounted-men-at-arms")},
                         {"defender.troop", QString("late-heavy-infantry")},
                         {"charge", true}},
             .solver = duel},
            {.id = "shot",
             .name = Tr::tr("Shot"),
             .article = "shooting",
             .successLabel = Tr::tr("At least one wound"),
             .inputs = inputsOfSide("shooter", Tr::tr("Shooter"), profileInputs(armoury))
                       + inputsOfSide("target", Tr::tr("Target"), profileInputs(armoury))
                       + QList<Input>{{"shots", Tr::tr("Shooters"), "shooting", 1, 1, 200},
                                      valueInput("shoot", Tr::tr("Shoot"), 4, 1, 6, "shooter.troop"),
                                      valueInput("strength", Tr::tr("Strength"), 2, 1, 10, "shooter.troop"),
                                      valueInput("defence", Tr::tr("Defence"), 4, 1, 10, "target.troop"),
                                      {"inTheWay", Tr::tr("In the way"), "shooting", 0, 0, 10},
                                      {"twoShots", Tr::tr("Two shots, behind stakes or pits"), "two-shots", false}},
             .sides = {{"shooter.troop"}, {"target.troop"}},
             .example = {{"shooter.troop", QString("english-and-welsh-longbowmen")},
                         {"target.troop", QString("dismounted-men-at-arms")},
                         {"shots", 10}},
             .solver = shot},
            {.id = "courage",
             .name = Tr::tr("Courage test"),
             .article = "courage",
             .successLabel = Tr::tr("The test is passed"),
             .inputs = inputsOfSide("model", Tr::tr("Model"), profileInputs(armoury))
                       + QList{valueInput("courage", Tr::tr("Courage"), 3, 0, 10, "model.troop")},
             .solver = courage}};
}

} // namespace fyrd::medieval
