#include "model/games/brytenwalda/commanders/Surroundings.h"

#include <algorithm>

namespace fyrd::brytenwalda {

namespace {

float coverOf(const Formation &unit)
{
    return float(unit.profile.doubleMove() + 6);
}

} // namespace

Posture presentPostureOf(const Context &context, int unit)
{
    const Formation &self = context.state.units[unit];
    const UnitRecord &record = context.state.records[unit];
    const OrderKind order = record.last ? record.last->order : OrderKind::Halt;
    return {.place = self.box,
            .isWaiting = context.state.isWaiting(unit),
            .moved = self.movedLately,
            .marching = self.marching,
            .shieldwall = self.shieldwall,
            .halted = record.isHalted(),
            .momentum = self.fleeing                                                ? record.flight
                        : order == OrderKind::Forward                               ? record.last->heading / 2
                        : order == OrderKind::March || order == OrderKind::MoveBack ? record.last->heading
                                                                                    : QPointF(),
            .opponent = self.engaged ? context.state.opponentOf(unit) : nobody,
            .meleeBalance = context.perception.sketchOf(unit).plight[OfPlight::MeleeBalance]};
}

Surroundings::Surroundings(const Context &context, int unit, int mostFoes)
    : m_context(context)
    , m_raster(context.routes.raster())
    , m_index(unit)
    , m_self(context.state.units[unit])
    , m_leader(context.leaderOf(unit) == &m_self || m_self.bringsOrders ? nullptr : context.leaderOf(unit))
    , m_base(context.workings.weigh(context.perception.notionOfBattle(m_self.side), context.learnt.unit,
                                    context.perception.sketchOf(unit).traits.values()))
    , m_distant(context.workings.join(Notion::Blank))
    , m_notion(context.perception.notionOf(unit, Perception::Aspect::Self))
    , m_friends(context.perception.crowdOf(m_self.side).nearest(m_self.centre(), mostFriends, unit))
    , m_foes(context, unit, mostFoes, m_friends)
    , m_approaches(nearestLandmarks())
{
    m_foes.gatherDistant(m_distant);
    for (qsizetype lane = 0; lane < m_friends.size(); ++lane) {
        const Formation &other = context.state.units[m_friends[lane]];
        m_friendLanes.x[lane] = float(other.centre().x());
        m_friendLanes.y[lane] = float(other.centre().y());
        m_friendLanes.reach[lane] = other.isFree() ? coverOf(other) : 0;
        m_friendLanes.notions << context.perception.notionOf(m_friends[lane], Perception::Aspect::Friend);
    }
}

SmallList<Surroundings::Approach, 8> Surroundings::nearestLandmarks() const
{
    const BattleState &state = m_context.state;
    const Landmarks &landmarks = m_context.perception.landmarks();
    SmallList<Approach, 8> approaches;
    for (const Landmark &landmark : landmarks)
        approaches << Approach{.landmark = &landmark, .distance = landmark.distanceFrom(m_self.centre(), m_self)};
    if (approaches.size() > mostLandmarks) {
        std::ranges::sort(approaches, {}, [this](const Approach &approach) {
            return std::tuple(approach.landmark->bearer != m_index, approach.distance, approach.landmark);
        });
        approaches.resize(mostLandmarks);
    }

    const Atlas &atlas = m_context.routes.atlasFor(m_self);
    for (Approach &approach : approaches) {
        const Landmark &landmark = *approach.landmark;
        approach.notion = m_context.perception.notionOfLandmark(int(&landmark - landmarks.data()), m_self.side);
        if (const int own = landmark.goals[m_self.side]; own != nobody) {
            const BattleGoal &goal = m_context.field.goals[own];
            approach.counts = goal.countsUnit[m_index] && m_self.models >= goal.leastModels
                              && (landmark.bearer == nobody || landmark.bearer == m_index);
        }
        // The way to a token that is being carried would have to be found again after every move.
        if (approach.distance == 0 || (landmark.token != nobody && !state.tokens[landmark.token].isOnGround()))
            continue;
        const Way way
            = landmark.token == nobody ? atlas.toGoal(state, landmark.goal) : atlas.toToken(state, landmark.token);
        constexpr double mostDetour = 40;
        approach.detour = std::clamp(way.lengthFrom(m_self.centre())
                                         - lengthOf(landmark.nearestTo(m_self.centre()) - m_self.centre()) - standOff,
                                     0.0, mostDetour);
    }
    return approaches;
}

std::optional<QPointF> Surroundings::landmarkInReach() const
{
    std::optional<QPointF> point;
    double least = reachOf(m_self, Gait::March);
    for (const Approach &approach : m_approaches) {
        const Landmark &landmark = *approach.landmark;
        const bool isCarried = landmark.token != nobody && !m_context.state.tokens[landmark.token].isOnGround();
        if (approach.distance + approach.detour >= least || isCarried || isAt(m_context, landmark, m_index, m_self.box))
            continue;
        least = approach.distance + approach.detour;
        point = landmark.aimFrom(m_self.centre());
    }
    return point;
}

double Surroundings::guessLength(const Ray &path, Gait gait) const
{
    double length = m_raster.freeLength(path, m_self, gait);
    const Box turned = gait == Gait::March ? m_self.box.placed(path.from, path.direction) : m_self.box;
    const QRectF &board = m_context.field.board;
    const auto keepWithin = [&](double from, double pace, double extent, double side) {
        if (const double room = pace > 0 ? side - extent - from : from - extent;
            std::abs(pace) * length > room && pace != 0)
            length = std::max(0.0, room) / std::abs(pace);
    };
    keepWithin(path.from.x(), path.direction.x(), turned.extent({1, 0}), board.width());
    keepWithin(path.from.y(), path.direction.y(), turned.extent({0, 1}), board.height());

    return m_foes.freeLength({path.from, path.direction, length}, turned);
}

Features<OfPosture> Surroundings::featuresOf(const Posture &posture) const
{
    using enum OfPosture;
    const Battlefield &field = m_context.field;
    const QPointF centre = posture.place.centre();
    Features<OfPosture> features;
    features.set(IsWaiting, posture.isWaiting);
    features.set(IsEngaged, posture.opponent != nobody);
    features.set(IsMarching, posture.marching);
    features.set(IsInShieldwall, posture.shieldwall);
    features.set(IsHalted, posture.halted);
    features.set(Momentum, dot(posture.momentum, posture.momentum));
    features.set(MeleeBalance, posture.meleeBalance / 2);
    if (m_leader) {
        features.set(FromLeader, std::min(2.0, lengthOf(m_leader->centre() - centre) / commandBetweenCentres(m_self)));
        features.set(IsOutOfCommand, features[FromLeader] > 1);
    }
    features.set(IsOnHill, m_raster.isOnHill(centre));
    features.set(BehindWall, m_raster.isByWall(centre) ? (posture.moved ? 0.4 : 1) : 0);
    features.set(InRoughGround, m_raster.isRough(centre));
    const double toEdge
        = std::min({centre.x(), centre.y(), field.board.width() - centre.x(), field.board.height() - centre.y()});
    features.set(NearEdge, std::max(0.0, 1 - toEdge / 12));
    if (!field.effects.isEmpty()) {
        const ActiveEffects effects = field.effectsOn(m_context.state, m_index, posture.place);
        features.set(Boons,
                     std::clamp(effects.combat + effects.defence + effects.quality + effects.morale, -3, 3) / 2.0);
    }
    return features;
}

void Surroundings::gatherFriends(const Posture &posture, Notion pool) const
{
    using enum OfFriend;
    const auto x = float(posture.place.centre().x());
    const auto y = float(posture.place.centre().y());
    const float ownReach = posture.opponent == nobody ? coverOf(m_self) : 0;
    const FriendLanes &friends = m_friendLanes;
    FeatureLanes<OfFriend> features;
#pragma GCC unroll 1
    for (int lane = 0; lane <= mostFriends; ++lane) {
        const float distance
            = std::sqrt((friends.x[lane] - x) * (friends.x[lane] - x) + (friends.y[lane] - y) * (friends.y[lane] - y));
        features[Nearness][lane] = 1.5F - lesser(2, distance * 0.05F);
        features[Closeness][lane] = greater(0, 1.5F - distance * 0.1F);
        features[IsCovered][lane] = ramp((friends.reach[lane] - distance) / 4);
        features[Covers][lane] = ramp((ownReach - distance) / 4);
    }
    m_context.workings.gather(pool, m_notion, friends.notions, m_context.learnt.towardsAlly, features.values());
}

void Surroundings::gatherLandmarks(const Posture &posture, Notion pool) const
{
    using enum OfApproach;
    const QPointF centre = posture.place.centre();
    const double stride = std::max(1.0, reachOf(m_self, m_self.effects.isBurdened() ? Gait::Forward : Gait::March));
    const auto turnsLeft = float(m_context.turnsLeft() + int(posture.isWaiting));
    const UnitRecord &record = m_context.state.records[m_index];
    const float settling
        = posture.opponent != nobody
              ? 0
              : (posture.halted ? 1 : 0.5F) * (isUndisturbed(record) ? float(1 + record.turnsSettled) : 0.5F);
    FeatureLanes<OfApproach> features;
    SmallList<Notion, laneCount> notions;
    for (const Approach &approach : m_approaches) {
        const qsizetype lane = notions.size();
        const Landmark &landmark = *approach.landmark;
        const double distance = landmark.distanceFrom(centre, m_self);
        const bool isThere = distance == 0 && !m_self.fleeing && isAt(m_context, landmark, m_index, posture.place);
        const float marches = isThere ? 0 : float((1 + distance + approach.detour) / stride);
        const Ray toMiddle = Ray::between(centre, landmark.aimFrom(centre));
        notions << approach.notion;
        features[Counts][lane] = float(approach.counts);
        features[IsWaiting][lane] = float(posture.isWaiting);
        features[Nearness][lane] = 1.5F - lesser(2, marches / 3);
        features[InOneMarch][lane] = ramp(0.5F + 4 * (1 - marches));
        features[InTwoMarches][lane] = ramp(0.5F + 2 * (2 - marches));
        features[Slack][lane] = 2 * ramp(0.5F + (turnsLeft - marches) / 4) - 1;
        features[IsThere][lane] = float(isThere);
        features[IsCentral][lane] = greater(0, 1.5F - float(toMiddle.length) / 8);
        features[Settles][lane] = float(isThere && approach.counts) * settling;
        features[HeadsFor][lane] = float(dot(posture.momentum, toMiddle.direction));
    }
    m_context.workings.gather(pool, m_notion, notions, m_context.learnt.towardsLandmark, features.values());
}

Impression Surroundings::impressionOf(const Posture &posture) const
{
    Workings &workings = m_context.workings;
    const Weights &learnt = m_context.learnt;
    Impression impression{featuresOf(posture)};
    const Notion pool = workings.join(m_distant);
    m_foes.gatherNear(posture, pool, impression);
    gatherFriends(posture, pool);
    if (!m_approaches.isEmpty())
        gatherLandmarks(posture, pool);
    impression.notion = workings.weigh(workings.weigh(m_base, learnt.posture, impression.features.values()),
                                       learnt.surroundings, pool);
    return impression;
}

} // namespace fyrd::brytenwalda
