#include "Deployment.h"

namespace fyrd::brytenwalda {

namespace {

/// Evenly spread centres that keep a box of \a extent wholly in \a zone.
QList<QPointF> spotsIn(const QRectF &zone, QSizeF extent)
{
    constexpr double closest = 1.5;
    constexpr double mostSpots = 600;
    const QSizeF room = zone.size() - extent;
    if (room.width() < 0 || room.height() < 0)
        return {};
    const double step = std::max(closest, std::sqrt(zone.width() * zone.height() / mostSpots));
    const int columns = qCeil(room.width() / step);
    const int rows = qCeil(room.height() / step);
    const auto share = [](int index, int last) { return last == 0 ? 0 : double(index) / last - 0.5; };

    QList<QPointF> spots;
    for (int row = 0; row <= rows; ++row) {
        for (int column = 0; column <= columns; ++column)
            spots << zone.center() + QPointF(room.width() * share(column, columns), room.height() * share(row, rows));
    }
    return spots;
}

/// Faces across the board from the zone; or away from the side's own edge, for a zone in the middle or in a corner.
QPointF facingIn(const Battlefield &field, const QRectF &zone, Role side)
{
    const QPointF inward = field.ground.board.center() - zone.center();
    const bool isOnAnAxis = (std::abs(inward.x()) < tolerance) != (std::abs(inward.y()) < tolerance);
    return isOnAnAxis ? inward / lengthOf(inward) : directionOf(facingFrom(field.edges[side]));
}

bool isFitPlace(const Play &play, int unit, const DeploymentRoom &room, const Box &place)
{
    const Formation &self = play.state.units[unit];
    const auto isWet = [&](const Patch &patch) { return patch.going == Going::Water && patch.area.overlaps(place); };
    const auto isTooNear
        = [&](const Formation &other) { return other.isEnemyOf(self) && other.box.isWithin(place, room.fromEnemies); };
    return (!room.outside || !room.outside->overlaps(place)) && isLegalPlace(play.position(), self, place)
           && std::ranges::none_of(play.field.ground.patches, isWet)
           && std::ranges::none_of(play.state.units, isTooNear)
           && (!room.shunned || !room.shunned->isWithin(place, room.fromShunned));
}

/// The place nearest to the middle of the first zone comes first.
std::vector<Box> placesIn(const Play &play, int unit, const DeploymentRoom &room)
{
    const Formation &self = play.state.units[unit];
    std::vector<Box> places;
    const auto offer = [&](const Box &place) {
        if (isFitPlace(play, unit, room, place))
            places.push_back(place);
    };
    const QPointF ahead = directionOf(facingFrom(play.field.edges[self.side]));
    for (const int patch : room.cover) {
        const Area &cover = play.field.ground.patches[patch].area;
        for (const QPointF spot : spotsIn(cover.bounds(), {0, 0})) {
            if (cover.contains(spot))
                offer(self.box.placed(spot, ahead));
        }
    }
    // Scouts use their zone only if there is no cover with room for them.
    for (const QRectF &zone : places.empty() ? room.zones : QList<QRectF>()) {
        // In a narrow zone a unit may only fit sideways.
        const QPointF facing = facingIn(play.field, zone, self.side);
        const size_t before = places.size();
        for (const double degrees : {0, 90, 45, -45}) {
            const Box turned = self.box.placed({}, turnedBy(facing, directionOf(90 + degrees)));
            for (const QPointF spot :
                 places.size() == before ? spotsIn(zone, turned.bounds().size()) : QList<QPointF>())
                offer(turned.movedTo(spot));
        }
    }
    if (!places.empty()) {
        const QPointF middle = room.zones.value(0, play.field.ground.board).center();
        std::swap(places.front(), *std::ranges::min_element(
                                      places, {}, [&](const Box &place) { return lengthOf(place.centre() - middle); }));
    }
    return places;
}

/// The legal places that are nearest to the unit's zones, for a unit that has no room in them.
std::vector<Box> placesNear(const Play &play, int unit, const DeploymentRoom &room)
{
    const QRectF &board = play.field.ground.board;
    const auto gapOf = [&](const Box &place) {
        double gap = room.zones.isEmpty() ? 0 : never;
        for (const QRectF &zone : room.zones)
            gap = std::min(gap, std::max(0.0, overhang(place.bounds(), zone)));
        return gap;
    };
    // A small search is a fine one, so the margin grows only until there is room.
    for (int margin = 2; margin < 4 * Board::maxSide; margin *= 2) {
        DeploymentRoom wider{.fromEnemies = standOff};
        for (const QRectF &zone : room.zones.isEmpty() ? QList{board} : room.zones)
            wider.zones << (withMargin(zone, margin) & board);
        std::vector<Box> places = placesIn(play, unit, wider);
        if (places.empty())
            continue;
        std::erase_if(places, [&, least = gapOf(std::ranges::min(places, {}, gapOf))](const Box &place) {
            return gapOf(place) > least + tolerance;
        });
        return places;
    }
    return {};
}

void deploy(Play &play, int unit)
{
    const RosterUnit &listed = play.field.roster[unit];
    Formation &self = play.state.units[unit];
    self.models = listed.models;
    std::vector<Box> places = placesIn(play, unit, *listed.room);
    if (places.empty())
        places = placesNear(play, unit, *listed.room);
    if (!places.empty()) {
        self.box = play.commanderOf(unit).deploy(play.state, unit, places);
        return;
    }
    self.models = 0;
    if (const int token = play.state.tokenOf(unit); token != nobody)
        play.state.tokens[token].dropAt(play.state.tokens[token].place);
}

/// Rolls for the reserve, if its time has come.
bool isReady(Play &play, int unit)
{
    const RosterUnit &listed = play.field.roster[unit];
    UnitRecord &record = play.state.records[unit];
    if (!record.isAwaited() || !listed.due.isDue(play.state))
        return false;
    if (std::exchange(record.isArriving, false) || listed.arrives->isCertain()
        || play.roll({DiceRequest::For::Arrival, unit, listed.arrives->on}) >= listed.arrives->on)
        return true;
    play.tell(event::Delayed{unit, event::Delayed::By::TheDie});
    return false;
}

void arrive(Play &play, int unit)
{
    const std::vector<Box> places = placesIn(play, unit, *play.field.roster[unit].room);
    if (places.empty())
        return play.tell(event::Delayed{unit, event::Delayed::By::LackOfRoom});

    Formation &self = play.state.units[unit];
    self.models = std::exchange(play.state.records[unit].modelsAway, 0);
    self.bringsOrders = true;
    self.box = play.commanderOf(unit).deploy(play.state, unit, places);
    play.readEffects(unit);
    play.tell(event::Moved{unit, MoveKind::Arrive});
}

} // namespace

void deployArmies(Play &play)
{

    BattleState::Few<int> waiting;
    for (int unit = 0; unit < play.state.count(); ++unit) {
        if (play.field.roster[unit].room && !play.field.roster[unit].arrives && !play.state.units[unit].isOnTable())
            waiting << unit;
    }
    // Scouts follow both armies. Within an army the leader goes first, so that the rest can form up round him.
    std::ranges::sort(waiting, {}, [&](int unit) {
        const RosterUnit &each = play.field.roster[unit];
        return std::tuple(each.fresh.has(Talent::Scouts), each.side != play.field.deploysFirst,
                          -each.fresh.heroes.chieftains, -each.priceWith(each.models), unit);
    });
    for (const int unit : waiting)
        deploy(play, unit);
}

void bringOnReserves(Play &play)
{
    ByRole<QList<int>> queues;
    for (int unit = 0; unit < play.state.count(); ++unit) {
        if (!isReady(play, unit))
            continue;
        // A unit that has no room takes no part in the draw.
        const RosterUnit &listed = play.field.roster[unit];
        if (const Role side = listed.side;
            play.field.arrivalsPerTurn[side] > 0 && !placesIn(play, unit, *listed.room).empty())
            queues[side] << unit;
        else
            arrive(play, unit);
    }

    for (const Role side : {Role::Attacker, Role::Defender}) {
        const QList<int> drawn = drawLots(queues[side], play.field.arrivalsPerTurn[side],
                                          [&](int unit) { return play.roll({DiceRequest::For::Lot, unit}); });
        for (const int unit : std::as_const(queues[side])) {
            if (drawn.contains(unit))
                arrive(play, unit);
            else
                play.tell(event::Delayed{unit, event::Delayed::By::TheLot});
        }
    }
}

} // namespace fyrd::brytenwalda
