#include "TableState.h"

namespace fyrd::brytenwalda {

namespace {

// The ids under which a unit's notes hold its record. They are stored in files.
constexpr std::array<std::pair<const char *, bool UnitRecord::*>, 8> recordFlags{{
    {"mustStand", &UnitRecord::mustStand},
    {"moved", &UnitRecord::moved},
    {"fought", &UnitRecord::fought},
    {"usedTemperance", &UnitRecord::usedTemperance},
    {"testedImpetuosity", &UnitRecord::testedImpetuosity},
    {"hasBegun", &UnitRecord::hasBegun},
    {"beganAtObjective", &UnitRecord::beganAtPlace},
    {"plunderCounted", &UnitRecord::turnCounted},
}};
constexpr std::array<std::pair<const char *, int UnitRecord::*>, 2> recordNumbers{{
    {"joinedMelee", &UnitRecord::arrival},
    {"turnsPlundering", &UnitRecord::turnsSettled},
}};

UnitState unitStateOf(const RefereedBattle &battle, const BattleState &state, int unit)
{
    const RosterUnit &listed = battle.field().roster[unit];
    const Formation &self = state.units[unit];
    const UnitRecord &record = state.records[unit];
    const LastOrder last = record.last.value_or(LastOrder());
    UnitState written{.lost = listed.models - state.modelsLeft(unit),
                      .order = record.last ? orderIds(last.order) : QString(),
                      .activated = record.activated,
                      .notes = {.target = battle.idOf(last.target), .leftBy = record.leftBy}};
    if (const QPointF heading = self.fleeing ? record.flight : last.heading; !heading.isNull())
        written.notes.heading = bearing({}, heading);
    self.writeState(written, state.turn + (record.standsNextTurn ? 1 : 0));
    if (listed.fresh.bold && !self.bold)
        written.spentSkills << warSkillIds(WarSkill::Bold);
    if (listed.fresh.favor && !self.favor)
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

UnitRecord recordOf(const RefereedBattle &battle, const Unit &unit, int turn)
{
    const UnitState::Notes &notes = unit.state.notes;
    const QPointF heading = directionOf(notes.heading.value_or(unit.facing));
    UnitRecord record{.flight = heading,
                      .standsNextTurn = unit.state.conditions.value(conditionIds(ConditionKind::Pinned)) > turn,
                      .activated = unit.state.activated};
    const int target = battle.indexOf(notes.target);
    if (const std::optional<OrderKind> order = orderIds.parse(unit.state.order);
        order && (order != OrderKind::Charge || target != nobody))
        record.last = LastOrder{
            *order, notes.heading || (moves(*order) && order != OrderKind::Charge) ? heading : QPointF(), target};
    for (const auto &[id, member] : recordFlags)
        record.*member = notes.numbers.value(id) != 0;
    for (const auto &[id, member] : recordNumbers)
        record.*member = notes.numbers.value(id);
    return record;
}

void readUnit(const RefereedBattle &battle, const Scenario &table, int index, BattleState &state)
{
    const RosterUnit &listed = battle.field().roster[index];
    const Unit &unit = *table.unit(listed.id);
    Formation &self = state.units[index] = listed.fresh;
    UnitRecord &record = state.records[index] = recordOf(battle, unit, state.turn);
    const int left = std::max(0, listed.models - unit.state.lost);
    self.models = left;
    self.front = unit.front;
    self.box = Box(unit.position.value_or(QPointF()), directionOf(unit.facing), self.sizeWith(self.front));
    self.models = unit.isDeployed() ? left : 0;
    self.bold = self.bold && !unit.state.spentSkills.contains(warSkillIds(WarSkill::Bold));
    self.favor = self.favor && !unit.state.spentSkills.contains(warSkillIds(WarSkill::Favor));
    self.readState(unit.state);

    const bool isYetToDeploy = state.turn == 0 && !state.conclusion && listed.room && !listed.arrives;
    if (unit.isDeployed() || isYetToDeploy)
        return;
    record.modelsAway = left;
    record.leftBy = unit.state.notes.leftBy;
    if (!listed.arrives && state.turn > 0)
        record.leftBy = record.leftBy.value_or(battle.field().edges[self.side]);
    record.isArriving = record.isAwaited() && listed.arrives && !unit.arrives;
}

/// A victim whom the scenario gives no marker gets one, so that the table can say where he is.
ItemId markerOfToken(const RefereedBattle &battle, qsizetype token)
{
    const ItemId &id = battle.field().tokens[token].id;
    return id.isEmpty() ? battle.scenario.unusedId("victim") : id;
}

void writeTokens(const RefereedBattle &battle, const BattleState &state, Scenario &table)
{
    for (qsizetype i = 0; i < state.tokens.size(); ++i) {
        const Token &token = state.tokens[i];
        const ItemId id = markerOfToken(battle, i);
        if (token.status == Token::Status::Removed) {
            table.markers.removeIf([&](const Marker &marker) { return marker.id == id; });
            continue;
        }
        if (!findById(table.markers, id))
            table.markers << Marker{id, "victim"};
        Marker &marker = *findById(table.markers, id);
        marker.position = state.placeOf(token);
        marker.carriedBy = battle.idOf(token.carrier);
        marker.found = battle.field().tokens[i].isPrize && token.status != Token::Status::Unsearched
                       && token.status != Token::Status::Indoors;
        for (const Role side : {Role::Attacker, Role::Defender}) {
            if (!token.hiddenFrom[side])
                marker.revealTo(side);
        }
    }
}

void readTokens(const RefereedBattle &battle, const Scenario &table, BattleState &state)
{
    for (Token &token : state.tokens) {
        if (token.carrier != nobody)
            token.dropAt(token.place);
    }
    for (qsizetype i = 0; i < state.tokens.size(); ++i) {
        Token &token = state.tokens[i];
        const Marker *marker = findById(table.markers, markerOfToken(battle, i));
        if (!marker) {
            if (!battle.field().tokens[i].id.isEmpty() || state.turn > 0)
                token.remove();
            continue;
        }
        for (const Role side : {Role::Attacker, Role::Defender})
            token.hiddenFrom[side] = token.hiddenFrom[side] && !marker->isKnownTo(side);
        const bool isOut = marker->found || !battle.field().tokens[i].isPrize;
        if (isOut)
            token.dropAt(marker->position);
        else if (token.status == Token::Status::Unsearched)
            token.place = marker->position;
        if (const int carrier = battle.indexOf(marker->carriedBy);
            isOut && carrier != nobody && state.tokenOf(carrier) == nobody)
            token.giveTo(carrier);
    }
}

Battle battleOf(const RefereedBattle &battle, const BattleState &state)
{
    const Battlefield &field = battle.field();
    Battle::Notes notes{.toAct = state.toAct, .lastMelee = state.lastMelee};
    for (const MeleePair &pair : state.pairs) {
        notes.melees << Battle::Melee{battle.idOf(pair.charger), battle.idOf(pair.target)};
        pair.ground.noteIn(notes.melees.last());
    }
    for (int index = 0; index < state.goals.size(); ++index) {
        if (state.isMet(index))
            notes.goalsMet[field.goals[index].id] = state.goals[index];
    }
    return {.turn = state.turn, .breakingShare = field.breakingShare, .conclusion = state.conclusion, .notes = notes};
}

void readMelees(const RefereedBattle &battle, const Battle::Notes &notes, BattleState &state)
{
    for (const UnitRecord &record : std::as_const(state.records))
        state.arrivals = std::max(state.arrivals, record.arrival);
    for (const Battle::Melee &melee : notes.melees) {
        const MeleePair pair{battle.indexOf(melee.charger), battle.indexOf(melee.target)};
        if (pair.involves(nobody) || !state.units[pair.charger].isOnTable()
            || !state.units[pair.target].isEnemyOf(state.units[pair.charger]))
            continue;
        // A unit that has its place in the order of arrival keeps it.
        for (const int unit : {pair.charger, pair.target})
            state.units[unit].engaged = state.records[unit].arrival > 0;
        state.engage(battle.field().ground, pair.charger, pair.target);
        if (const std::optional<SettledGround> ground = SettledGround::notedIn(melee))
            state.pairs.back().ground = *ground;
    }
}

} // namespace

Scenario tableOf(const RefereedBattle &battle, const BattleState &state, int beingPlaced)
{
    const Battlefield &field = battle.field();
    Scenario table = battle.scenario;
    table.battle = battleOf(battle, state);
    for (Terrain &piece : table.terrain)
        piece.locked = true;
    for (Force &force : table.forces) {
        force.spentSkills.clear();
        if (field.opening.relentless[force.role] && !state.relentless[force.role])
            force.spentSkills << warSkillIds(WarSkill::Relentless);
        for (Unit &unit : force.units) {
            const int index = battle.indexOf(unit.id);
            const Formation &self = state.units[index];
            const UnitRecord &record = state.records[index];
            const bool isUndeployed = state.turn == 0 && field.roster[index].room && !self.isOnTable();
            unit.locked = false;
            unit.state = isUndeployed ? UnitState() : unitStateOf(battle, state, index);
            unit.position = self.centre();
            unit.facing = self.box.facing();
            unit.front = self.front;
            if (index == beingPlaced || isUndeployed || record.modelsAway > 0)
                unit.position.reset();
            if (!record.isAwaited() || record.isArriving)
                unit.arrives.reset();
        }
    }
    writeTokens(battle, state, table);
    return table;
}

BattleState stateOf(const RefereedBattle &battle, const Scenario &table)
{
    const Battlefield &field = battle.field();
    const Battle played = table.battle.value_or(Battle());
    const Battle::Notes notes = played.notes.value_or(Battle::Notes());
    BattleState state = field.opening;
    state.turn = played.turn;
    state.toAct = notes.toAct;
    state.lastMelee = notes.lastMelee;
    state.conclusion = played.conclusion;
    for (int index = 0; index < state.goals.size(); ++index)
        state.goals[index] = notes.goalsMet.value(field.goals[index].id);
    for (const Force &force : table.forces) {
        if (force.spentSkills.contains(warSkillIds(WarSkill::Relentless)))
            state.relentless[force.role] = false;
    }
    for (int unit = 0; unit < state.count(); ++unit)
        readUnit(battle, table, unit, state);
    readMelees(battle, notes, state);
    readTokens(battle, table, state);
    for (int unit = 0; state.turn > 0 && unit < state.count(); ++unit)
        state.units[unit].applyEffects(field.effectsOn(state, unit, state.units[unit].box));
    return state;
}

} // namespace fyrd::brytenwalda
