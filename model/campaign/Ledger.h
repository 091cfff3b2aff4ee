#pragma once

#include "BattleReport.h"
#include "model/game/GameSystem.h"
#include "model/game/Troop.h"
#include "model/scenario/ScenarioFile.h"

namespace fyrd {

class Roller;

/// A campaign under its game's rules, with a chronicle of the changes made through it. A change that fails changes
/// nothing. Ids must be the campaign's.
class Ledger {
public:
    /// The game must have campaign rules.
    Ledger(const GameSystem &game, Campaign campaign);
    /// Starts from the history's latest step, and knows each unit's greatest past strength.
    Ledger(const GameSystem &game, const CampaignHistory &history);

    const GameSystem &game() const { return *m_game; }
    const CampaignRules &rules() const { return *m_game->campaignRules(); }
    const Campaign &campaign() const { return m_campaign; }
    const QStringList &chronicle() const { return m_chronicle; }

    Troop troop(const QString &id) const;
    QList<Troop> troopsFor(const CampaignWarband &warband) const;
    /// Returns the ids of the heroes who could lead the warband, and an empty id if it has room for a new leader.
    QStringList heirsOf(const CampaignWarband &warband) const;
    /// Names a warband, a unit or a hero. Any other id stands for somebody outside the campaign.
    QString nameOf(const QString &id) const;
    const HeroKind &leaderKind() const;
    bool isLeaderless(const CampaignWarband &warband) const;
    /// The warband's worth at list prices, including its wounded and captives.
    int strengthOf(const CampaignWarband &warband) const;
    /// The most men that the unit has had.
    int formerStrengthOf(const CampaignUnit &unit) const { return std::max(unit.models, m_mostMen.value(unit.id)); }
    /// The price includes any discount.
    int priceOfMen(const CampaignWarband &warband, const QString &troop, int models) const;
    /// Returns the skills that the hero, unit or warband with this id could ever have.
    QList<Skill> skillsFor(const QString &id) const;

    /// The warband's men and heroes cost nothing.
    Result<> enrol(const Warband &warband, int treasury);
    /// Renames a warband, a unit or a hero; or, with an empty id, the campaign.
    Result<> rename(const QString &id, const QString &name);
    /// Dismisses a unit, a hero, or a warband that has no battles.
    Result<> dismiss(const QString &id);
    Result<> adjustTreasury(const QString &warband, int amount, const QString &reason);
    /// Has Fyrd run the warband, and command it as \a rival; or gives it back to a player.
    Result<> entrust(const QString &warband, std::optional<CommanderKind> rival);
    Result<> plan(CampaignBattle battle);
    Result<> cancel(const QString &battle);

    Result<> reinforce(const QString &unit, int models);
    Result<> raise(const QString &warband, const QString &troop, int models, const QString &name = {});
    Result<> hire(const QString &warband, const Hero &hero);
    Result<> join(const QString &hero, const QString &unit);
    Result<> learn(const QString &holder, const QString &skill);

    // In Aftermath.cpp.
    /// The row that a die gives, for a unit that began with so many models.
    Result<RollTable::Row> survivorsRow(int began, int die) const;
    Result<RollTable::Row> heroRow(int die) const;
    /// The skill by which a hero re-rolls this die, or null.
    const Skill *rerollFor(const QString &hero, int die) const;
    /// Rolls what hasn't been rolled, and takes every re-roll.
    void rollTheRest(BattleReport &report, Roller &dice) const;
    /// Applies losses, survivors, heroes' fates, the healing of wounds, and booty.
    Result<> recordBattle(const BattleReport &report);
    /// An \a amount of 0 sets the hero free. A warband that Fyrd runs holds to its own terms, and kills no captive.
    Result<> ransom(const QString &hero, int amount);
    Result<> execute(const QString &hero);
    /// Makes \a heir the leader, and hires a hero in his place if the warband has room for one. Without an heir, hires
    /// a new leader.
    Result<> succeed(const QString &warband, const QString &heir, const QString &newcomersName = {});

private:
    CampaignHero *hero(const QString &id);
    CampaignUnit *unit(const QString &id);
    QString money(int amount) const;
    bool hasRoomForHero(const CampaignWarband &warband) const { return warband.heroes.size() < rules().mostHeroes; }
    Result<> pay(CampaignWarband &warband, int amount) const;
    Result<> checkSides(const CampaignBattle &battle) const;
    void lodgeHeroes(CampaignWarband &warband) const;
    void note(const CampaignWarband &warband, const QString &event);

    Result<RollTable::Row> rowOf(const QString &table, int die) const;
    Result<> settleUnit(const BattleReport::UnitEntry &entry, const QString &enemy);
    Result<> settleHero(const BattleReport::HeroEntry &entry, const QString &enemy);

    const GameSystem *m_game;
    Campaign m_campaign;
    QHash<QString, int> m_mostMen;
    QStringList m_chronicle;
};

using LedgerChange = std::function<Result<>(Ledger &)>;

} // namespace fyrd
