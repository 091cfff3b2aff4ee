#include "Amendments.h"

#include "model/base/Tr.h"
#include "model/game/GameSystem.h"
#include "model/games/brytenwalda/battle/Secrets.h"
#include "model/table/Names.h"

namespace fyrd::brytenwalda {

namespace {

enum class Switch { Activated, Engaged, Shieldwall, Pinned, Fleeing, Marching, Carrying, Bold, Favor };
constexpr EnumIds<Switch, 9> switchIds{
    {"activated", "engaged", "shieldwall", "pinned", "fleeing", "marching", "carrying", "bold", "favor"}};

/// Engages \a unit with the nearest enemy. Both stop fleeing.
void engageNearest(Play &play, int unit)
{
    BattleState &state = play.state;
    if (const int enemy = state.indexOf(play.position().nearestEnemy(state.units[unit])); enemy != nobody) {
        state.units[unit].fleeing = state.units[enemy].fleeing = false;
        state.engage(play.field.ground, unit, enemy);
    }
}

/// The nearest token that \a unit could be handed, of those that its side knows; or nobody.
int nearestToken(const Battlefield &field, const BattleState &state, int unit)
{
    int nearest = nobody;
    double least = never;
    for (int index = 0; index < state.tokens.size(); ++index) {
        const Token &token = state.tokens[index];
        const double distance = state.units[unit].box.distanceTo(state.placeOf(token));
        if (field.tokens[index].isPortable() && state.isOnTable(token) && !token.hiddenFrom[state.units[unit].side]
            && distance < least)
            std::tie(least, nearest) = std::pair(distance, index);
    }
    return nearest;
}

/// A token that is yet to be searched turns out to be the one that matters.
void takeNearestToken(Play &play, int unit)
{
    Token &nearest = play.state.tokens[nearestToken(play.field, play.state, unit)];
    const Token before = nearest;
    for (Token &token : play.state.tokens) {
        if (before.status == Token::Status::Unsearched && token.status == before.status)
            token.remove();
    }
    nearest.giveTo(unit);
    if (before.carrier != nobody)
        play.readEffects(before.carrier);
}

void flip(Play &play, int unit, Switch which)
{
    Formation &self = play.state.units[unit];
    UnitRecord &record = play.state.records[unit];
    const Formation *enemy = play.position().nearestEnemy(self);
    switch (which) {
    case Switch::Activated: record.activated = !record.activated; break;
    case Switch::Engaged: self.engaged ? play.state.disengage(unit) : engageNearest(play, unit); break;
    case Switch::Shieldwall: self.shieldwall = !self.shieldwall; break;
    case Switch::Pinned:
        self.pinned = !self.pinned;
        record.mustStand = false;
        record.standsNextTurn = self.pinned && record.activated;
        break;
    case Switch::Fleeing:
        if (self.fleeing)
            self.fleeing = false;
        else
            play.takeFlight(unit, enemy ? enemy->centre() : self.centre() + self.box.ahead());
        break;
    case Switch::Marching: self.marching = !self.marching; break;
    case Switch::Carrying:
        play.state.tokenOf(unit) != nobody ? play.dropToken(unit) : takeNearestToken(play, unit);
        break;
    case Switch::Bold: self.bold = !self.bold; break;
    case Switch::Favor: self.favor = !self.favor; break;
    }
}

void setModels(Play &play, int unit, int models)
{
    Formation &self = play.state.units[unit];
    if (int &away = play.state.records[unit].modelsAway; away > 0) {
        away = models;
        return;
    }
    // A unit that comes back to life stands where it fell.
    if (self.isOnTable())
        self.lose(self.models - models);
    else
        self.models = models;
    if (!self.isOnTable()) {
        play.state.disengage(unit);
        self.fleeing = false;
        play.dropToken(unit);
    }
}

} // namespace

QList<UnitSwitch> switchesOf(const RefereedBattle &battle, const BattleState &state, int unit)
{
    const Formation &self = state.units[unit];
    const Formation &fresh = battle.field().roster[unit].fresh;
    QList<UnitSwitch> switches;
    const auto offerIf = [&](bool applies, Switch which, const QString &name, const char *article, bool isOn) {
        if (applies && self.isOnTable())
            switches << UnitSwitch{switchIds(which), name, article, isOn};
    };
    const auto skill = [&](WarSkill which) { return skillNames(battle.game, {warSkillIds(which)}).first(); };
    offerIf(true, Switch::Activated, Tr::tr("Activated"), "turn-sequence", state.records[unit].activated);
    offerIf(true, Switch::Engaged, Tr::tr("In melee"), "melee", self.engaged);
    offerIf(self.has(Talent::Shields), Switch::Shieldwall, Tr::tr("Shieldwall"), "shieldwall", self.shieldwall);
    offerIf(true, Switch::Pinned, Tr::tr("Pinned"), "pinned", self.pinned);
    offerIf(true, Switch::Fleeing, Tr::tr("Fleeing"), "fleeing", self.fleeing);
    offerIf(true, Switch::Marching, Tr::tr("Marching"), "march-on", self.marching);
    offerIf(nearestToken(battle.field(), state, unit) != nobody, Switch::Carrying, Tr::tr("Carrying"), "tokens",
            state.tokenOf(unit) != nobody);
    offerIf(fresh.bold, Switch::Bold, skill(WarSkill::Bold), "glory", self.bold);
    offerIf(fresh.favor, Switch::Favor, skill(WarSkill::Favor), "glory", self.favor);
    return switches;
}

Result<> checkAmendment(const RefereedBattle &battle, const BattleState &state, const Amendment &amendment)
{
    if (amendment.centre && !battle.field().ground.board.contains(*amendment.centre))
        return failure(Tr::tr("That is off the table."));
    const int unit = battle.indexOf(amendment.item);
    if (unit == nobody) {
        const qsizetype token = idsOf(battle.field().tokens).indexOf(amendment.item);
        if (token < 0 || !amendment.centre || state.tokens[token].carrier != nobody)
            return failure(Tr::tr("Only a unit, or a token that nobody carries, can be moved."));
        return {};
    }
    const int most = battle.field().roster[unit].models;
    const QList<UnitSwitch> switches = switchesOf(battle, state, unit);
    if (const int models = amendment.models.value_or(0); models < 0 || models > most)
        return failure(Tr::tr("%1 can have from 0 to %2 models.").arg(battle.titleOf(unit), QString::number(most)));
    if (amendment.front.value_or(1) < 1
        || (!amendment.flipped.isEmpty() && (amendment.models || !findById(switches, amendment.flipped))))
        return failure(Tr::tr("%1 can't be changed in that way.").arg(battle.titleOf(unit)));
    return {};
}

void amend(Play &play, const RefereedBattle &battle, const Amendment &amendment)
{
    const int unit = battle.indexOf(amendment.item);
    if (unit == nobody) {
        Token &token = play.state.tokens[idsOf(battle.field().tokens).indexOf(amendment.item)];
        token.place = *amendment.centre;
        if (token.status == Token::Status::Indoors)
            token.status = Token::Status::Loose;
    } else {
        Formation &self = play.state.units[unit];
        if (UnitRecord &record = play.state.records[unit]; amendment.centre && record.modelsAway > 0) {
            self.models = std::exchange(record.modelsAway, 0);
            self.bringsOrders = !std::exchange(record.leftBy, std::nullopt);
        }
        if (amendment.models)
            setModels(play, unit, *amendment.models);
        self.front = amendment.front.value_or(self.front);
        // A reserve takes its new shape too, since it will arrive in it.
        Formation whole = self;
        whole.models = play.state.modelsLeft(unit);
        if (whole.isOnTable())
            self.box
                = Box(amendment.centre.value_or(self.centre()),
                      amendment.facing ? directionOf(*amendment.facing) : self.box.ahead(), whole.sizeWith(self.front));
        if (const std::optional<Switch> which = switchIds.parse(amendment.flipped))
            flip(play, unit, *which);
        play.readEffects(unit);
    }
    // A set-up's goals all end the battle, so they are judged afresh.
    for (int goal = 0; !play.field.hasOwnGoals && goal < play.state.goals.size(); ++goal)
        play.state.goals[goal] = {};
    for (int carrier = 0; !play.field.hasOwnGoals && carrier < play.state.count(); ++carrier)
        deliverToken(play.field, play.state, carrier, play.state.units[carrier].box);
    play.tell(event::Overruled{event::Overruled::To::Amend, unit});
}

} // namespace fyrd::brytenwalda
