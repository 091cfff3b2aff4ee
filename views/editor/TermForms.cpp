#include "TermForms.h"

#include "model/base/Abridged.h"
#include "model/base/Tr.h"
#include "model/editing/TermEdits.h"
#include "model/game/PlayRules.h"
#include "views/common/Actions.h"

#include <QCheckBox>
#include <QComboBox>
#include <QDoubleSpinBox>
#include <QLabel>
#include <QLineEdit>

namespace fyrd {

namespace {

QList<Choice> choicesOfItems(const Table &table, const QList<ItemId> &ids, const QString &group = {})
{
    QList<Choice> choices;
    const QHash<ItemId, QString> titles = table.distinctTitles();
    for (const ItemId &id : ids)
        choices << Choice{.id = id, .name = abridged(titles[id], 60), .group = group};
    return choices;
}

QList<Choice> choicesOfPlaces(const Table &table)
{
    return choicesOfItems(table, idsOf(table.regions), Tr::tr("Zones"))
           + choicesOfItems(table, idsOf(table.pieces), Tr::tr("Terrain"));
}

/// Lists the units of one side, or of both if there is no \a role.
QList<Choice> choicesOfUnits(const Table &table, std::optional<Role> role)
{
    QList<ItemId> ids;
    for (const Force &force : table.scenario.forces)
        ids += role.value_or(force.role) == force.role ? idsOf(force.units) : QStringList();
    return choicesOfItems(table, ids);
}

QDoubleSpinBox *turnBox(Form &form, const QString &label, const Field<int> &field, const QString &last = {})
{
    QDoubleSpinBox *box = form.integer(label, field, last.isEmpty() ? 1 : 0, Scenario::maxTurns);
    box->setSpecialValueText(last);
    return box;
}

template<typename Term>
QWidget *removeButton(Form &form, const QString &text, QList<Term> Scenario::*terms, qsizetype index)
{
    return form.button("remove", text, [=](Scenario &scenario) { (scenario.*terms).removeAt(index); }, false);
}

void addGoalFields(Form &form, qsizetype index)
{
    const Table &table = form.document().table();
    const Goal &shown = table.scenario.goals[index];
    const auto goal = wholeScenario().element(&Scenario::goals, index);
    const auto retargeting = [index](const Field<QString> &field) {
        return Field<QString>{field.get, [=](Scenario &scenario, const QString &value) {
                                  field.set(scenario, value);
                                  retarget(scenario, scenario.goals[index]);
                              }};
    };
    const Field<QString> prize = goal.field([](const Goal &each) { return QString(each.wins ? "wins" : "points"); },
                                            [](Goal &each, const QString &id) { each.wins = id == "wins"; });

    QList<QWidget *> head{
        form.choice(
            Tr::tr("Side"), retargeting(byId(goal.field(&Goal::role), roleIds)),
            {{roleIds(Role::Attacker), Tr::tr("The attacker")}, {roleIds(Role::Defender), Tr::tr("The defender")}}),
        form.choice(Tr::tr("Prize"), prize, {{"points", Tr::tr("scores")}, {"wins", Tr::tr("wins outright")}}),
        removeButton(form, Tr::tr("Remove the goal"), &Scenario::goals, index)};
    if (!shown.wins)
        head << form.integer(Tr::tr("Points"), goal.field(&Goal::points), 0, Goal::maxPoints);
    form.addSentence(shown.wins ? "%3%1%2" : Tr::tr("%3 %1 %2 %4 points"), head);

    QWidget *kind = form.choice(Tr::tr("Goal"), retargeting(byId(goal.field(&Goal::kind), goalKindIds)),
                                {{goalKindIds(Goal::Kind::Hold), Tr::tr("holding")},
                                 {goalKindIds(Goal::Kind::Destroy), Tr::tr("destroying")},
                                 {goalKindIds(Goal::Kind::Exit), Tr::tr("taking")}});
    switch (shown.kind) {
    case Goal::Kind::Hold:
        form.addSentence(Tr::tr("by %1 %2 at the end of turn %3"),
                         {kind, form.choice(Tr::tr("Place"), goal.field(&Goal::target), choicesOfPlaces(table)),
                          turnBox(form, Tr::tr("Turn"), goal.field(&Goal::turn), Tr::tr("last"))});
        break;
    case Goal::Kind::Destroy:
        form.addSentence(Tr::tr("by %1 %2"), {kind, form.choice(Tr::tr("Unit"), goal.field(&Goal::target),
                                                                choicesOfUnits(table, opposite(shown.role)))});
        break;
    case Goal::Kind::Exit:
        form.addSentence(Tr::tr("by %1 %2 models off the %3 edge"),
                         {kind, form.integer(Tr::tr("Models"), goal.field(&Goal::models), 1, 9'999),
                          form.choice(Tr::tr("Edge"), byId(goal.field(&Goal::edge), edgeIds), choicesOfEnum(edgeIds))});
    }
    form.addRule();
}

void addEffectFields(Form &form, qsizetype index)
{
    const Table &table = form.document().table();
    const auto effect = wholeScenario().element(&Scenario::effects, index);
    QLineEdit *name = form.text(Tr::tr("Effect's name"), effect.field(&Effect::name));
    name->setPlaceholderText(Tr::tr("Name, such as Sea mist"));
    form.addSentence("%1%2", {removeButton(form, Tr::tr("Remove the effect"), &Scenario::effects, index), name});

    const auto side = effect.field([](const Effect &each) { return each.role; },
                                   [](Effect &each, std::optional<Role> role) {
                                       if (std::exchange(each.role, role) != role)
                                           each.units.clear();
                                   });
    form.addSentence(Tr::tr("From turn %1 to %2, %3 of %4"),
                     {turnBox(form, Tr::tr("First turn"), effect.field(&Effect::from)),
                      turnBox(form, Tr::tr("Last turn"), effect.field(&Effect::until), Tr::tr("the end")),
                      form.several(Tr::tr("Units"), effect.field(&Effect::units),
                                   choicesOfUnits(table, table.scenario.effects[index].role), Tr::tr("every unit")),
                      form.choice(Tr::tr("Side"), byId(side, roleIds),
                                  {{{}, Tr::tr("either side")},
                                   {roleIds(Role::Attacker), Tr::tr("the attacker")},
                                   {roleIds(Role::Defender), Tr::tr("the defender")}})});
    form.addSentence(Tr::tr("in %1 %2 has"),
                     {form.choice(Tr::tr("Place"), effect.field(&Effect::in),
                                  QList<Choice>{{{}, Tr::tr("any place")}} + choicesOfPlaces(table)),
                      form.flag(Tr::tr("with the relic or the victim"), effect.field(&Effect::carrying))});

    const auto change = [&](const QString &label, int Effect::*member) {
        return form.integer(label, effect.field(member), -Effect::maxChange, Effect::maxChange);
    };
    form.addSentence(Tr::tr("%1 Combat, %2 Defence, %3 Quality, %4 for morale,"),
                     {change(Tr::tr("Combat"), &Effect::combat), change(Tr::tr("Defence"), &Effect::defence),
                      change(Tr::tr("Quality"), &Effect::quality), change(Tr::tr("Morale"), &Effect::morale)});
    QDoubleSpinBox *sight = form.length(Tr::tr("Sight"), effect.field(&Effect::sight), 0, Board::maxSide);
    sight->setSpecialValueText(Tr::tr("any distance"));
    form.addSentence(
        Tr::tr("%1 Movement, shoots and charges up to %2"),
        {form.length(Tr::tr("Movement"), effect.field(&Effect::movement), -Board::maxSide, Board::maxSide), sight});

    QList<Choice> orders;
    for (const QString &id : table.game->playRules() ? table.game->playRules()->allOrders() : QStringList())
        orders << Choice{id, table.game->article(id)->title};
    form.addSentence(
        Tr::tr("and is forbidden %1"),
        {form.several(Tr::tr("Forbidden orders"), effect.field(&Effect::forbids), orders, Tr::tr("no order"))});
    form.addRule();
}

/// Makes the widgets for an arrival's turn, die and place.
QList<QWidget *> arrivalWidgets(Form &form, const ItemId &unit)
{
    const auto arrival = arrivalPart(unit);
    QList<Choice> rolls{{"1", Tr::tr("no roll")}};
    for (int face = 2; face <= 6; ++face)
        rolls << Choice{QString::number(face), Tr::tr("a roll of %1+").arg(face)};
    const Field<QString> roll = arrival.field([](const Arrival &each) { return QString::number(each.on); },
                                              [](Arrival &each, const QString &face) { each.on = face.toInt(); });

    // A zone's id could be an edge's, so it is marked.
    QList<Choice> places;
    for (const Choice &edge : choicesOfEnum(edgeIds))
        places << Choice{edge.id, Tr::tr("the %1 edge").arg(edge.name)};
    for (const Choice &zone : choicesOfItems(form.document().table(), idsOf(form.document().scenario().zones)))
        places << Choice{u'#' + zone.id, zone.name};
    const Field<QString> place
        = arrival.field([](const Arrival &each) { return each.zone.isEmpty() ? edgeIds(each.edge) : u'#' + each.zone; },
                        [](Arrival &each, const QString &id) {
                            each.zone = id.startsWith(u'#') ? id.mid(1) : QString();
                            each.edge = edgeIds.parse(id).value_or(Arrival().edge);
                        });
    return {turnBox(form, Tr::tr("From turn"), arrival.field(&Arrival::turn)), form.choice(Tr::tr("On"), roll, rolls),
            form.choice(Tr::tr("At"), place, places)};
}

QWidget *secrecyBox(Form &form, Role role, const QString &label)
{
    QCheckBox *box = form.flag(label, forcePart(role).field(&Force::secretReserves));
    box->setToolTip(Tr::tr("All of this side's reserves are left out of the other side's copy, and the players'."));
    return box;
}

void addReserveFields(Form &form, const Force &force)
{
    const Table &table = form.document().table();
    const Role role = force.role;
    const Field<QStringList> reserves{forcePart(role)
                                          .field(
                                              [](const Force &each) {
                                                  QList<Unit> units = each.units;
                                                  units.removeIf([](const Unit &unit) { return !unit.arrives; });
                                                  return idsOf(units);
                                              },
                                              [](Force &, const QStringList &) {})
                                          .get,
                                      [role](Scenario &scenario, const QStringList &ids) {
                                          for (const ItemId &id : idsOf(scenario.force(role)->units))
                                              setInReserve(scenario, id, ids.contains(id));
                                      }};
    const QList<Choice> units = choicesOfUnits(table, role);
    form.addSentence(
        role == Role::Attacker ? Tr::tr("The attacker keeps %1 in reserve, %2")
                               : Tr::tr("The defender keeps %1 in reserve, %2"),
        {form.several(role == Role::Attacker ? Tr::tr("Attacker's reserves") : Tr::tr("Defender's reserves"), reserves,
                      units, Tr::tr("no unit")),
         secrecyBox(form, role, Tr::tr("in secret"))});
    for (const Unit &unit : force.units) {
        if (!unit.arrives)
            continue;
        form.add({}, {headingLabel(findById(units, unit.id)->name)});
        form.addSentence(Tr::tr("arrives from turn %1 on %2 at %3"), arrivalWidgets(form, unit.id));
    }
    form.addRule();
}

/// The ids and names of all that a term may name. The forms must be rebuilt when these change.
QStringList outlineOfTargets(const Table &table)
{
    QStringList parts;
    for (const Table::Region &region : table.regions)
        parts << region.id << region.title;
    for (const Table::Piece &piece : table.pieces)
        parts << piece.id << piece.title();
    for (const Force &force : table.scenario.forces) {
        for (const Unit &unit : force.units)
            parts << unit.id << unit.name << unit.troop;
    }
    return parts;
}

QWidget *holderFor(Document &document, const QString &name, const std::function<QStringList(const Scenario &)> &outline,
                   const std::function<void(Form &)> &build)
{
    auto *holder = new FormHolder(
        document, [&document, outline] { return outline(document.scenario()) + outlineOfTargets(document.table()); },
        build);
    holder->setAccessibleName(name);
    holder->setHorizontalScrollBarPolicy(Qt::ScrollBarAsNeeded);
    return holder;
}

} // namespace

QWidget *makeGoalsForm(Document &document)
{
    const auto outline = [](const Scenario &scenario) {
        QStringList parts;
        for (const Goal &goal : scenario.goals)
            parts << goal.id << goalKindIds(goal.kind) << roleIds(goal.role) << QString::number(int(goal.wins));
        return parts;
    };
    return holderFor(document, Tr::tr("Goals"), outline, [](Form &form) {
        const qsizetype count = form.document().scenario().goals.size();
        for (qsizetype i = 0; i < count; ++i)
            addGoalFields(form, i);
        form.addSentence(
            count > 0 ? "%1" : Tr::tr("%1 Goals take the place of the set-up's objective."),
            {form.button("add", Tr::tr("Add a Goal"), std::bind_front(addGoal, std::cref(form.document().game())))});
    });
}

QWidget *makeEffectsForm(Document &document)
{
    const auto outline = [](const Scenario &scenario) {
        QStringList parts;
        for (const Effect &effect : scenario.effects)
            parts << effect.id << (effect.role ? roleIds(*effect.role) : QString());
        return parts;
    };
    return holderFor(document, Tr::tr("Effects"), outline, [](Form &form) {
        const qsizetype count = form.document().scenario().effects.size();
        for (qsizetype i = 0; i < count; ++i)
            addEffectFields(form, i);
        if (form.document().game().battleRules())
            form.addSentence(count > 0 ? "%1" : Tr::tr("%1 An effect is a special rule that Fyrd can play."),
                             {form.button("add", Tr::tr("Add an Effect"), addEffect)});
    });
}

QWidget *makeReservesForm(Document &document)
{
    const auto outline = [](const Scenario &scenario) {
        QStringList parts;
        for (const Force &force : scenario.forces) {
            parts << roleIds(force.role);
            for (const Unit &unit : force.units)
                parts << (unit.arrives ? unit.id : QString());
        }
        return parts;
    };
    return holderFor(document, Tr::tr("Reserves"), outline, [](Form &form) {
        for (const Force &force : form.document().scenario().forces)
            addReserveFields(form, force);
    });
}

void addArrivalFields(Form &form, const ItemId &unit)
{
    for (QWidget *widget : arrivalWidgets(form, unit))
        form.add(widget);
    form.add({},
             {secrecyBox(form, form.document().scenario().forceOf(unit)->role, Tr::tr("Secret from the other side"))});
}

} // namespace fyrd
