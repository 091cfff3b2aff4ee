#include "Position.h"

#include "Command.h"

namespace fyrd::brytenwalda {

namespace {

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
    const auto is = [&](Plight plight) { return body.state.conditions.contains(plightIds(plight)); };
    const std::optional<OrderKind> order = orderIds.parse(body.state.order);

    Formation unit{{.profile = profile,
                    .models = body.models,
                    .front = body.front,
                    .heroes = HeroCount::in(body.heroes),
                    .elite = knows(WarSkill::Elite),
                    .bold = knows(WarSkill::Bold),
                    .favor = knows(WarSkill::Favor),
                    .shieldwall = is(Plight::Shieldwall) && profile.has(Talent::Shields)}};
    unit.side = body.role;
    unit.box = Box(body.position.value_or(QPointF()), directionOf(body.facing), unit.sizeWith(unit.front));
    unit.fleeing = is(Plight::Fleeing);
    unit.pinned = is(Plight::Pinned);
    unit.marching = (order == OrderKind::March || order == OrderKind::MoveBack) && !unit.shieldwall && !unit.fleeing;
    unit.movedLately = order && moves(*order);
    unit.pathfinders = knows(WarSkill::Pathfinders) && !unit.rides();
    unit.underStandard = knows(WarSkill::BattleStandard);
    return unit;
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
    Vantage vantage;
    for (const Patch &patch : ground.patches) {
        vantage.uphill = vantage.uphill || (patch.isHill && isUphillOn(patch, unit.centre(), enemy));
        vantage.wall = vantage.wall || (patch.going == Going::Defensible && holdsWall(patch, unit, enemy));
    }
    return vantage;
}

} // namespace fyrd::brytenwalda
