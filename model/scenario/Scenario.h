#pragma once

#include "Battle.h"
#include "Length.h"
#include "Terms.h"
#include "TerrainKind.h"

#include <QJsonObject>
#include <QMap>
#include <QPolygonF>
#include <QRectF>
#include <QSet>

#include <functional>

namespace fyrd {

// A scenario is a plain value. Lengths are centimetres from the board's north-west corner, x east and y south; angles
// are degrees clockwise. Each part keeps the keys of its file that this version doesn't know, and writes them back.

enum class CrossingKind { Ford, Bridge };

inline constexpr EnumIds<Shape, 3> areaShapeIds{{"rectangle", "ellipse", "polygon"}};
inline constexpr EnumIds<CrossingKind, 2> crossingKindIds{{"ford", "bridge"}};

QString nameOf(CrossingKind kind);

struct Board {
    static constexpr double minSide = 10;
    static constexpr double maxSide = 1000;

    double width = 60;
    double depth = 60;
    LengthUnit unit = LengthUnit::Centimetre; ///< What the file's lengths are written in.
    QJsonObject unknownKeys;

    QRectF rect() const { return {0, 0, width, depth}; }
    /// The part of the board within \a reach of an edge.
    QRectF strip(Edge edge, double reach) const;
    bool operator==(const Board &) const = default;
};

struct Crossing {
    CrossingKind kind = CrossingKind::Ford;
    double at = 0.5; ///< 0 to 1 along the course.
    double width = 4; ///< Measured along the course.
    QJsonObject unknownKeys;

    bool operator==(const Crossing &) const = default;
};

struct Terrain {
    static constexpr qsizetype maxCrossings = 100;

    ItemId id;
    QString kind;
    QString label;
    Shape shape = Shape::Rectangle;
    QPointF centre; ///< The origin, for a course.
    double rotation = 0;
    QSizeF size; ///< Only a rectangle or an ellipse has a size.
    QPolygonF nodes; ///< The points of a polygon or a course, relative to the centre.
    bool curved = false; ///< The nodes are joined by a smooth curve.
    double breadth = 0; ///< Only a course has a breadth.
    QList<Crossing> crossings;
    bool deep = false; ///< A river that nobody may enter but at its crossings.
    bool objective = false;
    bool locked = false;
    QJsonObject unknownKeys;

    bool isCourse() const { return shape == Shape::Course; }
    bool hasNodes() const { return shape == Shape::Polygon || isCourse(); }
    bool operator==(const Terrain &) const = default;
};

struct Marker {
    // Every game has these two kinds.
    static constexpr QLatin1String tokenKind{"token"};
    static constexpr QLatin1String blindKind{"blind"}; ///< A blind stands for an enemy who may or may not be there.

    ItemId id;
    QString kind;
    QString label;
    QPointF position;
    bool secret = false;
    std::optional<Role> knownTo; ///< The side that shares the secret with the umpire, if any.
    QPolygonF line; ///< An arrow's points, from its tail and relative to the position.
    bool locked = false;
    ItemId carriedBy; ///< The unit that has the token.
    bool found = false; ///< In a battle, the token has been searched, or brought out of its building.
    TokenLook look = TokenLook::Plain;
    double pace = 0; ///< The farthest that the token's carrier moves in an activation; 0 for no limit.
    std::optional<Role> takenBy; ///< The only side that may pick the token up.
    QJsonObject unknownKeys;

    /// Whether units can carry the marker.
    bool isToken() const { return kind == tokenKind || kind == u"relic" || kind == u"victim"; }

    bool isKnownTo(std::optional<Role> side) const { return !secret || (side && knownTo == side); }
    void revealTo(Role side)
    {
        if (!isKnownTo(side))
            secret = !std::exchange(knownTo, knownTo ? std::nullopt : std::optional(side));
    }
    bool operator==(const Marker &) const = default;
};

struct Hero {
    QString kind;
    QString name;
    bool mounted = false;
    QStringList skills;
    QString campaignId; ///< The hero's id in the campaign that he came from.
    QJsonObject unknownKeys;

    bool operator==(const Hero &) const = default;
};

struct Unit {
    static constexpr int defaultFront = 5;
    static constexpr int maxModels = 200;
    static constexpr qsizetype maxHeroes = 100;

    ItemId id;
    QString troop;
    QString name;
    int models = 6;
    int front = defaultFront;
    QList<Hero> heroes;
    std::optional<QPointF> position; ///< Empty until the unit is deployed.
    std::optional<Arrival> arrives; ///< A unit that has yet to arrive is off the table, even if it has a position.
    double facing = 0;
    bool locked = false;
    QStringList skills;
    QString campaignId; ///< The unit's id in the campaign that it came from.
    QString command; ///< The id of one of its force's commands.
    UnitState state;
    QJsonObject unknownKeys;

    QString nameOr(const QString &troopName) const { return name.isEmpty() ? troopName : name; }
    bool isDeployed() const { return position && !arrives; }
    int modelsLeft() const { return std::max(0, models - state.lost); }
    int files() const { return std::min(models, front); }
    int ranks() const { return (models + front - 1) / front; }
    bool operator==(const Unit &) const = default;
};

struct Force {
    static constexpr int maxBudget = 1'000'000;

    Role role = Role::Attacker;
    QString faction;
    QString name;
    QString briefing;
    int budget = 0;
    Edge edge = Edge::South;
    QList<Unit> units;
    bool secretReserves = false; ///< The other side is not told of the units that arrive later.
    QStringList skills;
    QStringList spentSkills; ///< The skills used up in a battle.
    QString campaignId; ///< The warband's id in the campaign that it came from.
    int arrivalsPerTurn = 0; ///< The most reserves that come in one turn; 0 for no limit.
    QList<Command> commands; ///< Empty if one player has the whole force.
    QJsonObject unknownKeys;

    /// A unit that names none of the commands is in the first.
    int commandOf(const Unit &unit) const;
    /// The units of one command; or of the whole force, if it has no commands.
    QList<Unit> unitsOf(int command) const;
    bool operator==(const Force &) const = default;
};

/// What a troop is made of. The game works out its profile and price.
struct TroopDesign {
    QString id;
    QString name;
    QString tier;
    QStringList talents;
    QJsonObject unknownKeys;

    /// Whether the two are the same but for their ids.
    bool isLike(const TroopDesign &other) const
    {
        return name == other.name && tier == other.tier && talents == other.talents;
    }
    bool operator==(const TroopDesign &) const = default;
};

/// What the attacker does to the defender's terrain. A file may hold both, for the check to object to.
struct AttackerAction {
    std::optional<ItemId> remove;
    std::optional<std::pair<ItemId, ItemId>> swap;
    QJsonObject unknownKeys;

    QList<ItemId> items() const;
    bool operator==(const AttackerAction &) const = default;
};

/// The chosen reading of each switchable ruling, by its id. One that is absent is at its default.
using Rulings = QMap<QString, QString>;

/// What one model of each troop, and each kind of hero, costs; by id.
struct Prices {
    QMap<QString, int> troops;
    QMap<QString, int> heroes;

    bool operator==(const Prices &) const = default;
};

struct Scenario {
    static constexpr qsizetype maxItems = 5'000;
    static constexpr int maxTurns = 1'000;
    static constexpr qsizetype maxCustomKinds = 500; ///< Applies to troops and to terrain separately.
    static constexpr qsizetype maxTerms = 100; ///< Applies to zones, goals and effects separately.

    QString system;
    QString setup;
    QString title;
    QString author;
    QString briefing;
    QString specialRules;
    QString victory;
    int turns = 0; ///< 0 for no limit.
    Board board;
    QList<Terrain> terrain; ///< As the defender placed it, lowest first.
    AttackerAction attackerAction;
    QList<Marker> markers;
    QList<Force> forces;
    QList<Zone> zones;
    QList<Goal> goals; ///< If there are any, they decide the battle in place of the set-up's objective.
    EndingRules ending;
    QList<Effect> effects;
    QList<QList<ItemId>> groups; ///< Items that are selected together. None is in two.
    QMap<ItemId, QPointF> labelOffsets; ///< The offset from its item's middle of each label that the designer placed.
    QList<TroopDesign> customTroops;
    QList<TerrainKind> customTerrain;
    QMap<QString, QByteArray> carriedGame; ///< The files of a game that is only data, by their paths in its folder.
    QStringList waived;
    Rulings rulings;
    std::optional<Battle> battle; ///< Only in the copy that a battle is played on.
    Prices pricesWhenSaved; ///< Only on the way to or from a file.
    QJsonObject unknownKeys;

    const Force *force(Role role) const;
    Force *force(Role role);
    const Force *forceOf(const ItemId &unit) const;
    const Unit *unit(const ItemId &id) const;
    Unit *unit(const ItemId &id);
    bool hasOwnZones(Role role) const;
    /// Terrain, then zones, markers and units.
    QList<ItemId> itemIds() const;
    /// The ids that the terms and the attacker's action name, whether or not the items exist.
    QSet<ItemId> referredIds() const;
    /// Calls \a visit with each of those ids, which it may change.
    void forEachReference(const std::function<void(ItemId &)> &visit);
    /// The items' ids and referredIds(): a new item must not inherit the references to one that was deleted.
    QSet<ItemId> takenIds() const;
    /// The first of prefix1, prefix2... that is not taken.
    ItemId unusedId(const QString &prefix) const;

    bool operator==(const Scenario &) const = default;
};

/// Whether the two are of one game, and list the same units in the same order.
bool hasSameUnits(const Scenario &one, const Scenario &other);
/// Like hasSameUnits(), but each force of \a later may also have gained units, after its others.
bool keepsUnitsOf(const Scenario &earlier, const Scenario &later);
/// Whether two tables of one battle would look the same to the players: the same turn, losses, places and tokens.
bool looksTheSame(const Scenario &one, const Scenario &other);

} // namespace fyrd
