#include "Lists.h"

#include "model/base/Tr.h"
#include "model/games/brytenwalda/rules/Position.h"

namespace fyrd::brytenwalda {

namespace {

struct ListedTroop : TroopDesign {
    QString faction;
};

struct ListsFile {
    QList<Lists::Tier> tiers;
    QList<TroopPart> talents;
    QList<ListedTroop> troops;
};

Lists::Tier readTier(JsonReader &json)
{
    return {{json.id("id"), json.text("name"), "profiles", json.integer("price", 0, 1000)},
            {double(json.integer("movement", 1, 30)), json.integer("combat", 2, 10), json.integer("defence", 1, 5),
             json.integer("quality", 1, 10)}};
}

TroopPart readTalent(JsonReader &json)
{
    const QString id = talentIds(json.choice("id", talentIds));
    return {id, json.text("name"), id, json.integer("price", 0, 1000)};
}

ListedTroop readListedTroop(JsonReader &json, const QStringList &tiers)
{
    const ListedTroop troop{{json.id("id"), json.text("name"), json.id("tier"), json.ids("talents")},
                            json.optionalText("faction").toLower()};
    if (!tiers.contains(troop.tier))
        json.fail("tier", JsonReader::mustBeOneOf(tiers));
    if (!std::ranges::all_of(troop.talents, [](const QString &id) { return talentIds.parse(id).has_value(); }))
        json.fail("talents", JsonReader::mustBeOneOf(talentIds.all()));
    return troop;
}

} // namespace

Lists::Lists(const GameFolder &folder)
{
    QStringList tierIds;
    const auto files = folder.readJson("troops.json", [&](JsonReader &json) {
        ListsFile file{json.list("tiers", readTier), json.list("talents", readTalent)};
        const QStringList known = tierIds + idsOf(file.tiers);
        file.troops = json.list("troops", [&](JsonReader &each) { return readListedTroop(each, known); });
        if (!json.failed())
            tierIds = known;
        return file;
    });

    QList<ListedTroop> listed;
    for (const ListsFile &file : files) {
        overlay(m_tiers, file.tiers);
        overlay(m_talents, file.talents);
        overlay(listed, file.troops);
    }
    for (const ListedTroop &design : std::as_const(listed)) {
        Troop &troop = m_troops.emplaceBack(build(design));
        troop.faction = design.faction;
        troop.article = design.id;
    }
}

Profile Lists::profile(const QString &tier, const QStringList &talents) const
{
    const Tier *found = findById(m_tiers, tier);
    Profile profile = (found ? *found : m_tiers.first()).profile;
    profile.price = found ? found->price : 0;
    for (const TroopPart &talent : m_talents) {
        if (talents.contains(talent.id)) {
            profile.talents.add(*talentIds.parse(talent.id));
            profile.price += talent.price;
        }
    }
    profile.movement = profile.talents.movement(profile.movement);
    return profile;
}

Troop Lists::build(const TroopDesign &design) const
{
    const Profile values = profile(design.tier, design.talents);
    const bool mounted = values.has(Talent::Cavalry);
    Troop troop{.id = design.id,
                .name = design.name,
                .article = "custom-troops",
                .stats = {{Tr::tr("M", "Movement"), QString::number(values.movement)},
                          {Tr::tr("C", "Combat"), QString::number(values.combat)},
                          {Tr::tr("D", "Defence"), QString::number(values.defence)},
                          {Tr::tr("Q", "Quality"), QString::number(values.quality)}},
                .figures = {{"movement", int(values.movement)},
                            {"combat", values.combat},
                            {"defence", values.defence},
                            {"quality", values.quality},
                            {"range", int(values.range())}},
                .price = values.price,
                .base = baseOf(mounted),
                .mounted = mounted,
                .shoots = values.range() > 0};
    for (const QString &id : talentIds.all())
        troop.figures[id] = values.has(*talentIds.parse(id)) ? 1 : 0;
    if (const Tier *tier = findById(m_tiers, design.tier))
        troop.tier = static_cast<const TroopPart &>(*tier);
    for (const QString &id : design.talents) {
        if (const TroopPart *talent = findById(m_talents, id); talent && !findById(troop.talents, id))
            troop.talents << *talent;
    }
    return troop;
}

bool has(const Troop &troop, Talent talent)
{
    return std::ranges::count(troop.talents, QLatin1String(talentIds.ids.at(std::size_t(talent))), &TroopPart::id) > 0;
}

} // namespace fyrd::brytenwalda
