// Tunes the skirmish commanders' Judgement by self-play, and then fits their winning chance. It prints both, to be
// written into the source. The games that the tests judge the commanders on are not among those that it plays.

#include "Tables.h"
#include "model/playtest/Simulation.h"
#include "model/skirmish/commanders/PreparedSkirmish.h"
#include "model/skirmish/commanders/WinningChance.h"

#include <QCommandLineParser>
#include <QGuiApplication>

#include <cmath>
#include <numeric>

using namespace fyrd;
using namespace fyrd::skirmish;
using namespace fyrd::test;

namespace {

using Tables = std::vector<std::shared_ptr<const PreparedSkirmish>>;

/// A lopsided table tells nothing of who plays better.
Tables evenTables(int count)
{
    constexpr int battles = 12;
    const std::array games{"coasts", "matchlock", "warhosts"};
    Tables tables(count);
    inParallel(count, [&](int number) {
        const GameSystem &played = **clubSystems().game(games[number % games.size()]);
        const auto battle = prepareBattle(played, trialTable(number, played)).value();
        if (std::abs(simulate(*battle, {.battles = battles})->shares().lead()) < 0.7)
            tables[number] = std::static_pointer_cast<const PreparedSkirmish>(battle);
    });
    std::erase(tables, nullptr);
    return tables;
}

/// The first judgement's lead over the second, from -1 to 1, in a pair of battles on each of some tables.
double leadOf(const std::array<Judgement, 2> &judgements, const Tables &tables, int count, quint64 seed)
{
    std::vector<double> leads(count);
    inParallel(count, [&](int number) {
        const quint64 own = SeededCup::branch(seed, number);
        const PreparedSkirmish &table = *tables[own % tables.size()];
        const auto first = table.commanderWith(judgements[0], CommanderKind::Steady);
        const auto second = table.commanderWith(judgements[1], CommanderKind::Steady);
        leads[number] = table.play({first.get(), second.get()}, own).conclusion->scoreOf(Role::Attacker)
                        - table.play({second.get(), first.get()}, own).conclusion->scoreOf(Role::Attacker);
    });
    return std::reduce(leads.begin(), leads.end()) / count;
}

/// This is SPSA on the figures' logarithms: each round nudges them all at random, both ways, and moves towards the
/// winner.
Judgement tuned(const Tables &tables, int rounds)
{
    constexpr int pairs = 24;
    constexpr double nudge = 0.4;
    Judgement judgement;
    SeededCup dice(1);
    for (int round = 0; round < rounds; ++round) {
        std::array<double, Judgement::all.size()> signs{};
        std::array both{judgement, judgement};
        for (size_t i = 0; i < signs.size(); ++i) {
            signs[i] = dice.roll(2) == 1 ? 1 : -1;
            both[0].*Judgement::all[i] *= std::exp(nudge * signs[i]);
            both[1].*Judgement::all[i] /= std::exp(nudge * signs[i]);
        }
        const double step = leadOf(both, tables, pairs, round) * std::lerp(0.12, 0.03, double(round) / rounds);
        for (size_t i = 0; i < signs.size(); ++i)
            judgement.*Judgement::all[i] *= std::exp(step * signs[i]);
    }
    return judgement;
}

/// A logistic regression on every third activation of some battles.
Omens fittedOmenWeights(const Tables &tables, const Judgement &judgement)
{
    constexpr int battles = 3000;
    constexpr int sweeps = 60;
    std::vector<std::vector<Omens>> seen(battles);
    std::vector<double> results(battles);
    inParallel(battles, [&](int number) {
        const PreparedSkirmish &table = *tables[number % tables.size()];
        const auto commander = table.commanderWith(judgement, CommanderKind::Steady);
        skirmish::Staff judge = table.staff(judgement);
        SeededCup dice(number);
        commander->begin(number);
        skirmish::BattleState state = table.field().opening;
        skirmish::Play play{table.field(), state, dice, {commander.get(), commander.get()}};
        beginBattle(play);
        for (int go = number; !state.conclusion; ++go) {
            if (go % 3 == 0)
                seen[number].push_back(omensOf(judge, state));
            activate(play, commander->act(state));
        }
        results[number] = state.conclusion->scoreOf(Role::Attacker);
    });

    Omens weights{};
    for (size_t step = 0; step < sweeps * weights.size(); ++step) {
        const size_t omen = step % weights.size();
        double slope = 0;
        double curvature = 1;
        for (int battle = 0; battle < battles; ++battle) {
            for (const Omens &omens : seen[battle]) {
                const double chance
                    = 1 / (1 + std::exp(-std::inner_product(omens.begin(), omens.end(), weights.begin(), 0.0)));
                slope += (results[battle] - chance) * omens[omen];
                curvature += chance * (1 - chance) * omens[omen] * omens[omen];
            }
        }
        weights[omen] += slope / curvature;
    }
    return weights;
}

} // namespace

int main(int argc, char *argv[])
{
    qputenv("QT_QPA_PLATFORM", "offscreen");
    const QGuiApplication application(argc, argv);
    QCommandLineParser parser;
    parser.addHelpOption();
    parser.addOption({"rounds", "The rounds of tuning.", "count", "3000"});
    parser.process(application);

    const Tables tables = evenTables(480);
    const Judgement judgement = tuned(tables, parser.value("rounds").toInt());
    QStringList figures;
    for (const auto figure : Judgement::all)
        figures << QString::number(judgement.*figure, 'g', 2);
    qInfo("Judgement: %s", qPrintable(figures.join(u' ')));
    qInfo("It scores %.1f%% against today's, on %d tables.", 50 + 50 * leadOf({judgement, {}}, tables, 2000, ~0ULL),
          int(tables.size()));
    figures.clear();
    for (const double weight : fittedOmenWeights(tables, judgement))
        figures << QString::number(weight, 'g', 3);
    qInfo("Omens: %s", qPrintable(figures.join(", ")));
}
