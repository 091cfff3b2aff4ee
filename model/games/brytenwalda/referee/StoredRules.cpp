#include "StoredRules.h"

#include "model/base/JsonReader.h"

namespace fyrd::brytenwalda {

namespace {

QJsonObject jsonOfProfile(const Profile &profile)
{
    QJsonArray talents;
    for (const QString &id : talentIds.all()) {
        if (profile.has(*talentIds.parse(id)))
            talents << id;
    }
    return {{"movement", profile.movement}, {"combat", profile.combat}, {"defence", profile.defence},
            {"quality", profile.quality},   {"price", profile.price},   {"talents", talents}};
}

Profile readStoredProfile(JsonReader json)
{
    constexpr int mostStat = 100;
    const auto stat = [&](const char *key) { return json.integer(key, -mostStat, mostStat); };
    Profile profile{json.number("movement", {0, Board::maxSide}), stat("combat"), stat("defence"), stat("quality"),
                    json.integer("price", 0, Force::maxBudget)};
    for (const QString &id : json.ids("talents")) {
        if (const std::optional<Talent> talent = talentIds.parse(id))
            profile.talents.add(*talent);
    }
    return profile;
}

} // namespace

QJsonObject jsonOfProfiles(const RefereedBattle &battle)
{
    QJsonObject profiles;
    for (const RosterUnit &unit : battle.field().roster) {
        if (const QString &troop = battle.scenario.unit(unit.id)->troop; !profiles.contains(troop))
            profiles[troop]
                = jsonOfProfile(battle.field().recruits[&unit - battle.field().roster.data()].fresh.profile);
    }
    return profiles;
}

std::shared_ptr<const RefereedBattle> withProfiles(const RefereedBattle &battle, const QJsonObject &profiles)
{
    const auto read = [&](JsonReader &json) {
        QHash<QString, Profile> byTroop;
        for (const QString &troop : jsonOfProfiles(battle).keys())
            byTroop[troop] = readStoredProfile(json.object(troop));
        return byTroop;
    };
    const Result<QHash<QString, Profile>> byTroop = JsonReader::read(profiles, read);
    if (!byTroop)
        return nullptr;
    Battlefield field = battle.field();
    for (size_t unit = 0; unit < field.roster.size(); ++unit)
        field.recruits[unit].fresh.profile = byTroop->value(battle.scenario.unit(field.roster[unit].id)->troop);
    return std::make_shared<RefereedBattle>(battle.game, battle.scenario, std::move(field));
}

} // namespace fyrd::brytenwalda
