#include "Generator.h"
#include "Layout.h"
#include "model/base/Numbers.h"
#include "model/table/NewPiece.h"

namespace fyrd::brytenwalda {

namespace {

class Landscaper {
public:
    Landscaper(const GameSystem &game, Scenario &scenario, Roller &dice)
        : m_game(game)
        , m_scenario(scenario)
        , m_board(scenario.board)
        , m_dice(dice)
    {
    }

    void lay()
    {
        const Layout layout(m_game, m_scenario);
        QList<Quadrant> quadrants = m_dice.shuffled(Quadrant::all());
        if (layout.hasCentralBuilding())
            addObjective(kind("building"), m_board.rect().center());
        if (layout.setup() == SetupKind::Bridgehead)
            addBridgehead(quadrants.last());

        int features = maxFeatures;
        // A mission is timed for the ground that it has, which a river would cut in two.
        if (layout.setup() != SetupKind::Ambush && m_scenario.goals.isEmpty() && m_dice.chance(0.45) && isOwned("river")
            && addRiver())
            --features;
        // Hills and woods make a landscape; the rest is seasoning.
        QStringList kinds = QStringList{"hill", "forest"}
                            + m_dice.shuffled(QStringList{"hill", "forest", "marsh", "crops", "rocky-hill", "wall",
                                                          "building", "lake", "cliff"});
        QStringList chosen;
        for (const QString &id : std::as_const(kinds)) {
            if (chosen.size() < features && isOwned(id, 1 + chosen.count(id)))
                chosen << id;
        }
        kinds = m_dice.shuffled(chosen);
        for (int i = 0; i < kinds.size(); ++i)
            addFeature(kind(kinds[i]), quadrants[i]);

        if (layout.setup() == SetupKind::RelicRaiders)
            addRelics();
        if (layout.setup() == SetupKind::Kidnapping)
            m_scenario.markers << Marker{
                .id = m_scenario.unusedId("m"), .kind = "victim", .position = m_board.rect().center()};
    }

private:
    const TerrainKind &kind(const QString &id) const { return *findById(m_game.catalogue().terrain, id); }

    /// Whether the club has so many \a more pieces of a kind than the table does.
    bool isOwned(const QString &id, qsizetype more = 1) const
    {
        return std::ranges::count(m_scenario.terrain, id, &Terrain::kind) + more
               <= m_game.cupboard().terrain.value(id, Cupboard::most);
    }

    QPointF spotIn(const QRectF &area)
    {
        const double x = roundedTo(m_dice.between(area.left(), area.right()), 0);
        return {x, roundedTo(m_dice.between(area.top(), area.bottom()), 0)};
    }

    void add(Terrain piece)
    {
        piece.id = m_scenario.unusedId("t");
        m_scenario.terrain << piece;
    }

    void addObjective(const TerrainKind &type, QPointF centre, double rotation = 0)
    {
        Terrain piece = newArea(type, type.size, m_dice);
        piece.centre = centre;
        piece.rotation = rotation;
        piece.objective = true;
        add(piece);
    }

    void addBridgehead(Quadrant quadrant)
    {
        const QRectF area = quadrant.rect(m_board);
        const QPointF centre = spotIn(centredRect(area.size() / 6, area.center()));
        addObjective(kind((m_dice.chance(0.7) && isOwned("hill")) || !isOwned("wall") ? "hill" : "wall"), centre,
                     5 * std::round(bearing(centre, m_board.rect().center()) / 5));
    }

    /// From one flank to the other, on one side of the middle line.
    bool addRiver()
    {
        constexpr int bends = 4;
        const double side = m_dice.chance(0.5) ? 1 : -1;
        const double leeway = m_board.depth / 2 - zoneDepth - 5;
        const double swing = m_board.depth / 16;
        const double line = m_dice.between(swing + 1, leeway - swing);
        QPolygonF nodes;
        for (int i = 0; i <= bends; ++i) {
            const double offset = line + (i % 2 == 0 ? 1 : -1) * m_dice.between(0.2, 1) * swing;
            const double drift = i % bends == 0 ? 0 : m_dice.between(-0.2, 0.2);
            nodes << tidied({m_board.width * (i + drift) / bends, m_board.depth / 2 + side * offset});
        }
        Terrain river = newCourse(kind("river"), nodes);
        river.crossings = {{CrossingKind::Ford, roundedTo(m_dice.between(0.18, 0.42), 2), 6},
                           {CrossingKind::Bridge, roundedTo(m_dice.between(0.58, 0.82), 2), 4}};
        if (m_dice.chance(0.5))
            std::swap(river.crossings[0].at, river.crossings[1].at);
        const bool fits = isClearFor(m_scenario, footprint(river));
        if (fits)
            add(river);
        return fits;
    }

    void addFeature(const TerrainKind &type, Quadrant quadrant)
    {
        const double roominess = std::min(1.3, m_board.width / 62);
        const bool natural = type.shape != Shape::Rectangle;
        const QRectF open = m_board.rect().adjusted(1, zoneDepth / 2, -1, -zoneDepth / 2);
        for (int attempt = 0; attempt < 60; ++attempt) {
            const double scale = natural ? roominess * m_dice.between(0.9, 1.15) * (1 - attempt / 150.0) : 1;
            const QSizeF size(std::min(24.0, roundedTo(type.size.width() * scale, 0)),
                              std::min(14.0, natural ? roundedTo(type.size.height() * scale, 0) : type.size.height()));
            Terrain piece = newArea(type, size, m_dice);
            piece.centre = spotIn(quadrant.rect(m_board).adjusted(3, 3, -3, -3));
            piece.rotation = normalisedDegrees(5 * (m_dice.roll(15) - 8));
            if (const Footprint ground = footprint(piece);
                overhang(ground.bounds(), open) <= 0 && isClearFor(m_scenario, ground)) {
                add(piece);
                return;
            }
        }
    }

    void addRelics()
    {
        const Table table(m_game, m_scenario);
        for (int i = 0; i < relicCount; ++i) {
            const QRectF area = centredRect({m_board.width / 15, 2 * zoneDepth - 4},
                                            {m_board.width * (2 * i + 1) / (2 * relicCount), m_board.depth / 2});
            const auto outOfReach = [&](QPointF spot) {
                return std::ranges::any_of(table.pieces, [&](const Table::Piece &piece) {
                    return forbiddenGround(piece, false).distanceTo(spot) < 2;
                });
            };
            QPointF spot = spotIn(area);
            for (int attempt = 0; attempt < 50 && outOfReach(spot); ++attempt)
                spot = spotIn(area);
            m_scenario.markers << Marker{.id = m_scenario.unusedId("m"), .kind = "relic", .position = spot};
        }
    }

    const GameSystem &m_game;
    Scenario &m_scenario;
    const Board &m_board;
    Roller &m_dice;
};

} // namespace

void layLandscape(const GameSystem &game, Scenario &scenario, Roller &dice)
{
    Landscaper(game, scenario, dice).lay();
}

} // namespace fyrd::brytenwalda
