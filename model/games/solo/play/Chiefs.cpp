#include "Chiefs.h"

#include "model/base/Tr.h"
#include "model/table/Kinds.h"

#include <limits>

namespace fyrd::solo {

namespace {

QString keyOfPushBacks(int turn)
{
    return "pushBacks" + QString::number(turn);
}

bool isChief(const Body &body)
{
    return Traits::of(body.type).isChief;
}

} // namespace

QList<Troop::Pool> poolsOfChief()
{
    return {{chief::kudos, Tr::tr("Kudos"), "kudos", 0, 99},
            {chief::commandPoints, Tr::tr("Command Points"), "command", 0, 99},
            {chief::combatWounds, Tr::tr("Combat wounds"), "wounds", 0, 3},
            {chief::crashWounds, Tr::tr("Crash wounds"), "wounds", 0, 6}};
}

QList<Body> Tribes::chiefsOf(Role side) const
{
    QList<Body> bodies = m_umpire.bodies(side);
    bodies.removeIf(std::not_fn(isChief));
    return bodies;
}

QList<Body> Tribes::warbandsOf(Role side) const
{
    QList<Body> bodies = m_umpire.bodies(side);
    bodies.removeIf(isChief);
    return bodies;
}

ItemId Tribes::highChiefOf(Role side) const
{
    const Scenario &table = m_umpire.table;
    for (const Unit &unit : table.force(side) ? table.force(side)->units : QList<Unit>()) {
        if (Traits::of(troopOf(m_umpire.game(), table, unit)).isChief)
            return unit.isDeployed() && unit.modelsLeft() > 0 ? unit.id : ItemId();
    }
    return {};
}

ItemId Tribes::chiefOf(const Body &warband) const
{
    const QList<Body> chiefs = chiefsOf(warband.role);
    const Body *nearest = nearestTo(warband.centre(), chiefs);
    return nearest ? nearest->id : ItemId();
}

QList<Body> Tribes::followersOf(const Body &leader) const
{
    const QList<Body> chiefs = chiefsOf(leader.role);
    QList<Body> warbands = warbandsOf(leader.role);
    warbands.removeIf(
        [&](const Body &warband) { return chiefs.isEmpty() || nearestTo(warband.centre(), chiefs)->id != leader.id; });
    return warbands;
}

double Tribes::gapToHighChief(const Body &body) const
{
    const QList<Body> chiefs = chiefsOf(body.role);
    const Body *high = findById(chiefs, highChiefOf(body.role));
    return high ? gapBetween(body, *high) : std::numeric_limits<double>::infinity();
}

void Tribes::add(const ItemId &id, const char *what, int points)
{
    if (!id.isEmpty())
        m_umpire.unit(id).state.counts[what] = std::max(0, count(id, what) + points);
}

void Tribes::mark(const ItemId &id, const char *condition, int lastTurn)
{
    m_umpire.unit(id).state.conditions.insert(condition, lastTurn);
}

void Tribes::notePushBack(const ItemId &id, int dealt)
{
    if (!id.isEmpty())
        m_umpire.unit(id).state.counts[keyOfPushBacks(m_umpire.turn())] += dealt;
}

int Tribes::pushBacksOf(const ItemId &id) const
{
    int dealt = 0;
    for (int turn = m_umpire.turn() - 8; turn <= m_umpire.turn(); ++turn)
        dealt += m_umpire.unit(id).state.counts.value(keyOfPushBacks(turn));
    return dealt;
}

} // namespace fyrd::solo
