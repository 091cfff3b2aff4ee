#include "Forest.h"

#include "Measuring.h"
#include "model/base/Tr.h"
#include "model/counting/Counting.h"
#include "model/counting/Newcomers.h"
#include "model/scenario/Shapes.h"
#include "model/table/NewPiece.h"

#include <cmath>
#include <numeric>

namespace fyrd::solo {

namespace {

constexpr auto rests = "rest";
constexpr QLatin1String searchedKind{"searched"};
constexpr int movesOfDaylight = 40;
constexpr double withinReach = 3 * inch; ///< Also half of a stretch that one search covers.

/// The path that the party is following.
struct Path {
    static constexpr auto key = "path";

    void remember(Memory &memory)
    {
        memory.keep("piece", piece);
        memory.keep("walked", walked);
        memory.keep("heading", heading, 0, 359);
        memory.keep("hasEnded", hasEnded);
    }

    ItemId piece;
    int walked = 0; ///< In whole inches.
    int heading = 0; ///< The bearing of its last stretch.
    bool hasEnded = false;
};

QPolygonF pointsOf(const Terrain &path)
{
    return placement(path).map(path.nodes);
}

/// One move of the party's.
class ForestMove {
public:
    explicit ForestMove(Umpire &umpire)
        : m_umpire(umpire)
        , m_party(umpire.bodies(Role::Attacker))
        , m_barrow(pieceLike(umpire, TerrainLook::Hill))
        , m_path(recall<Path>(umpire.table))
    {
    }

    Result<> play(bool isResting)
    {
        if (m_party.isEmpty())
            return failure(Tr::tr("Nobody is left of the party."));
        if (isResting)
            m_umpire.tell({Tr::tr("The party rests."), "forest"});
        else if (isAtBarrow(lead()))
            persuade();
        else if (isOnPath())
            follow();
        else
            search();
        if (m_umpire.table.battle->conclusion)
            return {};
        rollForEncounter(isResting && m_umpire.turn() > movesOfDaylight ? 4 : 0);
        if (m_umpire.turn() == movesOfDaylight)
            m_umpire.tell({Tr::tr("Night falls."), "forest"}, EventKind::Objective);
        store(m_umpire.table, m_path);
        beginNextTurn(m_umpire.table);
        return {};
    }

private:
    QPointF lead() const { return *m_umpire.table.unit(m_party.first().id)->position; }
    bool isAtBarrow(QPointF spot) const { return m_barrow && m_barrow->ground.distanceTo(spot) <= withinReach; }
    Polyline line() const { return Polyline(pointsOf(*findById(m_umpire.table.terrain, m_path.piece))); }
    int inchesLeft() const { return qRound(line().length() / inch) - m_path.walked; }
    QPointF spotOnPath(int inchesBack = 0) const
    {
        return line().pointAt(std::clamp((m_path.walked - inchesBack) * inch, 0.0, line().length()));
    }

    bool isOnPath() const
    {
        return findById(m_umpire.table.terrain, m_path.piece) && inchesLeft() > 0
               && distanceFrom(spotOnPath(), m_party) <= withinReach;
    }

    void persuade()
    {
        const int answer
            = m_umpire.choose({Tr::tr("Roll"), Tr::tr("Yes"), Tr::tr("No")},
                              {Tr::tr("Does the healer agree to come? Say so, or leave it to a 5 or 6."), "forest"});
        if (answer == 1
            || (answer == 0
                && m_umpire.rollOne({Tr::tr("Roll a die for the healer's answer."), "ad-hoc-decisions"}) >= 5))
            m_umpire.conclude(Role::Attacker, {Tr::tr("The healer agrees to come back."), "forest"});
        else
            m_umpire.tell({Tr::tr("The party pleads, and the healer refuses."), "forest"});
    }

    /// A short line into the trees, from the nearest side of a path or edge of the forest that \a searcher can reach.
    std::optional<QLineF> stretchBeside(const Body &searcher) const
    {
        const QPointF here = searcher.centre();
        const Table::Piece *forest = pieceLike(m_umpire, TerrainLook::Trees);
        if (!forest)
            return std::nullopt;
        if (!forest->ground.contains(here)) {
            const QPointF edge
                = Footprint(cornersOf(centredRect({tolerance, tolerance}, here))).gapTo(forest->ground).p2();
            return searcher.ground.distanceTo(edge) <= withinReach ? std::optional(QLineF(edge, 2 * edge - here))
                                                                   : std::nullopt;
        }
        for (const Table::Piece &piece : m_umpire.pieces()) {
            if (!piece.type.isWay() || piece.ground.distanceTo(here) > withinReach)
                continue;
            const Polyline way(placement(piece).map(localOutline(piece)));
            const QPointF side = way.pointAt(way.nearestTo(here));
            const QPointF across = stepOn(way.directionAt(way.nearestTo(here)), inch);
            // Someone who stands on the path itself looks on the barrow's side of it.
            const QPointF leaning = (distance(here, side) > inch / 2 || !m_barrow ? here : m_barrow->centre) - side;
            return QLineF(side, side + (QPointF::dotProduct(across, leaning) >= 0 ? across : -across));
        }
        // A searcher who has just stepped in among the trees is still at their edge.
        return forest->ground.grown(-withinReach).contains(here) ? std::nullopt
                                                                 : std::optional(QLineF(here, forest->centre));
    }

    void search()
    {
        bool hasSearched = false;
        for (const Body &searcher : m_party) {
            const std::optional<QLineF> stretch = stretchBeside(searcher);
            const QPointF spot
                = stretch ? stretch->p1() + stepOn(bearing(stretch->p1(), stretch->p2()), 1.6 * inch) : QPointF();
            if (!stretch || std::ranges::any_of(std::as_const(m_umpire.table.markers), [&](const Marker &marker) {
                    return marker.kind == searchedKind && distance(marker.position, spot) < withinReach;
                }))
                continue;
            hasSearched = true;
            const QString title = m_umpire.titleOf(searcher.id);
            const bool isGuide = searcher.id == m_umpire.table.force(Role::Attacker)->units.first().id;
            if (m_umpire.rollOne({Tr::tr("%1: roll a die to search.").arg(title), "finding-paths", searcher.id})
                >= (isGuide ? 5 : 6))
                return beginPath(*stretch, searcher.id);
            m_umpire.table.markers << Marker{
                .id = m_umpire.table.unusedId("m"), .kind = searchedKind, .position = tidied(spot)};
            m_umpire.tell({Tr::tr("%1: no path along these 6″.").arg(title), "finding-paths", searcher.id},
                          EventKind::Check);
        }
        if (!hasSearched)
            m_umpire.tell(
                {Tr::tr("Nobody searches. Move within 3″ of a new stretch of the forest's edge, or of a path's side."),
                 "finding-paths"});
    }

    void beginPath(const QLineF &stretch, const ItemId &finder)
    {
        m_umpire.tell({Tr::tr("%1 finds a path.").arg(m_umpire.titleOf(finder)), "finding-paths", finder},
                      EventKind::Objective);
        m_path = {m_umpire.table.unusedId("t"), 0, qRound(bearing(stretch.p1(), stretch.p2())) % 360};
        m_umpire.table.terrain << Terrain{.id = m_path.piece,
                                          .kind = "path",
                                          .shape = Shape::Course,
                                          .nodes = QPolygonF({tidied(stretch.p1())}),
                                          .breadth = 0.8 * inch,
                                          .locked = true};
        seeAhead(0);
    }

    /// Draws the next 3D6 inches of the path, along which it bends by so many \a degrees.
    void seeAhead(int degrees)
    {
        constexpr int legs = 4;
        const int inches = m_umpire.rollTotal(
            3, {Tr::tr("Roll three dice for how much of the path can be seen."), "following-paths"});
        QPolygonF &nodes = findById(m_umpire.table.terrain, m_path.piece)->nodes;
        const QRectF room = withMargin(m_umpire.table.board.rect(), -inch);
        for (int leg = 1; leg <= legs; ++leg) {
            // A path that meets the table's edge turns inwards.
            const auto next = [&] {
                return nodes.constLast() + stepOn(m_path.heading + degrees * leg / double(legs), inches * inch / legs);
            };
            if (!room.contains(next()))
                m_path.heading = qRound(normalisedDegrees(bearing(nodes.constLast(), room.center())
                                                          - degrees * leg / double(legs)))
                                 % 360;
            nodes << tidied(next());
        }
        turnBy(degrees);
        m_umpire.tell({Tr::tr("%1″ of it can be seen.").arg(inches), "following-paths"});
    }

    void turnBy(int degrees) { m_path.heading = (m_path.heading + degrees + 360) % 360; }

    void follow()
    {
        const int pace = std::min(
            inchesLeft(), 6 + m_umpire.rollOne({Tr::tr("Roll a die for the party's pace."), "following-paths"}));
        int gone = 0;
        for (; gone < pace && !isAtBarrow(spotOnPath()); ++gone)
            ++m_path.walked;
        for (const Body &body : m_party)
            m_umpire.unit(body.id).position.reset();
        for (int place = 0; place < m_party.size(); ++place) {
            m_umpire.unit(m_party[place].id).facing
                = std::round(normalisedDegrees(line().directionAt(line().nearestTo(spotOnPath(2 * place))) + 90));
            placeNear(m_umpire.game(), m_umpire.table, m_party[place].id, spotOnPath(2 * place));
        }
        m_umpire.tell({Tr::tr("The party walks %1″.").arg(gone), "following-paths", m_party.first().id},
                      EventKind::Move);
        if (isAtBarrow(spotOnPath()))
            m_umpire.tell({Tr::tr("It has found the barrow."), "forest"}, EventKind::Objective);
        else if (inchesLeft() <= 0)
            rollPathDie();
    }

    void rollPathDie()
    {
        Umpire::Reading way = m_umpire.rollOn("path");
        if (way.total == 6) {
            m_umpire.tell({way.row.text + u'.', "following-paths"});
            rollForEncounter(0);
            way = m_umpire.rollOn("path");
        }
        const bool findsGoal = way.total == 6 && m_barrow;
        m_umpire.tell({findsGoal ? Tr::tr("It turns towards the goal.") : way.row.text + u'.', "following-paths"});
        const int side = way.nextTotal <= 3 ? -1 : 1;
        m_path.hasEnded = way.total == 5;
        if (findsGoal)
            m_path.heading = qRound(bearing(spotOnPath(), m_barrow->centre)) % 360;
        if (way.total == 4)
            turnBy(90 * side);
        if (!m_path.hasEnded)
            seeAhead(way.total == 3 ? 45 * side : 0);
    }

    void rollForEncounter(int bonus)
    {
        const int die = m_umpire.draw(Distribution::die(12), {Tr::tr("Roll a D12 for an encounter."), "encounters"});
        if (die + bonus < 12) {
            m_umpire.tell({Tr::tr("No encounter: the D12 shows %1.").arg(die), "encounters"}, EventKind::Check);
            return;
        }
        const double toGo = m_barrow ? m_barrow->ground.distanceTo(lead()) : std::numeric_limits<double>::infinity();
        const QString what = m_umpire.rollOn("encounter", {},
                                             toGo <= 12 * inch   ? 2
                                             : toGo <= 24 * inch ? 1
                                                                 : 0)
                                 .row.text;
        QList<ItemId> travellers;
        for (const Body &body : m_party)
            travellers += QList<ItemId>(body.models, body.id);
        const ItemId victim = travellers[m_umpire.draw(Distribution::die(int(travellers.size())),
                                                       {Tr::tr("Roll for which traveller it falls on."), "encounters"})
                                         - 1];
        m_umpire.tell({Tr::tr("An encounter: the D12 shows %1. %2. It falls on %3; enter any loss yourself.")
                           .arg(QString::number(die), what, m_umpire.titleOf(victim)),
                       "encounters", victim},
                      EventKind::Losses);
    }

    Umpire &m_umpire;
    const QList<Body> m_party;
    const Table::Piece *m_barrow;
    Path m_path;
};

} // namespace

QList<Routine> Forest::routines(const Scenario &table) const
{
    return table.battle->conclusion ? QList<Routine>()
                                    : QList<Routine>{endOfMove("forest"), {rests, Tr::tr("Rest"), "encounters"}};
}

void Forest::describe(const Scenario &table, BattleStanding &standing) const
{
    const int moves = standing.turn - 1;
    const QString clock = Tr::tr("%1 h %2 min").arg(moves / 4).arg(moves % 4 * 15);
    standing.score << (moves < movesOfDaylight ? Tr::tr("%1 in, by daylight.") : Tr::tr("%1 in, and dark.")).arg(clock);
    if (const auto path = recall<Path>(table); path.piece.isEmpty())
        standing.score << Tr::tr("Search the forest's edge.");
    else if (path.hasEnded)
        standing.score << Tr::tr("A dead end: search the path's sides.");
}

Result<> Forest::run(const GivenOrder &routine, Umpire &umpire) const
{
    return ForestMove(umpire).play(routine.order == rests);
}

} // namespace fyrd::solo
