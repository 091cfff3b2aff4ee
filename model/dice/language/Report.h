#pragma once

#include "Program.h"
#include "model/odds/Chart.h"

#include <QJsonArray>

namespace fyrd::dicecode {

// A program's outputs, for people and for scripts.

/// The chance of each value of a die, of at least it, or of at most it.
class Chances {
public:
    Chances(Die die, Cumulation cumulation);

    /// Empty outside the die's range.
    std::optional<double> at(int value) const;

private:
    Die m_faces;
    Cumulation m_cumulation;
};

/// The values that any of the outputs can have, in rising order.
std::vector<int> valuesOf(const QList<Output> &outputs);
/// "mean 35, deviation 5.4, from 10 to 60".
QString summaryOf(const Die &die);
/// "hits (cut short)", or just the name.
QString markedName(const QString &name, bool isCutShort);
/// Explains what "cut short" means. The text is empty if no output was cut short.
QString warningAbout(const QList<Output> &outputs);
/// Fails if there are more values than a plot can show.
Result<Chart> chartOf(const QList<Output> &outputs, Cumulation cumulation);
QJsonArray jsonOf(const QList<Output> &outputs);
QString plainTextOf(const QList<Output> &outputs);

} // namespace fyrd::dicecode
