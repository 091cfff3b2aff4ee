#include "Valuation.h"

#include "WorthFit.h"
#include "model/base/Tr.h"
#include "model/dice/DiceCup.h"
#include "model/game/BattleRules.h"
#include "model/game/GameSystem.h"
#include "model/game/Generator.h"
#include "model/game/TroopRules.h"
#include "model/playtest/Simulation.h"
#include "model/table/Kinds.h"

#include <QThreadPool>
#include <QtConcurrentMap>

#include <algorithm>
#include <cmath>
#include <numeric>

namespace fyrd {

namespace {

constexpr double worthOfUnpriced = 100;

/// Plays meetings between warbands that are about equal by the present guesses.
class Tournament {
public:
    Tournament(const GameSystem &game, const QList<Troop> &troops, quint64 seed)
        : m_game(game)
        , m_troops(troops)
        , m_seed(seed)
    {
        // Only the terrain of a generated table is used. The first set-up is a game's plainest.
        constexpr quint32 tables = 12;
        const Catalogue &catalogue = game.catalogue();
        const Scenario blank = game.newScenario(catalogue.setups.first(), catalogue.boards.first());
        for (quint32 table = 0; table < tables; ++table)
            m_tables << (game.generator() ? game.generator()->generate(blank, table).value_or(blank) : blank);
    }

    /// The models that one price pays for, in a unit of \a troop of its usual size.
    int pricesIn(int troop) const { return m_troops[troop].pricedWhole ? 1 : modelsOf(troop); }

    /// The \a worths are those of whole units. The commanders and the victory go by them too, since a troop that gave
    /// away too few points would seem the better for it.
    Result<Meeting> play(int number, const QList<double> &worths, const std::stop_token &stop) const
    {
        SeededCup dice(SeededCup::branch(m_seed, number));
        Scenario scenario = m_tables[number % m_tables.size()];
        Meeting meeting;
        QList<double> sorted = worths;
        std::ranges::sort(sorted);
        const double budget = std::max(4.5 * sorted[sorted.size() / 2], 1.5 * worths[number % worths.size()]);
        for (Force &force : scenario.forces) {
            // Each troop is in its share of the meetings. Unequal budgets show how much a lead in worth counts.
            const int first = force.role == Role(number / int(worths.size()) % 2) ? number % int(worths.size())
                                                                                  : dice.roll(int(worths.size())) - 1;
            meeting.troops[force.role] = listOf(first, budget * (80 + dice.roll(40)) / 100, worths, dice);
            fill(force, meeting.troops[force.role]);
        }
        TrialPrices prices;
        for (int troop = 0; troop < m_troops.size(); ++troop)
            prices[m_troops[troop].id] = worths[troop] / pricesIn(troop);

        return m_game.battleRules()
            ->prepare(scenario, prices)
            .and_then([&](const std::shared_ptr<const PreparedBattle> &battle) -> Result<Meeting> {
                const std::unique_ptr<Match> match = battle->match({}, stop);
                for (int played = 0; played < ValuationPlan::battlesEachMeeting && battle->fault().isEmpty(); ++played)
                    meeting.score += match->play(seedOfBattle(SeededCup::branch(~m_seed, number), played))
                                         .conclusion.scoreOf(Role::Attacker)
                                     / ValuationPlan::battlesEachMeeting;
                return battle->fault().isEmpty() ? Result<Meeting>(meeting) : failure(battle->fault());
            });
    }

private:
    int modelsOf(int troop) const { return m_game.troopRules()->unitSizes(m_troops[troop]).first(); }

    /// A warband of three kinds of troops at most tells more of each than a medley would.
    static SmallList<int, 10> listOf(int first, double budget, const QList<double> &worths, DiceCup &dice)
    {
        constexpr int mostUnits = 10;
        const std::array kinds{first, first, dice.roll(int(worths.size())) - 1, dice.roll(int(worths.size())) - 1};
        SmallList<int, 10> list{first};
        budget -= worths[first];
        for (int attempt = 0; attempt < 2 * mostUnits && list.size() < mostUnits; ++attempt) {
            if (const int troop = kinds[dice.roll(int(kinds.size())) - 1]; worths[troop] / 2 < budget) {
                list << troop;
                budget -= worths[troop];
            }
        }
        return list;
    }

    void fill(Force &force, const SmallList<int, 10> &list) const
    {
        force.units.clear();
        for (const int troop : list) {
            force.units << Unit{.id = roleIds(force.role) + QString::number(force.units.size()),
                                .troop = m_troops[troop].id,
                                .models = modelsOf(troop)};
        }
        const QList<HeroKind> &heroes = m_game.catalogue().heroes;
        if (const auto leader = std::ranges::find(heroes, true, &HeroKind::leads); leader != heroes.end())
            force.units.first().heroes << Hero{leader->id};
    }

    const GameSystem &m_game;
    QList<Troop> m_troops;
    quint64 m_seed;
    QList<Scenario> m_tables;
};

Result<QList<Troop>> troopsToValue(const GameSystem &game, const QString &faction)
{
    if (!game.battleRules())
        return failure(Tr::tr("Fyrd can't play battles of %1").arg(game.catalogue().name));
    const QList<Troop> troops
        = faction.isEmpty() ? game.troopRules()->troops() : troopsFor(game, {}, {.faction = faction});
    if (troops.size() < 2 || troops.size() > ValuationPlan::maxTroops)
        return failure(Tr::tr("from 2 to %1 troops can be compared at once, and there are %2")
                           .arg(ValuationPlan::maxTroops)
                           .arg(troops.size()));
    return troops;
}

} // namespace

Valuation::Verdict Valuation::verdict() const
{
    constexpr double leastError = 0.1;
    if (std::abs(worth - troop.price) <= std::max(margin, leastError * troop.price))
        return Verdict::Fair;
    return worth > troop.price ? Verdict::TooCheap : Verdict::TooDear;
}

Result<Valuations> valueTroops(const GameSystem &game, const ValuationPlan &plan, const Progress &progress)
{
    const Result<QList<Troop>> troops = troopsToValue(game, plan.faction);
    if (!troops)
        return failure(troops.error());
    const Tournament tournament(game, *troops, plan.seed);
    const int count = int(troops->size());
    QList<double> worths;
    for (int troop = 0; troop < count; ++troop)
        worths << double(troops->at(troop).price) * tournament.pricesIn(troop);
    const double whole = std::reduce(worths.begin(), worths.end());
    // A troop that is free starts as a cheap one.
    for (double &worth : worths)
        worth = whole > 0 ? std::max(worth, whole / count / 10) : worthOfUnpriced;
    const double rescaling = whole > 0 ? whole / std::reduce(worths.begin(), worths.end()) : 1;

    // Each round is played at the prices that the last one found. The first is too far out to count in the end.
    const int all = plan.meetings * count;
    QThreadPool pool;
    pool.setMaxThreadCount(plan.threads);
    QList<Meeting> meetings;
    WorthFit fit{worths};
    int played = 0;
    for (const int end : {all / 8, all / 4, all / 2, all}) {
        if (played <= all / 8)
            meetings.clear();
        while (played < end) {
            QList<int> numbers(std::min(end - played, 6 * plan.threads));
            std::iota(numbers.begin(), numbers.end(), played);
            played += int(numbers.size());
            const auto playOne = [&](int number) { return tournament.play(number, fit.worths, progress.stop); };
            for (const Result<Meeting> &meeting :
                 QtConcurrent::blockingMapped<QList<Result<Meeting>>>(&pool, numbers, std::function(playOne))) {
                if (!meeting || progress.isStopped())
                    return failure(meeting ? QString() : meeting.error());
                meetings << *meeting;
            }
            progress.report(double(played) / all);
        }
        fit = fitWorths(meetings, fit.worths);
    }

    Valuations valuations{.battles = qint64(all) * ValuationPlan::battlesEachMeeting, .hasPrices = whole > 0};
    for (int troop = 0; troop < count; ++troop) {
        const double scale = rescaling / tournament.pricesIn(troop);
        valuations.troops << Valuation{troops->at(troop), scale * fit.worths[troop], scale * fit.margins[troop]};
    }
    return valuations;
}

} // namespace fyrd
