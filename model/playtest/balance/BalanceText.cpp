#include "BalanceText.h"

#include "model/base/Tr.h"
#include "model/playtest/PlaytestText.h"

#include <QJsonArray>

namespace fyrd {

namespace {

QJsonObject sharesToJson(const BattleTotals &totals)
{
    const Shares shares = totals.shares();
    return {{"attacker", shares.attacker},
            {"defender", shares.defender},
            {"draw", shares.draw},
            {"battles", totals.battles}};
}

} // namespace

QString outcomeOf(const Balancing &balancing)
{
    if (balancing.offers.isEmpty()) {
        return balancing.baseline.shares().isEven()
                   ? Tr::tr("It is even already.")
                   : Tr::tr("It is not even, and Fyrd found nothing that it may change.");
    }
    if (!balancing.offers.constFirst().totals.shares().isEven())
        return Tr::tr("No small change is enough. This comes nearest:");
    return balancing.offers.size() == 1 ? Tr::tr("This makes it even:") : Tr::tr("Any of these makes it even:");
}

QString describeConfirmation(const BattleTotals &totals)
{
    // A verdict that is looked at after every few battles would often be hasty.
    const bool isTooSoon = totals.battles < Opinions::cunningBattles / 4;
    const QString result = describeResult(totals);
    if (!isTooSoon && isClearlyUneven(totals))
        return Tr::tr("Cunning commanders disagree: %1").arg(result);
    if (!Opinions{.cunning = totals}.areAllIn())
        return Tr::tr("Cunning commanders so far: %1").arg(result);
    return totals.shares().isEven()
               ? Tr::tr("Cunning commanders agree: %1").arg(result)
               : Tr::tr("Cunning commanders lean to one side, but that may be luck: %1").arg(result);
}

QStringList summaryOf(const Balancing &balancing)
{
    QStringList lines{Tr::tr("As it is: %1").arg(describeResult(balancing.baseline)), outcomeOf(balancing)};
    for (qsizetype i = 0; i < balancing.offers.size(); ++i) {
        lines << QString() << QString("%1. %2").arg(i + 1).arg(describeResult(balancing.offers[i].totals));
        for (const QString &change : balancing.offers[i].changes)
            lines << "   " + change;
        if (const std::optional<BattleTotals> &cunning = balancing.offers[i].cunning)
            lines << "   " + describeConfirmation(*cunning);
    }
    return lines;
}

QJsonObject toJson(const Balancing &balancing)
{
    QJsonArray changes;
    for (const Offer &offer : balancing.offers) {
        QJsonObject change = sharesToJson(offer.totals);
        change["text"] = offer.changes.join(u' ');
        change["even"] = offer.totals.shares().isEven();
        if (offer.cunning)
            change["cunning"] = sharesToJson(*offer.cunning);
        changes << change;
    }
    QJsonObject json = sharesToJson(balancing.baseline);
    json["even"] = balancing.baseline.shares().isEven();
    json["changes"] = changes;
    return json;
}

} // namespace fyrd
