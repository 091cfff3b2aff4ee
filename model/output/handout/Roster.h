#pragma once

#include "Matter.h"
#include "model/table/Table.h"

#include <QColor>

#include <optional>

namespace fyrd {

/// A force as its player needs it during a battle.
struct Roster {
    struct Line {
        QString tag;
        QString name;
        QString kind; ///< The unit's troop and tier, where the name doesn't say them.
        int models = 0;
        int strength = 0; ///< What losses come off, which in most games is its models.
        int wounds = 1; ///< The wounds that it takes to lose one point of strength. Every wound gets a box to tick.
        QStringList stats;
        Spans notes; ///< The unit's talents, heroes and arrival.
        QString cost;
        QList<std::pair<QString, int>> pools; ///< The name and the points of each pool that has boxes to tick.
    };

    /// With a \a command, which is a place among the force's, the roster has only its units.
    Roster(const Table &table, const Force &force, std::optional<int> command = {});

    Role role;
    std::optional<QColor> colour; ///< A command's colour on the map.
    QString heading;
    QString note;
    bool isPriced;
    bool hasHeroes; ///< The game has heroes who join units.
    QStringList statLabels;
    QList<Line> lines;
};

/// A roster for each of the force's commands that has units, or only for the one with the id \a only.
QList<Roster> rostersOf(const Table &table, const Force &force, const QString &only = {});

/// "Saxons · 784 of 800 solidus".
QString describeForce(const Table &table, const Force &force);

} // namespace fyrd
