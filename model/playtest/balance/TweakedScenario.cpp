#include "TweakedScenario.h"

#include "model/base/Language.h"
#include "model/base/Tr.h"
#include "model/editing/Placing.h"
#include "model/table/Costs.h"
#include "model/table/PackingList.h"
#include "model/table/PlacementRules.h"

namespace fyrd {

TweakedScenario::TweakedScenario(const GameSystem &game, const Scenario &original)
    : m_game(&game)
    , m_original(original)
    , m_scenario(original)
{
    fitBudgets();
    deployStragglers();
    completeWarband(Role::Attacker);
    completeWarband(Role::Defender);
}

std::optional<TweakedScenario> TweakedScenario::with(const QList<Tweak> &tweaks) const
{
    TweakedScenario next = *this;
    for (const Tweak &tweak : tweaks) {
        if (!tweak.apply(next.m_scenario))
            return std::nullopt;
        next.m_changes << tweak.text;
    }
    next.fitBudgets();
    const QMap<QString, int> before = faults();
    const QMap<QString, int> after = next.faults();
    const bool isWorse
        = std::ranges::any_of(after.keys(), [&](const QString &rule) { return after[rule] > before[rule]; })
          || shortfallOf(Table(*m_game, next.m_scenario)) > shortfallOf(Table(*m_game, m_scenario));
    return isWorse ? std::nullopt : std::optional(next);
}

QStringList TweakedScenario::sentences() const
{
    QStringList all = m_changes;
    for (const Force &force : m_scenario.forces) {
        if (const int was = m_original.force(force.role)->budget; force.budget != was) {
            all << Tr::tr("%1: %2").arg(nameOf(force.role),
                                        Tr::tr("the budget becomes %L1, not %L2.").arg(force.budget).arg(was));
        }
    }
    return all;
}

void TweakedScenario::deployStragglers()
{
    const Table table(*m_game, m_original);
    QSet<ItemId> misplaced;
    for (const Finding &finding : checkTable(table, m_original.board.unit)) {
        if (finding.severity == Severity::Error && !finding.warband)
            misplaced.unite({finding.items.begin(), finding.items.end()});
    }
    const QHash<ItemId, QString> titles = table.distinctTitles();
    for (const Force &force : std::as_const(m_original.forces)) {
        QStringList moved;
        for (const Unit &unit : force.units) {
            const bool straggles = !unit.arrives && (!unit.position || (misplaced.contains(unit.id) && !unit.locked));
            if (straggles && findRoomFor(*m_game, m_scenario, unit.id) && *m_scenario.unit(unit.id) != unit)
                moved << Tr::tr("“%1”").arg(titles.value(unit.id).simplified());
        }
        if (!moved.isEmpty())
            m_changes << Tr::tr("%1: %2").arg(nameOf(force.role), Tr::tr("deploy %1.").arg(listInWords(moved)));
    }
}

/// Takes the cheapest reinforcement that mends something, for as long as there is one. A rule may ask for two of a
/// thing, so each is tried twice over as well.
void TweakedScenario::completeWarband(Role side)
{
    const int errors = errorsInList(side);
    if (errors == 0)
        return;
    const QList<Tweak> reinforcements = reinforcementsFor(*m_game, m_scenario, side, true);
    for (const int times : {1, 2}) {
        for (const Tweak &tweak : reinforcements) {
            if (const auto next = with(QList<Tweak>(times, tweak)); next && next->errorsInList(side) < errors) {
                *this = *next;
                completeWarband(side);
                return;
            }
        }
    }
}

/// A warband that has outgrown its budget gets a larger one, and one that was cut gets a smaller. Players who bring
/// their own lists then have the same handicap.
void TweakedScenario::fitBudgets()
{

    for (Force &force : m_scenario.forces) {
        const Force &was = *std::as_const(m_original).force(force.role);
        const int cost = costOf(*m_game, m_scenario, force);
        const int roundSum = was.budget >= 400 ? 50 : was.budget >= 80 ? 10 : 1;
        const int enough = std::min(Force::maxBudget, (cost + roundSum - 1) / roundSum * roundSum);
        force.budget = cost > was.budget                         ? enough
                       : cost < costOf(*m_game, m_original, was) ? std::min(was.budget, enough)
                                                                 : was.budget;
    }
}

QMap<QString, int> TweakedScenario::faults() const
{
    QMap<QString, int> counts;
    for (const Finding &finding : checkTable(Table(*m_game, m_scenario), m_scenario.board.unit))
        counts[finding.rule] += finding.severity != Severity::Waived;
    return counts;
}

int TweakedScenario::errorsInList(Role side) const
{
    return int(std::ranges::count_if(
        checkTable(Table(*m_game, m_scenario), m_scenario.board.unit),
        [side](const Finding &finding) { return finding.severity == Severity::Error && finding.warband == side; }));
}

} // namespace fyrd
