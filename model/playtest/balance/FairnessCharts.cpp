#include "FairnessCharts.h"

#include "model/base/Abridged.h"
#include "model/base/Tr.h"
#include "model/game/GameSystem.h"
#include "model/output/drawing/Colours.h"
#include "model/playtest/PlaytestText.h"

namespace fyrd {

namespace {

QColor shadeOf(std::optional<Role> winner, qsizetype rank)
{
    constexpr std::array lightness{100, 145, 195, 235};
    const QColor full = winner ? colourOf(*winner) : colourOf(Fortune::Neutral);
    return QColor::fromHsl(full.hslHue(), full.hslSaturation() * 4 / 5, winner ? lightness.at(rank) : full.lightness());
}

} // namespace

Chart endingsChart(const Playtest &test)
{
    constexpr qsizetype mostNamed = 3;
    const PlaytestSums &sums = test.sums;
    const int firstTurn = std::min(1, sums.totals.lengths.firstKey());
    Chart chart{.kind = Chart::Kind::Columns,
                .title = Tr::tr("Why battles end, and when"),
                .categoryLabel = Tr::tr("Turn"),
                .isStacked = true};
    for (int turn = firstTurn; turn <= sums.totals.lengths.lastKey(); ++turn)
        chart.categories << QString::number(turn);

    const auto addSeries = [&](const QString &name, const QList<Ending> &endings, const QColor &colour) {
        Chart::Series series{.values = QList<std::optional<double>>(chart.categories.size(), 0.0), .colour = colour};
        qint64 battles = 0;
        for (const Ending &ending : endings) {
            const QMap<int, PlaytestSums::Tally> byTurn = sums.endings.value(ending);
            for (const auto &[turn, tally] : byTurn.asKeyValueRange()) {
                std::optional<double> &value = series.values[turn - firstTurn];
                value = value.value_or(0) + sums.totals.share(tally.battles);
                battles += tally.battles;
            }
        }
        series.name = Tr::tr("%1: %2").arg(abridged(name, 60), chart.format(sums.totals.share(battles)));
        if (battles > 0)
            chart.series << series;
    };
    const auto endingsFor = [&](std::optional<Role> winner) {
        QList<Ending> endings = sums.endings.keys();
        endings.removeIf([&](const Ending &ending) { return ending.conclusion.winner != winner; });
        std::ranges::stable_sort(endings, std::greater(), [&](const Ending &each) { return sums.battlesEnding(each); });
        return endings;
    };
    for (const Role side : {Role::Attacker, Role::Defender}) {
        const QList<Ending> endings = endingsFor(side);
        for (qsizetype rank = 0; rank < std::min(mostNamed, endings.size()); ++rank)
            addSeries(describeEnding(*test.battle, endings[rank]), {endings[rank]}, shadeOf(side, rank));
        addSeries(side == Role::Attacker ? Tr::tr("Attacker, in other ways") : Tr::tr("Defender, in other ways"),
                  endings.mid(mostNamed), shadeOf(side, mostNamed));
    }
    addSeries(describeEnding(*test.battle, {}), endingsFor(std::nullopt), shadeOf(std::nullopt, 0));
    return chart;
}

Chart pairingChart(const Table &table, const Pairings &pairings, qsizetype side, qsizetype kind)
{
    const QList<Contender> &targets = pairings.sides[1 - side];
    const auto nameOf = [](const Contender &contender) { return abridged(contender.title(), 28); };
    Chart chart{.kind = Chart::Kind::HeatMap,
                .title = table.game->procedure(pairings.kinds[kind].procedure)->successLabel};
    for (const Contender &target : targets)
        chart.series << Chart::Series{nameOf(target)};
    for (const Contender &actor : pairings.sides[side]) {
        QList<std::optional<double>> row;
        for (const Contender &target : targets) {
            const Answer odds = oddsOf(table, actor, target, kind);
            row << (odds ? std::optional(odds->successChance()) : std::nullopt);
        }
        if (row.count(std::nullopt) == row.size())
            continue;
        chart.categories << nameOf(actor);
        for (qsizetype i = 0; i < row.size(); ++i)
            chart.series[i].values << row[i];
    }
    return chart;
}

} // namespace fyrd
