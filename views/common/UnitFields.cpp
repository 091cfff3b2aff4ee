#include "views/common/UnitFields.h"

#include "model/support/Tr.h"
#include "views/common/Actions.h"
#include "views/common/RuleHelp.h"

#include <QCheckBox>
#include <QComboBox>
#include <QDoubleSpinBox>
#include <QLabel>
#include <QLineEdit>

namespace fyrd {

namespace {

QString profileOf(const GameSystem &game, const Scenario &scenario, const Unit &unit)
{
    const Troop troop = game.troopOf(scenario, unit);
    QStringList parts{troop.statLine(), game.abilitiesOf(troop, unit),
                      QString::number(game.costOf(scenario, unit)) + QChar::Nbsp + game.catalogue().currency};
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
    // A force's first hero is its leader, and later ones are not.
    const Edit addHero = [id, kinds](Scenario &scenario) {
        const auto leads = [&](const Hero &hero) { return findById(kinds, hero.kind)->leads; };
        const bool led = std::ranges::any_of(scenario.forceOf(id)->units,
                                             [&](const Unit &each) { return std::ranges::any_of(each.heroes, leads); });
        const auto kind = std::ranges::find(kinds, !led, &HeroKind::leads);
        scenario.unit(id)->heroes << Hero{kind == kinds.end() ? kinds.first().id : kind->id};
    };
    form.add(" ", {form.button("add", Tr::tr("Add a hero"), addHero)});
}

} // namespace

void addUnitFields(Form &form, const ItemId &id)
{
    const GameSystem &game = form.document().game();
    const Scenario &scenario = form.document().scenario();
    const auto unit = unitPart(id);

    QList<Troop> troops = game.troopsFor(scenario, *scenario.forceOf(id));
    overlay(troops, {game.troopOf(scenario, *scenario.unit(id))});
    form.add(form.choice(Tr::tr("Troop"), unit.field(&Unit::troop), choicesFrom(troops)));
    QLabel *profile = plainLabel();
    form.add({}, {profile});
    form.follow([&game, id, profile](const Scenario &shown) {
        if (const Unit *current = shown.unit(id)) {
            profile->setText(profileOf(game, shown, *current));
            setArticle(profile, game.troopOf(shown, *current).article);
        }
    });
    form.add(form.text(Tr::tr("Name"), unit.field(&Unit::name)));

    QDoubleSpinBox *models = form.integer(Tr::tr("Models"), unit.field(&Unit::models), 1, Unit::maxModels);
    models->setSingleStep(std::ranges::min(game.tableRules()->unitSizes(troops.first())));
    form.add(models);
    form.add(form.integer(Tr::tr("Front"), unit.field(&Unit::front), 1, Unit::maxModels));
    addHeroFields(form, id);
}

QStringList outlineOfUnit(const Scenario &scenario, const ItemId &id)
{
    const Unit *unit = scenario.unit(id);
    if (!unit)
        return {};
    QStringList outline{id, unit->troop, scenario.forceOf(id)->faction, QString::number(unit->heroes.size())};
    for (const TroopDesign &design : scenario.customTroops)
        outline << design.id << design.name;
    return outline;
}

} // namespace fyrd
