#include "ValuationText.h"

#include "model/base/Abridged.h"
#include "model/base/Lookup.h"
#include "model/base/Numbers.h"
#include "model/base/Tr.h"

#include <QJsonArray>

#include <algorithm>

namespace fyrd {

namespace {

constexpr EnumIds<Valuation::Verdict, 3> priceVerdictIds{{"fair", "too-cheap", "too-dear"}};

QString formatWorth(double worth)
{
    return formatNumber(worth, worth < 1 ? 2 : worth < 30 ? 1 : 0);
}

QString nameOf(Valuation::Verdict verdict)
{
    return verdict == Valuation::Verdict::Fair       ? Tr::tr("Fair")
           : verdict == Valuation::Verdict::TooCheap ? Tr::tr("Too cheap")
                                                     : Tr::tr("Too dear");
}

} // namespace

QString verdictOn(const Valuations &valuations)
{
    constexpr qsizetype mostNamed = 4;
    if (!valuations.hasPrices)
        return Tr::tr("This game has no prices. These would be fair, with an average unit at 100.");
    QList<Valuation> troops = valuations.troops;
    std::ranges::stable_sort(troops, std::greater(), [](const Valuation &each) {
        return std::abs(each.worth - each.troop.price) / (each.worth + each.troop.price);
    });
    QStringList sentences;
    for (const Valuation::Verdict verdict : {Valuation::Verdict::TooCheap, Valuation::Verdict::TooDear}) {
        QStringList names;
        for (const Valuation &each : std::as_const(troops)) {
            if (each.verdict() == verdict)
                names << abridged(each.troop.name.simplified(), 40);
        }
        if (!names.isEmpty())
            sentences << Tr::tr("%1: %2.").arg(
                nameOf(verdict), abridged(names, mostNamed).join(names.filter(",").isEmpty() ? ", " : "; "));
    }
    return sentences.isEmpty() ? Tr::tr("Every price is about right.") : sentences.join(u' ');
}

QString methodOf(const Valuations &valuations)
{
    return Tr::tr("From %L1 battles between steady commanders, with random warbands and no goals. The worths add up to "
                  "what the prices do. "
                  "The margins allow for luck, and not for how people play or for what Fyrd leaves out.")
        .arg(valuations.battles);
}

QList<QStringList> rowsOf(const Valuations &valuations)
{
    QList<QStringList> rows{{Tr::tr("Troop"), Tr::tr("Price"), Tr::tr("Worth"), Tr::tr("Margin"), Tr::tr("Verdict")}};
    for (const Valuation &each : valuations.troops) {
        rows << QStringList{each.troop.name.simplified(), QString::number(each.troop.price), formatWorth(each.worth),
                            "± " + formatWorth(each.margin), valuations.hasPrices ? nameOf(each.verdict()) : QString()};
    }
    return rows;
}

Chart chartOf(const Valuations &valuations)
{
    Chart chart{.kind = Chart::Kind::Estimates,
                .title = Tr::tr("What each troop is worth, against its price"),
                .categoryLabel = Tr::tr("Troop"),
                .series = {{Tr::tr("Price")}, {Tr::tr("Worth")}, {Tr::tr("Margin")}},
                .ofChances = false};
    for (const Valuation &each : valuations.troops) {
        chart.categories << abridged(each.troop.name.simplified(), 24);
        chart.series[0].values << each.troop.price;
        chart.series[1].values << each.worth;
        chart.series[2].values << each.margin;
        const Valuation::Verdict verdict = valuations.hasPrices ? each.verdict() : Valuation::Verdict::Fair;
        chart.fortunes << (verdict == Valuation::Verdict::Fair       ? Fortune::Neutral
                           : verdict == Valuation::Verdict::TooCheap ? Fortune::Triumph
                                                                     : Fortune::Disaster);
    }
    return chart;
}

QJsonObject toJson(const Valuations &valuations)
{
    QJsonArray troops;
    for (const Valuation &each : valuations.troops) {
        QJsonObject json{{"id", each.troop.id},
                         {"price", each.troop.price},
                         {"worth", roundedTo(each.worth, 3)},
                         {"margin", roundedTo(each.margin, 3)}};
        if (valuations.hasPrices)
            json["verdict"] = priceVerdictIds(each.verdict());
        troops << json;
    }
    return {{"battles", valuations.battles}, {"troops", troops}};
}

} // namespace fyrd
