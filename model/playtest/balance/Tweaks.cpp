#include "Tweaks.h"

#include "model/base/Tr.h"
#include "model/editing/Edits.h"
#include "model/editing/Fragments.h"
#include "model/editing/Placing.h"
#include "model/game/TroopRules.h"
#include "model/table/Costs.h"
#include "model/table/Kinds.h"
#include "model/table/Table.h"
#include "model/table/TermText.h"

#include <cmath>

namespace fyrd {

namespace {

double towards(Role side)
{
    return side == Role::Attacker ? 1 : -1;
}

/// Lists the changes to one side's warband.
class WarbandTweaks {
public:
    WarbandTweaks(const GameSystem &game, const Scenario &scenario, Role side)
        : m_game(game)
        , m_scenario(scenario)
        , m_force(*scenario.force(side))
        , m_titles(Table(game, scenario).distinctTitles())
    {
        if (m_force.campaignId.isEmpty())
            std::ranges::copy_if(m_force.units, std::back_inserter(m_units), [](const Unit &u) { return !u.locked; });
    }

    QList<Tweak> gains(bool anyTroop) const
    {
        QList<Tweak> tweaks;
        for (const Troop &troop : troopsFor(m_game, m_scenario, m_force)) {
            if (m_force.campaignId.isEmpty()
                && (anyTroop || std::ranges::count(m_force.units, troop.id, &Unit::troop) > 0))
                tweaks += newUnits(troop);
        }
        for (const Unit &unit : m_units) {
            tweaks += resizings(unit, +1);
            for (const HeroKind &kind : m_game.catalogue().heroes) {
                // Any unit may need to take in a lost leader, but other heroes go only where there is none.
                if (kind.leads ? anyTroop : unit.heroes.isEmpty())
                    tweaks << newHero(unit, kind);
            }
        }
        std::ranges::stable_sort(tweaks, {}, [](const Tweak &tweak) { return std::abs(tweak.steps); });
        return tweaks;
    }

    QList<Tweak> cuts() const
    {
        const QSet<ItemId> named = m_scenario.referredIds();
        QList<Tweak> tweaks;
        for (const Unit &unit : m_units) {
            tweaks += resizings(unit, -1);
            if (!named.contains(unit.id) && m_force.units.size() > 1)
                tweaks << removal(unit);
            for (qsizetype i = 0; i < unit.heroes.size(); ++i) {
                if (const HeroKind *kind = findById(m_game.catalogue().heroes, unit.heroes[i].kind);
                    kind && !kind->leads)
                    tweaks << dismissal(unit, i, *kind);
            }
        }
        return tweaks;
    }

private:
    /// A step is the logarithm of the factor by which the warband's cost changes.
    Tweak priced(const QString &change, const QString &subject, int price, std::function<bool(Scenario &)> apply) const
    {
        const double cost = std::max(1, costOf(m_game, m_scenario, m_force));
        return {Tr::tr("%1: %2").arg(nameOf(m_force.role), change), subject, std::move(apply), 0,
                towards(m_force.role) * std::log(std::max(1.0, cost + price) / cost)};
    }

    QString titleOf(const Unit &unit) const { return m_titles.value(unit.id).simplified(); }

    /// The id of the command with the fewest units; or empty, if the force has no commands.
    QString smallestCommand() const
    {
        int smallest = 0;
        for (int command = 1; command < m_force.commands.size(); ++command)
            smallest = m_force.unitsOf(command).size() < m_force.unitsOf(smallest).size() ? command : smallest;
        return m_force.commands.value(smallest).id;
    }

    QList<Tweak> newUnits(const Troop &troop) const
    {
        const QList<int> sizes = m_game.troopRules()->unitSizes(troop);
        QList<Tweak> tweaks;
        for (const int models : sizes) {
            if (models < sizes.constFirst())
                continue;
            const Unit unit{.troop = troop.id, .models = models, .command = smallestCommand()};
            const QString text = Tr::tr("add a unit of %1 %2.").arg(QString::number(models), troop.name.simplified());
            tweaks << priced(text, text, costOf(m_game, m_scenario, unit),
                             [&game = m_game, side = m_force.role, unit](Scenario &scenario) {
                                 return findRoomFor(game, scenario, addUnit(scenario, side, unit));
                             });
        }
        return tweaks;
    }

    /// Returns tweaks that give the unit the two nearest sizes in \a direction.
    QList<Tweak> resizings(const Unit &unit, int direction) const
    {
        const Troop troop = troopOf(m_game, m_scenario, unit);
        QList<int> sizes = m_game.troopRules()->unitSizes(troop);
        sizes.removeIf([&](int models) { return direction * (models - unit.models) <= 0; });
        std::ranges::sort(sizes, {}, [&](int models) { return direction * models; });
        QList<Tweak> tweaks;
        for (const int models : sizes.mid(0, 2)) {
            const QString text = Tr::tr("make “%1” %2 models, not %3.")
                                     .arg(titleOf(unit), QString::number(models), QString::number(unit.models));
            tweaks << priced(text, unit.id, (models - unit.models) * troop.price,
                             [&game = m_game, id = unit.id, models](Scenario &scenario) {
                                 scenario.unit(id)->models = models;
                                 return !scenario.unit(id)->isDeployed() || findRoomFor(game, scenario, id);
                             });
        }
        return tweaks;
    }

    Tweak removal(const Unit &unit) const
    {
        return priced(Tr::tr("take out “%1”.").arg(titleOf(unit)), unit.id, -costOf(m_game, m_scenario, unit),
                      [id = unit.id](Scenario &scenario) {
                          removeItems(scenario, {id});
                          return true;
                      });
    }

    Tweak newHero(const Unit &unit, const HeroKind &kind) const
    {
        const Hero hero{.kind = kind.id, .mounted = kind.horsePrice > 0 && troopOf(m_game, m_scenario, unit).mounted};
        return priced(Tr::tr("add a hero (%1) to “%2”.").arg(kind.name, titleOf(unit)), unit.id, costOf(m_game, hero),
                      [id = unit.id, hero](Scenario &scenario) {
                          scenario.unit(id)->heroes << hero;
                          return true;
                      });
    }

    Tweak dismissal(const Unit &unit, qsizetype index, const HeroKind &kind) const
    {
        const Hero &hero = unit.heroes[index];
        const QString name = hero.name.isEmpty() ? kind.name : hero.name.simplified();
        return priced(Tr::tr("take a hero (%1) out of “%2”.").arg(name, titleOf(unit)), unit.id, -costOf(m_game, hero),
                      [id = unit.id, index](Scenario &scenario) {
                          scenario.unit(id)->heroes.removeAt(index);
                          return true;
                      });
    }

    const GameSystem &m_game;
    const Scenario &m_scenario;
    const Force &m_force;
    QHash<ItemId, QString> m_titles;
    QList<Unit> m_units; ///< The units that may be changed.
};

/// Nobody can say beforehand whom a longer battle suits. A limit that few battles reach changes nothing, so the
/// choices lie round the turn by which most have ended.
void addTurnLimits(TweakMenu &menu, const BattleTotals &totals, int lastTurn)
{
    constexpr int shortest = 4;
    constexpr double slightestShare = 0.08; // Nobody would notice one turn fewer in twenty.
    const int felt = totals.turnsWithin(0.9);
    const int dial = int(menu.dials.size());
    menu.dials << Dial{0, 0.6};
    for (int turns = std::max(shortest, felt - 3); turns <= (felt < lastTurn ? felt - 1 : felt + 2); ++turns) {
        if (slightestShare * lastTurn > std::abs(turns - lastTurn) || turns > Scenario::maxTurns)
            continue;
        menu.tweaks << Tweak{Tr::tr("Play %1 turns, not %2.").arg(turns).arg(lastTurn), "turn limit",
                             [turns](Scenario &scenario) {
                                 scenario.turns = turns;
                                 return true;
                             },
                             dial, double(turns - felt)};
    }
}

void addArrivals(TweakMenu &menu, Role weaker, const Table &table, int lastTurn)
{
    const QHash<ItemId, QString> titles = table.distinctTitles();
    for (const Force &force : table.scenario.forces) {
        for (const Unit &unit : force.units) {
            if (!unit.arrives || unit.locked)
                continue;
            const int dial = int(menu.dials.size());
            menu.dials << Dial{0.2, 0.2};
            for (const int steps : {1, 2}) {
                const int turn = unit.arrives->turn + (force.role == weaker ? -steps : steps);
                if (turn < 1 || turn >= lastTurn)
                    continue;
                const QString text = Tr::tr("bring “%1” on from turn %2, not %3.")
                                         .arg(titles.value(unit.id).simplified(), QString::number(turn),
                                              QString::number(unit.arrives->turn));
                menu.tweaks << Tweak{Tr::tr("%1: %2").arg(nameOf(force.role), text), unit.id,
                                     [id = unit.id, turn](Scenario &scenario) {
                                         scenario.unit(id)->arrives->turn = turn;
                                         return true;
                                     },
                                     dial, towards(weaker) * steps};
            }
        }
    }
}

void addGoalPoints(TweakMenu &menu, Role weaker, const Table &table)
{
    for (qsizetype index = 0; index < table.scenario.goals.size(); ++index) {
        const Goal &goal = table.scenario.goals[index];
        if (goal.wins || goal.onlyServes())
            continue;
        const int dial = int(menu.dials.size());
        menu.dials << Dial{0.25, 0.4};
        for (const int steps : {1, 2}) {
            const int change = steps * std::max(1, goal.points / 4);
            Goal changed = goal;
            changed.points += goal.role == weaker ? change : -change;
            if (changed.points < 1 || changed.points > Goal::maxPoints)
                continue;
            const QString text = Tr::tr("change a goal's points from %1, so that it reads “%2”")
                                     .arg(QString::number(goal.points), describe(table, changed).simplified());
            menu.tweaks << Tweak{Tr::tr("%1: %2").arg(nameOf(goal.role), text), "goal " + QString::number(index),
                                 [index, changed](Scenario &scenario) {
                                     scenario.goals[index] = changed;
                                     return true;
                                 },
                                 dial, towards(weaker) * steps};
        }
    }
}

} // namespace

QList<Tweak> reinforcementsFor(const GameSystem &game, const Scenario &scenario, Role side, bool anyTroop)
{
    return WarbandTweaks(game, scenario, side).gains(anyTroop);
}

TweakMenu tweaksToHelp(Role weaker, const GameSystem &game, const Scenario &scenario, const BattleTotals &totals,
                       int lastTurn)
{
    // A tenth more to spend turns an even battle into one of about two wins in three.
    constexpr Dial strength{7, 2.5};
    TweakMenu menu{{strength},
                   reinforcementsFor(game, scenario, weaker, false)
                       + WarbandTweaks(game, scenario, opposite(weaker)).cuts()};
    const Table table(game, scenario);
    if (!game.setupOf(scenario).hasFixedLength)
        addTurnLimits(menu, totals, lastTurn);
    addArrivals(menu, weaker, table, lastTurn);
    addGoalPoints(menu, weaker, table);
    return menu;
}

} // namespace fyrd
