#include "Studies.h"

#include "model/base/Abridged.h"
#include "model/base/Tr.h"

#include <algorithm>
#include <cmath>

namespace fyrd {

double Measure::of(const Odds &odds) const
{
    switch (kind) {
    case Kind::Success: return odds.successChance();
    case Kind::Outcome: return odds.chanceOf(key);
    case Kind::Mean: return odds.tally(key) ? odds.tally(key)->distribution.mean() : 0;
    }
    return 0;
}

QList<Measure> measuresOf(const Procedure &procedure, const Odds &odds)
{
    QList<Measure> measures{{Measure::Kind::Success, {}, procedure.successLabel}};
    for (const Outcome &outcome : odds.outcomes)
        measures << Measure{Measure::Kind::Outcome, outcome.key, outcome.label};
    for (const Tally &tally : odds.tallies)
        measures << Measure{Measure::Kind::Mean, tally.key, Tr::tr("%1, on average").arg(tally.label)};
    // Nearly every attack by a unit causes at least one loss, so it is how many that tells troops apart.
    if (procedure.onlyCounts && !odds.tallies.isEmpty())
        measures.move(measures.size() - odds.tallies.size(), 0);
    return measures;
}

QList<QPointF> sweep(Request request, const Input &input, const Measure &measure, const Progress &progress)
{
    const bool whole = input.type() == InputType::Integer;
    constexpr double mostPoints = 400;
    const double step = (whole ? 1 : 0.5) * std::max(1.0, std::ceil((input.max - input.min) / mostPoints));
    request = request.withStop(progress.stop);
    QList<QPointF> points;
    for (int i = 0; input.min + i * step <= input.max && !progress.isStopped(); ++i) {
        const double x = input.min + i * step;
        progress.report((x - input.min) / (input.max - input.min + step));
        request.set(input.key, whole ? InputValue(int(x)) : InputValue(x));
        if (const Answer odds = request.solve(Detail::NumbersOnly))
            points << QPointF(x, measure.of(*odds));
    }
    return points;
}

QList<RankedChoice> rankOpponentsChoices(Request request)
{
    const Input *input = request.procedure().input(request.procedure().opponentsChoice);
    if (!input)
        return {};
    QList<RankedChoice> ranked;
    for (const Choice &choice : input->choices) {
        if (choice.id == Procedure::bestChoice)
            continue;
        request.set(input->key, choice.id);
        if (const Answer odds = request.solve(Detail::NumbersOnly))
            ranked << RankedChoice{choice, *odds};
    }
    std::ranges::stable_sort(ranked, {}, [](const RankedChoice &each) { return each.odds.balance(); });
    return ranked;
}

QList<TroopGroup> groupsOf(const QList<Choice> &troops)
{
    constexpr qsizetype mostTroops = 30;
    QList<TroopGroup> factions;
    for (const Choice &troop : troops) {
        const auto faction = std::ranges::find(factions, troop.group, &TroopGroup::name);
        (faction == factions.end() ? factions.emplaceBack(TroopGroup{troop.group}) : *faction).troops << troop;
    }
    QList<TroopGroup> groups;
    if (troops.size() <= mostTroops)
        groups << TroopGroup{{}, troops};
    if (!groups.isEmpty() && factions.size() <= 1)
        return groups;
    for (auto &[name, members] : factions) {
        if (members.size() <= mostTroops && !name.isEmpty()) {
            groups << TroopGroup{name, members};
            continue;
        }
        std::ranges::sort(members,
                          [](const Choice &a, const Choice &b) { return a.name.localeAwareCompare(b.name) < 0; });
        const qsizetype parts = (members.size() + mostTroops - 1) / mostTroops;
        for (qsizetype part = 0; part < parts; ++part) {
            const qsizetype first = members.size() * part / parts;
            const QList<Choice> some = members.sliced(first, members.size() * (part + 1) / parts - first);
            const QString range = abridged(some.first().name, 12) + " – " + abridged(some.last().name, 12);
            groups << TroopGroup{name.isEmpty() || factions.size() == 1 ? range : name + ": " + range, some};
        }
    }
    return groups;
}

MatchUps::MatchUps(Request request, Parity parity, Measure measure, std::array<QList<Choice>, 2> troops)
    : m_request(std::move(request))
    , m_parity(parity)
    , m_measure(std::move(measure))
    , m_troops(std::move(troops))
{
    const Procedure &procedure = m_request.procedure();
    for (const int side : {0, 1}) {
        if (m_troops[side].isEmpty())
            m_troops[side] = procedure.input(procedure.sides[side].troop)->choices;
    }
}

Request MatchUps::requestAt(qsizetype row, qsizetype column) const
{
    const QList<Procedure::Side> &sides = m_request.procedure().sides;
    const std::array pairing{troops(0)[row], troops(1)[column]};
    const bool counted = !sides[0].models.isEmpty();
    const int size = counted ? m_request.get<int>(sides[0].models) : 1;
    const double cost = size * std::min(pairing[0].price, pairing[1].price);

    Request request = m_request.withStop({}); // The request may be put in the form, and outlive the study.
    for (const int side : {0, 1}) {
        const bool byCost = m_parity == Parity::EqualCost && cost > 0;
        request.set(sides[side].troop, pairing[side].id);
        if (counted)
            request.set(sides[side].models, byCost ? std::max(1, qRound(cost / pairing[side].price)) : size);
    }
    return request;
}

QList<std::optional<double>> MatchUps::solveRow(qsizetype row) const
{
    QList<std::optional<double>> values;
    for (qsizetype column = 0; column < troops(1).size(); ++column) {
        const Answer odds = requestAt(row, column).withStop(m_request.stop()).solve(Detail::NumbersOnly);
        values << (odds ? std::optional(m_measure.of(*odds)) : std::nullopt);
    }
    return values;
}

} // namespace fyrd
