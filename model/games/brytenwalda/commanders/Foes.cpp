#include "model/games/brytenwalda/commanders/Foes.h"

#include "model/games/brytenwalda/rules/Charging.h"

#include <algorithm>

namespace fyrd::brytenwalda {

namespace {

constexpr qsizetype mostFoes = 6;
/// What being uphill is taken to change in a charge's gain.
constexpr double gainOfHill = 0.3;
/// An enemy counts for something within this many centimetres.
constexpr double neighbourhood = 32;

} // namespace

Foes::Foes(const Context &context, int unit, std::span<const Formation *const> friends)
    : m_context(context)
    , m_raster(context.routes.raster())
    , m_index(unit)
    , m_self(context.state.units[unit])
    , m_friends(friends)
{
    const double ownReach = std::max(m_self.profile.doubleMove(), m_self.profile.range());
    SmallList<std::pair<double, int>, 16> near;
    for (int index = 0; index < context.state.count(); ++index) {
        const Formation &other = context.state.units[index];
        if (other.isEnemyOf(m_self)
            && m_self.box.mayBeWithin(other.box, std::max({other.profile.doubleMove() + other.profile.movement,
                                                           other.profile.range(), ownReach})
                                                     + m_self.profile.doubleMove()))
            near.emplace_back(lengthOf(other.centre() - m_self.centre()), index);
    }
    std::ranges::sort(near);
    for (const auto &[distance, index] : std::span(near).first(std::min(near.size(), mostFoes))) {
        m_foes << Foe{index, &context.state.units[index], distance};
        note(m_foes.back());
    }
}

void Foes::note(Foe &foe) const
{
    const BattleState &state = m_context.state;
    FightEvaluator &evaluator = m_context.evaluator;
    const Formation &other = *foe.unit;
    const bool isFree = !other.engaged && !other.fleeing;
    foe.worth = worthOf(other) / worthUnit;
    foe.bounty = m_context.bountyOn(foe.index);
    foe.errand = m_context.errandOf(foe.index);
    foe.isWaiting = state.isWaiting(foe.index);
    foe.readiness = other.has(Talent::Impetuous) || m_context.isInCommand(foe.index) ? 1 : 0.3;
    foe.reach
        = isFree && (foe.isWaiting || !state.records[foe.index].standsNextTurn) ? chargeReachOf(other, m_self) : 0;
    foe.range = isFree ? rangeOf(other) : 0;
    foe.otherwise = m_context.menaceOf(foe.index, m_index);

    Formation self = m_self;
    self.marching = self.shieldwall = false;
    if (foe.range > 0) {
        foe.fire = foe.fireAtShieldwall = evaluator.shot({foe.index, other}, {m_index, self}) / gainUnit;
        if (m_self.has(Talent::Shields)) {
            self.shieldwall = true;
            foe.fireAtShieldwall = evaluator.shot({foe.index, other}, {m_index, self}) / gainUnit;
            self.shieldwall = false;
        }
    }
    const double stride = reachOf(m_self, Gait::March);
    if (foe.reach > 0) {
        foe.threat = evaluator.charge({foe.index, other}, {m_index, self}) / gainUnit;
        self.marching = true;
        if (m_self.box.mayBeWithin(other.box, foe.reach + stride))
            foe.threatIfMarching = evaluator.charge({foe.index, other}, {m_index, self}) / gainUnit;
    }
    if (!m_self.engaged && (!other.engaged || m_self.box.mayBeWithin(other.box, m_self.profile.doubleMove() + stride)))
        foe.gain = m_context.gainOfCharge(m_index, foe.index) / gainUnit;
    if (m_self.shoots() && !other.engaged)
        foe.shotGain = m_context.gainOfShot(m_index, foe.index) / gainUnit;
}

SmallList<int, 8> Foes::indices() const
{
    SmallList<int, 8> indices;
    for (const Foe &foe : m_foes)
        indices << foe.index;
    return indices;
}

double Foes::freeLength(const Ray &path, const Box &shape) const
{
    double length = path.length;
    for (const Foe &foe : m_foes) {
        if (foe.distance > length + standOff + shape.radius() + foe.unit->box.radius())
            break;
        const QPointF towards = (foe.unit->centre() - path.from) / foe.distance;
        const double closing = dot(towards, path.direction);
        if (closing <= 0.1)
            continue;
        // Beyond the nearest point the gap opens again, but a unit can't stop short of that and be clear.
        const double nearest = std::min(length, foe.distance * closing);
        const double gap = foe.unit->box.distanceTo(path.at(nearest)) - shape.extent(towards);
        if (gap < standOff)
            length = std::max(0.0, nearest - (standOff - gap) / closing);
    }
    return length;
}

std::optional<double> Foes::safeLength(const Ray &path) const
{
    double length = never;
    for (const Foe &foe : m_foes) {
        // The path is taken to meet a circle round the foe.
        const QPointF between = foe.unit->centre() - path.from;
        const double radius = foe.reach + 0.8 + foe.unit->box.halfDepth()
                              + std::max(m_self.box.extent(between / foe.distance),
                                         m_self.box.placed({}, path.direction).extent(between / foe.distance));
        const double along = dot(between, path.direction);
        const double inside = radius * radius - (foe.distance * foe.distance - along * along);
        if (foe.reach > 0 && along > 0 && inside > 0 && foe.distance > radius)
            length = std::min(length, along - std::sqrt(inside));
    }
    return length < path.length ? std::optional(length) : std::nullopt;
}

std::optional<Ray> Foes::wayIntoRange() const
{
    std::optional<Ray> way;
    double best = 0;
    for (const Foe &foe : m_foes) {
        const Spacing spacing = Spacing::between(m_self.box, foe.unit->box);
        const double length = spacing.line.length - spacing.farExtent - m_self.box.halfDepth() - rangeOf(m_self) + 1;
        if (foe.shotGain > best && length > 0 && length < reachOf(m_self, Gait::March))
            std::tie(best, way) = std::pair(foe.shotGain, Ray{m_self.centre(), spacing.line.direction, length});
    }
    return way;
}

std::optional<QPointF> Foes::wayToSafety() const
{
    QPointF away;
    for (const Foe &foe : m_foes) {
        if (m_self.box.mayBeWithin(foe.unit->box, std::max(foe.reach + foe.unit->profile.movement, foe.range)))
            away += (m_self.centre() - foe.unit->centre()) * (std::max(0.1, foe.threat + 0.5) + 2 * foe.fire)
                    / (foe.distance * foe.distance);
    }
    return away.isNull() ? std::nullopt : std::optional(away / lengthOf(away));
}

bool Foes::isScreened(const Ray &charge) const
{
    return std::ranges::any_of(m_friends, [&](const Formation *other) { return other->box.entryOf(charge) != never; });
}

bool Foes::couldCharge(const Box &place, int target) const
{
    if (m_imagined.isEmpty())
        m_imagined = m_context.state.units;
    m_imagined[m_index].box = place;
    m_imagined[m_index].pinned = false;
    return canCharge({m_context.field.ground, {m_imagined.data(), size_t(m_imagined.size())}}, m_imagined[m_index],
                     m_imagined[target]);
}

void Foes::describeFire(const Posture &posture, const Foe &foe, const Spacing &spacing,
                        Features<OfOrder> &features) const
{
    using enum OfOrder;
    const Formation &other = *foe.unit;
    // Horsemen can ride into range before they shoot.
    const double has = hasShot(m_raster, spacing.reversed(), foe.range)                          ? 1
                       : other.rides() && spacing.gap() < foe.range + other.profile.doubleMove() ? 0.6
                                                                                                 : 0;
    if (has == 0)
        return;
    const double fire = has * 2 * (posture.shieldwall ? foe.fireAtShieldwall : foe.fire);
    features.add(Fire, fire);
    features.add(FireNow, foe.isWaiting ? fire : 0);
    features.add(AddedFire, std::max(0.0, fire - foe.otherwise));
    features.add(Bowmen, has * other.models / 12);
}

void Foes::describeThreat(const Posture &posture, const Foe &foe, const Spacing &spacing, double stake,
                          Features<OfOrder> &features) const
{
    using enum OfOrder;
    const Formation &other = *foe.unit;
    if (foe.reach == 0 || spacing.gap() > foe.reach + other.profile.movement)
        return;
    const Spacing towardsUnit = spacing.reversed();
    double reaches = foe.readiness * chanceOfReaching(m_raster, other, towardsUnit, foe.reach);
    if (reaches == 0)
        return features.add(Approachers, foe.worth / 2);
    reaches *= isScreened(towardsUnit.line) ? 0.4 : 1;

    const QPointF centre = posture.place.centre();
    const double hill
        = gainOfHill * (m_raster.isUphill(other.centre(), centre) - m_raster.isUphill(centre, other.centre()));
    const double threat = reaches * std::max(0.0, (posture.marching ? foe.threatIfMarching : foe.threat) + hill + 0.5);
    const bool isNow = foe.isWaiting && !other.pinned;
    features.raise(isNow ? ThreatNow : ThreatLater, threat);
    features.add(ThreatsNow, isNow ? threat / 2 : 0);
    features.add(isNow ? ChargersNow : ChargersLater, reaches * foe.worth);
    features.raise(AddedThreat, threat - foe.otherwise);
    features.raise(isNow ? StakeAtRiskNow : StakeAtRiskLater, reaches * stake);
}

void Foes::describeOpening(const Posture &posture, const Foe &foe, const Spacing &spacing,
                           Features<OfOrder> &features) const
{
    using enum OfOrder;
    const Formation &other = *foe.unit;
    if (posture.shieldwall || m_self.effects.isBurdened() || (m_self.rides() && other.has(Talent::Pikemen)))
        return;
    const double reach = m_self.profile.doubleMove();
    if (foe.errand.stake > 0) {
        const double travel
            = lengthOf(foe.errand.after(1) - posture.place.centre()) - spacing.farExtent - m_self.box.halfDepth();
        features.raise(HeadsOff, foe.errand.stake * std::clamp(1 + (reach - travel) / 4, 0.0, 1.0));
    }
    const double reaches = chanceOfReaching(m_raster, m_self, spacing, reach);
    if (reaches == 0
        || (foe.bounty > 0 && !m_raster.isOpenRound(spacing.line.from, spacing.line.length)
            && !couldCharge(posture.place, foe.index)))
        return;
    features.raise(other.engaged   ? NextJoin
                   : foe.isWaiting ? NextChargeOnWaiting
                                   : NextCharge,
                   reaches * (foe.gain + 0.5));
    features.raise(NextBounty, reaches * foe.bounty);
}

int Foes::describe(const Posture &posture, double stake, Features<OfOrder> &features) const
{
    using enum OfOrder;
    int target = nobody;
    const double range = rangeOf(m_self);
    for (const Foe &foe : m_foes) {
        if (foe.index == posture.opponent)
            continue;
        const Spacing spacing = Spacing::between(posture.place, foe.unit->box);
        describeThreat(posture, foe, spacing, stake, features);
        const double near = std::max(0.0, 1 - spacing.gap() / neighbourhood);
        features.add(Enemies, foe.unit->fleeing ? 0 : near * near * foe.worth);
        if (posture.opponent != nobody)
            continue;

        if (foe.range > 0)
            describeFire(posture, foe, spacing, features);
        describeOpening(posture, foe, spacing, features);
        features.raise(NearEnemy, 1.5 - spacing.line.length / 16);
        features.add(Prey, near * near * std::max(0.0, foe.gain));
        features.add(Peril, near * near * std::max(0.0, foe.threat));
        features.add(Runners, near * (foe.errand.stake + foe.bounty));
        if (foe.shotGain == 0)
            continue;
        features.raise(Marks, 2 * foe.shotGain * std::min(1.0, 1 - (spacing.gap() - range) / neighbourhood));
        if (2 * foe.shotGain > features[NextShot] && hasShot(m_raster, spacing, range)) {
            features.set(NextShot, 2 * foe.shotGain);
            target = foe.index;
        }
    }
    return target;
}

} // namespace fyrd::brytenwalda
