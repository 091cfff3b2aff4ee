#include "UnitFields.h"

#include "Actions.h"
#include "RuleHelp.h"
#include "model/base/Tr.h"
#include "model/game/TroopRules.h"
#include "model/table/Costs.h"
#include "model/table/Kinds.h"
#include "model/table/Names.h"

#include <QCheckBox>
#include <QComboBox>
#include <QDoubleSpinBox>
#include <QLabel>
#include <QLineEdit>
#include <QToolButton>

namespace fyrd {

namespace {

QString profileOf(const GameSystem &game, const Scenario &scenario, const Unit &unit)
{
    const Troop troop = troopOf(game, scenario, unit);
    QStringList parts{troop.statLine(), abilitiesOf(game, troop, unit)};
    if (game.catalogue().hasPrices())
        parts << QString::number(costOf(game, scenario, unit)) + QChar::Nbsp + game.catalogue().currency;
    parts.removeAll(QString());
    return parts.join(" · ");
}

void addHeroFields(Form &form, const ItemId &id)
{
    const QList<HeroKind> &kinds = form.document().game().catalogue().heroes;
    const auto unit = unitPart(id);
    for (qsizetype i = 0; i < form.document().scenario().unit(id)->heroes.size(); ++i) {
        const auto hero = unit.element(&Unit::heroes, i);
        const QString label = Tr::tr("Hero %1").arg(i + 1);
        form.add(label, {form.choice(label, hero.field(&Hero::kind), choicesFrom(kinds)),
                         form.button("remove", Tr::tr("Remove the hero"),
                                     unit.edit([i](Unit &owner) { owner.heroes.removeAt(i); }), false)});
        QLineEdit *name = form.text(Tr::tr("Hero's name"), hero.field(&Hero::name));
        name->setPlaceholderText(Tr::tr("Name"));
        form.add(" ", {name, form.flag(Tr::tr("Horse"), hero.field(&Hero::mounted))});
    }
    if (kinds.isEmpty())
        return;
    const auto nextKind = [id, &game = form.document().game()](const Scenario &scenario) {
        const Force &force = *scenario.forceOf(id);
        return nextHeroKind(game, {.units = force.unitsOf(force.commandOf(*scenario.unit(id)))});
    };
    auto *add = form.button("add", Tr::tr("Add a Hero"),
                            [=](Scenario &scenario) { scenario.unit(id)->heroes << Hero{nextKind(scenario).id}; });
    // The button names the leader while the checks are asking for one.
    form.follow([=](const Scenario &scenario) {
        if (scenario.unit(id))
            static_cast<QToolButton *>(add)->defaultAction()->setText(
                nextKind(scenario).leads ? Tr::tr("Add a %1").arg(nextKind(scenario).name) : Tr::tr("Add a Hero"));
    });
    form.add(" ", {add});
}

} // namespace

void addUnitFields(Form &form, const ItemId &id)
{
    const GameSystem &game = form.document().game();
    const Scenario &scenario = form.document().scenario();
    const auto unit = unitPart(id);

    QList<Troop> troops = troopsFor(game, scenario, *scenario.forceOf(id));
    overlay(troops, {troopOf(game, scenario, *scenario.unit(id))});
    form.add(form.choice(Tr::tr("Troop"), unit.field(&Unit::troop), choicesFrom(troops)));
    QLabel *profile = plainLabel();
    form.add({}, {profile});
    form.follow([&game, id, profile](const Scenario &shown) {
        if (const Unit *current = shown.unit(id)) {
            profile->setText(profileOf(game, shown, *current));
            setArticle(profile, troopOf(game, shown, *current).article);
        }
    });
    form.add(form.text(Tr::tr("Name"), unit.field(&Unit::name)));

    QDoubleSpinBox *models = form.integer(Tr::tr("Models"), unit.field(&Unit::models), 1, Unit::maxModels);
    models->setSingleStep(std::ranges::min(game.troopRules()->unitSizes(troops.first())));
    form.add(models);
    form.add(form.integer(Tr::tr("Front"), unit.field(&Unit::front), 1, Unit::maxModels));
    QList<Choice> commands;
    for (const Command &command : scenario.forceOf(id)->commands)
        commands << Choice{command.id, command.title()};
    const Field<QString> command{[id](const Scenario &shown) {
                                     const Force *force = shown.forceOf(id);
                                     return force ? force->commands.value(force->commandOf(*shown.unit(id))).id
                                                  : QString();
                                 },
                                 unit.field(&Unit::command).set};
    if (!commands.isEmpty())
        form.add(form.choice(Tr::tr("Command", "one player's part of a force"), command, commands));
    addHeroFields(form, id);
}

QStringList outlineOfUnit(const Scenario &scenario, const ItemId &id)
{
    const Unit *unit = scenario.unit(id);
    if (!unit)
        return {};
    QStringList outline{id, unit->troop, scenario.forceOf(id)->faction, QString::number(unit->heroes.size())};
    for (const Command &command : scenario.forceOf(id)->commands)
        outline << command.id << command.name;
    for (const TroopDesign &design : scenario.customTroops)
        outline << design.id << design.name;
    return outline;
}

} // namespace fyrd
