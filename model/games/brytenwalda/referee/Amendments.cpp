#include "Amendments.h"

#include "model/base/Tr.h"
#include "model/engine/play/Secrets.h"
#include "model/engine/referee/CommonAmendments.h"
#include "model/game/GameSystem.h"
#include "model/table/Names.h"

namespace fyrd::brytenwalda {

namespace {

enum class Switch { Engaged, Shieldwall, Pinned, Fleeing, Marching, Bold, Favor };
constexpr EnumIds<Switch, 7> switchIds{{"engaged", "shieldwall", "pinned", "fleeing", "marching", "bold", "favor"}};

/// Engages \a unit with the nearest enemy. Both stop fleeing.
void engageNearest(Play &play, int unit)
{
    BattleState &state = play.state;
    if (const int enemy = state.indexOf(play.position().nearestEnemy(state.units[unit])); enemy != nobody) {
        state.units[unit].fleeing = state.units[enemy].fleeing = false;
        state.engage(play.field.ground, unit, enemy);
    }
}

void flip(Play &play, int unit, Switch which)
{
    Formation &self = play.state.units[unit];
    UnitRecord &record = play.state.records[unit];
    const Formation *enemy = play.position().nearestEnemy(self);
    switch (which) {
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
    const Formation &fresh = battle.field().recruits[unit].fresh;
    if (!self.isOnTable())
        return {};
    QList<UnitSwitch> switches = commonSwitchesOf(battle.field(), state, unit);
    const auto offerIf = [&](bool applies, Switch which, const QString &name, const char *article, bool isOn) {
        if (applies)
            switches << UnitSwitch{switchIds(which), name, article, isOn};
    };
    const auto skill = [&](WarSkill which) { return skillNames(battle.game, {warSkillIds(which)}).first(); };
    offerIf(true, Switch::Engaged, Tr::tr("In melee"), "melee", self.engaged);
    offerIf(self.has(Talent::Shields), Switch::Shieldwall, Tr::tr("Shieldwall"), "shieldwall", self.shieldwall);
    offerIf(true, Switch::Pinned, Tr::tr("Pinned"), "pinned", self.pinned);
    offerIf(true, Switch::Fleeing, Tr::tr("Fleeing"), "fleeing", self.fleeing);
    offerIf(true, Switch::Marching, Tr::tr("Marching"), "march-on", self.marching);
    offerIf(fresh.bold, Switch::Bold, skill(WarSkill::Bold), "glory", self.bold);
    offerIf(fresh.favor, Switch::Favor, skill(WarSkill::Favor), "glory", self.favor);
    return switches;
}

void amend(Play &play, const Amendment &amendment)
{
    amendWith(play, amendment, [&](int unit) {
        Formation &self = play.state.units[unit];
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
    });
}

} // namespace fyrd::brytenwalda
