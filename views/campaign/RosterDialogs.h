#pragma once

#include "ChangeDialog.h"

namespace fyrd {

/// One thing that can be done to a warband, or to one of its units or heroes.
struct RosterCommand {
    struct Subject {
        const Ledger &ledger;
        const CampaignWarband &warband;
        const CampaignUnit *unit = nullptr;
        const CampaignHero *hero = nullptr;
    };

    QString title;
    bool isCommon = false; ///< Whether the command has a button of its own.
    bool (*applies)(const Subject &) = nullptr;
    /// Adds the fields to a dialog, and gives the change that reads them.
    LedgerChange (*prepare)(ChangeDialog &, const Subject &) = nullptr;
};

QList<RosterCommand> rosterCommands();

/// Who may take the lead of a warband that has no leader. A choice with no id is a newcomer.
QList<Choice> heirsOf(const Ledger &ledger, const CampaignWarband &warband);

} // namespace fyrd
