#include "model/table/GoalText.h"

#include "model/base/Tr.h"
#include "model/game/BattleRules.h"
#include "model/game/GameSystem.h"

#include <algorithm>

namespace fyrd {

namespace {

QString timeOfHolding(const Scenario &scenario, const Goal &goal)
{
    if (goal.turn == 0 || (goal.turn == scenario.turns && scenario.ending.extraTurnOn > 0))
        return Tr::tr("at the end of the last turn");
    if (goal.until <= goal.turn)
        return Tr::tr("at the end of turn %1").arg(goal.turn);
    const bool endsEarly = goal.until < (scenario.turns > 0 ? scenario.turns : Scenario::maxTurns);
    if (goal.wins)
        return endsEarly        ? Tr::tr("at the end of any turn from %1 to %2").arg(goal.turn).arg(goal.until)
               : goal.turn == 1 ? Tr::tr("at the end of any turn")
                                : Tr::tr("at the end of any turn from turn %1 on").arg(goal.turn);
    return endsEarly        ? Tr::tr("at the end of each turn from %1 to %2").arg(goal.turn).arg(goal.until)
           : goal.turn == 1 ? Tr::tr("at the end of each turn")
                            : Tr::tr("at the end of each turn from turn %1 on").arg(goal.turn);
}

QString deedOfHolding(const TermNames &names, const Goal &goal)
{
    return (!goal.eachUnit ? Tr::tr("by holding %1 %2")
            : goal.wins    ? Tr::tr("by having a unit at %1 %2")
                           : Tr::tr("for each of its units at %1 %2"))
        .arg(names.place(goal.target), timeOfHolding(names.table().scenario, goal));
}

QString deedOfDestroying(const TermNames &names, const Goal &goal)
{
    if (goal.hasQuarry())
        return Tr::tr("by destroying %1").arg(names.units({goal.target}));
    if (goal.share > 0)
        return Tr::tr("when the enemy has lost %1% of its cost").arg(goal.share);
    return goal.wins ? Tr::tr("by destroying any enemy unit") : Tr::tr("for each enemy unit that it destroys");
}

QString deedOfLeaving(const TermNames &names, const Goal &goal)
{
    const QString edge = nameOf(goal.edge);
    if (!goal.eachUnit) {
        return goal.units.isEmpty() ? Tr::tr("by taking %n model(s) off the %1 edge", nullptr, goal.models).arg(edge)
                                    : Tr::tr("by taking %n model(s) of %1 off the %2 edge", nullptr, goal.models)
                                          .arg(names.units(goal.units), edge);
    }
    if (goal.units.isEmpty())
        return (goal.wins ? Tr::tr("by taking any unit off the %1 edge")
                          : Tr::tr("for each unit that it takes off the %1 edge"))
            .arg(edge);
    return (goal.units.size() == 1 ? Tr::tr("by taking %1 off the %2 edge")
            : goal.wins            ? Tr::tr("by taking any of %1 off the %2 edge")
                                   : Tr::tr("for each of %1 that it takes off the %2 edge"))
        .arg(names.units(goal.units), edge);
}

QString deedOfCarrying(const TermNames &names, const Goal &goal)
{
    const QString place = goal.hasEdge() ? TermNames::edges({goal.edge}) : names.place(goal.target);
    if (goal.tokens.isEmpty())
        return (goal.points == 0 || goal.wins ? Tr::tr("by bringing any token to %1")
                                              : Tr::tr("for each token that it brings to %1"))
            .arg(place);
    return (goal.tokens.size() == 1         ? Tr::tr("by bringing %1 to %2")
            : goal.points == 0 || goal.wins ? Tr::tr("by bringing any of %1 to %2")
                                            : Tr::tr("for each of %1 that it brings to %2"))
        .arg(names.tokens(goal.tokens), place);
}

QString deedOfTask(const TermNames &names, const Goal &goal)
{
    const QString who = goal.units.isEmpty()     ? Tr::tr("one of its units")
                        : goal.units.size() == 1 ? names.units(goal.units)
                                                 : Tr::tr("one of %1").arg(names.units(goal.units));
    return goal.on > 1 ? Tr::tr("when %1 spends an activation at %2, and rolls %3+")
                             .arg(who, names.place(goal.target), QString::number(goal.on))
                       : Tr::tr("when %1 spends an activation at %2").arg(who, names.place(goal.target));
}

} // namespace

QString deedOf(const TermNames &names, const Goal &goal)
{
    switch (goal.kind) {
    case Goal::Kind::Hold: return deedOfHolding(names, goal);
    case Goal::Kind::Destroy: return deedOfDestroying(names, goal);
    case Goal::Kind::Exit: return deedOfLeaving(names, goal);
    case Goal::Kind::Carry: return deedOfCarrying(names, goal);
    case Goal::Kind::Task: return deedOfTask(names, goal);
    case Goal::Kind::Some: break;
    }
    if (goal.of.isEmpty())
        return Tr::tr("by meeting goals that are yet to be named");
    return goal.partsNeeded() == goal.of.size()
               ? Tr::tr("by meeting %1").arg(names.goals(goal.of))
               : Tr::tr("by meeting any %1 of %2").arg(QString::number(goal.least), names.goals(goal.of));
}

QString sentenceOf(const TermNames &names, const Goal &goal)
{
    const QString side = goal.role == Role::Attacker ? Tr::tr("The attacker") : Tr::tr("The defender");
    const QString sentence = (goal.wins           ? Tr::tr("%1 wins outright %2.")
                              : goal.onlyServes() ? Tr::tr("%1 meets this goal %2.")
                                                  : Tr::tr("%1 scores %n point(s) %2.", nullptr, goal.points))
                                 .arg(side, deedOf(names, goal));
    return goal.after.isEmpty() ? sentence
                                : sentence + u' ' + Tr::tr("This counts only after %1.").arg(names.goals(goal.after));
}

QStringList rulingsOnGoals(const Table &table)
{
    const Scenario &scenario = table.scenario;
    // A game with no lasting melees has shaken units, where Brytenwalda has fleeing ones.
    const bool isSkirmish = table.game->battleRules() && !table.game->battleRules()->hasLastingMelees();
    const auto has = [&](Goal::Kind kind) { return std::ranges::count(scenario.goals, kind, &Goal::kind) > 0; };
    QStringList rulings;
    if (std::ranges::any_of(scenario.goals, &Goal::hasPlace))
        rulings << Tr::tr("A unit is at a zone if its centre is in it, and at anything else if it touches it.")
                << (isSkirmish ? Tr::tr("Shaken units don't count.") : Tr::tr("Fleeing units don't count."));
    if (std::ranges::any_of(scenario.goals,
                            [](const Goal &goal) { return goal.kind == Goal::Kind::Hold && !goal.eachUnit; }))
        rulings << Tr::tr("To hold a place, have a unit at it, and no enemy there.");
    if (has(Goal::Kind::Task))
        rulings
            << (isSkirmish
                    ? Tr::tr("A unit that spends its activation on a goal does nothing else.")
                    : Tr::tr("A unit that spends its activation on a goal must be out of melee, and do nothing else."));
    if (has(Goal::Kind::Destroy))
        rulings << Tr::tr("A unit that flees off the table counts as destroyed.");
    if (has(Goal::Kind::Carry))
        rulings << Tr::tr(
            "A token is brought when its carrier ends an activation there, and is then taken off the table.");
    return rulings;
}

QStringList endingOf(const Scenario &scenario)
{
    const EndingRules &ending = scenario.ending;
    const bool hasPoints
        = std::ranges::any_of(scenario.goals, [](const Goal &goal) { return !goal.wins && goal.points > 0; });
    const QString otherwise = !ending.otherwise                    ? Tr::tr("it is a draw")
                              : ending.otherwise == Role::Attacker ? Tr::tr("the attacker wins")
                                                                   : Tr::tr("the defender wins");

    QStringList sentences;
    if (ending.extraTurnOn > 0)
        sentences << Tr::tr("After the last turn, roll a die once: on %1+ there is one more.").arg(ending.extraTurnOn);
    if (hasPoints && ending.margin > 1)
        sentences << Tr::tr("After the last turn, a side that leads by %n point(s) or more wins. Otherwise %1.",
                            nullptr, ending.margin)
                         .arg(otherwise);
    else if (hasPoints)
        sentences << (ending.otherwise
                          ? Tr::tr("After the last turn, the side with more points wins. If the points are equal, %1.")
                                .arg(otherwise)
                          : Tr::tr("After the last turn, the side with more points wins, and equal points draw."));
    else if (!scenario.goals.isEmpty() || ending.otherwise)
        sentences << Tr::tr("If nobody has won after the last turn, %1.").arg(otherwise);
    if (!scenario.goals.isEmpty())
        sentences << Tr::tr("A side loses at once if all its units are dead or fleeing.");
    return sentences;
}

} // namespace fyrd
