#include "Fighter.h"

#include "model/base/Tr.h"
#include "model/counting/Pools.h"
#include "model/table/Kinds.h"
#include "model/table/Wounds.h"

namespace fyrd::medieval {

Fighter::Fighter(Umpire &umpire, const ItemId &unit)
    : m_umpire(umpire)
    , m_id(unit)
    , m_title(umpire.titleOf(unit))
    , m_troop(troopOf(umpire.game(), umpire.table, umpire.unit(unit)))
{
}

int Fighter::points(const QString &pool) const
{
    return pointsOf(m_umpire.unit(m_id), m_troop, pool);
}

int Fighter::woundsLeft() const
{
    const int left = woundsLeftOf(m_troop, m_umpire.unit(m_id));
    return left == 0 ? 0 : (left - 1) % m_troop.wounds + 1;
}

bool Fighter::spends(const QString &pool, int cost, const QString &gain)
{
    if (cost > points(pool))
        return false;
    const Troop::Pool &kind = *findById(m_troop.pools, pool);
    const auto about = [&](const QString &text) {
        return Cue{text.arg(m_title, QString::number(cost), kind.name, gain), kind.article, m_id};
    };
    if (!m_umpire.agrees(about(Tr::tr("%1: spend %2 %3 %4?"))))
        return false;
    addPoints(m_umpire.unit(m_id), m_troop, pool, -cost);
    m_umpire.tell(about(Tr::tr("%1 spends %2 %3 %4.")));
    return true;
}

int Fighter::rollToReach(int dice, int needed, int enough, const Cue &cue, int *ones)
{
    if (dice == 0 || needed <= 1)
        return dice;
    const QString aim = Tr::tr("%1, on %2+").arg(cue.text, QString::number(needed));
    QList<int> faces = m_umpire.roll(
        dice, {Tr::tr("%1: roll %n die(dice). %2.", nullptr, dice).arg(m_title, aim), cue.article, m_id});
    std::ranges::sort(faces, std::greater());
    auto reached = int(std::ranges::count_if(faces, [needed](int face) { return face >= needed; }));
    m_umpire.tell({Tr::tr("%1: %2 of %3.").arg(aim).arg(reached).arg(dice), cue.article, m_id}, EventKind::Check);
    while (reached < std::min(dice, enough)
           && spends("might", needed - faces[reached], Tr::tr("to make a %1 a %2").arg(faces[reached]).arg(needed)))
        ++reached;
    if (ones)
        *ones = int(faces.sliced(reached).count(1));
    return reached;
}

int Fighter::strike(int strikes, WoundRoll roll, int enough)
{
    if (strikes > 0 && roll.first == 0)
        m_umpire.tell({Tr::tr("%1 can't wound such a Defence.").arg(m_title), "wounding", m_id}, EventKind::Check);
    if (roll.first == 0)
        return 0;
    const int first
        = rollToReach(strikes, roll.first, roll.second == 0 ? enough : strikes, {Tr::tr("To wound"), "wounding"});
    return rollToReach(first, roll.second, enough, {Tr::tr("To wound, the second die"), "wounding"});
}

void Fighter::suffer(int wounds, int most)
{
    while (wounds > 0 && spends("fate", 1, Tr::tr("against a wound")))
        wounds -= rollToReach(1, fateSavesOn, 1, {Tr::tr("Fate"), "fate"});
    Unit &unit = m_umpire.unit(m_id);
    const int modelsBefore = unit.modelsLeft();
    wounds = std::min(wounds, most);
    setWoundsLeft(m_troop, unit, woundsLeftOf(m_troop, unit) - wounds);
    const int slain = modelsBefore - unit.modelsLeft();
    const QString text = slain > 0    ? Tr::tr("%1: %n slain.", nullptr, slain)
                         : wounds > 0 ? Tr::tr("%1 takes %n wound(s).", nullptr, wounds)
                                      : Tr::tr("%1: unhurt.");
    m_umpire.tell({text.arg(m_title), "wounding", m_id}, EventKind::Losses);
}

} // namespace fyrd::medieval
