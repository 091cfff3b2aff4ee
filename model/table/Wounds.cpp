#include "Wounds.h"

#include "model/base/Tr.h"

namespace fyrd {

namespace {

/// The id under which a unit's state counts the wounds that it has left. It is stored in files.
constexpr auto woundsCount = "woundsLeft";

} // namespace

int woundsLeftOf(const Troop &troop, const Unit &unit)
{
    const int whole = std::max(1, troop.woundsOf(unit.models));
    const int counted = std::clamp(unit.state.counts.value(woundsCount, whole), 0, whole);
    if (unit.state.counts.contains(woundsCount) && modelsWith(counted, whole, unit.models) == unit.modelsLeft())
        return counted;
    return modelsWith(unit.modelsLeft(), unit.models, whole);
}

void setWoundsLeft(const Troop &troop, Unit &unit, int wounds)
{
    const int whole = std::max(1, troop.woundsOf(unit.models));
    const int left = std::clamp(wounds, 0, whole);
    unit.state.lost = unit.models - modelsWith(left, whole, unit.models);
    unit.state.counts.remove(woundsCount);
    if (woundsLeftOf(troop, unit) != left)
        unit.state.counts.insert(woundsCount, left);
}

QString nameOfWounds(const Troop &troop)
{
    return troop.strength > 0     ? Tr::tr("FS", "Fighting Strength")
           : troop.countsWounds() ? Tr::tr("wounds")
                                  : Tr::tr("models");
}

QString describeWounds(const Troop &troop, int wounds)
{
    return troop.strength > 0     ? QString::number(wounds) + u' ' + nameOfWounds(troop)
           : troop.countsWounds() ? Tr::tr("%n wound(s)", nullptr, wounds)
                                  : Tr::tr("%n model(s)", nullptr, wounds);
}

} // namespace fyrd
