#include "Pairings.h"

#include "Kinds.h"
#include "Names.h"
#include "model/base/Abridged.h"
#include "model/base/Tr.h"

namespace fyrd {

namespace {

constexpr qsizetype mostUnlikeUnits = 16;

QList<Contender> contendersOf(const Table &table, const Force &force)
{
    const QHash<ItemId, QString> tags = table.tags();
    QList<Contender> contenders;
    for (const Unit &unit : force.units) {
        QStringList skills = skillNames(*table.game, unit.skills);
        skills.sort();
        const auto twin = std::ranges::find_if(contenders, [&](const Contender &other) {
            return other.body.troop == unit.troop && other.body.models == unit.models
                   && other.body.files() == unit.files() && other.skills == skills
                   && std::ranges::is_permutation(other.body.heroes, unit.heroes, {}, &Hero::kind, &Hero::kind);
        });
        const QString name = abridged(table.titleOf(unit.id).simplified(), 40);
        if (twin != contenders.end()) {
            twin->tags << tags[unit.id];
            (twin->names << name).removeDuplicates();
        } else if (contenders.size() <= mostUnlikeUnits) {
            contenders << Contender{
                {unit, force.role, troopOf(*table.game, table.scenario, unit)}, skills, {tags[unit.id]}, {name}};
        }
    }
    return contenders;
}

} // namespace

QString Contender::title() const
{
    const QString heroes = body.heroes.isEmpty() ? QString() : QStringLiteral("+%1★").arg(body.heroes.size());
    return abridged(tags, 6).join(", ") + u' ' + abridged(names, 3).join(", ") + QStringLiteral(" ×%1").arg(body.models)
           + heroes + (skills.isEmpty() ? QString() : " (" + abridged(skills, 5).join(", ") + u')');
}

Pairings::Pairings(const Table &table)
{
    if (!table.scenario.effects.isEmpty())
        caveats << Tr::tr("These chances leave out the special rules.");
    for (const Force &force : table.scenario.forces) {
        const QList<Contender> contenders = contendersOf(table, force);
        if (contenders.size() > mostUnlikeUnits)
            caveats << Tr::tr("Only the first %1 unlike units of each side are shown.").arg(mostUnlikeUnits);
        if (!contenders.isEmpty())
            sides << contenders.mid(0, mostUnlikeUnits);
    }
    caveats.removeDuplicates();
    if (sides.size() == 2 && table.game->reachRules())
        kinds = table.game->reachRules()->matchUps(sides[0].first().body, sides[1].first().body);
}

Answer oddsOf(const Table &table, const Contender &actor, const Contender &target, qsizetype kind)
{
    const Engagement engagement = table.game->reachRules()->matchUps(actor.body, target.body).at(kind);
    if (engagement.refusal)
        return tl::unexpected(*engagement.refusal);
    Request request = engagement.request(*table.game, table.scenario.rulings);
    request.setHurried();
    return request.solve(Detail::NumbersOnly);
}

} // namespace fyrd
