#include "MapLabels.h"

#include "Badges.h"
#include "Colours.h"
#include "model/base/Abridged.h"
#include "model/base/Tr.h"
#include "model/game/GameSystem.h"
#include "model/table/Kinds.h"
#include "model/table/Names.h"
#include "model/table/TermText.h"

#include <cmath>

namespace fyrd {

namespace {

constexpr qsizetype mostLabels = 400; // Beyond this they would only hide the board.
constexpr QColor secretPlate(0xe8, 0xdf, 0xf5, 220);

/// The middles of a course's stretches between its crossings, the longest stretch first; and then some others.
QList<QPointF> labelSpotsOf(const Terrain &course)
{
    QList<double> stops{0, 1};
    for (const Crossing &crossing : course.crossings)
        stops << crossing.at;
    std::ranges::sort(stops);
    qsizetype longest = 0;
    for (qsizetype i = 1; i + 1 < stops.size(); ++i)
        longest = stops[i + 1] - stops[i] > stops[longest + 1] - stops[longest] ? i : longest;
    const Polyline line(localOutline(course));
    QList<QPointF> spots;
    for (const double share : {0.5, 0.3, 0.7, 0.15, 0.85})
        spots << line.pointAt(line.length() * std::lerp(stops[longest], stops[longest + 1], share));
    return spots;
}

/// The unit's bounds, with its facing mark and its heroes' stars, which stand on its front corners.
QRectF roomOf(const Table::Body &body)
{
    const double star = body.heroes.isEmpty() ? 0 : 0.7;
    const QRectF formation = centredRect(formationSize(body, body.type.base));
    return placedAt(body.centre(), body.facing)
        .mapRect(formation.adjusted(-star, -0.8, body.heroes.size() > 1 ? star : 0, 0));
}

QRectF roomOf(const Marker &marker, MarkerLook look)
{
    const Polyline line(marker.line.isEmpty() ? QPolygonF({marker.position, marker.position}) : lineOf(marker));
    return centredRect(QSizeF(1, 1) * MarkerKind::sizeOf(look), line.pointAt(line.length() / 2));
}

QRectF roomOf(const QLineF &arrow)
{
    return withMargin(QRectF(arrow.p1(), arrow.p2()).normalized(), 1.4);
}

/// Whether a label may lie on the piece. On a small piece, or on a building, it would hide what it names.
bool isRoomy(const Table::Piece &piece, bool tagged)
{
    const QRectF bounds = localBounds(piece);
    const bool isBuilt = piece.type.look == TerrainLook::Roof || piece.type.look == TerrainLook::Church;
    return piece.isCourse() ? piece.breadth >= 3
                            : !isBuilt && std::min(bounds.width(), bounds.height()) > (tagged ? 3 : 6);
}

struct Label {
    ItemId id;
    QString text;
    Canvas::Lettering lettering;
    QPointF middle; ///< The item's middle, from which the designer's offset runs.
    QRectF item;
    QList<QPointF> spots; ///< Tried first, before the places beside the item.
    bool above = false; ///< The side of the item to try first.
    bool isUnit = false;
    QList<Badge> badges; ///< They stand before the text, so that they can't be taken for a neighbour's.
    bool isZone = false;
};

class Labeller {
public:
    Labeller(const Canvas &canvas, const Table &table, const MapOptions &options)
        : m_canvas(canvas)
        , m_table(table)
        , m_options(options)
        , m_board(table.scenario.board.rect())
        , m_tagged(options.labels == MapOptions::Labels::Tags)
        , m_tags(m_tagged || !table.entries.isEmpty() ? table.tags() : QHash<ItemId, QString>())
        , m_plate(m_tagged ? QColor(Qt::white) : QColor(0xff, 0xfd, 0xf2, 215))
    {
    }

    LabelPlaces paint()
    {
        if (m_options.shows(Layer::Units))
            noteUnits();
        if (m_options.shows(Layer::Markers))
            noteMarkers();
        if (m_options.shows(Layer::Terrain))
            notePieces();
        if (m_options.shows(Layer::Zones))
            noteZones();
        // The labels that the designer has placed come first, so that the rest make way for them.
        std::ranges::stable_partition(
            m_labels, [this](const Label &label) { return m_table.scenario.labelOffsets.contains(label.id); });
        LabelPlaces places;
        for (const Label &label : std::as_const(m_labels)) {
            if (!label.text.isEmpty() && m_options.mayShow(label.item))
                places.insert(label.id, write(label));
        }
        places.remove(ItemId());
        return places;
    }

private:
    static QString shortened(const QString &text) { return abridged(text, 60); }
    QColor inkOf(Role role, int command = 0) const { return m_canvas.pen(colourOf(role, command).darker(125)).color(); }

    void noteUnits()
    {
        const QHash<ItemId, QString> titles = m_tagged ? QHash<ItemId, QString>() : m_table.distinctTitles();
        for (const Table::Body &body : m_table.bodies.mid(0, mostLabels)) {
            m_taken << roomOf(body);
            m_labels << Label{.id = body.id,
                              .text = m_tagged ? m_tags[body.id] : shortened(titles[body.id]),
                              .lettering = {inkOf(body.role, body.commandIndex), m_plate, 10, m_tagged},
                              .middle = body.centre(),
                              .item = roomOf(body),
                              .above = std::abs(normalisedDegrees(body.facing) - 180) < 80,
                              .isUnit = true,
                              .badges = m_table.scenario.battle ? badgesOf(m_table, body) : QList<Badge>()};
            m_units << roomOf(body);
        }
        for (const Table::Entry &entry : m_table.entries.mid(0, mostLabels)) {

            QStringList names;
            for (const ItemId &id : entry.units)
                names << (m_tagged ? m_tags[id] : abridged(m_table.titleOf(id), 24));
            const bool isSecret = m_table.scenario.force(entry.role)->secretReserves;
            for (const QLineF &arrow : entry.arrows) {
                m_taken << roomOf(arrow);
                // Only the label of the first arrow can be moved.
                m_labels << Label{arrow == entry.arrows.first() ? entry.units.first() : ItemId(),
                                  (m_tagged || names.size() <= 2 ? abridged(names, 4).join(", ")
                                                                 : Tr::tr("%n unit(s)", nullptr, int(names.size())))
                                      + u'\n' + describeBriefly(entry.arrival),
                                  {inkOf(entry.role), isSecret ? secretPlate : m_plate, 10, m_tagged},
                                  arrow.center(),
                                  roomOf(arrow)};
            }
        }
    }

    void noteMarkers()
    {
        for (const Marker &marker : m_table.scenario.markers.mid(0, mostLabels)) {
            const MarkerKind kind = kindOf(*m_table.game, marker);
            if (kind.look == MarkerLook::Text) {
                const Canvas::Lettering placeName{
                    .plate = marker.secret ? secretPlate : QColor(), .size = 13, .italic = true};
                const QString text = shortened(marker.label.isEmpty() ? kind.name : marker.label);
                m_taken << centredRect(m_canvas.measure(text, placeName), marker.position);
                if (m_options.mayShow(m_taken.last()))
                    m_canvas.write(marker.position, text, placeName);
                continue;
            }
            const bool byTag = m_tagged && kind.goesOnTable();
            m_taken << roomOf(marker, kind.look);
            m_labels << Label{marker.id,
                              byTag ? m_tags[marker.id] : shortened(marker.label),
                              {.plate = marker.secret && !byTag ? secretPlate : m_plate, .size = 10, .bold = byTag},
                              marker.position,
                              roomOf(marker, kind.look)};
        }
    }

    void notePieces()
    {
        for (const Table::Piece &piece : m_table.pieces.mid(0, mostLabels)) {
            Label label{piece.id,
                        m_tagged ? m_tags[piece.id] : shortened(piece.label),
                        {.plate = m_plate, .size = 11, .bold = m_tagged, .italic = !m_tagged},
                        middleOf(piece),
                        piece.ground.bounds()};
            const QPointF third(0, label.item.height() / 3);
            label.spots = piece.isCourse()
                              ? labelSpotsOf(piece)
                              : QList{label.item.center(), label.item.center() + third, label.item.center() - third};
            if (piece.isCourse())
                label.item = centredRect({piece.breadth, piece.breadth}, label.spots.first());
            for (const Crossing &crossing : piece.crossings)
                m_taken << footprint(piece, crossing).bounds();
            if (!isRoomy(piece, m_tagged)) {
                label.spots.clear();
                m_taken << label.item;
            }
            m_labels << label;
        }
    }

    void noteZones()
    {
        for (const Table::Region &region : m_table.regions) {
            Label label{
                region.id,
                shortened(region.title),
                {region.deploys ? inkOf(*region.deploys) : m_canvas.pen(neutralZoneColour).color(), m_plate, 10},
                region.outline.boundingRect().center(),
                region.outline.boundingRect()};
            label.isZone = true;
            // Just inside a corner or a side, where units seldom stand.
            const QSizeF size = m_canvas.measure(label.text, label.lettering);
            const QRectF inner
                = withMargin(label.item, -3 * m_canvas.dot())
                      .adjusted(size.width() / 2, size.height() / 2, -size.width() / 2, -size.height() / 2);
            QPolygonF spots = cornersOf(inner);
            for (qsizetype corner = 0; corner < 4; ++corner)
                spots << (spots[corner] + spots[(corner + 1) % 4]) / 2;
            for (const QPointF &spot : spots << inner.center()) {
                if (inner.isValid() && region.ground.contains(spot))
                    label.spots << spot;
            }
            m_labels << label;
        }
    }

    QRectF write(const Label &label)
    {
        const double badge = Badge::dots * m_canvas.dot();
        const double badges = badge * double(label.badges.size());
        const QSizeF size = m_canvas.measure(label.text, label.lettering) + QSizeF(badges, 0);
        const auto chosen = m_table.scenario.labelOffsets.constFind(label.id);
        const QRectF place = chosen == m_table.scenario.labelOffsets.cend() ? clearestPlace(label, size)
                                                                            : centredRect(size, label.middle + *chosen);
        // A label that has had to stand off, or that might be a neighbour's, is tied to its item by a line.
        const bool standsOff
            = !withMargin(label.item, 0.7 * size.height()).intersects(place) && !label.spots.contains(place.center());
        if (label.isUnit && (standsOff || isAmbiguous(label, place))) {
            tie(nearestOnBorder(place, label.middle), label.middle, label.lettering.colour);
        } else if (label.isZone && !label.item.contains(place.center())) {
            const QPointF edge = nearestOnBorder(label.item, place.center());
            tie(nearestOnBorder(place, edge), edge + 0.15 * (label.middle - edge), label.lettering.colour);
        } else if (standsOff) {
            const QPointF end = nearestOnBorder(label.item, place.center());
            m_canvas.stroke({{nearestOnBorder(place, end), end}}, m_canvas.pen(label.lettering.colour, 0.7));
        }
        m_taken << place;
        m_canvas.write(place.center() + QPointF(badges / 2, 0), label.text, label.lettering);
        for (qsizetype i = 0; i < label.badges.size(); ++i)
            label.badges[i].paint(m_canvas, {place.left() + (double(i) + 0.5) * badge, place.center().y()});
        return place;
    }

    /// The line ends in a dot in the unit's middle, since in a scrum its edge is a neighbour's too.
    void tie(QPointF from, QPointF to, const QColor &colour) const
    {
        m_canvas.stroke({{from, to}}, m_canvas.pen(Qt::white, 2.6));
        m_canvas.stroke({{from, to}}, m_canvas.pen(colour, 1));
        QPainterPath dot;
        dot.addEllipse(to, 2 * m_canvas.dot(), 2 * m_canvas.dot());
        m_canvas.draw(dot, colour, m_canvas.pen(Qt::white, 1));
    }

    /// Whether a unit's label at \a place would be about as near to another unit as to its own.
    bool isAmbiguous(const Label &label, const QRectF &place) const
    {
        const QRectF near = withMargin(place, 0.4 * place.height());
        return label.isUnit && std::ranges::any_of(m_units, [&](const QRectF &unit) {
                   return unit != label.item && unit.intersects(near);
               });
    }

    QRectF clearestPlace(const Label &label, QSizeF size) const
    {
        QList<QPointF> spots = label.spots;
        const double first = label.above ? -1 : 1;
        for (const double gap : {1.5 * m_canvas.dot(), 1.2 * size.height(), 2.4 * size.height(), 3.6 * size.height()}) {
            const double down = (label.item.height() + size.height()) / 2 + gap;
            const double across = (label.item.width() + size.width()) / 2 + gap;
            for (const QPointF way : {QPointF(0, first),
                                      {0, -first},
                                      {1, 0},
                                      {-1, 0},
                                      {0.7, first},
                                      {-0.7, first},
                                      {0.7, -first},
                                      {-0.7, -first}})
                spots << label.item.center() + QPointF(way.x() * across, way.y() * down);
        }
        constexpr qsizetype ways = 8;
        QRectF best;
        double leastCovered = qInf();
        for (qsizetype i = 0; i < spots.size() && leastCovered > 0; ++i) {
            const QRectF place = keptOnBoard(centredRect(size, spots[i]), label.item);
            // A place that needs a line is a little worse than one that doesn't, and more so the further off it is.
            const double doubt = isAmbiguous(label, place) ? 0.02 * size.width() * size.height() : 0;
            const qsizetype ring = label.isUnit ? i / ways : 0;
            const double stray = 0.03 * size.width() * size.height() * double(ring);
            // A zone has room to spare, so its name would rather stand outside than hide anything.
            const double hidden = (label.isZone ? 4 : 1) * coveredBy(place);
            if (const double covered = hidden + doubt + stray + onTerrain(label, place); covered < leastCovered)
                std::tie(leastCovered, best) = std::pair(covered, place);
        }
        return best;
    }

    /// A zone's name would be read as that of the terrain under it.
    double onTerrain(const Label &label, const QRectF &place) const
    {
        if (!label.isZone)
            return 0;
        const QLineF along(place.left(), place.center().y(), place.right(), place.center().y());
        const auto isUnder = [&](const Table::Piece &piece) {
            return piece.ground.bounds().intersects(place) && piece.ground.isCrossedBy(along);
        };
        const double share = (std::ranges::any_of(m_table.pieces, isUnder) ? 0.2 : 0)
                             + (label.item.contains(place.center()) ? 0 : 0.1);
        return share * place.width() * place.height();
    }

    QRectF keptOnBoard(const QRectF &place, const QRectF &item) const
    {
        if (!m_board.contains(item.center()))
            return place;
        return place.translated(
            std::max(0.0, m_board.left() - place.left()) + std::min(0.0, m_board.right() - place.right()),
            std::max(0.0, m_board.top() - place.top()) + std::min(0.0, m_board.bottom() - place.bottom()));
    }

    double coveredBy(const QRectF &place) const
    {
        double area = 0;
        for (const QRectF &taken : m_taken) {
            const double width = std::min(taken.right(), place.right()) - std::max(taken.left(), place.left());
            const double height = std::min(taken.bottom(), place.bottom()) - std::max(taken.top(), place.top());
            area += std::max(0.0, width) * std::max(0.0, height);
        }
        return area;
    }

    const Canvas &m_canvas;
    const Table &m_table;
    const MapOptions &m_options;
    QRectF m_board;
    bool m_tagged;
    QHash<ItemId, QString> m_tags;
    QColor m_plate;
    QList<Label> m_labels;
    QList<QRectF> m_taken;
    QList<QRectF> m_units;
};

} // namespace

LabelPlaces paintLabels(const Canvas &canvas, const Table &table, const MapOptions &options)
{
    return Labeller(canvas, table, options).paint();
}

} // namespace fyrd
