#include "Properties.h"

#include "TermForms.h"
#include "model/base/Tr.h"
#include "model/editing/Edits.h"
#include "model/editing/ListModels.h"
#include "model/editing/TermEdits.h"
#include "model/table/Kinds.h"
#include "model/table/NewPiece.h"
#include "views/common/Actions.h"
#include "views/common/RuleHelp.h"
#include "views/common/UnitFields.h"

#include <QCheckBox>
#include <QComboBox>
#include <QDoubleSpinBox>
#include <QLabel>
#include <QLineEdit>
#include <QPlainTextEdit>

namespace fyrd {

namespace {

void addPosition(Form &form, const ItemId &id)
{
    const auto coordinate = [&](const QString &label, QPointF axis) {
        const auto get = [=](const Scenario &scenario) {
            return QPointF::dotProduct(positionOf(scenario, id).value_or(QPointF()), axis);
        };
        const auto set
            = [=](Scenario &scenario, double value) { moveItems(scenario, {id}, (value - get(scenario)) * axis); };
        QDoubleSpinBox *box = form.length(label, {get, set}, -Board::maxSide, 2 * Board::maxSide);
        box->setToolTip(label);
        form.follow([=](const Scenario &scenario) { box->setEnabled(!isLocked(scenario, id)); });
        return box;
    };
    form.add(Tr::tr("X, Y"), {coordinate(Tr::tr("Distance from the west edge"), {1, 0}),
                              coordinate(Tr::tr("Distance from the north edge"), {0, 1})});
}

QCheckBox *lockBox(Form &form, const QList<ItemId> &ids)
{
    const auto allLocked = [=](const Scenario &scenario) {
        return std::ranges::all_of(ids, std::bind_front(isLocked, std::cref(scenario)));
    };
    return form.flag(Tr::tr("Locked"),
                     {allLocked, [=](Scenario &scenario, bool locked) { setLocked(scenario, ids, locked); }});
}

/// Adds the size fields of a piece or a zone.
void addSize(Form &form, const ItemId &id)
{
    const auto side = [&](const QString &label, double (QRectF::*get)() const, void (QSizeF::*set)(double)) {
        const auto measure
            = [=](const Scenario &scenario) { return (localBounds(shapeOf(scenario, id).value_or(Terrain())).*get)(); };
        const auto resize = [=](Scenario &scenario, double value) {
            changeShape(scenario, id, [&](Terrain &each) {
                QSizeF size = localBounds(each).size();
                (size.*set)(value);
                stretch(each, centredRect(size, localBounds(each).center()));
            });
        };
        return form.length(label, {measure, resize}, smallestSide, Board::maxSide);
    };
    form.add(Tr::tr("Size"), {side(Tr::tr("Width"), &QRectF::width, &QSizeF::setWidth),
                              side(Tr::tr("Depth"), &QRectF::height, &QSizeF::setHeight)});
}

void addZoneFields(Form &form, const ItemId &id)
{
    form.add(form.text(Tr::tr("Name"), zonePart(id).field(&Zone::label)));
    form.add(form.choice(Tr::tr("Deploys here"), byId(zonePart(id).field(&Zone::deploys), roleIds),
                         QList<Choice>{{{}, Tr::tr("Nobody")}} + choicesOfEnum(roleIds)));
    addPosition(form, id);
    addSize(form, id);
    form.add({}, {lockBox(form, {id})});
}

void addAreaFields(Form &form, const ItemId &id)
{
    const auto piece = piecePart(id);
    addSize(form, id);
    form.add(form.angle(Tr::tr("Turned"), piece.field(&Terrain::rotation)));
    const QList<Choice> shapes{{areaShapeIds(Shape::Rectangle), Tr::tr("Rectangle")},
                               {areaShapeIds(Shape::Ellipse), Tr::tr("Ellipse")},
                               {areaShapeIds(Shape::Polygon), Tr::tr("Free outline")}};
    form.add(form.choice(
        Tr::tr("Shape"),
        byId(piece.field([](const Terrain &each) { return each.isCourse() ? Shape::Polygon : each.shape; }, reshape),
             areaShapeIds),
        shapes));
}

void addCourseFields(Form &form, const Terrain &course)
{
    const auto piece = piecePart(course.id);
    form.add(form.length(Tr::tr("Width"), piece.field(&Terrain::breadth), smallestSide, Board::maxSide));
    for (qsizetype i = 0; i < course.crossings.size(); ++i) {
        const auto crossing = piece.element(&Terrain::crossings, i);
        form.add(Tr::tr("Crossing"),
                 {form.choice(Tr::tr("Crossing"), byId(crossing.field(&Crossing::kind), crossingKindIds),
                              choicesOfEnum(crossingKindIds)),
                  form.button("remove", Tr::tr("Remove the crossing"),
                              piece.edit([i](Terrain &each) { each.crossings.removeAt(i); }), false)});
        form.add(Tr::tr("Width, at"), {form.length(Tr::tr("Crossing's width"), crossing.field(&Crossing::width),
                                                   smallestSide, Board::maxSide),
                                       form.percentage(Tr::tr("Crossing's place"), crossing.field(&Crossing::at))});
    }
    if (kindOf(form.document().game(), form.document().scenario(), course).going != Going::Water)
        return;
    const auto addCrossing = [](Terrain &each) {
        const double last = each.crossings.isEmpty() ? 0.1 : each.crossings.last().at;
        each.crossings << Crossing{CrossingKind::Bridge, last > 0.5 ? last - 0.3 : last + 0.3};
    };
    form.add(" ", {form.button("add", Tr::tr("Add a crossing"), piece.edit(addCrossing))});
    form.add({}, {form.flag(Tr::tr("Deep: passable only at a crossing"), piece.field(&Terrain::deep))});
}

void addPieceFields(Form &form, const Terrain &shown)
{
    const GameSystem &game = form.document().game();
    const auto piece = piecePart(shown.id);
    QList<TerrainKind> kinds = terrainKinds(game, form.document().scenario());
    kinds.removeIf([&](const TerrainKind &kind) { return (kind.shape == Shape::Course) != shown.isCourse(); });
    form.add(form.choice(Tr::tr("Terrain"), piece.field(&Terrain::kind), choicesFrom(kinds)));
    form.add(form.text(Tr::tr("Label"), piece.field(&Terrain::label)));
    addPosition(form, shown.id);
    if (shown.isCourse())
        addCourseFields(form, shown);
    else
        addAreaFields(form, shown.id);
    QList<QWidget *> flags{lockBox(form, {shown.id})};
    if (shown.hasNodes())
        flags << form.flag(Tr::tr("Curved"), piece.field(&Terrain::curved));
    if (!shown.isCourse() && !game.setupOf(form.document().scenario()).objectiveKind.isEmpty())
        flags << form.flag(Tr::tr("Objective"), piece.field(&Terrain::objective));
    form.add({}, flags);
}

void addMarkerFields(Form &form, const Marker &shown)
{
    const GameSystem &game = form.document().game();
    const auto marker = markerPart(shown.id);
    QList<MarkerKind> kinds = game.catalogue().markers;
    kinds.removeIf([&](const MarkerKind &kind) { return (kind.look == MarkerLook::Arrow) == shown.line.isEmpty(); });
    overlay(kinds, {kindOf(game, shown)});
    if (shown.line.isEmpty())
        overlay(kinds, {tokenKindOf(TokenLook::Plain)});
    form.add(form.choice(Tr::tr("Marker"), marker.field(&Marker::kind), choicesFrom(kinds)));
    QPlainTextEdit *label = form.longText(Tr::tr("Text"), marker.field(&Marker::label));
    label->setMaximumHeight((shown.isToken() ? 2 : 6) * form.fontMetrics().height());
    label->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    form.add(label);
    if (form.document().table().isPlainToken(shown))
        addTokenFields(form, shown);
    addPosition(form, shown.id);
    // Each choice names who may see the marker.
    const Field<QString> readers = marker.field(
        [](const Marker &each) {
            return !each.secret ? QString() : each.knownTo ? roleIds(*each.knownTo) : QString("umpire");
        },
        [](Marker &each, const QString &id) {
            each.secret = !id.isEmpty();
            each.knownTo = roleIds.parse(id);
        });
    form.add(form.choice(Tr::tr("Known to"), readers,
                         {{{}, Tr::tr("Everyone")},
                          {roleIds(Role::Attacker), Tr::tr("The attacker")},
                          {roleIds(Role::Defender), Tr::tr("The defender")},
                          {"umpire", Tr::tr("The umpire only")}}));
    form.add({}, {lockBox(form, {shown.id})});
}

void addUnitProperties(Form &form, const Unit &shown)
{
    addUnitFields(form, shown.id);
    const ItemId id = shown.id;
    form.add({}, {form.flag(Tr::tr("In reserve"),
                            {[id](const Scenario &scenario) { return scenario.unit(id) && scenario.unit(id)->arrives; },
                             [id](Scenario &scenario, bool on) { setInReserve(scenario, id, on); }})});
    if (shown.arrives)
        return addArrivalFields(form, id);
    if (!shown.position)
        return form.add({}, {plainLabel(Tr::tr("Not yet deployed: drag it from the palette."))});
    addPosition(form, shown.id);
    form.add(Tr::tr("Facing"),
             {form.angle(Tr::tr("Facing"), unitPart(shown.id).field(&Unit::facing)), lockBox(form, {shown.id})});
}

void addTableFields(Form &form)
{
    const GameSystem &game = form.document().game();
    QList<Choice> setups = choicesFrom(game.catalogue().setups);
    for (Choice &setup : setups)
        setup.article = setup.id;
    form.add(form.choice(
        Tr::tr("Set-up"),
        {[](const Scenario &scenario) { return scenario.setup; }, std::bind_front(changeSetup, std::cref(game))},
        setups));

    const Field<double> width{
        [](const Scenario &scenario) { return scenario.board.width; },
        [](Scenario &scenario, double value) { resizeBoard(scenario, {value, scenario.board.depth}); }};
    const Field<double> depth{
        [](const Scenario &scenario) { return scenario.board.depth; },
        [](Scenario &scenario, double value) { resizeBoard(scenario, {scenario.board.width, value}); }};
    form.add(Tr::tr("Board"), {form.length(Tr::tr("Board's width"), width, Board::minSide, Board::maxSide),
                               form.length(Tr::tr("Board's depth"), depth, Board::minSide, Board::maxSide)});

    for (const Force &force : form.document().scenario().forces) {
        const QString label = force.role == Role::Attacker ? Tr::tr("Attacker's edge") : Tr::tr("Defender's edge");
        form.add(form.choice(label, byId(forcePart(force.role).field(&Force::edge), edgeIds), choicesOfEnum(edgeIds)));
    }
    for (const RulingSwitch &ruling : game.catalogue().switches) {
        const Field<QString> reading{
            [&game, id = ruling.id](const Scenario &scenario) {
                return game.catalogue().rulingsInForce(scenario.rulings).value(id);
            },
            [id = ruling.id](Scenario &scenario, const QString &value) { scenario.rulings[id] = value; }};
        QComboBox *combo = form.choice(ruling.name, reading, ruling.readings);
        setArticle(combo, ruling.article);
        form.add(combo);
    }
}

void buildProperties(Form &form)
{
    const Scenario &scenario = form.document().scenario();
    const QList<ItemId> &ids = form.document().selection();
    const auto addHeading = [&](const QString &text) { form.add({}, {headingLabel(text)}); };
    if (ids.isEmpty()) {
        addHeading(Tr::tr("The table"));
        addTableFields(form);
    } else if (ids.size() > 1) {
        addHeading(Tr::tr("%n item(s)", nullptr, int(ids.size())));
        form.add({}, {lockBox(form, ids)});
    } else if (const Terrain *piece = findById(scenario.terrain, ids.first())) {
        addHeading(Tr::tr("Terrain piece"));
        addPieceFields(form, *piece);
    } else if (findById(scenario.zones, ids.first())) {
        addHeading(Tr::tr("Zone"));
        addZoneFields(form, ids.first());
    } else if (const Marker *marker = findById(scenario.markers, ids.first())) {
        addHeading(marker->isToken() ? Tr::tr("Token") : Tr::tr("Marker"));
        addMarkerFields(form, *marker);
    } else if (const Unit *unit = scenario.unit(ids.first())) {
        addHeading(scenario.forceOf(unit->id)->role == Role::Attacker ? Tr::tr("Attacking unit")
                                                                      : Tr::tr("Defending unit"));
        addUnitProperties(form, *unit);
    }
}

QStringList outlineOfProperties(const Document &document)
{
    const Scenario &scenario = document.scenario();
    const ItemId id = document.selection().value(0);
    QStringList outline = document.selection() + outlineOfUnit(scenario, id);
    if (const Terrain *piece = findById(scenario.terrain, id))
        outline << scenario.setup << QString::number(int(piece->shape)) << QString::number(piece->crossings.size())
                << (piece->isCourse() ? piece->kind : QString());
    if (const Unit *unit = scenario.unit(id))
        outline += outlineOfArrival(scenario, *unit);
    if (const Marker *marker = findById(scenario.markers, id); marker && marker->isToken())
        outline << marker->kind << scenario.setup;
    for (const Force &force : scenario.forces)
        outline << roleIds(force.role);
    return outline << QString::number(int(positionOf(scenario, id).has_value()));
}

} // namespace

QWidget *makePropertyPanel(Document &document)
{
    auto *panel = new FormHolder(document, [&document] { return outlineOfProperties(document); }, buildProperties);
    panel->setAccessibleName(Tr::tr("Properties"));
    return panel;
}

} // namespace fyrd
