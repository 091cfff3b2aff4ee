#pragma once

#include <QMap>
#include <QSizeF>
#include <QStringList>

#include <optional>

namespace fyrd {

// What a stranger's file says of a game, before it has met the game that it is to go into.

struct ImportedTroop {
    struct Stat {
        QString name;
        QString value; ///< As it was typed.

        bool operator==(const Stat &) const = default;
    };

    QString name;
    QString faction; ///< A faction's name, or empty for any.
    QMap<QString, QString> fields; ///< What a user would type in the troops' form, by the field's key.
    QList<Stat> stats;
    std::optional<QSizeF> base; ///< In centimetres.
    QList<int> rules; ///< Places in ImportedGame::rules.
};

struct ImportedRule {
    QString title;
    QString section;
    QString markdown;
};

struct ImportedRoster {
    struct Entry {
        ImportedTroop troop;
        QString name; ///< The player's own name for the unit, if any.
        int models = 1;
        int cost = 0; ///< Of the whole unit, with its upgrades.
    };

    QString name;
    QString faction;
    int budget = 0;
    QList<Entry> units;
};

struct ImportedGame {
    static constexpr qsizetype maxTroops = 2'000;
    static constexpr qsizetype maxRules = 3'000;

    QString name;
    QList<ImportedTroop> troops;
    QList<ImportedRule> rules;
    QList<ImportedRoster> rosters;
    bool describesTroops = false; ///< Each troop is to have an article, which links to its rules.
    QStringList skipped; ///< A sentence for each thing that was left out.
};

} // namespace fyrd
