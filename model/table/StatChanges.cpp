#include "StatChanges.h"

#include <QJsonValue>

#include <algorithm>
#include <array>

namespace fyrd {

namespace {

constexpr auto movementId = "movement";
constexpr std::array<std::pair<const char *, int Effect::*>, 4> usualStats{{{"combat", &Effect::combat},
                                                                            {"defence", &Effect::defence},
                                                                            {"quality", &Effect::quality},
                                                                            {"morale", &Effect::morale}}};

} // namespace

QMap<QString, int> statChangesOf(const Effect &effect, double unit)
{
    QMap<QString, int> changes{{movementId, qRound(effect.movement / unit)}};
    for (const auto &[id, member] : usualStats)
        changes[id] = effect.*member;
    for (const QString &key : effect.unknownKeys.keys())
        changes[key.toLower()] += std::clamp(effect.unknownKeys[key].toInt(), -Effect::maxChange, Effect::maxChange);
    changes.removeIf([](const auto &change) { return change.value() == 0; });
    return changes;
}

void setStatChange(Effect &effect, const QString &stat, int change, double unit)
{
    for (const QString &key : effect.unknownKeys.keys()) {
        if (key.toLower() == stat)
            effect.unknownKeys.remove(key);
    }
    if (const auto *usual = std::ranges::find_if(usualStats, [&](const auto &each) { return stat == each.first; });
        usual != usualStats.end())
        effect.*usual->second = change;
    else if (stat == movementId)
        effect.movement = change * unit;
    else if (change != 0)
        effect.unknownKeys[stat] = change;
}

bool canChangeStat(const QString &stat)
{
    return !QStringList{"id", "name", "sight", "forbids", "role", "units", "in", "carrying", "from", "until"}.contains(
        stat);
}

} // namespace fyrd
