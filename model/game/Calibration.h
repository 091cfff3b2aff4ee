#pragma once

#include <QList>

#include <array>

namespace fyrd {

/// How the attacker's chance went in one battle.
struct Course {
    QList<double> chances; ///< As each turn began.
    double result = 0.5; ///< 1 if the attacker won, 0 if he lost, and a half for a draw.

    bool operator==(const Course &) const = default;
};

/// Corrects a winning chance that was fitted to all tables, by how battles on one table turned out. It matters most at
/// the start, when a glance at the armies tells little.
class Calibration {
public:
    /// Too few \a courses give a calibration that changes nothing.
    static Calibration fittedTo(const QList<Course> &courses);

    /// The \a turnsPlayed count from 0, and may have a fraction.
    double corrected(double chance, double turnsPlayed) const;

private:
    using Terms = std::array<double, 3>;

    static Terms termsOf(double chance, double turnsPlayed);
    double chanceBy(const Terms &terms) const;

    Terms m_weights{}; ///< What each term adds to the log-odds.
};

} // namespace fyrd
