#include "HiddenEnemy.h"

#include "Herd.h"
#include "model/base/Tr.h"
#include "model/counting/Newcomers.h"
#include "model/table/Kinds.h"
#include "model/table/NewPiece.h"

#include <cmath>

namespace fyrd::solo {

namespace {

// The source leaves movement and sight to another ruleset, so these three are Fyrd's.
constexpr double enemysPace = 6 * inch;
constexpr double rangeOfSight = 24 * inch;
constexpr double approach = 6 * inch;
constexpr int mostRegiments = 20;
constexpr int cardsInDeck = 52;

bool isInView(const Umpire &umpire, QPointF spot, const Body &onlooker)
{
    const auto hides = [&](const Table::Piece &piece) {
        return piece.type.blocksSight && !piece.ground.contains(onlooker.centre())
               && piece.ground.isCrossedBy({onlooker.centre(), spot});
    };
    const double gap = onlooker.ground.distanceTo(spot);
    return gap <= approach || (gap <= rangeOfSight && std::ranges::none_of(umpire.pieces(), hides));
}

} // namespace

void HiddenEnemy::State::remember(Memory &memory)
{
    memory.keep("ripening", ripening);
    memory.keep("offTable", offTable);
    memory.keep("drawn", drawn, 0, 10);
    memory.keep("losses", losses);
    memory.keep("unitsShown", unitsShown);
}

HiddenEnemy::HiddenEnemy(Umpire &umpire)
    : m_umpire(umpire)
    , m_state(recall<State>(umpire.table))
{
}

HiddenEnemy::~HiddenEnemy()
{
    store(m_umpire.table, m_state);
}

QList<Body> HiddenEnemy::units(const Umpire &umpire)
{
    QList<Body> bodies = umpire.bodies(Role::Defender);
    bodies.removeIf(isHerd);
    return bodies;
}

QList<Marker> HiddenEnemy::markersOf(QLatin1String kind) const
{
    QList<Marker> markers = m_umpire.table.markers;
    markers.removeIf([kind](const Marker &marker) { return marker.kind != kind; });
    for (Marker &marker : markers)
        marker.label = marker.label.isEmpty() ? marker.id : marker.label;
    return markers;
}

QString HiddenEnemy::placeBlind(QPointF spot)
{
    // A blind goes beside any that is there already.
    const auto isTaken = [&](QPointF place) {
        return std::ranges::any_of(m_umpire.table.markers,
                                   [&](const Marker &marker) { return distance(marker.position, place) < 1.8 * inch; });
    };
    QPointF place = keptOn(m_umpire.table.board, spot);
    for (int tried = 1; tried < 40 && isTaken(place); ++tried)
        place = keptOn(m_umpire.table.board, spot + stepOn(100 * tried, (1.9 + tried / 6.0) * inch));
    addBlind(m_umpire.table, place);
    return m_umpire.table.markers.constLast().label;
}

QString HiddenEnemy::sightOffTable(QPointF spot, const ItemId &spotter)
{
    const QString number = placeBlind(spot);
    m_state.offTable[m_umpire.table.markers.constLast().id] = *m_umpire.unit(spotter).position;
    return number;
}

void HiddenEnemy::flush(QPointF spot)
{
    placeBlind(spot);
    m_umpire.table.markers.last().kind = cardKind;
    turnCard(Marker(m_umpire.table.markers.constLast()));
}

Distribution HiddenEnemy::redPipsLeft() const
{
    // Each number is on two red cards. The black cards and the court cards have no red pips.
    Distribution pips;
    for (int count = 0; count <= 10; ++count) {
        const qsizetype left = (count == 0 ? cardsInDeck - 20 : 2) - m_state.drawn.count(count);
        if (left > 0)
            pips.add(count, double(left) / double(cardsInDeck - m_state.drawn.size()));
    }
    return pips;
}

void HiddenEnemy::turnCard(const Marker &card)
{
    if (m_state.drawn.size() >= cardsInDeck)
        m_state.drawn.clear();
    const int pips = m_umpire.draw(redPipsLeft(),
                                   {Tr::tr("Turn card %1 over. How many red pips has it?").arg(card.label), "blinds"});
    m_state.drawn << pips;
    m_umpire.table.markers.removeIf([&](const Marker &marker) { return marker.id == card.id; });
    m_umpire.tell({(pips == 0 ? Tr::tr("Card %1 is turned over: no red pips, and nobody there.")
                              : Tr::tr("Card %1 is turned over: %n red pip(s).", nullptr, pips))
                       .arg(card.label),
                   "blinds"},
                  EventKind::Objective);
    if (pips > 0 && m_state.unitsShown >= mostRegiments)
        m_umpire.tell({Tr::tr("The enemy has no more regiments."), "convoy"});
    else if (m_umpire.table.force(Role::Defender))
        addUnits(std::min(pips, mostRegiments - m_state.unitsShown), card.position);
}

void HiddenEnemy::addUnits(int count, QPointF spot)
{
    const GameSystem &game = m_umpire.game();
    const QList<Body> column = m_umpire.bodies(Role::Attacker);
    const Body *prey = nearestTo(spot, column);
    for (int added = 0; added < count; ++added) {
        const RollTable::Row row = m_umpire.rollOn("enemy-unit").row;
        const Unit unit{.troop = findTroop(game, m_umpire.table, row.effect) ? row.effect : "warband",
                        .name = row.text + u' ' + QString::number(++m_state.unitsShown),
                        .models = std::clamp(row.value, 1, Unit::maxModels),
                        .facing = prey ? std::round(bearing(spot, prey->centre())) : 0};
        const ItemId id = addUnit(game, m_umpire.table, Role::Defender, unit, spot);
        m_umpire.tell({Tr::tr("%1 appear.").arg(unit.name), "blinds", id}, EventKind::Move);
    }
}

void HiddenEnemy::turnCardsInSight()
{
    const QList<Body> column = m_umpire.bodies(Role::Attacker);
    for (const Marker &card : markersOf(cardKind)) {
        if (std::ranges::any_of(column, [&](const Body &body) { return isInView(m_umpire, card.position, body); }))
            turnCard(card);
    }
}

void HiddenEnemy::move()
{
    const QList<Body> column = m_umpire.bodies(Role::Attacker);
    QList<Body> own = units(m_umpire);
    // The nearest go first, so that they aren't in the others' way.
    std::ranges::stable_sort(own, {}, [&](const Body &body) { return distanceFrom(body.centre(), column); });
    for (const Body &body : std::as_const(own))
        moveUnit(body.id, column);
    if (m_hasAttacked)
        m_umpire.tell(
            {Tr::tr("The fighting is another ruleset's: enter the losses, or use Fight It Out."), "on-the-map"});
    for (const Marker &blind : markersOf(Marker::blindKind)) {
        if (m_state.ripening.contains(blind.id)) {
            findById(m_umpire.table.markers, blind.id)->kind = cardKind;
            m_umpire.tell({Tr::tr("Blind %1 becomes a face-down card.").arg(blind.label), "blinds"});
        }
    }
    m_state.ripening.clear();
    moveCards(column);
    rollOffTable();
    rollForBlinds();
}

void HiddenEnemy::moveUnit(const ItemId &id, const QList<Body> &column)
{
    const Body *prey = nearestTo(*m_umpire.unit(id).position, column);
    if (!prey)
        return;
    const QString title = m_umpire.titleOf(id);
    const double towards = bearing(*m_umpire.unit(id).position, prey->centre());
    if (const int lost = m_umpire.unit(id).state.lost; std::exchange(m_state.losses[id], lost) < lost) {
        const int die = m_umpire.rollOne(
            {Tr::tr("%1 have had a reverse. Roll a die for what they do.").arg(title), "ad-hoc-decisions", id});
        if (die == 6)
            shift(m_umpire, id, towards + 180, enemysPace);
        m_umpire.tell({(die <= 3   ? Tr::tr("%1 press on despite their losses.")
                        : die <= 5 ? Tr::tr("%1 hold back after their losses.")
                                   : Tr::tr("%1 withdraw after their losses."))
                           .arg(title),
                       "ad-hoc-decisions", id},
                      EventKind::Move);
        if (die > 3)
            return;
    }
    const auto gapNow = [&] {
        const Unit &unit = m_umpire.unit(id);
        Unit left = unit;
        left.models = unit.modelsLeft();
        return footprint(left, troopOf(m_umpire.game(), m_umpire.table, unit).base).gapTo(prey->ground);
    };
    const QPointF from = *m_umpire.unit(id).position;
    if (gapNow().length() > touching) {
        m_umpire.unit(id).facing = std::round(towards);
        const QLineF gap = gapNow();
        shift(m_umpire, id, bearing(gap.p1(), gap.p2()), std::min(enemysPace, gap.length() - touching / 5));
    }
    const bool fights = gapNow().length() <= touching;
    m_hasAttacked = m_hasAttacked || fights;
    if (!fights && distance(from, *m_umpire.unit(id).position) < touching)
        return;
    m_umpire
        .tell({(fights ? Tr::tr("%1 attack %2.") : Tr::tr("%1 advance on %2.")).arg(title, m_umpire.titleOf(prey->id)),
               "on-the-map", id},
              fights ? EventKind::Melee : EventKind::Move)
        .target
        = prey->id;
}

void HiddenEnemy::moveCards(const QList<Body> &column)
{
    for (Marker card : markersOf(cardKind)) {
        const Body *prey = nearestTo(card.position, column);
        if (!prey)
            return;
        const double gap = prey->ground.distanceTo(card.position);
        const double length = std::clamp(gap - approach, 0.0, enemysPace);
        card.position = tidied(card.position + stepOn(bearing(card.position, prey->centre()), length));
        findById(m_umpire.table.markers, card.id)->position = card.position;
        m_umpire.tell({Tr::tr("Card %1 moves towards %2.").arg(card.label, m_umpire.titleOf(prey->id)), "blinds"},
                      EventKind::Move);
        if (gap <= approach + enemysPace)
            turnCard(card);
    }
}

void HiddenEnemy::rollOffTable()
{
    for (Marker blind : markersOf(Marker::blindKind)) {
        if (!m_state.offTable.contains(blind.id))
            continue;
        if (m_umpire.agrees({Tr::tr("Has your fire pinned the enemy beyond the edge, at blind %1?").arg(blind.label),
                             "off-table"})) {
            m_umpire.tell({Tr::tr("The enemy at blind %1 is pinned.").arg(blind.label), "off-table"});
            continue;
        }
        const bool enters
            = m_umpire.rollOne(
                  {Tr::tr("Roll a die for the enemy beyond the edge, at blind %1.").arg(blind.label), "off-table"})
              >= 5;
        m_umpire.tell({(enters ? Tr::tr("The enemy at blind %1 comes onto the table.")
                               : Tr::tr("The enemy at blind %1 stays beyond the edge."))
                           .arg(blind.label),
                       "off-table"});
        if (!enters)
            continue;
        const QPointF spotter = m_state.offTable.take(blind.id);
        const double across = std::abs(blind.position.x() - spotter.x());
        const double along = std::sqrt(std::max(0.0, std::pow(12 * inch, 2) - across * across));
        blind.position.setY(std::clamp(blind.position.y(), spotter.y() - along, spotter.y() + along));
        turnCard(blind);
    }
}

void HiddenEnemy::rollForBlinds()
{
    QList<Marker> blinds = markersOf(Marker::blindKind);
    blinds.removeIf([this](const Marker &blind) { return m_state.offTable.contains(blind.id); });
    if (blinds.isEmpty())
        return;
    QStringList numbers;
    for (const Marker &blind : std::as_const(blinds))
        numbers << blind.label;
    const QList<int> dice = m_umpire.roll(
        int(blinds.size()), {Tr::tr("Roll a die for each blind, in order: %1.").arg(numbers.join(", ")), "blinds"});
    QStringList news;
    for (qsizetype i = 0; i < blinds.size(); ++i) {
        if (dice[i] == 6) {
            m_state.ripening << blinds[i].id;
            news << Tr::tr("Blind %1 will become a card next move.").arg(blinds[i].label);
        }
    }
    m_umpire.tell({news.isEmpty() ? Tr::tr("No blind stirs.") : news.join(u' '), "blinds"});
}

} // namespace fyrd::solo
