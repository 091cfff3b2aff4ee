#include "model/battle/report/Debrief.h"

#include "model/base/Abridged.h"
#include "model/base/Numbers.h"
#include "model/base/Tr.h"
#include "model/output/drawing/Colours.h"

namespace fyrd {

namespace {

/// A smaller cost can't be told from the noise in judging it.
constexpr double leastCost = 0.02;

QString percentOf(double chance)
{
    return Tr::tr("%1%").arg(qRound(100 * chance));
}

double forSide(Role side, double attackersGain)
{
    return side == Role::Attacker ? attackersGain : -attackersGain;
}

} // namespace

QString formatPoints(double change)
{
    const int points = qRound(100 * change);
    return points == 0 ? QString::number(0) : formatSigned(points);
}

double Debrief::luckOf(Role side) const
{
    double luck = 0;
    for (const Go &go : goes)
        luck += go.side == side ? forSide(side, go.luck) : 0;
    return luck;
}

double Debrief::costOf(Role side) const
{
    // Costs below 0 are kept in the sum, so that the noise cancels.
    double cost = 0;
    for (const Go &go : goes)
        cost += go.side == side ? go.cost : 0;
    return std::max(0.0, cost);
}

QList<qsizetype> Debrief::costliestOf(Role side) const
{
    QList<qsizetype> places;
    for (qsizetype place = 0; place < goes.size(); ++place) {
        if (goes[place].side == side && goes[place].cost >= leastCost)
            places << place;
    }
    std::ranges::stable_sort(places, std::greater(), [this](qsizetype place) { return goes[place].cost; });
    return places.mid(0, 3);
}

qsizetype Debrief::turningPoint() const
{
    return std::ranges::max_element(goes, {},
                                    [this](const Go &go) {
                                        return winner ? forSide(*winner, go.after - go.before)
                                                      : std::abs(go.after - go.before);
                                    })
           - goes.begin();
}

Debrief Debrief::withoutReasons() const
{
    Debrief plain = *this;
    for (Go &go : plain.goes)
        go.better.reason.clear();
    return plain;
}

Chart Debrief::chart() const
{
    Chart chart{.kind = Chart::Kind::Line,
                .title = Tr::tr("The chance that %1 wins").arg(abridged(sideNames.attacker, 40)),
                .categoryLabel = Tr::tr("Turn"),
                .categories = {Tr::tr("At the start")},
                .series
                = {{.name = sideNames.attacker, .values = {goes.first().before}, .colour = colourOf(Role::Attacker)}},
                .positions = {double(goes.first().turn)},
                .showsEvens = true};
    // A turn's activations share the stretch from its number to the next.
    for (auto first = goes.begin(); first != goes.end();) {
        const auto end = std::find_if(first, goes.end(), [&](const Go &go) { return go.turn != first->turn; });
        for (auto go = first; go != end; ++go) {
            chart.categories << go->given.text;
            chart.positions << go->turn + double(go - first + 1) / double(end - first);
            chart.series.first().values << go->after;
        }
        first = end;
    }
    return chart;
}

QString Debrief::summary() const
{
    const double luck = luckOf(Role::Attacker) - luckOf(Role::Defender);
    const double skill = costOf(Role::Defender) - costOf(Role::Attacker);
    const auto favoured = [this](double lead) { return sideNames[lead > 0 ? Role::Attacker : Role::Defender]; };
    const auto points = [](double lead) { return QString::number(qRound(100 * std::abs(lead))); };
    constexpr double slight = 0.05;
    QStringList sentences{
        Tr::tr("%1 began with a chance of %2.").arg(sideNames.attacker, percentOf(goes.first().before)),
        std::abs(luck) < slight ? Tr::tr("The dice were even-handed.")
                                : Tr::tr("The dice favoured %1, by %2 points.").arg(favoured(luck), points(luck)),
        std::abs(skill) < slight ? Tr::tr("The two sides played equally well.")
                                 : Tr::tr("%1 played better, by %2 points.").arg(favoured(skill), points(skill))};
    // The orders are judged by a short look ahead, and the rest of the swing is what that missed.
    constexpr double muchMissed = 0.25;
    if (const double missed = goes.last().after - goes.first().before - luck - skill; std::abs(missed) > muchMissed)
        sentences << Tr::tr("These figures are rough: Fyrd did not foresee another %1 points that went to %2.")
                         .arg(points(missed), favoured(missed));
    return sentences.join(u' ');
}

QString Debrief::describeTurningPoint() const
{
    const Go &go = goes[turningPoint()];
    const Role side = winner.value_or(go.after > go.before ? Role::Attacker : Role::Defender);
    const auto chanceOf
        = [side](double attackers) { return percentOf(side == Role::Attacker ? attackers : 1 - attackers); };
    return Tr::tr("Turn %1. %2 That took %3 from %4 to %5.")
        .arg(QString::number(go.turn), go.given.text, sideNames[side], chanceOf(go.before), chanceOf(go.after));
}

QString Debrief::describeOrder(const Go &go)
{
    return Tr::tr("Turn %1, %2 points. %3").arg(QString::number(go.turn), formatPoints(-go.cost), go.given.text);
}

QString Debrief::describeBetter(const Go &go)
{
    return Tr::tr("Better was %1 %2").arg(go.better.text, go.better.reason).trimmed();
}

QList<TurnMap::Stroke> Debrief::strokesOf(const Go &go, const Scenario &table)
{
    using Kind = TurnMap::Stroke::Kind;
    QList<TurnMap::Stroke> strokes;
    for (const Plan *plan : {&go.given, &go.better}) {
        const bool isAdvice = plan == &go.better;
        const QPointF centre = table.unit(plan->unit)->position.value_or(QPointF());
        if (plan->path)
            strokes << TurnMap::Stroke{plan->isCharge ? Kind::Charge : Kind::Move, go.side, *plan->path, isAdvice};
        if (plan->shot)
            strokes << TurnMap::Stroke{Kind::Shot, go.side, *plan->shot, isAdvice};
        if (!plan->path && !plan->shot)
            strokes << TurnMap::Stroke{Kind::Stand, go.side, {centre, centre}, isAdvice};
    }
    return strokes;
}

} // namespace fyrd
