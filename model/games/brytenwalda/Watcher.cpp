#include "Watcher.h"

namespace fyrd::brytenwalda {

Watcher::Watcher(const Battlefield &field, const Routes &routes, QList<WatchedPlace> watchedPlaces)
    : CommonWatcher(field, std::move(watchedPlaces))
    , m_routes(routes)
{
}

void Watcher::open(const BattleState &state)
{
    CommonWatcher::open(state);
    m_strikers = {};
    m_linked.clear();
}

void Watcher::noteOwn(const event::Any &event, const BattleState &state)
{
    std::visit([&](const auto &each) { note(each, state); }, event);
}

WatchedBattle::Hindrance Watcher::hindranceOf(const BattleState &state, int unit) const
{
    using enum WatchedBattle::Hindrance;
    const Formation &self = state.units[unit];
    const Position position = field().positionOf(state);
    if (const Formation *enemy = position.nearestEnemy(self);
        enemy && m_routes.atlasFor(self).toPoint(enemy->centre()).isBarredFrom(self.centre()))
        return Terrain;
    return objectionToCommand(leaderOf(position, self), self, false) ? LackOfOrders : None;
}

void Watcher::note(const event::Activated &event, const BattleState &)
{
    m_linked.clear();
    strikersWith(event.unit) = {event.unit};
}

void Watcher::note(const event::Checked &event, const BattleState &)
{
    if (event.occasion == event::Checked::For::Impetuosity)
        strikersWith(event.unit) = {event.unit};
    if (event.occasion == event::Checked::For::Linking && event.outcome != event::Checked::Outcome::Failed)
        m_linked << event.unit;
}

void Watcher::note(const event::Reacted &event, const BattleState &)
{
    strikersWith(event.target) = {event.target};
}

void Watcher::note(const event::ShotAt &event, const BattleState &)
{
    notes().deedsOf(event.target).wasShotAt = true;
    Few<int> &shooters = strikersWith(event.unit);
    shooters = std::exchange(m_linked, {});
    shooters << event.unit;
    for (const int unit : std::as_const(shooters))
        notes().noteFighting(unit);
}

void Watcher::note(const event::Fought &event, const BattleState &state)
{
    m_strikers = state.meleeOf(event.unit);
    for (const Role side : {Role::Attacker, Role::Defender}) {
        for (const int unit : std::as_const(m_strikers[side]))
            notes().noteFighting(unit);
    }
}

void Watcher::note(const event::Lost &event, const BattleState &state)
{
    using enum event::Lost::To;
    if (event.models == 0 || event.cause == Flight)
        return;
    // Only the lead of a side pursues.
    const Few<int> &strikers = m_strikers[opposite(state.units[event.unit].side)];
    const qsizetype sharers
        = event.cause == Blows ? strikers.size() : std::min<qsizetype>(event.cause == Pursuit, strikers.size());
    notes().noteFall(factsOf(field(), state, event.unit), event.models, {strikers.data(), size_t(sharers)});
}

} // namespace fyrd::brytenwalda
