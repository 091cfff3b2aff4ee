#include "TermForms.h"

#include "TermChoices.h"
#include "model/base/Abridged.h"
#include "model/base/Tr.h"
#include "model/editing/TermEdits.h"
#include "model/game/PlayRules.h"
#include "model/output/drawing/Colours.h"
#include "model/table/Kinds.h"
#include "model/table/StatChanges.h"
#include "views/common/Actions.h"

#include <QCheckBox>
#include <QComboBox>
#include <QDoubleSpinBox>
#include <QLabel>
#include <QLineEdit>
#include <QPixmap>
#include <QPlainTextEdit>

namespace fyrd {

namespace {

/// What an effect adds to each of a game's own stats, three to a row.
void addStatFields(Form &form, qsizetype index, QList<Choice> stats)
{
    constexpr qsizetype perRow = 3;
    const double unit = centimetresPer(form.document().game().catalogue().unit);
    stats.removeIf([](const Choice &stat) { return !canChangeStat(stat.id); });
    for (qsizetype first = 0; first < stats.size(); first += perRow) {
        QStringList parts;
        QList<QWidget *> boxes;
        for (const Choice &stat : stats.mid(first, perRow)) {
            const auto change = wholeScenario()
                                    .element(&Scenario::effects, index)
                                    .field([=](const Effect &each) { return statChangesOf(each, unit).value(stat.id); },
                                           [=](Effect &each, int value) { setStatChange(each, stat.id, value, unit); });
            boxes << form.integer(stat.name, change, -Effect::maxChange, Effect::maxChange);
            parts << u'%' + QString::number(boxes.size()) + u' ' + abridged(stat.name, 16).remove(u'%') + u',';
        }
        form.addSentence(parts.join(u' '), boxes);
    }
}

void addEffectFields(Form &form, qsizetype index)
{
    const Table &table = form.document().table();
    const auto effect = wholeScenario().element(&Scenario::effects, index);
    QLineEdit *name = form.text(Tr::tr("Effect's name"), effect.field(&Effect::name));
    name->setPlaceholderText(Tr::tr("Name, such as Sea mist"));
    form.addSentence("%1%2", {form.button(
                                  "remove", Tr::tr("Remove the effect"),
                                  [index](Scenario &scenario) { scenario.effects.removeAt(index); }, false),
                              name});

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
                                  QList<Choice>{{{}, Tr::tr("any place")}} + choicesOfPlaces(table, false)),
                      form.flag(Tr::tr("with a token"), effect.field(&Effect::carrying))});

    QDoubleSpinBox *sight = form.length(Tr::tr("Sight"), effect.field(&Effect::sight), 0, Board::maxSide);
    sight->setSpecialValueText(Tr::tr("any distance"));
    const QList<Choice> ownStats = table.game->playRules() ? table.game->playRules()->ownStats() : QList<Choice>();
    if (ownStats.isEmpty()) {
        const auto change = [&](const QString &label, int Effect::*member) {
            return form.integer(label, effect.field(member), -Effect::maxChange, Effect::maxChange);
        };
        form.addSentence(Tr::tr("%1 Combat, %2 Defence, %3 Quality, %4 for morale,"),
                         {change(Tr::tr("Combat"), &Effect::combat), change(Tr::tr("Defence"), &Effect::defence),
                          change(Tr::tr("Quality"), &Effect::quality), change(Tr::tr("Morale"), &Effect::morale)});
        form.addSentence(
            Tr::tr("%1 Movement, shoots and charges up to %2"),
            {form.length(Tr::tr("Movement"), effect.field(&Effect::movement), -Board::maxSide, Board::maxSide), sight});
    } else {
        addStatFields(form, index, ownStats);
        form.addSentence(Tr::tr("shoots and charges up to %1"), {sight});
    }

    QList<Choice> orders;
    for (const QString &id : table.game->playRules() ? table.game->playRules()->allOrders() : QStringList())
        orders << Choice{id, table.game->playRules()->nameOfOrder(id)};
    form.addSentence(
        Tr::tr("and is forbidden %1"),
        {form.several(Tr::tr("Forbidden orders"), effect.field(&Effect::forbids), orders, Tr::tr("no order"))});
    form.addRule();
}

struct ArrivalWidgets {
    QWidget *turn;
    QWidget *roll;
    QWidget *place;
    QWidget *otherEdges; ///< Null for a reserve that comes in a zone.
    QWidget *goal; ///< Null if there are no goals.
};

ArrivalWidgets arrivalWidgets(Form &form, const ItemId &unit)
{
    const Table &table = form.document().table();
    const Arrival &shown = *table.scenario.unit(unit)->arrives;
    const auto arrival = arrivalPart(unit);
    const Field<QString> place = arrival.field(
        [](const Arrival &each) { return each.zone.isEmpty() ? edgeIds(each.edges.first()) : u'#' + each.zone; },
        [](Arrival &each, const QString &id) {
            each.zone = id.startsWith(u'#') ? id.mid(1) : QString();
            each.edges = {edgeIds.parse(id).value_or(Arrival().edges.first())};
        });
    const Field<QStringList> others = arrival.field(
        [](const Arrival &each) {
            QStringList ids;
            for (const Edge edge : each.edges.mid(1))
                ids << edgeIds(edge);
            return ids;
        },
        [](Arrival &each, const QStringList &ids) {
            each.edges.resize(1);
            for (const QString &id : ids)
                each.edges << *edgeIds.parse(id);
        });
    QList<Choice> edges = choicesOfEnum(edgeIds);
    edges.removeAt(int(shown.edges.first()));

    const QList<Choice> goals = choicesOfGoals(table);
    return {turnBox(form, Tr::tr("From turn"), arrival.field(&Arrival::turn)),
            rollBox(form, Tr::tr("On"), arrival.field(&Arrival::on), Tr::tr("no roll"), 1),
            edgeOrPlaceBox(form, Tr::tr("At"), place, choicesOfItems(table, idsOf(table.regions))),
            shown.zone.isEmpty() ? form.several(Tr::tr("Or at"), others, edges, Tr::tr("no other edge")) : nullptr,
            goals.isEmpty() ? nullptr
                            : form.choice(Tr::tr("Waits for"), arrival.field(&Arrival::after),
                                          QList<Choice>{{{}, Tr::tr("no goal")}} + goals)};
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
    if (std::ranges::count_if(force.units, [](const Unit &unit) { return unit.arrives.has_value(); }) > 1) {
        QDoubleSpinBox *most
            = form.integer(Tr::tr("Arrivals in a turn"), forcePart(role).field(&Force::arrivalsPerTurn), 0, 99);
        most->setSpecialValueText(Tr::tr("all"));
        form.addSentence(Tr::tr("and in one turn %1 of them may come"), {most});
    }
    for (const Unit &unit : force.units) {
        if (!unit.arrives)
            continue;
        const ArrivalWidgets widgets = arrivalWidgets(form, unit.id);
        form.add({}, {headingLabel(findById(units, unit.id)->name)});
        form.addSentence(Tr::tr("arrives from turn %1 on %2 at %3"), {widgets.turn, widgets.roll, widgets.place});
        if (widgets.otherEdges)
            form.addSentence(Tr::tr("or, as its player likes, at %1"), {widgets.otherEdges});
        if (widgets.goal)
            form.addSentence(Tr::tr("and it waits for %1"), {widgets.goal});
    }
    form.addRule();
}

void addCommandFields(Form &form, Role role, int index)
{
    const auto command = forcePart(role).element(&Force::commands, index);
    const Field<QStringList> members
        = forcePart(role).field([index](const Force &force) { return idsOf(force.unitsOf(index)); },
                                [index](Force &force, const QStringList &ids) {
                                    // A unit that leaves goes to the next command.
                                    for (Unit &unit : force.units) {
                                        const int was = force.commandOf(unit);
                                        unit.command
                                            = force
                                                  .commands[ids.contains(unit.id) ? index
                                                            : was == index        ? (index + 1) % force.commands.size()
                                                                                  : was]
                                                  .id;
                                    }
                                });

    QLineEdit *name = form.text(Tr::tr("Command's name"), command.field(&Command::name));
    QPixmap swatch(12, 12);
    swatch.fill(colourOf(role, index));
    name->addAction(swatch, QLineEdit::LeadingPosition);
    const Edit remove = forcePart(role).edit([index](Force &force) { removeCommand(force, index); });
    form.addSentence(Tr::tr("%1 %2 has %3"),
                     {form.button("remove", Tr::tr("Remove the command"), remove, false), name,
                      form.several(Tr::tr("Command's units"), members, choicesOfUnits(form.document().table(), role),
                                   Tr::tr("no unit"))});
    QPlainTextEdit *briefing = form.longText(Tr::tr("Command's briefing"), command.field(&Command::briefing));
    briefing->setPlaceholderText(Tr::tr("What this player alone is told"));
    briefing->setFixedHeight(5 * form.fontMetrics().height());
    form.add({}, {briefing});
    form.addRule();
}

} // namespace

QWidget *makeCommandsForm(Document &document, Role role)
{
    const auto commandsOf = [role](const Scenario &scenario) {
        return scenario.force(role) ? idsOf(scenario.force(role)->commands) : QStringList();
    };
    return termsHolder(document, Tr::tr("Commands"), commandsOf, [=](Form &form) {
        const qsizetype count = commandsOf(form.document().scenario()).size();
        for (int i = 0; i < count; ++i)
            addCommandFields(form, role, i);
        const Edit add
            = [role, &game = form.document().game()](Scenario &scenario) { addCommand(game, scenario, role); };
        if (count < Command::most)
            form.addSentence(
                count > 0 ? "%1" : Tr::tr("%1 Each has a command, with its own leader and copy."),
                {form.button("add", count > 0 ? Tr::tr("Add a Command") : Tr::tr("Share Among Players"), add)});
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
    return termsHolder(document, Tr::tr("Effects"), outline, [](Form &form) {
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
                parts << outlineOfArrival(scenario, unit);
        }
        return parts;
    };
    return termsHolder(document, Tr::tr("Reserves"), outline, [](Form &form) {
        for (const Force &force : form.document().scenario().forces)
            addReserveFields(form, force);
    });
}

void addArrivalFields(Form &form, const ItemId &unit)
{
    const ArrivalWidgets widgets = arrivalWidgets(form, unit);
    for (QWidget *widget : {widgets.turn, widgets.roll, widgets.place, widgets.otherEdges, widgets.goal}) {
        if (widget)
            form.add(widget);
    }
    form.add({},
             {secrecyBox(form, form.document().scenario().forceOf(unit)->role, Tr::tr("Secret from the other side"))});
}

QStringList outlineOfArrival(const Scenario &scenario, const Unit &unit)
{
    if (!unit.arrives)
        return {};
    QStringList parts{unit.id, unit.arrives->zone, edgeIds(unit.arrives->edges.first())};
    for (const Goal &goal : scenario.goals)
        parts << goal.id << goal.name;
    return parts + idsOf(scenario.zones);
}

void addTokenFields(Form &form, const Marker &shown)
{
    const auto token = markerPart(shown.id);
    if (shown.kind == Marker::tokenKind) {
        QList<Choice> looks;
        for (const QString &id : tokenLookIds.all())
            looks << Choice{id, tokenKindOf(*tokenLookIds.parse(id)).name};
        form.addSentence(Tr::tr("It is shown as %1"),
                         {form.choice(Tr::tr("Picture"), byId(token.field(&Marker::look), tokenLookIds), looks)});
    }
    form.addSentence(Tr::tr("%1 may take it"),
                     {form.choice(Tr::tr("Taken by"), byId(token.field(&Marker::takenBy), roleIds),
                                  {{{}, Tr::tr("Either side")},
                                   {roleIds(Role::Attacker), Tr::tr("The attacker")},
                                   {roleIds(Role::Defender), Tr::tr("The defender")}})});
    QDoubleSpinBox *pace = form.length(Tr::tr("Pace"), token.field(&Marker::pace), 0, Board::maxSide);
    pace->setSpecialValueText(Tr::tr("as usual"));
    form.addSentence(Tr::tr("Its carrier moves %1"), {pace});
    form.addSentence(Tr::tr("It starts with %1"), {form.choice(Tr::tr("Carried by"), token.field(&Marker::carriedBy),
                                                               QList<Choice>{{{}, Tr::tr("nobody")}}
                                                                   + choicesOfUnits(form.document().table(), {}))});
}

} // namespace fyrd
