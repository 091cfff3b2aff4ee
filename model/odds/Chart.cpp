#include "Chart.h"

#include "OddsText.h"
#include "model/base/Lookup.h"
#include "model/base/Numbers.h"
#include "model/base/Tr.h"

#include <numeric>

namespace fyrd {

namespace {

QString csvCell(QString text)
{
    // A spreadsheet would take it for a formula.
    if (QStringView(u"=+-@\t\r").contains(text.isEmpty() ? u' ' : text.front()))
        text.prepend(u'\'');
    return u'"' + text.replace(u'"', "\"\"") + u'"';
}

QString numbersAsText(const Chart &chart, QChar separator, const QLocale &locale)
{
    // Spreadsheets read ASCII digits in every locale, and other digits in few.
    const QString decimalMark = locale.decimalPoint() == "," ? "," : ".";
    const auto number = [&](double value) { return QString::number(value, 'g', 12).replace(u'.', decimalMark); };
    QString text = csvCell(chart.categoryLabel);
    for (const Chart::Series &each : chart.series)
        text += separator + csvCell(each.name);
    for (qsizetype i = 0; i < chart.categories.size(); ++i) {
        text += "\r\n" + (chart.positions.isEmpty() ? csvCell(chart.categories[i]) : number(chart.positions[i]));
        for (const Chart::Series &each : chart.series)
            text += separator + (each.values[i] ? number(*each.values[i]) : QString());
    }
    return text + "\r\n";
}

/// Every value between the least and the most that can be seen on a plot; or, of percentages, those that occur.
QList<int> valuesToShow(const QList<Tally> &tallies)
{
    constexpr double invisible = 1e-6;
    QList<int> values;
    for (const Tally &tally : tallies) {
        tally.distribution.forEach([&](int value, double chance) {
            if (chance > invisible && !values.contains(value))
                values << value;
        });
    }
    std::ranges::sort(values);
    if (!tallies.first().isPercent) {
        const int least = values.first() < 10 ? std::min(0, values.first()) : values.first();
        values.resize(std::max({1, least, values.last()}) - least + 1);
        std::iota(values.begin(), values.end(), least);
    }
    return values;
}

Chart talliesChart(const QList<Tally> &tallies, Cumulation cumulation)
{
    const std::array labels{Tr::tr("Exactly"), Tr::tr("At least"), Tr::tr("At most")};
    constexpr std::array readings{&Distribution::exactly, &Distribution::atLeast, &Distribution::atMost};
    Chart chart{Chart::Kind::Columns, tallies.size() == 1 ? tallies.first().label : Tr::tr("Losses"),
                labels[int(cumulation)]};
    const QList<int> values = valuesToShow(tallies);
    for (const int value : values)
        chart.categories << QString::number(value);
    for (const Tally &tally : tallies) {
        chart.series << Chart::Series{
            tally.label + ": " + describeMean(tally), {}, tally.ofActingSide ? Fortune::Disaster : Fortune::Triumph};
        for (const int value : values)
            chart.series.last().values << (tally.distribution.*readings[int(cumulation)])(value);
    }
    return chart;
}

QString describeValue(const Input &input, const InputValue &value)
{
    if (const auto *flag = std::get_if<bool>(&value))
        return *flag ? input.label.toLower() : Tr::tr("%1: no").arg(input.label.toLower());
    QStringList words = input.format(value).split(u',');
    for (QString &word : words) {
        if (const Choice *choice = findById(input.choices, word))
            word = choice->name;
    }
    return (input.label.toLower() + u' ' + words.join(u'+') + u' ' + input.unit).trimmed();
}

} // namespace

QString Chart::format(std::optional<double> value) const
{
    if (!value)
        return blankText.isEmpty() ? wordsForNoOdds(false) : blankText;
    return ofChances ? formatChance(*value) : formatNumber(*value);
}

QString Chart::describe(qsizetype category) const
{
    QStringList lines{(categoryLabel + u' ' + categories[category]).trimmed()};
    for (const Series &each : series) {
        if (kind != Kind::Bars || each.values[category] != 0.0)
            lines << each.name + ": " + format(each.values[category]);
    }
    return lines.join(u'\n');
}

QByteArray Chart::toCsv(const QLocale &locale) const
{
    // Without the byte-order mark, spreadsheets misread ð and þ.
    return "\xEF\xBB\xBF" + numbersAsText(*this, locale.decimalPoint() == "," ? u';' : u',', locale).toUtf8();
}

QString Chart::toTabbedText(const QLocale &locale) const
{
    return numbersAsText(*this, u'\t', locale);
}

Chart outcomesChart(const Odds &odds)
{
    Chart chart{.title = Tr::tr("Outcomes"), .series = {{Tr::tr("Chance")}}};
    for (const Outcome &outcome : odds.outcomes) {
        if (outcome.chance > 0) {
            chart.categories << outcome.label;
            chart.fortunes << outcome.fortune;
            chart.series.first().values << outcome.chance;
        }
    }
    return chart;
}

QList<Chart> lossesCharts(const Odds &odds, Cumulation cumulation)
{
    QList<Chart> charts;
    for (const bool percent : {false, true}) {
        QList<Tally> alike = odds.tallies;
        alike.removeIf([percent](const Tally &tally) { return tally.isPercent != percent; });
        if (!alike.isEmpty())
            charts << talliesChart(alike, cumulation);
    }
    return charts;
}

Chart roundsChart(const Odds &odds)
{
    QList<NamedOutcomes> rounds;
    for (const QList<Outcome> &outcomes : odds.rounds)
        rounds << NamedOutcomes{Tr::tr("After round %1").arg(rounds.size() + 1), outcomes};
    return comparisonChart(Tr::tr("Round by round"), rounds);
}

Chart comparisonChart(const QString &title, const QList<NamedOutcomes> &results)
{
    Chart chart{.title = title};
    for (const NamedOutcomes &result : results) {
        for (const Outcome &outcome : result.outcomes) {
            if (outcome.chance <= 0)
                continue;
            const auto known = std::ranges::find(chart.series, outcome.label, &Chart::Series::name);
            Chart::Series &series
                = known != chart.series.end()
                      ? *known
                      : chart.series.emplaceBack(Chart::Series{
                            outcome.label, QList<std::optional<double>>(results.size(), 0.0), outcome.fortune});
            series.values[chart.categories.size()] = outcome.chance;
        }
        chart.categories << result.name;
    }
    std::ranges::stable_sort(chart.series, std::greater(), &Chart::Series::fortune);
    return chart;
}

Chart sweepChart(const Request &request, const Input &input, const Measure &measure, const Progress &progress)
{
    const QString label = input.unit.isEmpty() ? fullLabelOf(input) : fullLabelOf(input) + " (" + input.unit + u')';
    Chart chart{.kind = Chart::Kind::Line,
                .title = measure.label,
                .categoryLabel = label,
                .series = {{measure.label}},
                .ofChances = measure.isChance()};
    for (const QPointF &point : sweep(request, input, measure, progress)) {
        chart.categories << formatNumber(point.x());
        chart.positions << point.x();
        chart.series.first().values << point.y();
    }
    return chart;
}

Chart matchUpChart(const MatchUps &matchUps, const QList<QList<std::optional<double>>> &rows)
{
    // A dice program has no way to forbid a pairing.
    const QString blank = wordsForNoOdds(matchUps.procedure().isScripted());
    Chart chart{.kind = Chart::Kind::HeatMap,
                .title = (matchUps.measure().isChance() ? Tr::tr("%1, in % (row against column; × means “%2”)")
                                                        : Tr::tr("%1 (row against column; × means “%2”)"))
                             .arg(matchUps.measure().label, blank),
                .ofChances = matchUps.measure().isChance()};
    chart.blankText = blank;
    for (const Choice &troop : matchUps.troops(0))
        chart.categories << troop.name;
    for (const Choice &troop : matchUps.troops(1)) {
        Chart::Series column{troop.name};
        for (const auto &row : rows)
            column.values << row[chart.series.size()];
        chart.series << column;
    }
    return chart;
}

QString fullLabelOf(const Input &input)
{
    return input.group.isEmpty() ? input.label : input.group + ": " + input.label.toLower();
}

QStringList describeInputs(const Request &request)
{
    const Procedure &procedure = request.procedure();
    QStringList groups;
    QHash<QString, QStringList> words;
    for (const Input &input : procedure.inputs) {
        (groups << input.group).removeDuplicates();
        const auto side = std::ranges::find(procedure.sides, input.key, &Procedure::Side::troop);
        const bool isSize = std::ranges::count(procedure.sides, input.key, &Procedure::Side::models) > 0;
        if (side != procedure.sides.end()) {
            const Choice *troop = findById(input.choices, request.get<QString>(input.key));
            const QString name = request.names().value(side - procedure.sides.begin());
            words[input.group] << (side->models.isEmpty() ? QString()
                                                          : QString::number(request.get<int>(side->models)) + u' ')
                                      + (!name.isEmpty() ? name
                                         : troop         ? troop->name
                                                         : input.group);
        } else if (!isSize && !input.hidden && request.value(input.key) != input.fallback) {
            words[input.group] << describeValue(input, request.value(input.key));
        }
    }
    QStringList parts;
    for (const QString &group : std::as_const(groups))
        parts << words[group].join(", ");
    parts.removeAll(QString());
    return parts;
}

QString describeRequest(const Request &request)
{
    return request.procedure().name + ": " + describeInputs(request).join("; ");
}

} // namespace fyrd
