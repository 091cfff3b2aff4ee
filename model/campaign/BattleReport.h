#pragma once

#include "Campaign.h"

namespace fyrd {

/// What happened in a battle and what was rolled after it: all that its aftermath needs. A die of 0 isn't rolled yet.
struct BattleReport {
    struct HeroEntry {
        QString id;
        int die = 0;
        int reroll = 0;
    };

    struct UnitEntry {
        QString id;
        int began = 0;
        int left = 0;
        QList<HeroEntry> heroes;
        int die = 0;
    };

    CampaignBattle battle; ///< Replaces any planned battle with the same id.
    QList<UnitEntry> units; ///< The units that fought, on both sides.
    QStringList strangers; ///< The names of units that fought for a campaign's warband, but aren't on its books.
};

} // namespace fyrd
