#include "Balance.h"

#include "Forecast.h"
#include "TweakedScenario.h"
#include "model/base/Tr.h"
#include "model/dice/DiceCup.h"
#include "model/game/Generator.h"
#include "model/playtest/MatchRunner.h"
#include "model/playtest/Opinions.h"

#include <cmath>
#include <set>

namespace fyrd {

namespace {

/// The search aims well inside what counts as even, so that the verdict holds on other seeds.
constexpr double aimedLead = 0.04;

double gapOf(const BattleTotals &totals)
{
    return std::abs(totals.shares().lead());
}

/// The standard error of the lead, at its largest.
double noiseOf(const BattleTotals &totals)
{
    return 1 / std::sqrt(double(totals.battles));
}

/// Plays the battles of one search, and counts them.
class TrialRunner {
public:
    TrialRunner(const BalancePlan &plan, const Progress &progress)
        : m_plan(plan)
        , m_progress(progress)
    {
    }

    bool isStopped() const { return m_progress.isStopped() || !m_fault.isEmpty(); }
    /// What stopped the search, if it was a game's dice.
    const QString &fault() const { return m_fault; }
    bool maySearchOn() const { return !isStopped() && m_played < endOfSearch(); }
    void endSearch() { m_played = endOfSearch(); }

    BattleTotals measure(const PreparedBattle &battle) { return play(battle, m_plan.seed, {m_plan.battles}); }

    /// A scenario that is plainly uneven is dropped after a few battles. All are played on the same seeds.
    BattleTotals race(const PreparedBattle &battle)
    {
        return play(battle, laterSeed(0), {m_plan.battles / 20, m_plan.battles / 7, fullRace()});
    }
    qint64 fullRace() const { return m_plan.battles * 2 / 5; }

    BattleTotals confirm(const PreparedBattle &battle) { return play(battle, laterSeed(1), {confirming()}); }

private:
    qint64 endOfSearch() const { return 4 * m_plan.battles; }
    qint64 confirming() const { return m_plan.battles * 4 / 5; }
    quint64 laterSeed(int index) const { return seedOfBattle(m_plan.seed, SimulationPlan::maxBattles + index); }

    BattleTotals play(const PreparedBattle &battle, quint64 seed, const QList<qint64> &stages)
    {
        const auto whole = double(endOfSearch() + fullRace() + m_plan.offers * confirming());
        MatchRunner runner(battle, {}, m_plan.threads, m_progress.stop);
        BattleTotals totals;
        for (const qint64 end : stages) {
            const qint64 first = totals.battles;
            const auto report
                = [&](double share) { m_progress.report((double(m_played) + share * double(end - first)) / whole); };
            const bool isWhole = runner.total(seed, first, end, totals, {m_progress.stop, report});
            m_fault = m_fault.isEmpty() ? battle.fault() : m_fault;
            m_played += end - first;
            report(0);
            if (!isWhole || gapOf(totals) > aimedLead + 1.2 * noiseOf(totals))
                break;
        }
        return totals;
    }

    const BalancePlan &m_plan;
    const Progress &m_progress;
    qint64 m_played = 0;
    QString m_fault;
};

struct Trial {
    Recipe recipe;
    TweakedScenario tweaked;
    BattleTotals totals;
    QSet<QString> subjects;

    /// Less is better. A result from few battles is not trusted, and a smaller change is preferred.
    double demerit() const { return gapOf(totals) + 2 * noiseOf(totals) + 0.01 * double(recipe.size()); }
};

/// Plays the recipe that the forecast likes best, teaches the forecast the result, and goes round again.
class Search {
public:
    /// The \a start's recipe is empty.
    Search(const GameSystem &game, const Trial &start, const PreparedBattle &battle, TrialRunner &trialRunner)
        : m_game(game)
        , m_start(start.tweaked)
        , m_ignored(battle.ignored().size())
        , m_trialRunner(trialRunner)
        , m_menu(tweaksToHelp(start.totals.shares().lead() > 0 ? Role::Defender : Role::Attacker, game,
                              m_start.scenario(), start.totals, battle.lastTurn()))
        , m_forecast(m_menu)
    {
        m_forecast.learn({}, start.totals);
    }

    QList<Trial> run(int wanted)
    {
        constexpr size_t mostRecipes = 300;
        probeDials();
        while (m_trialRunner.maySearchOn() && m_finalists.size() < wanted && m_tried.size() < mostRecipes) {
            const Recipe recipe = mostPromising();
            if (recipe.isEmpty())
                break;
            attempt(recipe);
        }
        return m_trials;
    }

private:
    /// Prices say what a warband's changes are worth, but the other dials have to be tried.
    void probeDials()
    {
        constexpr int mostProbes = 6;
        for (int dial = 1; dial < std::min<qsizetype>(m_menu.dials.size(), 1 + mostProbes); ++dial) {
            if (const auto tweak = std::ranges::find(m_menu.tweaks, dial, &Tweak::dial); tweak != m_menu.tweaks.end())
                attempt({int(tweak - m_menu.tweaks.begin())});
        }
    }

    std::optional<TweakedScenario> tweakedBy(const Recipe &recipe) const
    {
        QList<Tweak> tweaks;
        for (const int index : recipe)
            tweaks << m_menu.tweaks[index];
        return m_start.with(tweaks);
    }

    void attempt(const Recipe &recipe)
    {
        m_tried.insert(recipe);
        const std::optional<TweakedScenario> tweaked = tweakedBy(recipe);
        const auto battle = tweaked ? prepareBattle(m_game, tweaked->scenario()).value_or(nullptr) : nullptr;
        if (!battle || battle->ignored().size() > m_ignored) {
            ban(recipe);
            return;
        }
        const BattleTotals totals = m_trialRunner.race(*battle);
        if (m_trialRunner.isStopped())
            return;
        m_forecast.learn(recipe, totals);
        m_trials << Trial{recipe, *tweaked, totals};
        for (const int index : recipe)
            m_trials.last().subjects << m_menu.tweaks[index].subject;
        if (totals.battles == m_trialRunner.fullRace() && totals.shares().isEven(aimedLead))
            m_finalists << recipe;
    }

    /// Finds the part of an illegal recipe that is to blame, so that no other recipe repeats it.
    void ban(Recipe recipe)
    {
        for (qsizetype i = recipe.size() - 1; i >= 0 && recipe.size() > 1; --i) {
            Recipe rest = recipe;
            rest.removeAt(i);
            if (!tweakedBy(rest))
                recipe = rest;
        }
        m_banned << recipe;
    }

    /// Empty if the tweak doesn't go with the recipe.
    Recipe extended(Recipe recipe, int index) const
    {
        const QString &subject = m_menu.tweaks[index].subject;
        if (std::ranges::any_of(recipe, [&](int other) { return m_menu.tweaks[other].subject == subject; }))
            return {};
        recipe.insert(std::ranges::lower_bound(std::as_const(recipe), index) - recipe.cbegin(), index);
        const auto isInIt = [&](const Recipe &banned) { return std::ranges::includes(std::as_const(recipe), banned); };
        return std::ranges::any_of(m_banned, isInIt) ? Recipe() : recipe;
    }

    /// The demerit is in log-odds. Each tweak counts against a recipe, and more so if a finalist has it already.
    double demeritOf(const Recipe &recipe) const
    {
        double demerit = std::abs(m_forecast.logOddsOf(recipe)) + 0.08 * double(recipe.size());
        for (const Recipe &finalist : m_finalists) {
            for (const int index : recipe)
                demerit += finalist.contains(index) ? 0.15 / double(finalist.size()) : 0;
            demerit += std::ranges::includes(recipe, finalist) ? 1 : 0;
        }
        return demerit;
    }

    /// A beam search over ever longer recipes. The result is empty if all have been tried.
    Recipe mostPromising() const
    {
        constexpr int mostTweaks = 4;
        constexpr qsizetype beamWidth = 40;
        std::pair<double, Recipe> best{std::numeric_limits<double>::infinity(), {}};
        QList<Recipe> beam{Recipe()};
        for (int length = 1; length <= mostTweaks; ++length) {
            std::set<std::pair<double, Recipe>> longer;
            for (const Recipe &shorter : std::as_const(beam)) {
                for (int index = 0; index < m_menu.tweaks.size(); ++index) {
                    if (const Recipe recipe = extended(shorter, index); !recipe.isEmpty())
                        longer.emplace(demeritOf(recipe), recipe);
                }
            }
            beam.clear();
            for (const auto &rated : longer) {
                if (rated < best && !m_tried.contains(rated.second))
                    best = rated;
                if (beam.size() < beamWidth)
                    beam << rated.second;
            }
        }
        return best.second;
    }

    const GameSystem &m_game;
    TweakedScenario m_start;
    qsizetype m_ignored;
    TrialRunner &m_trialRunner;
    TweakMenu m_menu;
    Forecast m_forecast;
    std::set<Recipe> m_tried;
    QList<Recipe> m_banned;
    QList<Recipe> m_finalists;
    QList<Trial> m_trials;
};

/// Returns the best trials first. Mending the scenario may be all that it takes, so that is a trial too.
QList<Trial> searchFrom(const GameSystem &game, const Scenario &scenario, const BattleTotals &baseline, int wanted,
                        TrialRunner &trialRunner)
{
    Trial start{{}, TweakedScenario(game, scenario), baseline};
    const auto battle = *prepareBattle(game, start.tweaked.scenario());
    QList<Trial> trials;
    if (start.tweaked.scenario() != scenario) {
        start.totals = trialRunner.race(*battle);
        trials << start;
    }
    if (trialRunner.isStopped())
        return {};
    trials += Search(game, start, *battle, trialRunner).run(wanted);
    std::ranges::stable_sort(trials, {}, &Trial::demerit);
    return trials;
}

/// Confirms the trials, the simplest first. One that only adds to an even offer, or changes the same things by other
/// amounts, is left out.
QList<Offer> offersFrom(const GameSystem &game, QList<Trial> trials, TrialRunner &trialRunner)
{
    std::ranges::stable_sort(trials, {}, [](const Trial &trial) { return trial.recipe.size(); });
    QList<Offer> offers;
    QList<const Trial *> evenTrials;
    for (const Trial &trial : std::as_const(trials)) {
        const auto isRepeated = [&](const Trial *even) {
            return std::ranges::includes(trial.recipe, even->recipe) || trial.subjects == even->subjects;
        };
        if (std::ranges::any_of(evenTrials, isRepeated))
            continue;
        const Scenario &changed = trial.tweaked.scenario();
        offers << Offer{changed, trial.tweaked.sentences(), trialRunner.confirm(**prepareBattle(game, changed))};
        if (offers.constLast().totals.shares().isEven())
            evenTrials << &trial;
    }
    return offers;
}

} // namespace

Result<Balancing> balance(const GameSystem &game, const Scenario &scenario, const BalancePlan &plan,
                          const Progress &progress)
{
    const auto battle = prepareBattle(game, scenario);
    if (!battle)
        return failure(battle.error());
    if (const qsizetype units = (*battle)->battleUnits().size(); units > BalancePlan::maxUnits)
        return failure(Tr::tr("a scenario to be made even may have %1 units at most, and this one has %2")
                           .arg(BalancePlan::maxUnits)
                           .arg(units));
    // A large battle is slow, so fewer are played.
    constexpr double mostUnitsAtFullDepth = 20;
    BalancePlan scaled = plan;
    scaled.battles
        = qRound(double(plan.battles)
                 * std::pow(std::min(1.0, mostUnitsAtFullDepth / double((*battle)->battleUnits().size())), 1.5));

    TrialRunner trialRunner(scaled, progress);
    Balancing result{trialRunner.measure(**battle)};
    if (!trialRunner.isStopped() && !result.baseline.shares().isEven(plan.evenWithin)) {
        const QList<Trial> trials = searchFrom(game, scenario, result.baseline, plan.offers, trialRunner);
        trialRunner.endSearch();
        result.offers = offersFrom(game, trials.mid(0, plan.offers), trialRunner);
    }
    if (trialRunner.isStopped())
        return failure(trialRunner.fault());

    std::ranges::stable_sort(result.offers, {}, [](const Offer &offer) { return gapOf(offer.totals); });
    const auto even
        = std::ranges::count_if(result.offers, [](const Offer &offer) { return offer.totals.shares().isEven(); });
    result.offers = result.offers.mid(0, std::max<qsizetype>(1, even));
    return result;
}

void confirmOffers(const GameSystem &game, const QList<Offer> &offers, int threads, const std::stop_token &stop,
                   const std::function<void(qsizetype, const BattleTotals &)> &show)
{
    std::vector<CunningTrial> trials;
    trials.reserve(offers.size());
    for (const Offer &offer : offers)
        trials.emplace_back(*prepareBattle(game, offer.scenario), threads, stop);
    for (qsizetype turn = 0; !trials.empty() && trials[turn % offers.size()].playMore(); ++turn)
        show(turn % offers.size(), trials[turn % offers.size()].totals());
}

Result<Scenario> generateEven(const GameSystem &game, const Scenario &blank, quint32 seed, int threads,
                              const Progress &progress)
{
    constexpr int mostTables = 5;
    constexpr double closeEnough = 0.06;
    const BalancePlan plan{.seed = seed, .threads = threads, .evenWithin = aimedLead, .offers = 2};
    for (int table = 0; table < mostTables; ++table) {
        const Result<Scenario> scenario
            = game.generator()->generate(blank, table == 0 ? seed : quint32(SeededCup::branch(seed, table)));
        const Result<Balancing> result
            = scenario.and_then([&](const Scenario &made) { return balance(game, made, plan, progress); });
        if (!result)
            return failure(result.error());
        const Offer best = result->offers.value(0, {*scenario, {}, result->baseline});
        if (best.totals.shares().isEven(closeEnough))
            return best.scenario;
    }
    return failure(Tr::tr("no small change made any of %1 tables even; try another seed or budget").arg(mostTables));
}

} // namespace fyrd
