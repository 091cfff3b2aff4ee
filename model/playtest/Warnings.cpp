#include "model/playtest/Warnings.h"

#include "PlaytestText.h"
#include "model/base/Tr.h"

#include <algorithm>

namespace fyrd {

namespace {

using Kind = Warning::Kind;

constexpr double hardlyEver = 0.05;

/// Why the side can't get to \a place at all, if that is certain.
QString obstacleTo(const Playtest &test, const GoalPlace &place)
{
    const QString side = sideInSentence(test, place.side);
    if (!place.turnsNeeded)
        return Tr::tr("%1 can't reach %2: the terrain leaves no way there.").arg(side, place.place);
    if (place.byTurn < 1)
        return Tr::tr("%1 can't use %2 in time: the battle is too short.").arg(side, place.place);
    if (*place.turnsNeeded <= place.byTurn)
        return {};
    return Tr::tr("%1 can't reach %2 in time. It must be there by turn %3, and the march alone takes until turn %4.")
        .arg(side, place.place, QString::number(place.byTurn), QString::number(*place.turnsNeeded));
}

std::optional<Warning> warningOnPlace(const Playtest &test, qsizetype index)
{
    const GoalPlace &place = test.goalPlaces[index];
    const double reached = test.sums.totals.share(test.sums.goalPlacesReached[index]);
    const QStringList items = place.goal.isEmpty() ? QStringList() : QStringList(place.goal);
    if (const QString obstacle = reached == 0 ? obstacleTo(test, place) : QString(); !obstacle.isEmpty())
        return Warning{Kind::UnreachableGoal, items, obstacle};
    if (reached >= hardlyEver || !plansAhead(test.plan.commanders[place.side]))
        return std::nullopt;

    const QString side = sideInSentence(test, place.side);
    return Warning{
        Kind::RareGoal, items,
        qRound(100 * reached) == 0
            ? Tr::tr("%1 hardly ever reaches %2 in time.").arg(side, place.place)
            : Tr::tr("%1 reaches %2 in time in only %3 of the battles.").arg(side, place.place, wholePercent(reached))};
}

/// The name of the first of the goals with these \a ids that is hardly ever met.
std::optional<QString> unmetGoalAmong(const Playtest &test, const QStringList &ids)
{
    const QList<BattleGoalName> goals = test.battle->goalNames();
    for (qsizetype i = 0; i < goals.size(); ++i) {
        if (ids.contains(goals[i].id) && test.sums.totals.share(test.sums.totals.goalsMet[i]) < hardlyEver)
            return goals[i].text;
    }
    return std::nullopt;
}

std::optional<Warning> warningOnGoal(const Playtest &test, qsizetype index, const BattleGoalName &name)
{
    const Goal &goal = test.scenario.goals[index];
    const QString side = sideInSentence(test, goal.role);
    if (const double free = test.sums.totals.share(test.sums.goalsUnopposed[index]); free >= 0.9 && !goal.onlyServes())
        return Warning{
            Kind::FreeGoal,
            {goal.id},
            Tr::tr("%1 gets “%2” for nothing: in %3 of the battles it is met before the enemy could interfere.")
                .arg(side, name.text, wholePercent(free))};
    if (test.sums.totals.goalsMet[index] > 0)
        return std::nullopt;

    const auto unreachable = [&](const QString &cause) {
        return Warning{Kind::UnreachableGoal, {goal.id}, Tr::tr("%1 never meets “%2”: %3").arg(side, name.text, cause)};
    };
    int models = 0;
    for (const BattleUnit &unit : test.battle->battleUnits())
        models += unit.side == goal.role && (goal.units.isEmpty() || goal.units.contains(unit.id)) ? unit.models : 0;
    if (goal.kind == Goal::Kind::Exit && !goal.eachUnit && models < goal.models)
        return unreachable(Tr::tr("only %n model(s) can count for it.", nullptr, models));
    if (goal.kind == Goal::Kind::Hold && goal.turn > test.sums.totals.lengths.lastKey())
        return unreachable(Tr::tr("no battle lasts until turn %1.").arg(goal.turn));
    if (!plansAhead(test.plan.commanders[goal.role]))
        return std::nullopt;
    if (const std::optional<QString> awaited = unmetGoalAmong(test, goal.after + goal.of))
        return unreachable(Tr::tr("it depends on “%1”, which is hardly ever met.").arg(*awaited));
    return unreachable(Tr::tr("every battle is over first."));
}

std::optional<Warning> warningOnReserve(const Playtest &test, const BattleUnit &unit, const Arrival &arrival,
                                        const PlaytestSums::UnitSums &sums)
{
    constexpr double seldom = 0.25;
    const BattleTotals &totals = test.sums.totals;
    const QString turn = QString::number(arrival.turn);
    if (totals.share(sums.onTable) < hardlyEver) {
        const std::optional<QString> awaited = unmetGoalAmong(test, {arrival.after});
        return Warning{
            Kind::NeverArrives,
            {unit.id},
            totals.share(sums.withoutRoom) > hardlyEver
                ? Tr::tr("“%1” can't come on: there is no room where it arrives.").arg(unit.title)
            : arrival.turn > test.battle->lastTurn()
                ? Tr::tr("“%1” is due on turn %2, after the last turn.").arg(unit.title, turn)
            : awaited
                ? Tr::tr("“%1” doesn't come: it waits on “%2”, which is hardly ever met.").arg(unit.title, *awaited)
                : Tr::tr("“%1” doesn't come: the battle is over first.").arg(unit.title)};
    }
    if (totals.share(sums.parts) >= seldom || 2 * (sums.cutOff + sums.withoutOrders) > sums.onTable
        || !plansAhead(test.plan.commanders[unit.side]))
        return std::nullopt;
    if (const QList<BattleGoalName> goals = test.battle->goalNames();
        const BattleGoalName *awaited = findById(goals, arrival.after))
        return Warning{Kind::LateReserve,
                       {unit.id},
                       Tr::tr("“%1” waits on “%2”, and so plays a part in only %3 of the battles.")
                           .arg(unit.title, awaited->text, wholePercent(totals.share(sums.parts)))};
    return Warning{Kind::LateReserve,
                   {unit.id},
                   Tr::tr("“%1”, due on turn %2, comes too late to matter: it plays a part in %3 of the battles.")
                       .arg(unit.title, turn, wholePercent(totals.share(sums.parts)))};
}

std::optional<Warning> warningOnUnit(const Playtest &test, const BattleUnit &unit, const PlaytestSums::UnitSums &sums)
{
    if (std::optional<Warning> warning
        = unit.arrives ? warningOnReserve(test, unit, *unit.arrives, sums) : std::nullopt)
        return warning;
    if (test.sums.totals.share(sums.parts + sums.shotAt) >= hardlyEver || !plansAhead(test.plan.commanders[unit.side]))
        return std::nullopt;
    const QString cause = 2 * sums.cutOff > sums.onTable ? Tr::tr("the terrain cuts it off from the enemy.")
                          : 2 * sums.withoutOrders > sums.onTable
                              ? Tr::tr("it is too far from its leader to be given orders.")
                              : Tr::tr("the battle is over before it fights or reaches a goal.");
    return Warning{Kind::IdleUnit, {unit.id}, Tr::tr("“%1” hardly ever matters: %2").arg(unit.title, cause)};
}

std::optional<Warning> warningOnWaiting(const Playtest &test, Role side)
{
    const std::optional<BattleTotals> &still = test.standingStill[side];
    if (!still || still->shares().of(side) <= 0.5)
        return std::nullopt;
    return Warning{Kind::WinsByWaiting,
                   {},
                   Tr::tr("%1 can win by doing nothing: with no orders at all, it wins %2 of the battles.")
                       .arg(sideInSentence(test, side), wholePercent(still->shares().of(side)))};
}

} // namespace

QList<Warning> warningsOn(const Playtest &test)
{
    constexpr qint64 enoughBattles = 50;
    const PlaytestSums &sums = test.sums;
    if (sums.totals.battles < enoughBattles)
        return {};

    QList<Warning> warnings;
    const auto add = [&](const std::optional<Warning> &warning) {
        const auto same = warning ? std::ranges::find(warnings, warning->text, &Warning::text) : warnings.end();
        if (same != warnings.end())
            same->items += warning->items;
        else if (warning)
            warnings << *warning;
    };

    for (qsizetype i = 0; i < test.goalPlaces.size(); ++i)
        add(warningOnPlace(test, i));
    const QList<BattleGoalName> goals = test.battle->goalNames();
    for (qsizetype i = 0; i < goals.size(); ++i) {
        if (std::ranges::none_of(warnings, [&](const Warning &warning) { return warning.items.contains(goals[i].id); }))
            add(warningOnGoal(test, i, goals[i]));
    }
    const QList<BattleUnit> battleUnits = test.battle->battleUnits();
    for (qsizetype i = 0; i < battleUnits.size(); ++i)
        add(warningOnUnit(test, battleUnits[i], sums.unitSums[i]));
    for (const Role side : {Role::Attacker, Role::Defender})
        add(warningOnWaiting(test, side));
    if (2 * sums.decidedEarly > sums.totals.battles) {
        warnings << Warning{Kind::DecidedEarly,
                            {},
                            Tr::tr("It is mostly decided by turn two: in %1 of the battles, the loser is by then "
                                   "beaten or has lost a third of the warband.")
                                .arg(wholePercent(sums.totals.share(sums.decidedEarly)))};
    }
    return warnings;
}

} // namespace fyrd
