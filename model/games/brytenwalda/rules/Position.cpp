#include "Position.h"

#include "Command.h"

namespace fyrd::brytenwalda {

namespace {

constexpr auto marchingNote = "marching";
constexpr auto movedLatelyNote = "movedLately";
constexpr auto chargedNote = "charged";
constexpr auto bringsOrdersNote = "bringsOrders";
constexpr std::array groundNotes{"chargerUphill", "chargerWall", "targetUphill", "targetWall"};

bool isUphillOn(const Patch &hill, QPointF own, QPointF enemy)
{
    return lengthOf(own - hill.centre) < lengthOf(enemy - hill.centre) - tolerance && hill.area.contains(own);
}

bool holdsWall(const Patch &wall, const Formation &unit, QPointF enemy)
{
    if (unit.movedLately || !wall.area.isWithin(unit.box, touchingGap))
        return false;
    const Ray line = Ray::between(unit.centre(), enemy);
    return std::ranges::any_of(wall.area.spansOf(line), [&](const Area::Span &span) {
        return unit.box.local(line.at(std::min(span.leaves, line.length))).y() > unit.box.halfDepth();
    });
}

} // namespace

HeroCount HeroCount::in(const QList<Hero> &heroes)
{
    const auto count
        = [&](const char *kind) { return int(std::ranges::count(heroes, QLatin1String(kind), &Hero::kind)); };
    return {count("chieftain"), count("warrior"), count("scholar")};
}

Formation Formation::of(const Table::Body &body, const Profile &profile)
{
    const auto knows = [&](WarSkill skill) { return body.skills.contains(warSkillIds(skill)); };
    Formation unit{{.profile = profile,
                    .models = body.models,
                    .front = body.front,
                    .heroes = HeroCount::in(body.heroes),
                    .elite = knows(WarSkill::Elite),
                    .bold = knows(WarSkill::Bold),
                    .favor = knows(WarSkill::Favor)}};
    unit.side = body.role;
    unit.command = body.commandIndex;
    unit.box = Box(body.position.value_or(QPointF()), directionOf(body.facing), unit.sizeWith(unit.front));
    unit.pathfinders = knows(WarSkill::Pathfinders) && !unit.rides();
    unit.underStandard = knows(WarSkill::BattleStandard);
    unit.readState(body.state);
    return unit;
}

void Formation::readState(const UnitState &state)
{
    const auto is = [&](ConditionKind condition) { return state.conditions.contains(conditionIds(condition)); };
    const std::optional<OrderKind> order = orderIds.parse(state.order);
    shieldwall = is(ConditionKind::Shieldwall) && has(Talent::Shields);
    fleeing = is(ConditionKind::Fleeing);
    pinned = is(ConditionKind::Pinned);
    charged = state.notes.numbers.value(chargedNote) != 0;
    bringsOrders = state.notes.numbers.value(bringsOrdersNote) != 0;
    // These two follow from the unit's order, unless a referee has noted otherwise.
    const bool hurries = (order == OrderKind::March || order == OrderKind::MoveBack) && !shieldwall && !fleeing;
    marching = state.notes.numbers.value(marchingNote, hurries) != 0;
    movedLately = state.notes.numbers.value(movedLatelyNote, order && moves(*order)) != 0;
}

void Formation::writeState(UnitState &state, int pinnedUntil) const
{
    if (shieldwall)
        state.conditions[conditionIds(ConditionKind::Shieldwall)] = UnitState::untilCleared;
    if (fleeing)
        state.conditions[conditionIds(ConditionKind::Fleeing)] = UnitState::untilCleared;
    if (pinned)
        state.conditions[conditionIds(ConditionKind::Pinned)] = pinnedUntil;
    if (charged)
        state.notes.numbers[chargedNote] = 1;
    if (bringsOrders)
        state.notes.numbers[bringsOrdersNote] = 1;
    Formation implied = *this;
    implied.readState(state);
    if (implied.marching != marching)
        state.notes.numbers[marchingNote] = marching;
    if (implied.movedLately != movedLately)
        state.notes.numbers[movedLatelyNote] = movedLately;
}

QSizeF Formation::sizeWith(int frontage) const
{
    const QSizeF base = baseOf(rides());
    const int ranks = (models + frontage - 1) / frontage;
    return {std::min(models, frontage) * base.width(), ranks * base.height()};
}

void Formation::lose(int count)
{
    models -= std::min(count, models);
    if (!isOnTable())
        return;
    const QSizeF size = sizeWith(front);
    box = Box(centre() + (box.halfDepth() - size.height() / 2) * box.ahead(), box.ahead(), size);
}

Vantage vantageOf(const Ground &ground, const Formation &unit, QPointF enemy)
{
    Vantage vantage{.uphill = ground.agreedUphill == unit.side, .wall = ground.agreedBehindWall == unit.side};
    for (const Patch &patch : ground.patches) {
        vantage.uphill = vantage.uphill || (patch.isHill && isUphillOn(patch, unit.centre(), enemy));
        vantage.wall = vantage.wall || (patch.going == Going::Defensible && holdsWall(patch, unit, enemy));
    }
    return vantage;
}

SettledGround SettledGround::between(const Ground &ground, const Formation &charger, const Formation &target)
{
    return {vantageOf(ground, charger, target.centre()), vantageOf(ground, target, charger.centre())};
}

std::optional<SettledGround> SettledGround::notedIn(const Battle::Melee &melee)
{
    const auto is = [&](size_t note) { return melee.numbers.value(groundNotes[note]) != 0; };
    return melee.numbers.isEmpty() ? std::nullopt : std::optional(SettledGround{{is(0), is(1)}, {is(2), is(3)}});
}

void SettledGround::noteIn(Battle::Melee &melee) const
{
    const std::array flags{charger.uphill, charger.wall, target.uphill, target.wall};
    for (size_t note = 0; note < flags.size(); ++note)
        melee.numbers[groundNotes[note]] = flags[note];
}

} // namespace fyrd::brytenwalda
