#include "WarbandText.h"

#include "Costs.h"
#include "Kinds.h"
#include "Names.h"
#include "model/base/Tr.h"
#include "model/reference/Markdown.h"

namespace fyrd {

namespace {

struct Markup {
    QString (*escape)(const QString &);
    QString bold, listStart, item, listEnd;
};

Markup markupFor(TextFormat format)
{
    if (format == TextFormat::Markdown)
        return {escapeMarkdown, "**%1**", "\n", "- ", {}};
    // BBCode has no escape, so a bracket becomes its full-width twin.
    if (format == TextFormat::BbCode)
        return {[](const QString &text) { return text.simplified().replace(u'[', u'［').replace(u']', u'］'); },
                "[b]%1[/b]", "[list]\n", "[*]", "[/list]\n"};
    return {[](const QString &text) { return text.simplified(); }, "%1", "\n", {}, {}};
}

} // namespace

QString describeSpending(const GameSystem &game, const Scenario &scenario, const Force &force)
{
    return Tr::tr("%1 of %2 %3")
        .arg(QString::number(costOf(game, scenario, force)), QString::number(force.budget), game.catalogue().currency);
}

QString titleOfHero(const GameSystem &game, const QString &faction, const Hero &hero)
{
    if (!hero.name.isEmpty())
        return hero.name;
    const Catalogue &catalogue = game.catalogue();
    return findById(catalogue.factions, faction)
        ->heroTitles.value(hero.kind, findById(catalogue.heroes, hero.kind)->name);
}

QString describeHero(const GameSystem &game, const Force &force, const Hero &hero)
{
    const QString kind = findById(game.catalogue().heroes, hero.kind)->name;
    const QString title = titleOfHero(game, force.faction, hero);
    const QString who = (hero.mounted ? Tr::tr("%1 (%2, mounted)") : Tr::tr("%1 (%2)")).arg(title, kind.toLower());
    return hero.skills.isEmpty() ? who : who + ": " + skillNames(game, hero.skills).join(", ");
}

QString warbandText(const GameSystem &game, const Scenario &scenario, const Force &force, TextFormat format)
{
    const Markup markup = markupFor(format);
    const QString faction
        = force.name.isEmpty() ? QString() : findById(game.catalogue().factions, force.faction)->name + ", ";
    QString text
        = markup.bold.arg(markup.escape(titleOf(game, force))) + " ("
          + markup.escape(
              faction
              + (QStringList{describeSpending(game, scenario, force)} + skillNames(game, force.skills)).join(", "))
          + ")\n" + markup.listStart;
    for (const Unit &unit : force.units) {
        const Troop troop = troopOf(game, scenario, unit);

        QStringList details{unit.name.isEmpty() ? QString() : troop.name, troop.statLine(),
                            abilitiesOf(game, troop, unit)};
        for (const Hero &hero : unit.heroes)
            details << describeHero(game, force, hero);
        details.removeAll(QString());
        const QString name = QString::number(unit.models) + " × " + unit.nameOr(troop.name);
        text += markup.item + markup.bold.arg(markup.escape(name)) + ": " + markup.escape(details.join("; ")) + " — "
                + QString::number(costOf(game, scenario, unit)) + u'\n';
    }
    return text + markup.listEnd;
}

} // namespace fyrd
