#pragma once

#include "Studies.h"

#include <QColor>
#include <QLocale>

namespace fyrd {

/// What a plot shows, as numbers and words. The picture, its hover values and its CSV all come from this.
struct Chart {
    enum class Kind {
        Bars, ///< Horizontal, the first at the top. Several series are stacked.
        Columns, ///< Vertical. Several series stand side by side, unless they are stacked.
        Line,
        HeatMap, ///< A series is a column, and a category a row.
        /// A point for each category. The series are what was expected, what was found, and the margin of that.
        Estimates
    };

    struct Series {
        QString name;
        QList<std::optional<double>> values; ///< One for each category.
        Fortune fortune = Fortune::Triumph;
        QColor colour; ///< If it is valid, it is used in place of the fortune's.
    };

    Kind kind = Kind::Bars;
    QString title;
    QString categoryLabel;
    QStringList categories;
    QList<Series> series;
    QList<Fortune> fortunes; ///< If not empty, colours go by category.
    QList<double> positions; ///< The x value of each category of a line.
    bool ofChances = true;
    bool isStacked = false; ///< Applies only to columns.
    bool showsEvens = false; ///< A line of chances has the whole scale, a rule across it at a half, and no marks.
    QString blankText; ///< Shown for a missing value. If empty, the chart says that the rules forbid it.
    QString caption; ///< Says what the chart is about, for when it is seen without its form.

    QString format(std::optional<double> value) const;
    /// Every series' value for one category, a line each.
    QString describe(qsizetype category) const;
    /// Uses \a locale's decimal mark. If that is a comma, semicolons part the cells, as its spreadsheets expect.
    QByteArray toCsv(const QLocale &locale) const;
    /// Puts tabs between the cells, for pasting into a spreadsheet.
    QString toTabbedText(const QLocale &locale) const;
};

enum class Cumulation { Exactly, AtLeast, AtMost };

Chart outcomesChart(const Odds &odds);
/// One chart for the tallies that are counts and one for percentages, where the odds have any.
QList<Chart> lossesCharts(const Odds &odds, Cumulation cumulation);
Chart roundsChart(const Odds &odds);

struct NamedOutcomes {
    QString name;
    QList<Outcome> outcomes;
};
/// A stacked bar for each result.
Chart comparisonChart(const QString &title, const QList<NamedOutcomes> &results);

Chart sweepChart(const Request &request, const Input &input, const Measure &measure, const Progress &progress = {});
Chart matchUpChart(const MatchUps &matchUps, const QList<QList<std::optional<double>>> &rows);

/// "Attacker: models".
QString fullLabelOf(const Input &input);
/// A phrase for each group of inputs that says something: "6 Duguðe, uphill", "6 Aulue", "reaction Flee".
QStringList describeInputs(const Request &request);
/// The procedure's name, and the phrases of describeInputs().
QString describeRequest(const Request &request);

} // namespace fyrd
