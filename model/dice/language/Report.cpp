#include "Report.h"

#include "model/base/Abridged.h"
#include "model/base/Numbers.h"
#include "model/base/Tr.h"

#include <QJsonObject>
#include <QMap>

#include <algorithm>
#include <cmath>
#include <numeric>

namespace fyrd::dicecode {

Chances::Chances(Die die, Cumulation cumulation)
    : m_faces(std::move(die))
    , m_cumulation(cumulation)
{
    if (cumulation == Cumulation::Exactly || m_faces.empty())
        return;
    // Only the last is certain, however the sums are rounded.
    double sum = 0;
    const size_t last = m_faces.size() - 1;
    for (size_t i = 0; i <= last; ++i) {
        double &chance = m_faces[cumulation == Cumulation::AtMost ? i : last - i].chance;
        sum += chance;
        chance = i == last ? 1 : std::min(sum, std::nextafter(1.0, 0.0));
    }
}

std::optional<double> Chances::at(int value) const
{
    const auto next = std::ranges::lower_bound(m_faces, value, {}, &Face::value);
    if (next == m_faces.end() || value < m_faces.front().value)
        return std::nullopt;
    if (next->value == value || m_cumulation == Cumulation::AtLeast)
        return next->chance;
    return m_cumulation == Cumulation::AtMost ? std::prev(next)->chance : 0;
}

std::vector<int> valuesOf(const QList<Output> &outputs)
{
    std::vector<int> values;
    for (const Output &output : outputs) {
        for (const Face &face : output.die)
            values.push_back(face.value);
    }
    std::ranges::sort(values);
    values.erase(std::ranges::unique(values).begin(), values.end());
    return values;
}

QString summaryOf(const Die &die)
{
    if (die.empty())
        return Tr::tr("nothing can come up");
    return Tr::tr("mean %1, deviation %2, from %3 to %4")
        .arg(formatNumber(meanOf(die)), formatNumber(deviationOf(die)), QString::number(die.front().value),
             QString::number(die.back().value));
}

QString markedName(const QString &name, bool isCutShort)
{
    return isCutShort ? Tr::tr("%1 (cut short)").arg(name) : name;
}

QString warningAbout(const QList<Output> &outputs)
{
    if (std::ranges::none_of(outputs, &Output::isCutShort))
        return {};
    return Tr::tr(
        "A result was cut short: a call past the \"maximum function depth\" gives the empty die. Set a greater "
        "depth to see whether that matters.");
}

Result<Chart> chartOf(const QList<Output> &outputs, Cumulation cumulation)
{
    constexpr qsizetype mostPoints = 100'000;
    constexpr qsizetype mostSeries = 40;
    constexpr qint64 mostColumns = 80;
    std::vector<int> values = valuesOf(outputs);
    if (values.empty())
        return failure(Tr::tr("There is nothing to plot."));
    if (outputs.size() > mostSeries || std::ssize(values) * outputs.size() > mostPoints)
        return failure(Tr::tr("A plot can show %1 outputs, with %L2 points in all.").arg(mostSeries).arg(mostPoints));

    const qint64 span = qint64(values.back()) - values.front() + 1;
    if (span <= mostColumns) {
        values.resize(span);
        std::iota(values.begin(), values.end(), qint64(values.front()));
    }
    const std::array titles{Tr::tr("The result is exactly"), Tr::tr("The result is at least"),
                            Tr::tr("The result is at most")};
    const bool isLone = outputs.size() == 1;
    Chart chart{isLone && std::ssize(values) <= mostColumns ? Chart::Kind::Columns : Chart::Kind::Line,
                isLone ? markedName(abridged(outputs.first().name, 60), outputs.first().isCutShort) + ": "
                             + summaryOf(outputs.first().die)
                       : Tr::tr("Chances"),
                titles[int(cumulation)]};
    for (const int value : values) {
        chart.categories << QString::number(value);
        chart.positions << value;
    }
    for (const auto &[name, die, isCutShort] : outputs) {
        const Chances chances(die, cumulation);
        Chart::Series &series = chart.series.emplaceBack(Chart::Series{markedName(abridged(name, 60), isCutShort)});
        for (const int value : values)
            series.values << chances.at(value);
    }
    chart.blankText = QStringLiteral("–");
    return chart;
}

QJsonArray jsonOf(const QList<Output> &outputs)
{
    QJsonArray json;
    for (const auto &[name, die, isCutShort] : outputs) {
        // A JSON object keeps its keys in order, so it is filled in that order.
        QMap<QString, double> chances;
        for (const Face &face : die)
            chances.insert(QString::number(face.value), face.chance);
        QJsonObject distribution;
        for (const auto &[value, chance] : chances.asKeyValueRange())
            distribution.insert(value, chance);
        json << QJsonObject{{"name", name},
                            {"distribution", distribution},
                            {"mean", meanOf(die)},
                            {"deviation", deviationOf(die)},
                            {"cutShort", isCutShort}};
    }
    return json;
}

QString plainTextOf(const QList<Output> &outputs)
{
    QStringList lines;
    const auto addRow = [&](const QStringList &cells) {
        constexpr int width = 12;
        QString &line = lines.emplaceBack();
        for (const QString &cell : cells)
            line += cell.rightJustified(width);
    };
    for (const auto &[name, die, isCutShort] : outputs) {
        lines << QString() << markedName(name, isCutShort) + ": " + summaryOf(die);
        addRow({QString(), Tr::tr("Exactly"), Tr::tr("At least"), Tr::tr("At most")});
        const Chances atLeast(die, Cumulation::AtLeast);
        const Chances atMost(die, Cumulation::AtMost);
        for (const auto &[value, chance] : die)
            addRow({QString::number(value), formatChance(chance), formatChance(*atLeast.at(value)),
                    formatChance(*atMost.at(value))});
    }
    return lines.mid(1).join(u'\n');
}

} // namespace fyrd::dicecode
