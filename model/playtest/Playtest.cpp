#include "Playtest.h"

#include "MatchRunner.h"
#include "model/table/Names.h"

#include <QElapsedTimer>

namespace fyrd {

namespace {

std::optional<BattleTotals> tryStandingStill(const Playtest &test, Role side, const std::stop_token &stop)
{
    constexpr double often = 0.35;
    const SimulationPlan &plan = test.plan;
    if (plan.commanders[side] == CommanderKind::Hold && plansAhead(plan.commanders[opposite(side)]))
        return test.sums.totals;
    if (plan.commanders != ByRole<CommanderKind>() || test.sums.totals.shares().of(side) < often)
        return std::nullopt;

    // A few battles are enough to show that standing still is hopeless, as it usually is.
    SimulationPlan trial{.battles = std::min<qint64>(20, plan.battles), .seed = plan.seed, .threads = plan.threads};
    trial.commanders[side] = CommanderKind::Hold;
    const std::optional<BattleTotals> first = simulate(*test.battle, trial, {stop});
    trial.battles = std::min<qint64>(200, plan.battles);
    return first && first->shares().of(side) >= often ? simulate(*test.battle, trial, {stop}) : first;
}

} // namespace

void PlaytestSums::Tally::add(const Tally &other)
{
    battles += other.battles;
    earliest = std::min(earliest, other.earliest);
}

void PlaytestSums::UnitSums::add(const UnitSums &other)
{
    for (const auto sum : {&UnitSums::fights, &UnitSums::parts, &UnitSums::slain, &UnitSums::onTable, &UnitSums::shotAt,
                           &UnitSums::withoutRoom, &UnitSums::cutOff, &UnitSums::withoutOrders})
        this->*sum += other.*sum;
}

void PlaytestSums::add(const WatchedBattle &battle, qint64 number, const QList<BattleUnit> &battleUnits, QSizeF board)
{
    if (totals.battles == 0) {
        falls = visits.attacker = visits.defender = HeatGrid(board);
        unitSums.resize(battleUnits.size());
        goalPlacesReached.resize(battle.goalPlacesReached.size());
        goalsUnopposed.resize(battle.goalsUnopposed.size());
    }
    totals.add(battle, battleUnits);
    endings[battle.ending][battle.turns].add({1, number});
    decidedEarly += battle.wasDecidedEarly;
    drama.add(battle, number);

    ByRole<QList<QLineF>> tracks;
    for (const WatchedBattle::Track &track : battle.tracks)
        tracks[track.side] << track.line;
    visits.attacker.addOnce(tracks.attacker);
    visits.defender.addOnce(tracks.defender);
    for (const WatchedBattle::Fall &fall : battle.falls)
        falls.add(fall.place, fall.models);

    for (qsizetype i = 0; i < unitSums.size(); ++i) {
        const WatchedBattle::Deeds &deeds = battle.deeds[i];
        unitSums[i].add({deeds.fought, deeds.fought || deeds.reachedGoalPlace, deeds.slain, deeds.wasOnTable,
                         deeds.wasShotAt, deeds.foundNoRoom, deeds.hindrance == WatchedBattle::Hindrance::Terrain,
                         deeds.hindrance == WatchedBattle::Hindrance::LackOfOrders});
    }
    for (qsizetype i = 0; i < goalPlacesReached.size(); ++i)
        goalPlacesReached[i] += battle.goalPlacesReached[i];
    for (qsizetype i = 0; i < goalsUnopposed.size(); ++i)
        goalsUnopposed[i] += battle.goalsUnopposed[i];
}

void PlaytestSums::add(const PlaytestSums &other)
{
    totals.add(other.totals);
    for (const auto &[ending, byTurn] : other.endings.asKeyValueRange()) {
        for (const auto &[turns, tally] : byTurn.asKeyValueRange())
            endings[ending][turns].add(tally);
    }
    decidedEarly += other.decidedEarly;
    drama.add(other.drama);
    visits.attacker.add(other.visits.attacker);
    visits.defender.add(other.visits.defender);
    falls.add(other.falls);

    unitSums.resize(std::max(unitSums.size(), other.unitSums.size()));
    for (qsizetype i = 0; i < other.unitSums.size(); ++i)
        unitSums[i].add(other.unitSums[i]);
    for (const auto counts : {&PlaytestSums::goalPlacesReached, &PlaytestSums::goalsUnopposed}) {
        (this->*counts).resize(std::max((this->*counts).size(), (other.*counts).size()));
        for (qsizetype i = 0; i < (other.*counts).size(); ++i)
            (this->*counts)[i] += (other.*counts)[i];
    }
}

qint64 PlaytestSums::battlesEnding(const Ending &ending) const
{
    Tally all;
    for (const Tally &tally : endings.value(ending))
        all.add(tally);
    return all.battles;
}

std::optional<Ending> PlaytestSums::usualWin(Role side) const
{
    std::optional<Ending> usual;
    for (const Ending &ending : endings.keys()) {
        if (ending.conclusion.winner == side && (!usual || battlesEnding(ending) > battlesEnding(*usual)))
            usual = ending;
    }
    return usual;
}

std::optional<qint64> PlaytestSums::typicalWin(Role side) const
{
    const std::optional<Ending> usual = usualWin(side);
    if (!usual)
        return std::nullopt;
    return std::ranges::max(endings[*usual].values(), {}, &Tally::battles).earliest;
}

BattleAccount Playtest::retell(qint64 number, const std::stop_token &stop) const
{
    return battle->match(plan.commanders, stop)->tell(seedOfBattle(plan.seed, number));
}

Result<Playtest> playtest(const GameSystem &game, const Scenario &scenario, const SimulationPlan &plan,
                          const Progress &progress, const std::function<void(const Playtest &)> &show)
{
    const auto battle = prepareBattle(game, scenario);
    if (!battle)
        return failure(battle.error());
    Playtest test{scenario,
                  plan,
                  *battle,
                  {titleOf(game, *scenario.force(Role::Attacker)), titleOf(game, *scenario.force(Role::Defender))},
                  (*battle)->goalPlaces()};
    const QList<BattleUnit> battleUnits = test.battle->battleUnits();
    const auto watchOne = [&](PlaytestSums &sums, Match &match, qint64 number) {
        sums.add(match.watch(seedOfBattle(plan.seed, number)), number, battleUnits, scenario.board.rect().size());
    };

    // A battle may take a millisecond or many seconds, so each batch doubles the total until batches grow slow.
    constexpr qint64 firstReportMs = 120;
    constexpr qint64 batchMs = 200;
    MatchRunner runner(*test.battle, plan.commanders, plan.threads, progress.stop);
    QElapsedTimer clock;
    clock.start();
    while (!test.isComplete()) {
        const qint64 played = test.sums.totals.battles;
        const qint64 affordable = played * batchMs / std::max<qint64>(1, clock.elapsed());
        const qint64 batch = std::max<qint64>(plan.threads, std::min(played, affordable));
        if (!runner.play(played, std::min(plan.battles, played + batch), test.sums, watchOne, {progress.stop}))
            return failure(test.battle->fault());
        progress.report(test.progress());
        if (show && !test.isComplete() && clock.elapsed() >= firstReportMs)
            show(test);
    }
    for (const Role side : {Role::Attacker, Role::Defender})
        test.standingStill[side] = tryStandingStill(test, side, progress.stop);
    return test.battle->fault().isEmpty() ? Result<Playtest>(test) : failure(test.battle->fault());
}

} // namespace fyrd
