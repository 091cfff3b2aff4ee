#include "Palette.h"

#include "Fragments.h"
#include "TermEdits.h"
#include "model/base/Roles.h"
#include "model/base/Tr.h"
#include "model/game/TroopRules.h"
#include "model/output/drawing/MapImage.h"
#include "model/table/Kinds.h"
#include "model/table/NewPiece.h"
#include "model/table/TermText.h"

#include <QIconEngine>
#include <QPixmap>

namespace fyrd {

namespace {

/// Paints when it is first shown, and at the screen's own sharpness.
class SwatchEngine : public QIconEngine {
public:
    using Paint = std::function<void(QPainter &, const QRect &)>;

    explicit SwatchEngine(Paint paint)
        : m_paint(std::move(paint))
    {
    }

    QPixmap pixmap(const QSize &size, QIcon::Mode /*mode*/, QIcon::State /*state*/) override
    {
        if (m_pixmap.size() != size) {
            m_pixmap = QPixmap(size);
            m_pixmap.fill(Qt::transparent);
            QPainter painter(&m_pixmap);
            m_paint(painter, m_pixmap.rect());
        }
        return m_pixmap;
    }

    void paint(QPainter *painter, const QRect &rect, QIcon::Mode mode, QIcon::State state) override
    {
        painter->drawPixmap(rect, pixmap(rect.size() * painter->device()->devicePixelRatio(), mode, state));
    }

    QIconEngine *clone() const override { return new SwatchEngine(m_paint); }

private:
    Paint m_paint;
    QPixmap m_pixmap;
};

/// The icon's lines are as fine as they would be at \a size.
template<typename... Subject>
QIcon swatchIcon(QSize size, const Subject &...subject)
{
    return QIcon(new SwatchEngine([=](QPainter &painter, const QRect &box) {
        paintSwatch(painter, box, 0.8 * box.height() / size.height(), Ink::Screen, subject...);
    }));
}

QList<ItemId> addPiece(Scenario &scenario, Terrain piece)
{
    piece.id = scenario.unusedId("t");
    scenario.terrain << piece;
    return {piece.id};
}

/// Returns a course from edge to edge through \a spot, parallel to the forces' own edges.
QPolygonF meanderThrough(const Scenario &scenario, QPointF spot)
{
    const Board &board = scenario.board;
    const bool eastWest = scenario.forces.isEmpty() || runsEastWest(scenario.forces.first().edge);
    const double swing = std::min(board.width, board.depth) / 24;
    QPolygonF nodes;
    for (int i = 0; i <= 4; ++i) {
        const double bend = i % 2 == 0 ? 0 : (i - 2) * swing;
        nodes << (eastWest ? QPointF(board.width * i / 4, spot.y() + bend)
                           : QPointF(spot.x() + bend, board.depth * i / 4));
    }
    return nodes;
}

Stamp terrainStamp(const TerrainKind &kind)
{
    return [kind](Scenario &scenario, QPointF spot) {
        if (kind.shape == Shape::Course && kind.going == Going::Defensible)
            return addPiece(scenario, newCourse(kind, QPolygonF({{-7, 1.5}, {0, -1.5}, {7, 1.5}}).translated(spot)));
        if (kind.shape == Shape::Course)
            return addPiece(scenario, newCourse(kind, meanderThrough(scenario, spot)));
        Roller dice(quint32(scenario.terrain.size())); // no two woods alike, yet steady while one is dragged
        Terrain piece = newArea(kind, kind.size, dice);
        piece.centre = spot;
        return addPiece(scenario, piece);
    };
}

Stamp markerStamp(const MarkerKind &kind, TokenLook look = TokenLook::Plain)
{
    const QPolygonF line = kind.look == MarkerLook::Arrow ? QPolygonF({{-6, 0}, {0, 0}, {6, 0}}) : QPolygonF();
    // Beasts and wagons slow whoever has them.
    const double pace = look == TokenLook::Cattle || look == TokenLook::Cart ? 4 : 0;
    return [id = kind.id, line, look, pace](Scenario &scenario, QPointF spot) {
        scenario.markers << Marker{
            .id = scenario.unusedId("m"), .kind = id, .position = spot, .line = line, .look = look, .pace = pace};
        return QList{scenario.markers.last().id};
    };
}

/// Faces the enemy: away from the force's own edge, or from the far edge if the unit stands there.
double facingAt(const Scenario &scenario, const Force &force, QPointF spot)
{
    const Board &board = scenario.board;
    const double across = runsEastWest(force.edge) ? board.depth : board.width;
    return facingFrom(board.strip(opposite(force.edge), across / 4).contains(spot) ? opposite(force.edge) : force.edge);
}

QString describe(const Troop &troop)
{

    return QStringList{troop.name, troop.tier.name + " · " + troop.statLine(), troop.talentNames().join(", ")}
        .join(u'\n')
        .trimmed();
}

QList<PaletteEntry> sidePalette(const GameSystem &game, const Scenario &scenario, const Force &force)
{
    constexpr QSize iconSize(24, 20);
    QList<PaletteEntry> entries;
    const auto add = [&](const Troop &troop, const QString &title, const QString &detail, const Stamp &stamp) {
        entries << PaletteEntry{
            title, detail, describe(troop), troop.article, swatchIcon(iconSize, troop, force.role), stamp, force.role};
    };

    for (const Unit &unit : force.units) {
        if (unit.isDeployed())
            continue;
        if (entries.isEmpty())
            entries << PaletteEntry{Tr::tr("%1: not yet deployed").arg(nameOf(force.role))};
        const Troop troop = troopOf(game, scenario, unit);
        add(troop, unit.nameOr(troop.name),
            unit.arrives ? describeBriefly({.turn = unit.arrives->turn, .after = unit.arrives->after})
                         : QStringLiteral("×%1").arg(unit.models),
            [id = unit.id](Scenario &target, QPointF spot) {
                Unit *waiting = target.unit(id);
                if (!waiting)
                    return QList<ItemId>();
                waiting->position = spot;
                waiting->arrives.reset();
                waiting->facing = facingAt(target, *target.forceOf(id), spot);
                return QList{id};
            });
    }

    entries << PaletteEntry{nameOf(force.role) + ": " + findById(game.catalogue().factions, force.faction)->name};
    for (const Troop &troop : troopsFor(game, scenario, force)) {
        const Unit recruit{.troop = troop.id, .models = game.troopRules()->unitSizes(troop).first()};
        add(troop, troop.name, troop.price > 0 ? QString::number(troop.price) : QString(),
            [recruit, role = force.role, faction = force.faction](Scenario &target, QPointF spot) {
                Unit unit = recruit;
                unit.position = spot;
                unit.facing = facingAt(target, ensureForce(target, role, faction), spot);
                return QList{addUnit(target, role, unit)};
            });
    }
    return entries;
}

constexpr QSize swatchSize(46, 32);

QString withSummary(const QString &heading, const GameSystem &game, const QString &article)
{
    return (heading + u'\n' + game.summary(article)).trimmed();
}

} // namespace

QList<PaletteEntry> terrainPalette(const GameSystem &game, const QList<ClubPiece> &clubPieces)
{

    const Catalogue &catalogue = game.catalogue();
    QList<PaletteEntry> entries;
    for (const TerrainKind &kind : catalogue.terrain) {
        const QString heading = (kind.blocksSight ? Tr::tr("%1: %2, blocks sight.") : Tr::tr("%1: %2."))
                                    .arg(kind.name, nameOf(kind.going));
        entries << PaletteEntry{
            kind.name,         {}, withSummary(heading, game, kind.article), kind.article, swatchIcon(swatchSize, kind),
            terrainStamp(kind)};
    }
    for (qsizetype i = 0; i < clubPieces.size(); ++i) {
        const Terrain &piece = clubPieces[i].piece;
        const std::optional<TerrainKind> &kind = clubPieces[i].kind;
        if (!kind)
            continue;
        const QSizeF size = localBounds(piece).size();
        const QString title
            = piece.label.isEmpty() ? formatSize(size.width(), size.height(), catalogue.unit, 0) : piece.label;
        entries << PaletteEntry{
            title,
            {},
            Tr::tr("%1: the club's own piece, %2.").arg(title, formatSize(size.width(), size.height(), catalogue.unit)),
            kind->article,
            swatchIcon(swatchSize, *kind, std::optional(piece)),
            [&game, piece, kind](Scenario &scenario, QPointF spot) {
                if (!idsOf(terrainKinds(game, scenario)).contains(kind->id))
                    scenario.customTerrain << *kind;
                Terrain copy = piece;
                copy.centre = spot;
                return addPiece(scenario, copy);
            },
            std::nullopt,
            i};
    }
    return entries;
}

QList<PaletteEntry> markerPalette(const GameSystem &game)
{
    QList<PaletteEntry> entries;
    const Stamp zoneStamp = [](Scenario &scenario, QPointF spot) {
        const QRectF room = centredRect({16, 10}, spot);
        return QList{
            addZone(scenario, cornersOf(scenario.board.rect().contains(spot) ? room & scenario.board.rect() : room))};
    };
    entries << PaletteEntry{Tr::tr("Zone"),
                            {},
                            Tr::tr("A named part of the board: to deploy in, arrive in or hold."),
                            {},
                            swatchIcon(swatchSize, Zone()),
                            zoneStamp};
    QList<MarkerKind> markers = game.catalogue().markers;
    overlay(markers, {kindOf(game, Marker{.kind = Marker::blindKind})});
    for (const MarkerKind &kind : std::as_const(markers))
        entries << PaletteEntry{kind.name,
                                {},
                                withSummary(kind.name, game, kind.article),
                                kind.article,
                                swatchIcon(swatchSize, kind),
                                markerStamp(kind)};
    for (const TokenLook look : {TokenLook::Cattle, TokenLook::Cart, TokenLook::Captive, TokenLook::Treasure}) {
        const MarkerKind kind = tokenKindOf(look);
        entries << PaletteEntry{kind.name,
                                {},
                                Tr::tr("%1: a token that a unit can carry, drive or escort.").arg(kind.name),
                                game.article(kind.article) ? kind.article : QString(),
                                swatchIcon(swatchSize, kind),
                                markerStamp(kind, look)};
    }
    return entries;
}

QList<PaletteEntry> troopPalette(const GameSystem &game, const Scenario &scenario)
{
    QList<PaletteEntry> entries;
    for (const Role role : {Role::Defender, Role::Attacker}) {
        const Force *force = scenario.force(role);
        entries += sidePalette(game, scenario,
                               force ? *force : Force{.role = role, .faction = game.catalogue().factions.first().id});
    }
    return entries;
}

void PaletteModel::setEntries(const QList<PaletteEntry> &entries)
{
    beginResetModel();
    m_entries = entries;
    endResetModel();
}

int PaletteModel::rowCount(const QModelIndex &parent) const
{
    return parent.isValid() ? 0 : int(m_entries.size());
}

QVariant PaletteModel::data(const QModelIndex &index, int role) const
{
    if (!index.isValid())
        return {};
    const PaletteEntry &shown = entry(index);
    switch (role) {
    case Qt::DisplayRole: return shown.title;
    case Qt::DecorationRole: return shown.stamp ? QVariant(shown.icon) : QVariant();
    case Qt::ToolTipRole: return plainToolTip(shown.toolTip);
    case DetailRole: return shown.detail;
    case ArticleRole: return shown.article;
    default: return {};
    }
}

Qt::ItemFlags PaletteModel::flags(const QModelIndex &index) const
{
    return index.isValid() && entry(index).stamp ? Qt::ItemIsEnabled | Qt::ItemIsSelectable | Qt::ItemIsDragEnabled
                                                 : Qt::NoItemFlags;
}

QMimeData *PaletteModel::mimeData(const QModelIndexList &indexes) const
{
    return indexes.isEmpty() || !entry(indexes.first()).stamp ? nullptr
                                                              : new StampMimeData(entry(indexes.first()).stamp);
}

} // namespace fyrd
