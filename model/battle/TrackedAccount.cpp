#include "TrackedAccount.h"

#include "Tracking.h"
#include "model/support/Tr.h"
#include "model/table/Kinds.h"
#include "model/table/Names.h"

namespace fyrd {

namespace {

UnitSnapshot snapshotOf(const GameSystem &game, const Scenario &scenario, const Unit &unit)
{
    const int left = unit.modelsLeft();
    return {unit.id,    unit.position.value_or(QPointF()), unit.facing, unit.isDeployed() ? left : 0,
            unit.front, unit.isDeployed() ? 0 : left,      false,       isRouted(game, scenario, unit)};
}

TokenPlaces tokensOf(const GameSystem &game, const Scenario &scenario)
{
    TokenPlaces tokens;
    for (const Marker &marker : scenario.markers) {
        if (const MarkerKind kind = kindOf(game, marker); kind.isToken() && kind.look != MarkerLook::Pin)
            tokens[marker.id] = marker.position;
    }
    return tokens;
}

ToldEvent eventBetween(const GameSystem &game, const Scenario &before, const Scenario &after, const QString &step)
{
    ToldEvent event{
        .turn = after.battle->turn, .kind = EventKind::Condition, .opens = true, .tokens = tokensOf(game, after)};
    QStringList changes;
    for (const Force &force : after.forces) {
        for (const Unit &unit : force.units) {
            const Unit &old = *before.unit(unit.id);
            if (old == unit || before.battle->turn != event.turn)
                continue;
            const QString title = unit.nameOr(troopOf(game, after, unit).name);
            changes << (old.state.lost == unit.state.lost
                            ? title
                            : Tr::tr("%1, with %n left", nullptr, unit.modelsLeft()).arg(title));
            event.units << snapshotOf(game, after, unit);
            event.unit = unit.id;
            if (old.position != unit.position)
                event.how = old.isDeployed() ? MoveKind::Forward : MoveKind::Arrive;
        }
    }
    event.text = changes.isEmpty() ? step + u'.' : Tr::tr("%1: %2.").arg(step, changes.join("; "));
    return event;
}

} // namespace

Epilogue epilogueOf(const GameSystem &game, const History &history)
{
    const Scenario &first = history.states.first();
    const Scenario &last = history.states[history.present];
    BattleAccount account{.tokens = tokensOf(game, first), .turns = last.battle->turn};
    for (const Force &force : first.forces) {
        for (const Unit &unit : force.units)
            account.start << snapshotOf(game, first, unit);
    }
    for (int step = 0; step < history.present; ++step)
        account.events << eventBetween(game, history.states[step], history.states[step + 1], history.steps[step]);

    const std::optional<Verdict> verdict = verdictOf(game, last);
    const std::optional<Role> winner = verdict ? verdict->winner : std::nullopt;
    account.conclusion = {winner, EndReason::Rout};
    account.events << ToldEvent{
        .turn = account.turns,
        .kind = EventKind::End,
        .text = winner ? Tr::tr("%1 won. %2").arg(titleOf(game, *last.force(*winner)), verdict->reason)
                       : Tr::tr("The players ended the battle in turn %1.").arg(account.turns),
        .opens = true,
        .tokens = tokensOf(game, last)};
    return {.account = account, .isDecided = winner.has_value()};
}

} // namespace fyrd
