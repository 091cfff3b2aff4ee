#pragma once

#include "Proceedings.h"
#include "model/games/Systems.h"

#include <QDateTime>

namespace fyrd {

// A battle's file is the scenario as it stands, with one more key, "journal", for how it came to that.
// docs/file-formats.md describes it.

/// One step of a battle that is only tracked.
struct TrackedStep {
    QString text;
    QJsonObject changes; ///< To the scenario's JSON.
};

/// It is stored whole, so that it reads the same whatever becomes of the rules.
struct Epilogue {
    QDateTime endedAt;
    BattleAccount account; ///< Its last event gives the result.
    bool isDecided = false; ///< Otherwise the account's conclusion means nothing.
    bool hasAftermath = false; ///< It has been entered in a campaign.
};

struct Journal {
    static constexpr int version = 1;

    QJsonObject opening; ///< The scenario before the first step.
    int present = 0; ///< The steps after this one have been undone.
    std::optional<Seating> seating; ///< Only for a refereed battle, which has replies in place of tracked steps.
    Proceedings::Steps replies;
    QList<TrackedStep> tracked;
    std::optional<Epilogue> epilogue; ///< Only once it is finished.
};

struct BattleFile {
    Scenario table;
    /// One that can't be read needn't keep anybody from the table.
    Result<std::optional<Journal>> journal;
};

Result<BattleFile> readBattleFile(const Systems &systems, const QString &path);
Result<> writeBattleFile(const QString &path, const Scenario &table, const Journal &journal);

QJsonObject jsonOf(const Scenario &scenario);
Result<Scenario> scenarioOf(const Systems &systems, const QJsonObject &json);

} // namespace fyrd
