#pragma once

#include "model/game/BattleRules.h"
#include "model/scenario/Scenario.h"

#include <QDateTime>

namespace fyrd {

// A campaign is a plain value. An id is unique among all campaigns, so that a scenario can refer to one.

struct CampaignHero {
    QString id;
    QString kind;
    QString name;
    bool mounted = false;
    QStringList skills;
    QString unit; ///< The id of the unit that he joins; empty if none has room, or he isn't fit.
    int battlesToMiss = 0;
    bool captive = false;
    QString captor; ///< A warband's id; empty for somebody outside the campaign.
    bool fell = false; ///< Whether he fell in his warband's last battle.

    bool isFit() const { return battlesToMiss == 0 && !captive; }
    bool operator==(const CampaignHero &) const = default;
};

struct CampaignUnit {
    QString id;
    QString troop;
    QString name;
    int models = 0;
    QStringList skills;
    bool fell = false;

    bool operator==(const CampaignUnit &) const = default;
};

struct CampaignWarband {
    static constexpr int maxTreasury = 1'000'000;

    QString id;
    QString name;
    QString faction;
    int treasury = 0; ///< Below 0 if the warband owes for a hero that the rules made it take.
    QStringList skills;
    QList<CampaignUnit> units;
    QList<CampaignHero> heroes;
    QStringList customTroops; ///< The ids of the troops that the warband brought with it, and so may raise.
    std::optional<CommanderKind> rival; ///< Set if Fyrd runs the warband.

    bool operator==(const CampaignWarband &) const = default;
};

enum class BattleResult { Planned, AttackerWon, DefenderWon, Drawn };
inline constexpr EnumIds<BattleResult, 4> battleResultIds{{"planned", "attacker", "defender", "draw"}};

struct CampaignBattle {
    QString id;
    QString title;
    QString setup;
    // Warband ids. One may be empty, for somebody outside the campaign.
    QString attacker;
    QString defender;
    BattleResult result = BattleResult::Planned;

    bool isPlayed() const { return result != BattleResult::Planned; }
    const QString &warband(Role role) const { return role == Role::Attacker ? attacker : defender; }
    bool wasWonBy(Role role) const
    {
        return result == (role == Role::Attacker ? BattleResult::AttackerWon : BattleResult::DefenderWon);
    }
    bool operator==(const CampaignBattle &) const = default;
};

struct Campaign {
    QString system;
    QString title;
    QList<TroopDesign> customTroops;
    QList<CampaignWarband> warbands;
    QList<CampaignBattle> battles;

    /// The warband that has this id, or a unit or a hero with it.
    const CampaignWarband *warbandOf(const QString &id) const;
    CampaignWarband *warbandOf(const QString &id);
    qsizetype battlesPlayed() const { return std::ranges::count_if(battles, &CampaignBattle::isPlayed); }

    static QString newId();
    bool operator==(const Campaign &) const = default;
};

/// One change to a campaign, which is stored and taken back whole.
struct CampaignStep {
    QString id;
    QDateTime madeAt;
    QString title;
    QStringList chronicle;
    QList<CampaignWarband> warbands; ///< As the step left them.
    qsizetype battlesPlayed = 0;

    bool operator==(const CampaignStep &) const = default;
};

struct CampaignHistory {
    QList<CampaignStep> steps; ///< Oldest first, and never empty.
    Campaign present;

    bool operator==(const CampaignHistory &) const = default;
};

} // namespace fyrd
