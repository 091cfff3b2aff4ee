#include "TableState.h"

namespace fyrd::brytenwalda {

namespace {

// The ids under which a unit's notes hold its record. They are stored in files.
constexpr std::array<std::pair<const char *, bool Record::*>, 7> recordFlags{{
    {"mustStand", &Record::mustStand},
    {"moved", &Record::moved},
    {"fought", &Record::fought},
    {"usedTemperance", &Record::usedTemperance},
    {"testedImpetuosity", &Record::testedImpetuosity},
    {"beganAtObjective", &Record::beganAtObjective},
    {"plunderCounted", &Record::plunderCounted},
}};
constexpr std::array<std::pair<const char *, int Record::*>, 2> recordNumbers{{
    {"joinedMelee", &Record::arrival},
    {"turnsPlundering", &Record::turnsPlundering},
}};

UnitState unitStateOf(const Venue &venue, const BattleState &state, int unit)
{
    const Enlisted &enlisted = venue.field().roll[unit];
    const Formation &self = state.units[unit];
    const Record &record = state.records[unit];
    const LastOrder last = record.last.value_or(LastOrder());
    UnitState written{.lost = enlisted.models - state.modelsLeft(unit),
                      .order = record.last ? orderIds(last.order) : QString(),
                      .activated = record.activated,
                      .notes = {.target = venue.idOf(last.target), .leftBy = record.leftBy}};
    if (const QPointF heading = self.fleeing ? record.flight : last.heading; !heading.isNull())
        written.notes.heading = bearing({}, heading);
    self.writeState(written, state.turn + (record.standsNextTurn ? 1 : 0));
    if (enlisted.fresh.bold && !self.bold)
        written.spentSkills << warSkillIds(WarSkill::Bold);
    if (enlisted.fresh.favor && !self.favor)
        written.spentSkills << warSkillIds(WarSkill::Favor);
    const auto note = [&](const auto &members) {
        for (const auto &[id, member] : members) {
            if (const int number = record.*member; number != 0)
                written.notes.numbers[id] = number;
        }
    };
    note(recordFlags);
    note(recordNumbers);
    return written;
}

Record recordOf(const Venue &venue, const Unit &unit, int turn)
{
    const UnitState::Notes &notes = unit.state.notes;
    const QPointF heading = directionOf(notes.heading.value_or(unit.facing));
    Record record{.flight = heading,
                  .standsNextTurn = unit.state.conditions.value(plightIds(Plight::Pinned)) > turn,
                  .activated = unit.state.activated};
    const int target = venue.indexOf(notes.target);
    if (const std::optional<OrderKind> order = orderIds.parse(unit.state.order);
        order && (order != OrderKind::Charge || target != nobody))
        record.last = LastOrder{*order, notes.heading || moves(*order) ? heading : QPointF(), target};
    for (const auto &[id, member] : recordFlags)
        record.*member = notes.numbers.value(id) != 0;
    for (const auto &[id, member] : recordNumbers)
        record.*member = notes.numbers.value(id);
    return record;
}

void readUnit(const Venue &venue, const Scenario &table, int index, BattleState &state)
{
    const Enlisted &enlisted = venue.field().roll[index];
    const Unit &unit = *table.unit(enlisted.id);
    Formation &self = state.units[index] = enlisted.fresh;
    Record &record = state.records[index] = recordOf(venue, unit, state.turn);
    const int left = std::max(0, enlisted.models - unit.state.lost);
    self.models = left;
    self.front = unit.front;
    self.box = Box(unit.position.value_or(QPointF()), directionOf(unit.facing), self.sizeWith(self.front));
    self.models = unit.isDeployed() ? left : 0;
    self.bold = self.bold && !unit.state.spentSkills.contains(warSkillIds(WarSkill::Bold));
    self.favor = self.favor && !unit.state.spentSkills.contains(warSkillIds(WarSkill::Favor));
    self.readState(unit.state);

    const bool isYetToDeploy = state.turn == 0 && !state.conclusion && enlisted.room && !enlisted.arrives;
    if (unit.isDeployed() || isYetToDeploy)
        return;
    record.modelsAway = left;
    record.leftBy = unit.state.notes.leftBy;
    if (!enlisted.arrives && state.turn > 0)
        record.leftBy = record.leftBy.value_or(venue.field().edges[self.side]);
    record.isArriving = record.isAwaited() && enlisted.arrives && !unit.arrives;
}

/// A victim whom the scenario gives no marker gets one, so that the table can say where he is.
ItemId markerOfToken(const Venue &venue, qsizetype token)
{
    const ItemId &id = venue.field().tokenIds[token];
    return id.isEmpty() ? venue.scenario.unusedId("victim") : id;
}

void writeTokens(const Venue &venue, const BattleState &state, Scenario &table)
{
    for (qsizetype i = 0; i < state.tokens.size(); ++i) {
        const Token &token = state.tokens[i];
        const ItemId id = markerOfToken(venue, i);
        if (token.status == Token::Status::Removed) {
            table.markers.removeIf([&](const Marker &marker) { return marker.id == id; });
            continue;
        }
        if (!findById(table.markers, id))
            table.markers << Marker{id, "victim"};
        Marker &marker = *findById(table.markers, id);
        marker.position = state.placeOf(token);
        marker.carriedBy = venue.idOf(token.carrier);
        marker.found = token.status == Token::Status::Loose || token.status == Token::Status::Carried;
        for (const Role side : {Role::Attacker, Role::Defender}) {
            if (!token.hiddenFrom[side])
                marker.revealTo(side);
        }
    }
}

void readTokens(const Venue &venue, const Scenario &table, BattleState &state)
{
    for (qsizetype i = 0; i < state.tokens.size(); ++i) {
        Token &token = state.tokens[i];
        const Marker *marker = findById(table.markers, markerOfToken(venue, i));
        if (!marker) {
            if (!venue.field().tokenIds[i].isEmpty() || state.turn > 0)
                token.remove();
            continue;
        }
        for (const Role side : {Role::Attacker, Role::Defender})
            token.hiddenFrom[side] = token.hiddenFrom[side] && !marker->isKnownTo(side);
        if (marker->found)
            token.dropAt(marker->position);
        else if (token.status == Token::Status::Unsearched)
            token.place = marker->position;
        if (const int carrier = venue.indexOf(marker->carriedBy); marker->found && carrier != nobody)
            token.giveTo(carrier);
    }
}

Battle battleOf(const Venue &venue, const BattleState &state)
{
    const Battlefield &field = venue.field();
    Battle::Notes notes{.toAct = state.toAct, .lastMelee = state.lastMelee};
    for (const Bout &bout : state.bouts)
        notes.melees.emplaceBack(venue.idOf(bout.charger), venue.idOf(bout.target));
    for (size_t index = 0; index < field.goals.size(); ++index) {
        if (state.goalsMet[index])
            notes.goalsMet << field.goals[index].id;
    }
    return {.turn = state.turn, .breakingShare = field.breakingShare, .conclusion = state.conclusion, .notes = notes};
}

void readMelees(const Venue &venue, const Battle::Notes &notes, BattleState &state)
{
    for (const Record &record : std::as_const(state.records))
        state.arrivals = std::max(state.arrivals, record.arrival);
    for (const auto &[chargerId, targetId] : notes.melees) {
        const Bout bout{venue.indexOf(chargerId), venue.indexOf(targetId)};
        if (bout.involves(nobody) || !state.units[bout.charger].isOnTable()
            || !state.units[bout.target].isEnemyOf(state.units[bout.charger]))
            continue;
        // A unit that has its place in the order of arrival keeps it.
        for (const int unit : {bout.charger, bout.target})
            state.units[unit].engaged = state.records[unit].arrival > 0;
        state.engage(bout.charger, bout.target);
    }
}

} // namespace

Scenario tableOf(const Venue &venue, const BattleState &state, int beingPlaced)
{
    const Battlefield &field = venue.field();
    Scenario table = venue.scenario;
    table.battle = battleOf(venue, state);
    for (Terrain &piece : table.terrain)
        piece.locked = true;
    for (Force &force : table.forces) {
        force.spentSkills.clear();
        if (field.opening.relentless[force.role] && !state.relentless[force.role])
            force.spentSkills << warSkillIds(WarSkill::Relentless);
        for (Unit &unit : force.units) {
            const int index = venue.indexOf(unit.id);
            const Formation &self = state.units[index];
            const Record &record = state.records[index];
            const bool isUndeployed = state.turn == 0 && field.roll[index].room && !self.isOnTable();
            unit.locked = false;
            unit.state = isUndeployed ? UnitState() : unitStateOf(venue, state, index);
            unit.position = self.centre();
            unit.facing = self.box.facing();
            unit.front = self.front;
            if (index == beingPlaced || isUndeployed || record.modelsAway > 0)
                unit.position.reset();
            if (!record.isAwaited() || record.isArriving)
                unit.arrives.reset();
        }
    }
    writeTokens(venue, state, table);
    return table;
}

BattleState stateOf(const Venue &venue, const Scenario &table)
{
    const Battlefield &field = venue.field();
    const Battle battle = table.battle.value_or(Battle());
    const Battle::Notes notes = battle.notes.value_or(Battle::Notes());
    BattleState state = field.opening;
    state.turn = battle.turn;
    state.toAct = notes.toAct;
    state.lastMelee = notes.lastMelee;
    state.conclusion = battle.conclusion;
    for (size_t index = 0; index < field.goals.size(); ++index)
        state.goalsMet[index] = notes.goalsMet.contains(field.goals[index].id);
    for (const Force &force : table.forces) {
        if (force.spentSkills.contains(warSkillIds(WarSkill::Relentless)))
            state.relentless[force.role] = false;
    }
    for (int unit = 0; unit < state.count(); ++unit)
        readUnit(venue, table, unit, state);
    readMelees(venue, notes, state);
    readTokens(venue, table, state);
    for (int unit = 0; state.turn > 0 && unit < state.count(); ++unit)
        state.units[unit].swayBy(field.swayOn(state, unit, state.units[unit].box));
    return state;
}

} // namespace fyrd::brytenwalda
