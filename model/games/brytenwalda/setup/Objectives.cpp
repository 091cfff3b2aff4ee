#include "model/games/brytenwalda/setup/Objectives.h"

#include "model/base/Tr.h"

#include <algorithm>

namespace fyrd::brytenwalda {

namespace {

constexpr int plunderingParty = 6;
constexpr int turnsToPlunder = 2;

QString quotedTitleOf(const Table::Piece &piece)
{
    return Tr::tr("“%1”").arg(piece.title().simplified());
}

/// A goal that wins, for any unit of \a side. If it is to hold something, that is at the end of the last turn.
BattleGoal winningGoal(const Battlefield &field, Role side, Goal::Kind kind, const QString &way, const QString &story)
{
    BattleGoal goal{
        {.id = QStringLiteral("objective %1").arg(field.goals.size() + 1), .role = side, .kind = kind, .wins = true}};
    for (const RosterUnit &unit : field.roster)
        goal.countsUnit.push_back(unit.side == side);
    goal.isForLastTurn = kind == Goal::Kind::Hold;
    goal.opens = goal.isForLastTurn ? field.lastTurn : 1;
    goal.closes = field.lastTurn;
    goal.way = way;
    goal.story = story;
    return goal;
}

BattleGoal &addHolding(Battlefield &field, const Table &table, const Table::Piece &piece, const QString &way,
                       const QString &story)
{
    BattleGoal goal = winningGoal(field, Role::Attacker, Goal::Kind::Hold, way.arg(quotedTitleOf(piece)), story);
    goal.site = Site::of(table, piece.id);
    goal.site->area.chart();
    goal.targetName = piece.title().simplified();
    goal.contest = BattleGoal::Contest::None;
    return field.goals.emplace_back(goal);
}

void addPlunder(Battlefield &field, const Table &table, const Table::Piece &building)
{
    const QString unfinished = Tr::tr("time ran out before the plundering was done");

    BattleGoal &plunder
        = addHolding(field, table, building, Tr::tr("by plundering %1"), Tr::tr("the building was plundered"));
    plunder.isForLastTurn = false;
    plunder.opens = 1;
    plunder.leastModels = plunderingParty;
    plunder.turnsSettled = turnsToPlunder;

    BattleGoal &contested = addHolding(field, table, building, "%1", unfinished);
    contested.wins = false;
    contested.points = 0;
    contested.draws = contested.needsMelee = true;
    contested.leastModels = plunderingParty;
    contested.reason = EndReason::Time;

    field.leastToRout = plunderingParty;
    field.fallback
        = {.winner = Role::Defender, .story = unfinished, .way = Tr::tr("by keeping %1").arg(quotedTitleOf(building))};
}

void addBridgehead(Battlefield &field, const Table &table, const Table::Piece &objective)
{
    BattleGoal &goal = addHolding(field, table, objective, Tr::tr("by taking %1"), Tr::tr("the bridgehead was held"));
    if (isHill(objective.type)) {
        goal.site->isPiece = false; // A unit must stand on a hill, as in a zone.
        goal.contest = BattleGoal::Contest::AnyNearerItsCentre;
    }
    field.deploysFirst = Role::Attacker;
    field.fallback = {.winner = Role::Defender,
                      .reason = EndReason::Objective,
                      .story = Tr::tr("the bridgehead was not held"),
                      .way = Tr::tr("by keeping %1").arg(quotedTitleOf(objective))};
}

/// Either side wins by carrying the prize to its own edge, or by having it when time runs out.
void addRaceForPrize(Battlefield &field, bool isRelic)
{
    for (const Role side : {Role::Attacker, Role::Defender}) {
        BattleGoal home
            = winningGoal(field, side, Goal::Kind::Carry,
                          isRelic                  ? Tr::tr("by carrying off the relic")
                          : side == Role::Attacker ? Tr::tr("by carrying off the victim")
                                                   : Tr::tr("by rescuing the victim"),
                          isRelic ? Tr::tr("the relic was carried home") : Tr::tr("the victim was brought home"));
        home.edge = field.edges[side];
        for (int token = 0; token < std::ssize(field.tokens); ++token) {
            if (field.tokens[token].isPrize)
                home.countedTokens.push_back(token);
        }
        field.goals.push_back(home);

        BattleGoal inHand = winningGoal(field, side, Goal::Kind::Hold,
                                        isRelic ? Tr::tr("by having the relic at the end")
                                                : Tr::tr("by having the victim at the end"),
                                        isRelic ? Tr::tr("time ran out with the relic in their hands")
                                                : Tr::tr("time ran out with the victim in their hands"));
        inHand.countedTokens = home.countedTokens;
        inHand.reason = EndReason::Time;
        field.goals.push_back(inHand);
    }
}

} // namespace

const Table::Piece *objectiveOn(const Table &table)
{
    const auto piece = std::ranges::find_if(table.pieces, &Terrain::objective);
    return piece == table.pieces.end() ? nullptr : &*piece;
}

void addPrize(Battlefield &field, const Table &table, const Layout &layout)
{
    const auto add = [&](const Marker &marker, const QString &title, const Token &token) -> TokenRules & {
        field.opening.tokens << token;
        return field.tokens.emplace_back(
            TokenRules{marker.id, title, marker.pace > 0 ? marker.pace : never, {true, true}, true});
    };
    QList<Marker> markers = table.scenario.markers;
    markers.removeIf(
        [&](const Marker &marker) { return marker.kind != table.game->setupOf(table.scenario).prizeKind; });

    for (const Marker &marker : layout.setup() == SetupKind::RelicRaiders ? markers : QList<Marker>())
        add(marker, Tr::tr("the relic"),
            {.status = Token::Status::Unsearched,
             .place = marker.position,
             .hiddenFrom = {!marker.isKnownTo(Role::Attacker), !marker.isKnownTo(Role::Defender)}});
    if (const Table::Piece *building = objectiveOn(table); building && layout.setup() == SetupKind::Kidnapping)
        add(markers.value(0), Tr::tr("the victim"), {Token::Status::Indoors, middleOf(*building)}).building
            = Site::of(table, building->id);
}

bool addObjective(Battlefield &field, const Table &table, const Layout &layout)
{
    const Table::Piece *objective = objectiveOn(table);
    switch (layout.setup()) {
    case SetupKind::LootAndPlunder:
    case SetupKind::Bridgehead:
        if (objective)
            (layout.setup() == SetupKind::Bridgehead ? addBridgehead : addPlunder)(field, table, *objective);
        return objective != nullptr;
    case SetupKind::RelicRaiders:
    case SetupKind::Kidnapping:
        if (std::ranges::none_of(field.tokens, &TokenRules::isPrize))
            return false;
        addRaceForPrize(field, layout.setup() == SetupKind::RelicRaiders);
        break;
    default: break;
    }
    return true;
}

} // namespace fyrd::brytenwalda
