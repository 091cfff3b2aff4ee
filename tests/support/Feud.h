#pragma once

#include "model/campaign/CampaignFile.h"

namespace fyrd::test {

// A campaign between two warbands, whose members the tests call by name.

/// The Hwicce, with nothing in their treasury, and Elmet, with 50.
Ledger feud();
CampaignFile feudAt(const QString &path);

QString idOf(const Ledger &ledger, const QString &name);
/// Describes each warband, as in "Hwicce 200: 4 Gebur, Aelle".
QStringList books(const Ledger &ledger);

struct Clash {
    QString attacker = "Hwicce";
    QString defender = "Elmet";
    BattleResult result = BattleResult::AttackerWon;
    QString setup = "pitched-battle";
    QMap<QString, int> left;
    QMap<QString, QList<int>> dice;
};

Result<> fight(Ledger &ledger, const Clash &fight);
/// A win for the Hwicce, in which two of Elmet's units fall.
Clash firstFight();

} // namespace fyrd::test
