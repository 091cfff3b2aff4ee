#include "Scorekeeper.h"

#include "model/base/Tr.h"
#include "model/counting/Counting.h"
#include "model/counting/RoutineRules.h"
#include "model/table/Kinds.h"
#include "model/table/Names.h"
#include "model/table/Wounds.h"

namespace fyrd {

namespace {

Scenario withoutReferee(Scenario table)
{
    const Battle battle = table.battle.value_or(Battle());
    table.battle = {.turn = std::max(1, battle.turn),
                    .initiative = battle.initiative,
                    .breakingShare = battle.breakingShare,
                    .memory = battle.memory};
    for (Force &force : table.forces) {
        for (Unit &unit : force.units)
            unit.state.notes = {};
    }
    for (Marker &marker : table.markers)
        marker.carriedBy.clear();
    return table;
}

ToldEvent eventBetween(const GameSystem &game, const Scenario &before, const Scenario &after, const QString &step)
{
    ToldEvent event{
        .turn = after.battle->turn, .kind = EventKind::Condition, .opens = true, .tokens = tokensOf(game, after)};
    QStringList changes;
    for (const Force &force : after.forces) {
        for (const Unit &unit : force.units) {
            const Unit old = before.unit(unit.id) ? *before.unit(unit.id) : Unit{.models = unit.models};
            if (old == unit || before.battle->turn != event.turn)
                continue;
            const Troop troop = troopOf(game, after, unit);
            const QString title = unit.nameOr(troop.name);
            const int left = woundsLeftOf(troop, unit);
            changes << (woundsLeftOf(troop, old) == left ? title
                        : troop.countsWounds() ? Tr::tr("%1, with %2 left").arg(title, describeWounds(troop, left))
                                               : Tr::tr("%1, with %n left", nullptr, left).arg(title));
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

BattleAccount accountStartingAt(const GameSystem &game, const Scenario &table)
{
    BattleAccount account{.tokens = tokensOf(game, table)};
    for (const Force &force : table.forces) {
        for (const Unit &unit : force.units)
            account.start << snapshotOf(game, table, unit);
    }
    return account;
}

Moment Scorekeeper::startingAt(const GameSystem &game, const Scenario &table)
{
    const Scenario counted = withoutReferee(table);
    return std::make_shared<Scorekeeper>(game, counted, accountStartingAt(game, counted));
}

Moment Scorekeeper::takingOver(const GameSystem &game, Scenario table)
{
    const bool hasBegun = table.battle->turn > 0;
    const Scenario before = withoutReferee(std::move(table));
    Scenario after = before;
    for (Force &force : after.forces)
        lineUp(game, after, force);
    BattleAccount news = hasBegun ? BattleAccount() : accountStartingAt(game, after);
    news.events << eventBetween(game, before, after, Tr::tr("The players went on without the referee"));
    return std::make_shared<Scorekeeper>(game, after, news);
}

Scorekeeper::Scorekeeper(const GameSystem &game, Scenario table, BattleAccount news, std::optional<RoutineRun> run)
    : m_game(game)
    , m_table(std::move(table))
    , m_news(std::move(news))
    , m_question(run ? *run->question : Question())
    , m_run(std::move(run))
{
}

BattleStanding Scorekeeper::standing() const
{
    const Battle &battle = *m_table.battle;
    BattleStanding standing{.turn = battle.turn,
                            .lastTurn = m_table.turns,
                            .score = describeDefeats(m_game, m_table),
                            .conclusion = battle.conclusion};
    if (const RoutineRules *rules = m_game.routineRules(m_table))
        rules->describe(m_table, standing);
    if (standing.score.isEmpty() && m_table.turns > 0 && battle.turn >= m_table.turns)
        standing.score << (battle.turn == m_table.turns ? Tr::tr("This is the last turn.")
                                                        : Tr::tr("The last turn is over."));
    return standing;
}

Result<Moment> Scorekeeper::after(const Reply &reply) const
{
    if (const auto *stop = std::get_if<CalledOff>(&reply))
        return ended(stop->agreed);
    if (m_run)
        return m_run->after(reply).map([this](const RoutineRun &run) { return reachedBy(run, m_run->events.size()); });
    if (const auto *routine = std::get_if<GivenOrder>(&reply); routine && m_game.routineRules(m_table))
        return RoutineRun::begin(m_game, m_table, *routine).map([this](const RoutineRun &run) {
            return reachedBy(run, 0);
        });
    const auto *counted = std::get_if<Counted>(&reply);
    if (!counted || !counted->table.battle || !keepsUnitsOf(m_table, counted->table))
        return failure(Tr::tr("Fyrd is only keeping count of this battle."));
    return std::make_shared<Scorekeeper>(
        m_game, counted->table,
        BattleAccount{.events = {eventBetween(m_game, m_table, counted->table, counted->text)}});
}

Moment Scorekeeper::reachedBy(const RoutineRun &run, qsizetype told) const
{
    return std::make_shared<Scorekeeper>(m_game, run.table, BattleAccount{.events = run.events.mid(told)},
                                         run.question ? std::optional(run) : std::nullopt);
}

Snapshot Scorekeeper::snapshot() const
{
    if (!m_run)
        return {m_table};
    return {.table = m_table, .underWay = Snapshot::Activation{m_run->start->scenario, m_run->replies}};
}

Moment Scorekeeper::resumedAt(const Snapshot &snapshot) const
{
    const QList<Reply> replies = snapshot.underWay ? snapshot.underWay->replies : QList<Reply>();
    const auto *routine = replies.isEmpty() ? nullptr : std::get_if<GivenOrder>(&replies.first());
    if (!routine)
        return std::make_shared<Scorekeeper>(m_game, snapshot.table);
    Result<RoutineRun> run = RoutineRun::begin(m_game, snapshot.underWay->table, *routine);
    for (const Reply &reply : replies.sliced(1))
        run = run.and_then([&](const RoutineRun &soFar) { return soFar.after(reply); });
    // If the house rules have changed so that the replies no longer fit, the routine has to be run afresh.
    return run && run->question ? reachedBy(*run, run->events.size())
                                : std::make_shared<Scorekeeper>(m_game, snapshot.underWay->table);
}

QList<Plan> Scorekeeper::whatIf(const ItemId &unit, const ItemId &target) const
{
    const Result<Moment> onlooker = m_game.battleRules() ? m_game.battleRules()->lookOn(m_table) : failure(QString());
    return onlooker ? (*onlooker)->whatIf(unit, target) : QList<Plan>();
}

Moment Scorekeeper::ended(const std::optional<Conclusion> &agreed) const
{
    Scenario table = m_table;
    Battle &battle = *table.battle;
    // If neither side alone is beaten, only the players know who won.
    const std::optional<Conclusion> byLosses = conclusionOf(m_game, m_table);
    const bool goesByLosses = byLosses && byLosses->winner && (!agreed || agreed->winner == byLosses->winner);
    battle.conclusion = goesByLosses ? byLosses : agreed;
    const Force *winner
        = battle.conclusion && battle.conclusion->winner ? table.force(*battle.conclusion->winner) : nullptr;
    const QString verdict
        = goesByLosses ? Tr::tr("%1 won. %2").arg(titleOf(m_game, *winner), describeDefeats(m_game, m_table).join(u' '))
          : winner     ? Tr::tr("%1 won, in turn %2.").arg(titleOf(m_game, *winner), QString::number(battle.turn))
          : agreed     ? Tr::tr("The battle was drawn, in turn %1.").arg(battle.turn)
                       : Tr::tr("The players ended the battle in turn %1.").arg(battle.turn);
    const ToldEvent end{
        .turn = battle.turn, .kind = EventKind::End, .text = verdict, .opens = true, .tokens = tokensOf(m_game, table)};
    return std::make_shared<Scorekeeper>(m_game, table, BattleAccount{.events = {end}});
}

} // namespace fyrd
