#pragma once

#include "model/game/BattleWatch.h"

#include <QMap>

namespace fyrd {

/// How the chance of winning swung in many battles. The sums are whole numbers, so their order changes nothing.
class Drama {
public:
    void add(const WatchedBattle &battle);
    void add(const Drama &other);

    /// The attacker's mean chance as \a turn began, in the battles that \a winner won. One that was over counts as its
    /// result.
    std::optional<double> chanceAt(int turn, Role winner) const;
    /// The share of the battles in which the lead changed. A side leads from when its chance passes 60%.
    double upsets() const { return mean(m_upsets); }

    /// The mean of the turns by whose end the winner's chance was at least 85%, and stayed so.
    double turnSettled() const { return mean(m_turnsUnsettled); }
    double turns() const { return mean(m_turns); }
    /// The battles that ended with each lead in points for the attacker.
    const QMap<int, qint64> &leads() const { return m_leads; }

    bool operator==(const Drama &) const = default;

private:
    double mean(qint64 sum) const { return double(sum) / double(std::max<qint64>(1, m_battles)); }

    qint64 m_battles = 0; ///< The battles whose chances were noted.
    qint64 m_upsets = 0;

    qint64 m_turnsUnsettled = 0;
    qint64 m_turns = 0;
    ByRole<qint64> m_wins;
    ByRole<QMap<int, qint64>> m_doubts; ///< By turn, the thousandths by which the winner's chance was short of certain.
    QMap<int, qint64> m_leads;
};

} // namespace fyrd
