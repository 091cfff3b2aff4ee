#include "Standing.h"

#include "model/games/brytenwalda/battle/Goals.h"
#include "model/games/brytenwalda/battle/Victory.h"
#include "model/support/Tr.h"

namespace fyrd::brytenwalda {

namespace {

UnitState trackedStateOf(const Enlisted &enlisted, const BattleState &state, int unit)
{
    const Formation &self = state.units[unit];
    const Record &record = state.records[unit];
    UnitState tracked{.lost = enlisted.models - state.modelsLeft(unit),
                      .order = record.last ? orderIds(record.last->order) : QString(),
                      .activated = record.activated};
    if (self.shieldwall)
        tracked.conditions[plightIds(Plight::Shieldwall)] = UnitState::untilCleared;
    if (self.fleeing)
        tracked.conditions[plightIds(Plight::Fleeing)] = UnitState::untilCleared;
    if (self.pinned)
        tracked.conditions[plightIds(Plight::Pinned)] = state.turn + (record.standsNextTurn ? 1 : 0);
    if (enlisted.fresh.bold && !self.bold)
        tracked.spentSkills << warSkillIds(WarSkill::Bold);
    if (enlisted.fresh.favor && !self.favor)
        tracked.spentSkills << warSkillIds(WarSkill::Favor);
    return tracked;
}

QString remarkOn(const Battlefield &field, const BattleState &state, int unit)
{
    const Formation &self = state.units[unit];
    if (state.records[unit].leftBy)
        return Tr::tr("Has left");
    if (!self.isOnTable())
        return {};
    if (self.engaged)
        return Tr::tr("In melee");
    if (state.carrier() == unit)
        return Tr::tr("Carrying");
    if (state.records[unit].turnsPlundering > 0)
        return Tr::tr("Plundering");
    return objectionToCommand(leaderOf(field.positionOf(state), self.side), self, state.turn <= 1) && !self.fleeing
               ? Tr::tr("Out of command")
               : QString();
}

QStringList scoreOf(const Battlefield &field, const BattleState &state)
{
    QStringList score;
    if (std::ranges::any_of(field.quests, [](const Quest &quest) { return !quest.goal.wins; })) {
        const ByRole<int> points = pointsOf(field, state);
        score << Tr::tr("Points: attacker %1, defender %2.").arg(points.attacker).arg(points.defender);
    }
    if (field.aim == Aim::Plunder)
        score << Tr::tr("Turns of plunder: %1 of %2.")
                     .arg(std::ranges::max(state.records, {}, &Record::turnsPlundering).turnsPlundering)
                     .arg(turnsToPlunder);
    if (!state.conclusion && state.turn > 0) {
        const std::optional<Role> ahead = conclusionOnTime(field, state).winner;
        score << (ahead ? Tr::tr("If it ended now, %1 would win.").arg(field.sideNames[*ahead])
                        : Tr::tr("If it ended now, it would be a draw."));
    }
    return score;
}

} // namespace

Scenario tableOf(const Venue &venue, const Progress &now)
{
    const Battlefield &field = venue.field();
    const BattleState &state = now.state;
    Scenario table = venue.scenario;
    table.battle = Battle{.turn = std::max(1, state.turn), .breakingShare = field.breakingShare};
    for (Terrain &piece : table.terrain)
        piece.locked = true;
    for (Force &force : table.forces) {
        force.spentSkills.clear();
        if (field.opening.relentless[force.role] && !state.relentless[force.role])
            force.spentSkills << warSkillIds(WarSkill::Relentless);
        for (Unit &unit : force.units) {
            const int index = venue.indexOf(unit.id);
            const Formation &self = state.units[index];
            const bool isBeingPlaced = now.asking.what == Asking::For::Place && now.asking.unit == index;
            const bool isUndeployed = state.turn == 0 && field.roll[index].room && !self.isOnTable();
            unit.locked = false;
            unit.state = isUndeployed ? UnitState() : trackedStateOf(field.roll[index], state, index);
            unit.position = self.centre();
            unit.facing = self.box.facing();
            unit.front = self.front;
            if (isBeingPlaced || isUndeployed || state.records[index].modelsAway > 0)
                unit.position.reset();
            if (!state.records[index].isAwaited())
                unit.arrives.reset();
        }
    }
    for (qsizetype i = 0; i < state.tokens.size(); ++i) {
        const Token &token = state.tokens[i];
        if (token.status == Token::Status::Removed)
            table.markers.removeIf([&](const Marker &marker) { return marker.id == field.tokenIds[i]; });
        else if (Marker *marker = findById(table.markers, field.tokenIds[i]))
            marker->position = token.carrier == nobody ? token.place : state.units[token.carrier].centre();
    }
    return table;
}

BattleStanding standingOf(const Venue &venue, const Progress &now)
{
    const BattleState &state = now.state;
    BattleStanding standing{.turn = state.turn,
                            .lastTurn = venue.field().lastTurn,
                            .score = scoreOf(venue.field(), state),
                            .conclusion = state.conclusion};
    for (const Bout &bout : state.bouts)
        standing.melees << QLineF(state.units[bout.charger].centre(), state.units[bout.target].centre());
    for (int unit = 0; unit < state.count(); ++unit) {
        if (const QString remark = remarkOn(venue.field(), state, unit); !remark.isEmpty())
            standing.remarks[venue.idOf(unit)] = remark;
    }
    return standing;
}

} // namespace fyrd::brytenwalda
