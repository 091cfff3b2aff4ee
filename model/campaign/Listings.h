#pragma once

#include "model/campaign/Ledger.h"
#include "model/odds/Chart.h"

namespace fyrd {

/// A table of words and figures, alike in the window, in print and on the command line.
struct Listing {
    struct Column {
        QString heading;
        bool isFigure = false;
    };

    struct Row {
        QString id;
        QStringList cells;
    };

    QList<Column> columns;
    QList<Row> rows;
};

struct Standing {
    QString warband;
    int won = 0;
    int drawn = 0;
    int lost = 0;
    int strength = 0;
};

/// Most wins first, then most draws, then the strongest.
QList<Standing> standingsOf(const Ledger &ledger);

Listing listStandings(const Ledger &ledger);
Listing listBattles(const Ledger &ledger);
/// Lists the warband's heroes, then its units.
Listing listRoster(const Ledger &ledger, const CampaignWarband &warband);

/// "Won by the Hwicce".
QString describeResult(const Ledger &ledger, const CampaignBattle &battle);
/// "Saxons · Treasury: 120 solidus · Relentless".
QString describeWarband(const Ledger &ledger, const CampaignWarband &warband);

/// Strength and treasury, with a line for each warband: before the first battle, and after each.
std::array<Chart, 2> campaignCharts(const GameSystem &game, const CampaignHistory &history);

} // namespace fyrd
