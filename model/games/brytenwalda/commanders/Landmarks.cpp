#include "model/games/brytenwalda/commanders/Landmarks.h"

#include "Context.h"

#include <algorithm>

namespace fyrd::brytenwalda {

namespace {

/// A table with more has only those of its first goals.
constexpr qsizetype mostLandmarks = 16;

QRectF boundsOf(const QRectF &board, Edge edge)
{
    switch (edge) {
    case Edge::North: return {board.topLeft(), board.topRight()};
    case Edge::East: return {board.topRight(), board.bottomRight()};
    case Edge::South: return {board.bottomLeft(), board.bottomRight()};
    case Edge::West: break;
    }
    return {board.topLeft(), board.bottomLeft()};
}

Landmark tokenLandmark(const Context &context, int token)
{
    const Token &lying = context.state.tokens[token];
    return {.bounds = lying.status == Token::Status::Indoors ? context.field.tokens[token].building->area.bounds()
                                                             : QRectF(context.state.placeOf(lying), QSizeF(0, 0)),
            .token = token};
}

/// The goal's zone, piece, marker or edge.
Landmark placeLandmark(const Context &context, const BattleGoal &goal)
{
    if (goal.site)
        return {.bounds = goal.site->area.bounds(),
                .isZone = !goal.site->isPiece || goal.contest == BattleGoal::Contest::AnyNearerItsCentre};
    return goal.targetToken != nobody ? tokenLandmark(context, goal.targetToken)
                                      : Landmark{boundsOf(context.field.board, goal.edge)};
}

Features<OfClaim> claimOf(const Context &context, int index, OfClaim kind)
{
    using enum OfClaim;
    const BattleGoal &goal = context.field.goals[index];
    const int turnsLeft = context.turnsLeft() - std::max(0, context.field.horizon - goal.closes);
    Features<OfClaim> claim;
    claim.set(kind, 1);
    claim.set(Weight, context.weights[index] / 2);
    claim.set(Wins, goal.wins);
    claim.set(IsLocked, !isUnlocked(goal, context.state));
    claim.set(Labour, goal.kind == Goal::Kind::Task ? (goal.on - 1) / 3.0 : goal.turnsSettled / 2.0);
    claim.set(Opens, 1.0 / (1 + std::clamp(goal.opens - context.state.turn, 0, context.turnsLeft())));
    claim.set(Closes, 1.0 / (1 + std::max(0, turnsLeft)));
    return claim;
}

Features<OfClaim> claimOnToken(const Context &context, int index, int token)
{
    using enum OfClaim;
    constexpr double usualMarch = 10;
    const BattleGoal &goal = context.field.goals[index];
    const Token &lying = context.state.tokens[token];
    const double pace = context.field.tokens[token].pace;
    Features<OfClaim> claim = claimOf(context, index, goal.kind == Goal::Kind::Carry ? Fetches : Holds);
    claim.set(IsUnsearched, lying.status == Token::Status::Unsearched);
    claim.set(IsSlow, pace != never);
    claim.set(Carries, lying.carrier != nobody && context.state.units[lying.carrier].side == goal.role);
    if (goal.kind == Goal::Kind::Carry) {
        const QPointF place = context.state.placeOf(lying);
        const double turns = lengthOf(destinationOf(context.field, context.state, goal, place) - place)
                             / (pace == never ? usualMarch : std::clamp(pace, 1.0, usualMarch / 2));
        claim.set(Haul, 3 / (2 + turns));
        claim.set(HaulSlack, std::clamp((context.turnsLeft() - turns) / 4, -1.0, 1.0));
    }
    return claim;
}

void addClaim(Landmarks &landmarks, const Context &context, Landmark landmark, int goal, const Features<OfClaim> &claim)
{
    Landmark *same = std::ranges::find_if(landmarks, [&](const Landmark &other) {
        return other.bounds == landmark.bounds && other.token == landmark.token && other.bearer == landmark.bearer;
    });
    if (same == landmarks.end() && landmarks.size() == mostLandmarks)
        return;
    landmark.goal = goal;
    Landmark &shared = same == landmarks.end() ? landmarks.emplace_back(landmark) : *same;
    if (const Role side = context.field.goals[goal].role;
        claim[OfClaim::Weight] > shared.claims[side][OfClaim::Weight]) {
        shared.claims[side] = claim;
        shared.goals[side] = goal;
    }
}

void addClaims(Landmarks &landmarks, const Context &context, int index)
{
    using enum OfClaim;
    const BattleState &state = context.state;
    const BattleGoal &goal = context.field.goals[index];
    for (const int token : goal.countedTokens) {
        if (!state.isOnTable(state.tokens[token]))
            continue;
        Features<OfClaim> claim = claimOnToken(context, index, token);
        addClaim(landmarks, context, tokenLandmark(context, token), index, claim);
        if (claim[Carries] > 0 && claim[Fetches] > 0) {
            Landmark home = placeLandmark(context, goal);
            home.bearer = state.tokens[token].carrier;
            claim.set(Fetches, 0);
            claim.set(Delivers, 1);
            addClaim(landmarks, context, home, index, claim);
        }
    }
    const bool isPlaced = goal.site || (goal.targetToken != nobody && state.isOnTable(state.tokens[goal.targetToken]));
    if (goal.countedTokens.empty() && (goal.kind == Goal::Kind::Exit || (isPlaced && goal.kind != Goal::Kind::Carry)))
        addClaim(landmarks, context, placeLandmark(context, goal), index,
                 claimOf(context, index,
                         goal.kind == Goal::Kind::Exit ? Leaves
                         : isWork(goal)                ? Works
                                                       : Holds));
}

void notePresence(Landmark &landmark, const Context &context)
{
    using enum OfClaim;
    for (int index = 0; index < context.state.count(); ++index) {
        const Formation &unit = context.state.units[index];
        if (!context.armies[index].isSteady())
            continue;
        const double marches = landmark.distanceFrom(unit.centre(), unit) / std::max(1.0, unit.profile.doubleMove());
        const double worth = worthOf(unit) / worthUnit;
        Features<OfClaim> &claim = landmark.claims[unit.side];
        claim.set(Strength, std::min(2.0, claim[Strength] + worth / (2 + marches * marches)));
        claim.raise(OnIt, marches == 0 && isAt(context, landmark, index, unit.box) ? std::min(2.0, worth) : 0);
        claim.raise(Soonest, 2 / (2 + marches + (unit.engaged ? 1.5 : 0) + (context.state.isWaiting(index) ? 0 : 0.7)));
    }
}

} // namespace

QPointF Landmark::nearestTo(QPointF point) const
{
    return {std::clamp(point.x(), bounds.left(), bounds.right()), std::clamp(point.y(), bounds.top(), bounds.bottom())};
}

double Landmark::distanceFrom(QPointF point, const Formation &unit) const
{
    return std::max(0.0, lengthOf(nearestTo(point) - point) - (isZone ? 0 : unit.box.radius() + touchingGap));
}

Landmarks landmarksOf(const Context &context)
{
    Landmarks landmarks;
    for (int goal = 0; goal < context.weights.size(); ++goal) {
        if (context.weights[goal] > 0)
            addClaims(landmarks, context, goal);
    }
    for (Landmark &landmark : landmarks)
        notePresence(landmark, context);
    return landmarks;
}

bool isAt(const Context &context, const Landmark &landmark, int unit, const Box &place)
{
    const BattleGoal &goal = context.field.goals[landmark.goal];
    if (landmark.token == nobody || landmark.token == goal.targetToken)
        return isAt(context.field, context.state, goal, unit, place);
    const Token &token = context.state.tokens[landmark.token];
    return token.carrier == unit
           || context.field.tokens[landmark.token].isInReach(token, context.state.units[unit].side, place);
}

} // namespace fyrd::brytenwalda
