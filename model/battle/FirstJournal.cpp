#include "FirstJournal.h"

#include "Scorekeeper.h"
#include "model/base/Tr.h"
#include "model/counting/Counting.h"
#include "model/table/Table.h"

namespace fyrd {

namespace {

Journal rewritten(const Journal &old, const Scenario &opening, const QList<Journal::Step> &steps)
{
    Journal journal(jsonOf(opening), old.seating, steps, old.present());
    journal.epilogue = old.epilogue;
    return journal;
}

Scenario withItsRulings(const Systems &systems, Scenario scenario)
{
    scenario.rulings = systems.gameOf(scenario).catalogue().rulingsInForce(scenario.rulings);
    return scenario;
}

std::optional<Journal> recounted(const Systems &systems, const BattleFile &file)
{
    const Journal &old = **file.journal;
    QList<Journal::Step> steps = old.steps();
    Moment now = Scorekeeper::startingAt(systems.gameOf(file.opening), file.opening);
    steps.first().news = now->news();
    for (qsizetype number = 1; number < steps.size(); ++number) {
        Journal::Step &step = steps[number];
        step.news = {};
        const Result<Moment> next = scenarioOf(systems, step.table).and_then([&](const Scenario &table) {
            return step.take(*now, Counted{step.text, table});
        });
        if (!next)
            return std::nullopt;
        now = *next;
    }
    return rewritten(old, file.opening, steps);
}

std::optional<Journal> replayed(const Systems &systems, const BattleFile &file)
{
    const BattleRules *rules = systems.accepts(file.opening) ? systems.gameOf(file.opening).battleRules() : nullptr;
    if (!rules)
        return std::nullopt;
    const Journal &old = **file.journal;
    const Scenario opening = withItsRulings(systems, file.opening);
    QList<Journal::Step> steps = old.steps();
    Result<Moment> now = rules->referee(opening);
    Journal::Step step{.news = now ? (*now)->news() : BattleAccount()};
    for (int number = 0; number < steps.size(); ++number) {
        for (const Reply &reply : old.steps()[number].replies)
            now = now.and_then([&](const Moment &moment) { return step.take(*moment, reply); });
        // A step that was undone, and that the rules now forbid, is no reason to lose those before it.
        if (!now && number > old.present())
            break;
        if (!now || (number == old.present() && !looksTheSame(file.table, (*now)->table())))
            return std::nullopt;
        step.keep((*now)->snapshot());
        steps[number] = std::exchange(step, {.diceRolled = step.diceRolled, .table = step.table});
    }
    // A finished battle keeps the very words that it was told in.
    if (QList<ToldEvent> told = old.account().events;
        told.size() == rewritten(old, opening, steps).account().events.size()) {
        for (int number = 0; number <= old.present(); ++number) {
            for (ToldEvent &event : steps[number].news.events)
                event.text = told.takeFirst().text;
        }
    }
    return rewritten(old, opening, steps);
}

QList<GivenOrder> ordersIn(const Journal &journal, const Scenario &table)
{
    QList<GivenOrder> orders;
    for (const Journal::Step &step : journal.steps().first(journal.present() + 1)) {
        for (const Reply &reply : step.replies) {
            if (const auto *order = std::get_if<GivenOrder>(&reply); order && table.unit(order->unit))
                orders << *order;
        }
    }
    return orders;
}

int diceIn(const Journal &journal)
{
    int dice = 0;
    for (const Journal::Step &step : journal.steps().first(journal.present() + 1)) {
        for (const Reply &reply : step.replies)
            dice += std::holds_alternative<Rolled>(reply) ? int(std::get<Rolled>(reply).faces.size()) : 0;
    }
    return dice;
}

/// Enemies that touch are taken to be fighting. Casualties open gaps, so enemies that stand close are too, if they have
/// lost their orders as a melee makes them do.
QList<Battle::Melee> guessMelees(const Table &table)
{
    const auto areFighting = [&](const Table::Body &one, const Table::Body &other) {
        const double widestGap = one.state.order.isEmpty() && other.state.order.isEmpty() ? 3 : 0.5;
        return withMargin(one.ground.bounds(), widestGap).intersects(other.ground.bounds())
               && one.ground.gapTo(other.ground).length() < widestGap && !isRouted(*table.game, table.scenario, one)
               && !isRouted(*table.game, table.scenario, other);
    };
    QList<Battle::Melee> melees;
    for (const Table::Body &one : table.bodies) {
        for (const Table::Body &other : table.bodies) {
            if (one.role == Role::Attacker && other.role == Role::Defender && areFighting(one, other))
                melees << Battle::Melee{one.id, other.id};
        }
    }
    return melees;
}

/// A token at the very centre of a unit is carried. One that is neither where it began nor indoors has been found.
void guessTokens(Scenario &scenario, const Table &table, const Scenario &opening)
{
    for (Marker &marker : scenario.markers) {
        const auto liesAt = [&](QPointF place) { return distance(place, marker.position) < tolerance; };
        const auto holds = [&](const Table::Piece &piece) { return piece.objective && liesAt(middleOf(piece)); };
        const Marker *before = findById(opening.markers, marker.id);
        const Table::Body *body = table.bodyAt(marker.position);
        if (body && liesAt(body->centre()) && !isRouted(*table.game, scenario, *body))
            marker.carriedBy = body->id;
        marker.found = !marker.carriedBy.isEmpty()
                       || (before && !liesAt(before->position) && std::ranges::none_of(table.pieces, holds));
    }
}

/// The file's table, with the best guess at the referee's notes, which version 1 didn't keep.
Scenario withNotesGuessed(const GameSystem &game, const BattleFile &file, const QList<GivenOrder> &orders)
{
    Scenario scenario = file.table;
    Battle &battle = scenario.battle.emplace(scenario.battle.value_or(Battle()));
    const Table table(game, scenario);
    battle.conclusion = (*file.journal)->epilogue.conclusion;
    battle.notes = {.toAct = orders.isEmpty() ? Role::Attacker : opposite(scenario.forceOf(orders.last().unit)->role),
                    .melees = guessMelees(table)};
    for (const GivenOrder &order : orders) {
        UnitState &state = scenario.unit(order.unit)->state;
        if (order.order == state.order)
            state.notes
                = {order.heading.isNull() ? std::nullopt : std::optional(bearing({}, order.heading)), order.target};
    }
    const bool turnHasBegun = std::ranges::any_of(table.bodies, [](const Unit &unit) { return unit.state.activated; });
    for (Force &force : scenario.forces) {
        for (Unit &unit : force.units) {
            if (isRouted(game, scenario, unit))
                unit.state.notes.heading = facingFrom(opposite(force.edge));
            // A reserve that has since met its chieftain will drop its own orders at its next activation beside him.
            if (unit.position && file.opening.unit(unit.id)->arrives)
                unit.state.notes.numbers["bringsOrders"] = 1;
            if (unit.position || unit.arrives)
                continue;
            // A unit with no place is being deployed or brought on, if nobody has acted yet, and has otherwise left.
            const bool isReserve = file.opening.unit(unit.id)->arrives.has_value();
            const auto exit = std::ranges::find_if(scenario.goals, [&](const Goal &goal) {
                return goal.kind == Goal::Kind::Exit && goal.role == force.role;
            });
            if (!turnHasBegun && !isReserve && battle.turn == 1)
                battle.turn = 0;
            else if (exit != scenario.goals.end() && (turnHasBegun || !isReserve))
                unit.state.notes.leftBy = exit->edge;
        }
    }
    guessTokens(scenario, table, file.opening);
    return scenario;
}

/// All that can still be told of the steps so far.
BattleAccount accountOfOrders(const GameSystem &game, const Scenario &scenario, const QList<GivenOrder> &orders)
{
    if (scenario.battle->turn == 0)
        return {};
    BattleAccount account = accountStartingAt(game, scenario);
    const QHash<ItemId, QString> titles = Table(game, scenario).distinctTitles();
    for (const GivenOrder &order : orders) {
        if (const Article *article = game.article(order.order))
            account.events << ToldEvent{.turn = scenario.battle->turn,
                                        .text
                                        = Tr::tr("An earlier order for %1: %2").arg(titles[order.unit], article->title),
                                        .unit = order.unit,
                                        .tokens = account.tokens};
    }
    return account;
}

} // namespace

std::optional<Journal> replayFirstJournal(const Systems &systems, const BattleFile &file)
{
    if (!(*file.journal)->seating)
        return recounted(systems, file);
    const std::optional<Journal> journal = replayed(systems, file);
    return journal ? journal : replayed(Systems(), file);
}

Journal salvageFirstJournal(const Systems &systems, const BattleFile &file)
{
    const Journal &old = **file.journal;
    const GameSystem &game = systems.gameOf(file.table);
    const QList<GivenOrder> orders = ordersIn(old, file.table);
    const Scenario table = withItsRulings(systems, withNotesGuessed(game, file, orders));
    QList<Journal::Step> steps = old.steps();
    Journal::Step &present = steps[old.present()];
    present.keep({table});
    present.diceRolled = diceIn(old);
    if (present.news.events.isEmpty())
        present.news = accountOfOrders(game, table, orders);
    return rewritten(old, withItsRulings(systems, file.opening), steps);
}

} // namespace fyrd
