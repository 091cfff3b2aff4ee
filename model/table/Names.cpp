#include "Names.h"

#include "Kinds.h"

namespace fyrd {

QString titleOf(const GameSystem &game, const Force &force)
{
    return force.name.isEmpty() ? findById(game.catalogue().factions, force.faction)->name : force.name;
}

QString titleOf(const GameSystem &game, const Marker &marker)
{
    return marker.label.isEmpty() ? kindOf(game, marker).name : marker.label.section(u'\n', 0, 0);
}

QStringList skillNames(const GameSystem &game, const QStringList &ids)
{
    QStringList names;
    for (const QString &id : ids) {
        const Skill *skill = game.campaignRules() ? findById(game.campaignRules()->skills, id) : nullptr;
        names << (skill ? skill->name : id);
    }
    return names;
}

QString abilitiesOf(const GameSystem &game, const Troop &troop, const Unit &unit)
{
    QStringList abilities = troop.talentNames() + skillNames(game, unit.skills) << troop.notes.simplified();
    abilities.removeAll(QString());
    return abilities.join(", ");
}

} // namespace fyrd
