#include "TableState.h"

#include "model/engine/referee/CommonTableState.h"

namespace fyrd::brytenwalda {

namespace {

// The ids under which a unit's notes hold its record. They are stored in files.
constexpr std::array<std::pair<const char *, bool UnitRecord::*>, 7> recordFlags{{
    {"mustStand", &UnitRecord::mustStand},
    {"moved", &UnitRecord::moved},
    {"fought", &UnitRecord::fought},
    {"usedTemperance", &UnitRecord::usedTemperance},
    {"testedImpetuosity", &UnitRecord::testedImpetuosity},

    {"beganAtObjective", &UnitRecord::beganAtPlace},
    {"plunderCounted", &UnitRecord::turnCounted},
}};
constexpr std::array<std::pair<const char *, int UnitRecord::*>, 2> recordNumbers{{
    {"joinedMelee", &UnitRecord::arrival},
    {"turnsPlundering", &UnitRecord::turnsSettled},
}};

UnitRecord recordOf(const RefereedBattle &battle, const Unit &unit, int turn)
{
    const UnitState::Notes &notes = unit.state.notes;
    const QPointF heading = directionOf(notes.heading.value_or(unit.facing));
    UnitRecord record;
    record.flight = heading;
    record.standsNextTurn = unit.state.conditions.value(conditionIds(ConditionKind::Pinned)) > turn;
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

UnitState unitStateOf(const RefereedBattle &battle, const BattleState &state, int unit)
{
    const Formation &fresh = battle.field().recruits[unit].fresh;
    const Formation &self = state.units[unit];
    const UnitRecord &record = state.records[unit];
    const LastOrder last = record.last.value_or(LastOrder());
    UnitState written{.order = record.last ? orderIds(last.order) : QString(),
                      .notes = {.target = battle.idOf(last.target)}};
    if (const QPointF heading = self.fleeing ? record.flight : last.heading; !heading.isNull())
        written.notes.heading = bearing({}, heading);
    self.writeState(written, state.turn + (record.standsNextTurn ? 1 : 0));
    if (fresh.bold && !self.bold)
        written.spentSkills << warSkillIds(WarSkill::Bold);
    if (fresh.favor && !self.favor)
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

void readUnit(const RefereedBattle &battle, const Unit &unit, int index, BattleState &state)
{
    Formation &self = state.units[index] = battle.field().recruits[index].fresh;
    state.records[index] = recordOf(battle, unit, state.turn);
    self.models = std::max(0, self.models - unit.state.lost);
    self.front = unit.front;
    self.box = Box(unit.position.value_or(QPointF()), directionOf(unit.facing), self.sizeWith(self.front));
    self.bold = self.bold && !unit.state.spentSkills.contains(warSkillIds(WarSkill::Bold));
    self.favor = self.favor && !unit.state.spentSkills.contains(warSkillIds(WarSkill::Favor));
    self.readState(unit.state);
}

Scenario tableOf(const RefereedBattle &battle, const BattleState &state, int beingPlaced)
{
    Scenario table = commonTableOf(battle, state, beingPlaced);
    Battle::Notes &notes = *table.battle->notes;
    notes.lastMelee = state.lastMelee;
    for (const MeleePair &pair : state.pairs) {
        notes.melees << Battle::Melee{battle.idOf(pair.charger), battle.idOf(pair.target)};
        pair.ground.noteIn(notes.melees.last());
    }
    for (Force &force : table.forces) {
        if (battle.field().opening.relentless[force.role] && !state.relentless[force.role])
            force.spentSkills << warSkillIds(WarSkill::Relentless);
    }
    return table;
}

BattleState stateOf(const RefereedBattle &battle, const Scenario &table)
{
    BattleState state = commonStateOf(battle, table);
    const Battle::Notes notes = table.battle.value_or(Battle()).notes.value_or(Battle::Notes());
    state.lastMelee = notes.lastMelee;
    for (const Force &force : table.forces) {
        if (force.spentSkills.contains(warSkillIds(WarSkill::Relentless)))
            state.relentless[force.role] = false;
    }
    readMelees(battle, notes, state);
    return state;
}

} // namespace fyrd::brytenwalda
