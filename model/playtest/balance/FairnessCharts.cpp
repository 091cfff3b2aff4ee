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

Chart goalsChart(const Playtest &test)
{
    Chart chart{.title = Tr::tr("How often each goal is met")};
    for (const Role side : {Role::Attacker, Role::Defender})
        chart.series << Chart::Series{.name = nameOf(side), .colour = colourOf(side)};
    const QList<BattleGoalName> goals = test.battle->goalNames();
    for (qsizetype i = 0; i < goals.size(); ++i) {
        chart.categories << abridged(goals[i].text, 36);
        const double met = test.sums.totals.share(test.sums.totals.goalsMet[i]);
        chart.series[0].values << (goals[i].side == Role::Attacker ? met : 0);
        chart.series[1].values << (goals[i].side == Role::Defender ? met : 0);
    }
    return chart;
}

Chart scoresChart(const Playtest &test)
{
    // Leads are put in bands if there would be too many columns.
    constexpr int mostColumns = 21;
    const QMap<int, qint64> &leads = test.sums.drama.leads();
    const int band = 1 + (leads.lastKey() - leads.firstKey()) / mostColumns;
    const auto bandOf = [band](int lead) { return (lead + (lead < 0 ? 1 - band : band - 1)) / band; };
    QMap<int, qint64> battles;
    for (const auto &[lead, count] : leads.asKeyValueRange())
        battles[bandOf(lead)] += count;

    Chart chart{.kind = Chart::Kind::Columns,
                .title = Tr::tr("The spread of scores"),
                .categoryLabel = band == 1 ? Tr::tr("Lead in points") : Tr::tr("Lead in points, at most"),
                .isStacked = true};
    chart.series = {{.name = nameOf(Role::Defender), .colour = colourOf(Role::Defender)},
                    {.name = Tr::tr("Level"), .colour = colourOf(Fortune::Neutral)},
                    {.name = nameOf(Role::Attacker), .colour = colourOf(Role::Attacker)}};
    for (int column = battles.firstKey(); column <= battles.lastKey(); ++column) {
        chart.categories << QString::number(std::abs(column) * band);
        for (int series = 0; series < chart.series.size(); ++series)
            chart.series[series].values << (series == std::clamp(column, -1, 1) + 1
                                                ? test.sums.totals.share(battles.value(column))
                                                : 0);
    }
    return chart;
}

Chart chancesChart(const Playtest &test)
{
    Chart chart{.kind = Chart::Kind::Line,
                .title = Tr::tr("The attacker's chance as each turn begins"),
                .categoryLabel = Tr::tr("Turn")};
    for (int turn = 1; turn <= std::max(2, test.sums.totals.turnsWithin(0.95)); ++turn) {
        chart.categories << QString::number(turn);
        chart.positions << turn;
    }
    const Suspense suspense = test.sums.drama.suspense();
    for (const Role side : {Role::Attacker, Role::Defender}) {
        Chart::Series series{.name = side == Role::Attacker ? Tr::tr("When the attacker wins")
                                                            : Tr::tr("When the defender wins"),
                             .colour = colourOf(side)};
        for (int turn = 1; turn <= chart.categories.size(); ++turn)
            series.values << suspense.chanceAt(turn, side);
        if (series.values.constFirst())
            chart.series << series;
    }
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
