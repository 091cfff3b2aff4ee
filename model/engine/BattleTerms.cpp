#include "model/engine/BattleTerms.h"

#include "model/base/Tr.h"
#include "model/table/GoalText.h"
#include "model/table/Names.h"

#include <algorithm>

namespace fyrd {

namespace {

template<typename List>
int indexById(const List &list, const QString &id)
{
    const auto *found = id.isEmpty() ? nullptr : findById(list, id);
    return found ? int(found - list.data()) : nobody;
}

BattleGoal lookUp(const BattleTerms &terms, const TermNames &names, const Goal &goal)
{
    const Table &table = names.table();
    BattleGoal played{goal};
    played.targetName = goal.hasQuarry() ? names.units({goal.target}) : names.place(goal.target);
    played.title = goal.name.trimmed().isEmpty() ? QString() : names.goal(goal);
    played.way = played.title.isEmpty() ? deedOf(names, goal) : Tr::tr("by the goal “%1”").arg(played.title);

    if (goal.hasQuarry())
        played.targetUnit = indexById(table.bodies, goal.target);
    if (goal.hasPlace()) {
        played.site = Site::of(table, goal.target);
        played.targetToken = indexById(terms.tokens, goal.target);
    }
    if (played.site)
        played.site->area.chart();

    for (const Table::Body &body : table.bodies)
        played.countsUnit.push_back(body.role == goal.role && (goal.units.isEmpty() || goal.units.contains(body.id)));
    for (int index = 0; goal.kind == Goal::Kind::Carry && index < std::ssize(terms.tokens); ++index) {
        if (const TokenRules &token = terms.tokens[index];
            token.isPortable() && (goal.tokens.isEmpty() || goal.tokens.contains(token.id)))
            played.countedTokens.push_back(index);
    }
    for (const QString &id : goal.after)
        played.needs.push_back(indexById(table.scenario.goals, id));
    for (const QString &id : goal.of)
        played.parts.push_back(indexById(table.scenario.goals, id));

    played.opens = goal.turn > 0 ? goal.turn : terms.lastTurn;
    played.closes = goal.until > 0 ? goal.until : played.opens;
    played.isForLastTurn = played.opens == terms.lastTurn && played.closes == terms.lastTurn;
    if (goal.kind != Goal::Kind::Hold)
        std::tie(played.opens, played.closes) = std::pair(1, terms.lastTurn);
    return played;
}

bool couldBeMet(const BattleTerms &terms, const BattleGoal &goal)
{
    return (!goal.hasPlace() || goal.site || goal.targetToken != nobody)
           && (!goal.hasQuarry() || goal.targetUnit != nobody)
           && goal.opens <= std::min(goal.closes, terms.lastTurn + (terms.extraTurnOn > 0 ? 1 : 0))
           && std::ranges::count(goal.needs, nobody) == 0;
}

} // namespace

int TermsState::tokenOf(int unit) const
{
    const auto carried = std::ranges::find(tokens, unit, &Token::carrier);
    return carried == tokens.end() ? nobody : int(carried - tokens.begin());
}

void addTokens(BattleTerms &terms, TermsState &opening, const Table &table)
{
    const QSet<ItemId> named = table.scenario.referredIds();
    const TermNames names(table);
    for (const Marker &marker : table.scenario.markers) {
        if ((!marker.isToken() && !named.contains(marker.id)) || findById(terms.tokens, marker.id))
            continue;

        const auto mayTake = [&](Role side) { return marker.isToken() && marker.takenBy.value_or(side) == side; };
        terms.tokens.push_back({.id = marker.id,
                                .title = names.tokens({marker.id}),
                                .pace = marker.pace > 0 ? marker.pace : never,
                                .mayTake = {mayTake(Role::Attacker), mayTake(Role::Defender)},
                                .touch = terms.lengths.touch});
        Token token{.place = marker.position,
                    .hiddenFrom = {!marker.isKnownTo(Role::Attacker), !marker.isKnownTo(Role::Defender)}};
        if (const int carrier = indexById(table.bodies, marker.carriedBy);
            marker.isToken() && carrier != nobody && opening.tokenOf(carrier) == nobody) {
            token.giveTo(carrier);
            token.hiddenFrom[table.bodies[carrier].role] = false;
        }
        opening.tokens << token;
    }
}

QList<Goal> addOwnGoals(BattleTerms &terms, const Table &table)
{
    const Scenario &scenario = table.scenario;
    terms.hasOwnGoals = !scenario.goals.isEmpty();
    terms.margin = scenario.ending.margin;
    terms.extraTurnOn = scenario.ending.extraTurnOn;
    if (terms.hasOwnGoals || scenario.ending.otherwise)
        terms.fallback = {.winner = scenario.ending.otherwise,
                          .reason = terms.hasOwnGoals ? EndReason::Objective : EndReason::Time};

    const TermNames names(table);
    QList<Goal> hopeless;
    for (const Goal &goal : scenario.goals) {
        terms.goals.push_back(lookUp(terms, names, goal));
        if (!couldBeMet(terms, terms.goals.back()))
            hopeless << goal;
    }
    return hopeless;
}

} // namespace fyrd
