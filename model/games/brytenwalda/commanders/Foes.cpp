#include "model/games/brytenwalda/commanders/Foes.h"

#include <algorithm>

namespace fyrd::brytenwalda {

namespace {

float inGainUnit(double gain)
{
    return lesser(4, greater(-4, float(gain) * float(1 / gainUnit)));
}

/// A charger can often slide past what is in the way, or see round it.
float chanceOfCharge(bool startsInRough, bool isBarred, bool isHidden)
{
    constexpr std::array chances{1.0F, 0.4F, 0.15F, 0.15F};
    return startsInRough ? 0 : chances[2 * int(isBarred) + int(isHidden)];
}

} // namespace

Foes::Foes(const Context &context, int unit, int heeded, std::span<const int> friends)
    : m_context(context)
    , m_raster(context.routes.raster())
    , m_index(unit)
    , m_self(context.state.units[unit])
    , m_friends(friends)
    , m_notion(context.perception.notionOf(unit, Perception::Aspect::Self))
    , m_range(m_self.isFree() ? rangeOf(m_self) : 0)
{
    const double stride = m_self.profile.doubleMove();
    SmallList<int, laneCount> distant;
    for (const int index : context.perception.crowdOf(opposite(m_self.side)).nearest(m_self.centre(), heeded)) {
        const Formation &other = context.state.units[index];
        const double farthest
            = std::max({other.profile.doubleMove() + other.profile.movement, other.profile.range(), stride, m_range});
        (m_self.box.mayBeWithin(other.box, stride + farthest) ? m_near : distant) << index;
    }
    for (const int index : std::as_const(m_near))
        note(index);
    for (const int index : std::as_const(distant))
        note(index);
}

void Foes::note(int index)
{
    const qsizetype lane = m_notions.size();
    const Formation &other = m_context.state.units[index];
    const Sketch &sketch = m_context.perception.sketchOf(index);
    m_notions << m_context.perception.notionOf(index, Perception::Aspect::Foe);
    m_foes.x[lane] = float(other.centre().x());
    m_foes.y[lane] = float(other.centre().y());
    m_foes.aheadX[lane] = float(other.box.ahead().x());
    m_foes.aheadY[lane] = float(other.box.ahead().y());
    m_foes.halfWidth[lane] = float(other.box.halfWidth());
    m_foes.halfDepth[lane] = float(other.box.halfDepth());
    m_foes.movement[lane] = float(other.profile.movement);
    const QPointF next = sketch.errand.after(1);
    m_foes.nextX[lane] = float(next.x());
    m_foes.nextY[lane] = float(next.y());
    m_foes.stake[lane] = float(sketch.errand.stake);

    if (other.isFree()) {
        const MatchUp theirs = m_context.perception.matchUp(index, m_index);
        m_foes.readiness[lane]
            = other.has(Talent::Impetuous) || sketch.plight[OfPlight::IsOutOfCommand] == 0 ? 1 : 0.3F;
        m_foes.reach[lane] = m_context.isStuck(index) || other.shieldwall ? 0 : float(chargeReachOf(other, m_self));
        m_foes.range[lane] = float(rangeOf(other));
        m_foes.ridingRange[lane] = other.rides() ? m_foes.range[lane] + float(other.profile.doubleMove()) : 0;
        const bool couldJoin = m_self.engaged && m_self.box.mayBeWithin(other.box, m_foes.reach[lane]);
        m_foes.threat[lane] = inGainUnit(couldJoin ? m_context.gainOfCharge(index, m_index) : theirs.charge);
        m_foes.threatOnMarch[lane] = couldJoin ? m_foes.threat[lane] : inGainUnit(theirs.chargeOnMarch);
        m_foes.fire[lane] = inGainUnit(theirs.shot);
        m_foes.fireAtShieldwall[lane] = inGainUnit(theirs.shotAtShieldwall);
    }
    m_farthest[lane]
        = 1 + std::max({m_foes.reach[lane], m_foes.range[lane], float(m_range), float(m_self.profile.doubleMove())});
    if (!m_self.isFree())
        return;
    const MatchUp own = m_context.perception.matchUp(m_index, index);
    m_foes.ownReach[lane] = float(chargeReachOf(m_self, other));
    m_foes.shotGain[lane] = other.engaged ? 0 : inGainUnit(other.shieldwall ? own.shotAtShieldwall : own.shot);
    if (other.isFree())
        m_foes.gain[lane] = inGainUnit(other.marching ? own.chargeOnMarch : own.charge);
    else if (m_self.box.mayBeWithin(other.box, 2 * m_self.profile.doubleMove()))
        m_foes.gain[lane] = inGainUnit(m_context.gainOfCharge(m_index, index));
}

double Foes::freeLength(const Ray &path, const Box &shape) const
{
    double length = path.length;
    for (const int index : m_near) {
        const Box &foe = m_context.state.units[index].box;
        if (!shape.mayBeWithin(foe, length + standOff))
            break;
        const Ray towards = Ray::between(path.from, foe.centre());
        const double closing = dot(towards.direction, path.direction);
        if (closing <= 0.1)
            continue;
        // Beyond the nearest point the gap opens again, but a unit can't stop short of that and be clear.
        const double nearest = std::min(length, towards.length * closing);
        const double gap = foe.distanceTo(path.at(nearest)) - shape.extent(towards.direction);
        if (gap < standOff)
            length = std::max(0.0, nearest - (standOff - gap) / closing);
    }
    return length;
}

std::optional<double> Foes::safeLength(const Ray &path) const
{
    double length = never;
    for (qsizetype lane = 0; lane < m_near.size(); ++lane) {
        // The path is taken to meet a circle round the foe.
        const Ray towards = Ray::between(path.from, m_context.state.units[m_near[lane]].centre());
        const double radius = m_foes.reach[lane] + 0.8 + m_foes.halfDepth[lane]
                              + std::max(m_self.box.extent(towards.direction),
                                         m_self.box.placed({}, path.direction).extent(towards.direction));
        const double along = towards.length * dot(towards.direction, path.direction);
        const double inside = radius * radius - (towards.length * towards.length - along * along);
        if (m_foes.reach[lane] > 0 && along > 0 && inside > 0 && towards.length > radius)
            length = std::min(length, along - std::sqrt(inside));
    }
    return length < path.length ? std::optional(length) : std::nullopt;
}

std::optional<Ray> Foes::wayIntoRange() const
{
    Spacings spacings;
    measure(spacings, m_self.box, m_foes);
    std::optional<Ray> way;
    float best = 0;
    for (qsizetype lane = 0; lane < m_near.size(); ++lane) {
        const double length = spacings.ownTravel[lane] - m_range + 1;
        if (m_foes.shotGain[lane] <= best || length <= 0 || length >= reachOf(m_self, Gait::March))
            continue;
        best = m_foes.shotGain[lane];
        way = {m_self.centre(), Ray::between(m_self.centre(), m_context.state.units[m_near[lane]].centre()).direction,
               length};
    }
    return way;
}

std::optional<QPointF> Foes::wayToSafety() const
{
    QPointF away;
    for (qsizetype lane = 0; lane < m_near.size(); ++lane) {
        const Box &foe = m_context.state.units[m_near[lane]].box;
        const QPointF between = m_self.centre() - foe.centre();
        if (m_self.box.mayBeWithin(foe, std::max(m_foes.reach[lane] + m_foes.movement[lane], m_foes.range[lane])))
            away += between * (std::max(0.1, m_foes.threat[lane] + 0.5) + 2 * m_foes.fire[lane])
                    / (dot(between, between) + 1);
    }
    return away.isNull() ? std::nullopt : std::optional(away / lengthOf(away));
}

bool Foes::isScreened(QPointF centre, const Formation &foe) const
{
    const Ray charge = Ray::between(foe.centre(), centre);
    return std::ranges::any_of(m_friends,
                               [&](int other) { return m_context.state.units[other].box.entryOf(charge) != never; });
}

bool Foes::hasRoomBeside(const Box &place, int foe) const
{
    const Box &target = m_context.state.units[foe].box;
    const QPointF heading = Ray::between(place.centre(), target.centre()).direction;
    const Box turned = place.placed(target.centre(), heading);
    const Box landing = turned.movedTo(target.centre() - turned.contactDistance(target, heading) * heading);
    // A charger can slide a little to one side.
    constexpr double slide = 1;
    const int opponent = m_context.state.opponentOf(foe);
    return opponent == m_index || landing.gapTo(m_context.state.units[opponent].box, 0) > -slide;
}

Lie Foes::lieOf(const Posture &posture, const Spacings &spacings) const
{
    const QPointF centre = posture.place.centre();
    const bool isInRough = m_raster.isRough(centre);
    const bool isOnHill = m_raster.isOnHill(centre);
    Lie lie{};
    for (qsizetype lane = 0; lane < m_near.size(); ++lane) {
        const int index = m_near[lane];
        const Formation &other = m_context.state.units[index];
        const Features<OfPlight> &plight = m_context.perception.sketchOf(index).plight;
        lie.isOpponent[lane] = float(index == posture.opponent);
        if (isOnHill || plight[OfPlight::StandsHigh] > 0)
            lie.uphill[lane]
                = float(m_raster.isUphill(centre, other.centre()) - m_raster.isUphill(other.centre(), centre));
        if (spacings.gap[lane] > m_farthest[lane])
            continue;
        const Raster::View view = m_raster.viewBetween(centre, other.centre());
        lie.isSeen[lane] = float(!view.isHidden);
        lie.ownChance[lane] = chanceOfCharge(isInRough, view.barsFirst, view.isHidden);
        lie.foesChance[lane] = chanceOfCharge(plight[OfPlight::IsSheltered] > 0 || index == posture.opponent,
                                              view.barsSecond, view.isHidden);
        if (other.engaged && posture.opponent == nobody && spacings.gap[lane] < m_foes.ownReach[lane]
            && !hasRoomBeside(posture.place, index))
            lie.ownChance[lane] *= 0.15F;
        if (spacings.gap[lane] < m_foes.reach[lane] && isScreened(centre, other))
            lie.foesChance[lane] *= 0.4F;
    }
    return lie;
}

void Foes::gatherDistant(Notion pool) const
{
    if (m_notions.size() == m_near.size())
        return;
    Spacings spacings;
    measure(spacings, m_self.box, m_foes);
    FeatureLanes<OfFoe> features;
    describe(features, m_foes, spacings, {}, {.centre = m_self.centre()});
    SmallList<Notion, laneCount> distant = m_notions;
    std::fill_n(distant.begin(), m_near.size(), Notion::Blank);
    m_context.workings.gather(pool, m_notion, distant, m_context.learnt.towardsFoe, features.values());
}

void Foes::gatherNear(const Posture &posture, Notion pool, Impression &impression) const
{
    using enum OfFoe;
    if (m_near.isEmpty())
        return;
    Spacings spacings;
    measure(spacings, posture.place, m_foes);
    FeatureLanes<OfFoe> features;
    describe(features, m_foes, spacings, lieOf(posture, spacings),
             {.centre = posture.place.centre(),
              .momentum = posture.momentum,
              .movement = float(m_self.profile.movement),
              .range = float(m_range),
              .isWaiting = posture.isWaiting,
              .isFighting = posture.opponent != nobody,
              .isMarching = posture.marching,
              .isInShieldwall = posture.shieldwall,
              .isPinned = posture.isWaiting && m_self.pinned});
    m_context.workings.gather(pool, m_notion, std::span(m_notions).first(m_near.size()), m_context.learnt.towardsFoe,
                              features.values());

    Features<OfPosture> &greatest = impression.features;
    for (qsizetype lane = 0; lane < m_near.size(); ++lane) {
        const Sketch &sketch = m_context.perception.sketchOf(m_near[lane]);
        const float isWaiting = sketch.plight[OfPlight::IsWaiting];
        const float isEngaged = sketch.plight[OfPlight::IsEngaged];
        impression.target = features[Shot][lane] > greatest[OfPosture::Shot] ? m_near[lane] : impression.target;
        greatest.raise(OfPosture::ThreatNow, isWaiting * features[Threat][lane]);
        greatest.raise(OfPosture::ThreatLater, (1 - isWaiting) * features[Threat][lane]);
        greatest.raise(OfPosture::Approachers, features[IsApproached][lane]);
        greatest.raise(OfPosture::Fire, features[Fire][lane]);
        greatest.raise(OfPosture::Charge, (1 - isEngaged) * features[Charge][lane]);
        greatest.raise(OfPosture::Join, isEngaged * features[Charge][lane]);
        greatest.raise(OfPosture::Shot, features[Shot][lane]);
        greatest.raise(OfPosture::Bounty, features[Reaches][lane] * sketch.traits[OfUnit::Bounty]);
        greatest.raise(OfPosture::HeadsOff, features[HeadsOff][lane]);
    }
}

} // namespace fyrd::brytenwalda
