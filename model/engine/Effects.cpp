#include "Effects.h"

#include "model/game/GameSystem.h"
#include "model/game/PlayRules.h"

namespace fyrd {

Effects::Effects(const Table &table)
    : m_hasSlowTokens(std::ranges::any_of(table.scenario.markers, [](const Marker &marker) { return marker.pace > 0; }))
{
    const QStringList orders = table.game->playRules() ? table.game->playRules()->allOrders() : QStringList();
    for (int index = 0; index < table.scenario.effects.size(); ++index) {
        const Effect &effect = table.scenario.effects[index];
        Rule rule{.effect = index,
                  .effects = {effect.combat, effect.defence, effect.quality, effect.morale, effect.movement,
                              effect.sight > 0 ? effect.sight : never},
                  .site = Site::of(table, effect.in),
                  .carrying = effect.carrying,
                  .from = std::max(1, effect.from),
                  .until = effect.until > 0 ? effect.until : std::numeric_limits<int>::max()};
        rule.effects.inForce = index < ActiveEffects::mostMarked ? 1U << index : 0;
        for (qsizetype order = 0; order < orders.size(); ++order)
            rule.effects.forbidden |= effect.forbids.contains(orders[order]) ? 1U << order : 0;
        for (const Table::Body &body : table.bodies)
            rule.units.push_back(effect.role.value_or(body.role) == body.role
                                 && (effect.units.isEmpty() || effect.units.contains(body.id)));
        if (rule.site || effect.in.isEmpty())
            m_rules.push_back(std::move(rule));
    }
}

void Effects::chart()
{
    for (Rule &rule : m_rules) {
        if (rule.site)
            rule.site->area.chart();
    }
}

bool Effects::Rule::appliesAt(const Box &place, const Occasion &occasion) const
{
    // What is done before the battle counts as part of the first turn.
    return std::max(1, occasion.turn) >= from && occasion.turn <= until && units[occasion.unit]
           && (!carrying || occasion.carrying) && (!site || site->holds(place));
}

ActiveEffects Effects::activeAt(const Box &place, const Occasion &occasion) const
{
    ActiveEffects sum{.pace = occasion.pace};
    for (const Rule &rule : m_rules) {
        if (!rule.appliesAt(place, occasion))
            continue;
        sum.combat += rule.effects.combat;
        sum.defence += rule.effects.defence;
        sum.quality += rule.effects.quality;
        sum.morale += rule.effects.morale;
        sum.movement += rule.effects.movement;
        sum.sight = std::min(sum.sight, rule.effects.sight);
        sum.forbidden |= rule.effects.forbidden;
        sum.inForce |= rule.effects.inForce;
    }
    return sum;
}

QList<int> Effects::inForceAt(const Box &place, const Occasion &occasion) const
{
    QList<int> effects;
    for (const Rule &rule : m_rules) {
        if (rule.appliesAt(place, occasion))
            effects << rule.effect;
    }
    return effects;
}

Effects::Occasion occasionOf(const Table &table, const Table::Body &body)
{
    const auto token = std::ranges::find_if(table.scenario.markers, [&](const Marker &marker) {
        const bool isCounted = table.scenario.battle && !table.scenario.battle->notes;
        const bool liesOnIt = (isCounted || marker.kind != Marker::tokenKind) && marker.carriedBy.isEmpty()
                              && body.ground.contains(marker.position);
        return marker.isToken() && (marker.carriedBy == body.id || liesOnIt);
    });
    const bool carries = token != table.scenario.markers.end();
    return {int(findById(table.bodies, body.id) - table.bodies.constData()),
            table.scenario.battle.value_or(Battle()).turn, carries, carries && token->pace > 0 ? token->pace : never};
}

} // namespace fyrd
