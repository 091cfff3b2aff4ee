#include "Armoury.h"

#include "model/base/Tr.h"

namespace fyrd::medieval {

namespace {

constexpr EnumIds<Hindrance, 3> hindranceIds{{"none", "melee", "missiles"}};
constexpr int unprintedShoot = 4;

struct Printed {
    QString id;
    QString name;
    QString base;
    QStringList kit;
    int points = 0;
};

std::optional<int> readPrice(JsonReader &json, const char *key)
{
    return json.has(key) ? std::optional(json.integer(key, -100, 1000)) : std::nullopt;
}

Values readValues(JsonReader &json, bool whole)
{
    const auto value = [&](const char *key) { return whole ? json.integer(key, 1, 10) : json.integer(key, -5, 10, 0); };
    const auto heroic = [&](const char *key) { return json.integer(key, 0, 6, 0); };
    return {value("fight"),    whole ? json.integer("shoot", 2, 6, unprintedShoot) : value("shoot"),
            value("strength"), value("defence"),
            value("attacks"),  value("wounds"),
            value("courage"),  heroic("might"),
            heroic("will"),    heroic("fate")};
}

Item readItem(JsonReader &json)
{
    return {json.id("id"),
            json.text("name"),
            json.optionalText("article"),
            readPrice(json, "price"),
            readPrice(json, "heroPrice"),
            json.optionalText("slot"),
            readValues(json, false),
            json.choice("hinders", hindranceIds, Hindrance::None),
            json.integer("range", 0, 100, 0)};
}

Base readBase(JsonReader &json)
{
    const auto readOption = [](JsonReader &each) {
        return Base::Option{each.id("item"), readPrice(each, "price"), each.integer("defence", 0, 4, 0)};
    };
    return {json.id("id"),
            json.text("name"),
            json.optionalText("dates"),
            json.integer("points", 0, 1000),
            readValues(json, true),
            json.ids("has"),
            json.list("options", readOption),
            json.flag("shieldOrTwoHanded"),
            json.integer("highestDefence", 1, 10, 0)};
}

Printed readPrinted(JsonReader &json)
{
    return {json.id("id"), json.text("name"), json.id("base"), json.ids("kit"), json.integer("points", 0, 1000)};
}

} // namespace

bool Warrior::has(const char *item) const
{
    return std::ranges::count(kit, QLatin1String(item), &Item::id) > 0;
}

bool Warrior::isMounted() const
{
    return std::ranges::count(kit, QLatin1String("horse"), &Item::slot) > 0;
}

const Item *Warrior::missileWeapon() const
{
    const auto farthest = std::ranges::max_element(kit, {}, &Item::range);
    return farthest != kit.end() && (*farthest)->range > 0 ? *farthest : nullptr;
}

int Warrior::toHit(const Item &weapon) const
{
    // The penalty is for foot troops who are given a horse, not for those bred to the saddle.
    if (!isMounted() || !findById(base->options, "horse") || weapon.hinders != Hindrance::Missiles)
        return values.shoot;
    return base->has.contains("longbow") ? 5 : 6;
}

int Warrior::uncappedDefence(Hindrance against) const
{
    return values.defence + int(has("shield") && std::ranges::count(kit, against, &Item::hinders) == 0);
}

int Warrior::defence(Hindrance against) const
{
    return base->isBuilders() ? std::min(uncappedDefence(against), base->highestDefence) : uncappedDefence(against);
}

Armoury::Armoury(const GameFolder &folder)
{
    for (const QList<Item> &inFile :
         folder.readJson("kit.json", [](JsonReader &json) { return json.list("items", readItem); }))
        overlay(m_items, inFile);
    QList<Printed> examples;
    const auto readTroops = [](JsonReader &json) {
        return std::pair(json.list("bases", readBase) + json.list("troops", readBase),
                         json.list("printed", readPrinted));
    };
    for (const auto &[bases, printed] : folder.readJson("troops.json", readTroops)) {
        overlay(m_bases, bases);
        overlay(examples, printed);
    }
    for (const Base &base : std::as_const(m_bases)) {
        if (!base.isBuilders())
            m_troops << troopOf(equip(base.id, {}), base.id, base.name);
    }
    for (const Printed &example : std::as_const(examples))
        m_troops.emplaceBack(troopOf(equip(example.base, example.kit), example.id, example.name)).price
            = example.points;
}

QList<TroopPart> Armoury::optionsOf(const Base &base) const
{
    QList<TroopPart> options;
    for (const Item &item : m_items) {
        const Base::Option *option = findById(base.options, item.id);
        const std::optional<int> usual = base.isHero() ? item.heroPrice : item.price;
        if (const std::optional<int> price = option && option->price ? option->price : usual;
            price && (option || base.isBuilders()))
            options << TroopPart{item.id, item.name, item.article, *price};
    }
    return options;
}

void Armoury::add(Warrior &warrior, const Item &item) const
{
    const Base &base = *warrior.base;
    const QList<TroopPart> options = optionsOf(base);
    const TroopPart *offer = findById(options, item.id);
    if (!offer)
        return warrior.faults.append(Tr::tr("%1 is not an option for %2").arg(item.name, base.name));
    if (const auto rival = std::ranges::find(warrior.kit, item.slot, &Item::slot);
        !item.slot.isEmpty() && rival != warrior.kit.end()) {
        if (!base.has.contains((*rival)->id))
            return warrior.faults.append(Tr::tr("%1 and %2 don't go together").arg((*rival)->name, item.name));
        warrior.kit.removeOne(*rival);
    }
    warrior.kit << &item;
    warrior.points += offer->price;
    warrior.values.defence += base.isBuilders() ? item.adds.defence : findById(base.options, item.id)->defence;
    for (const auto value :
         {&Values::fight, &Values::shoot, &Values::courage, &Values::might, &Values::will, &Values::fate})
        warrior.values.*value += item.adds.*value;
}

Warrior Armoury::equip(const QString &baseId, const QStringList &kit) const
{
    const Base *found = findById(m_bases, baseId);
    const Base &base = found ? *found : m_unknown;
    Warrior warrior{&base, base.values, {}, base.points};
    for (const Item &item : m_items) {
        if (base.has.contains(item.id))
            warrior.kit << &item;
    }
    warrior.values.defence -= int(warrior.has("shield")); // a printed Defence includes it
    for (const Item &item : m_items) {
        if (kit.contains(item.id) && !base.has.contains(item.id))
            add(warrior, item);
    }
    if (base.shieldOrTwoHanded && warrior.has("shield") && warrior.has("two-handed"))
        warrior.faults << Tr::tr("men at arms can't combine a shield with a two-handed weapon");
    return warrior;
}

Troop Armoury::troopOf(const Warrior &warrior, const QString &id, const QString &name)
{
    const Base &base = *warrior.base;
    const Values &values = warrior.values;
    const Item *weapon = warrior.missileWeapon();
    const int inMelee = warrior.defence(Hindrance::Melee);
    const int underFire = warrior.defence(Hindrance::Missiles);

    const double side = warrior.isMounted() ? 4 : 2.5;
    Troop troop{
        .id = id,
        .name = name,
        .article = base.article(),
        .tier = {base.id, base.name, base.article(), base.points},
        .stats
        = {{Tr::tr("F", "Fight and Shoot"),
            QString::number(values.fight) + (weapon ? QStringLiteral("/%1+").arg(warrior.toHit(*weapon)) : QString())},
           {Tr::tr("S", "Strength"), QString::number(values.strength)},
           {Tr::tr("D", "Defence"),
            inMelee == underFire ? QString::number(inMelee) : QStringLiteral("%1/%2").arg(inMelee).arg(underFire)},
           {Tr::tr("A", "Attacks"), QString::number(values.attacks)},
           {Tr::tr("W", "Wounds"), QString::number(values.wounds)},
           {Tr::tr("C", "Courage"), QString::number(values.courage)},
           {Tr::tr("MWF", "Might, Will and Fate"),
            base.isHero() ? QStringLiteral("%1/%2/%3").arg(values.might).arg(values.will).arg(values.fate) : "–"}},
        .figures = {{"fight", values.fight},
                    {"shoot", weapon ? warrior.toHit(*weapon) : 0},
                    {"strength", values.strength},
                    {"defence", inMelee},
                    {"attacks", values.attacks},
                    {"wounds", values.wounds},
                    {"courage", values.courage},
                    {"might", values.might},
                    {"will", values.will},
                    {"fate", values.fate}},
        .price = warrior.points,
        .wounds = values.wounds,
        .base = {side, side},
        .mounted = warrior.isMounted(),
        .shoots = weapon != nullptr,
        .roundBases = true};
    for (const Troop::Pool &pool : {Troop::Pool{"might", Tr::tr("Might"), "might", values.might, values.might},
                                    {"will", Tr::tr("Will"), "might", values.will, values.will},
                                    {"fate", Tr::tr("Fate"), "fate", values.fate, values.fate}}) {
        if (pool.most > 0)
            troop.pools << pool;
    }
    for (const Item *item : warrior.kit)
        troop.talents << TroopPart{item->id, item->name, item->article};
    return troop;
}

} // namespace fyrd::medieval
