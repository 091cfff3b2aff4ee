#pragma once

#include "model/game/BattleWatch.h"
#include "model/game/Calibration.h"

#include <QMap>

namespace fyrd {

/// How the chance of winning swung, in a sample of the battles.
struct Suspense {
    /// The attacker's mean chance as \a turn began, in the battles that \a winner won. One that was over counts as its
    /// result.
    std::optional<double> chanceAt(int turn, Role winner) const;

    double upsets
        = 0; ///< The share of the battles in which the lead changed. A side leads from when its chance passes 60%.
    double turnSettled = 0; ///< The mean of the turns by whose end the winner's chance was at least 85%, and stayed so.
    double turns = 0;
    QList<Course> courses;
};

/// What many battles were like to play. The order in which they are added changes nothing.
class Drama {
public:
    void add(const WatchedBattle &battle, qint64 number);
    void add(const Drama &other);

    /// The chances are first corrected by how these same battles ended.
    Suspense suspense() const;
    /// The battles that ended with each lead in points for the attacker.
    const QMap<int, qint64> &leads() const { return m_leads; }

    bool operator==(const Drama &) const = default;

private:
    QMap<qint64, Course> m_courses; ///< By the battle's number.
    QMap<int, qint64> m_leads;
};

} // namespace fyrd
