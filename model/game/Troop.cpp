#include "Troop.h"

#include "model/reference/Markdown.h"

namespace fyrd {

QString Troop::statLine() const
{
    QStringList parts;
    for (const Stat &stat : stats) {
        if (stat.value != "–")
            parts << stat.label + (stat.label.size() > 1 ? " " : "") + stat.value;
    }
    return parts.join(u' ');
}

QString Troop::profileLine() const
{
    return talents.isEmpty() ? statLine() : statLine() + " · " + talentNames().join(", ");
}

QStringList Troop::talentNames() const
{
    QStringList names;
    for (const TroopPart &talent : talents)
        names << talent.name;
    return names;
}

QString Troop::talentLinks() const
{
    QStringList links;
    for (const TroopPart &talent : talents)
        links << markdownLink(talent.name, talent.article);
    return links.join(", ");
}

} // namespace fyrd
