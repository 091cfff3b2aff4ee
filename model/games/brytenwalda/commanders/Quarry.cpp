#include "model/games/brytenwalda/commanders/Quarry.h"

#include "Angles.h"
#include "model/games/brytenwalda/rules/Charging.h"
#include "model/games/brytenwalda/rules/Sight.h"

#include <algorithm>

namespace fyrd::brytenwalda {

namespace {

constexpr qsizetype mostQuarries = 3;
/// The least gain, in solidus, for which a unit would rather shoot than charge.
constexpr double leastShot = 6;
/// The share of their range that shooters keep from their target.
constexpr double shootersStandOff = 0.8;
constexpr double distastePerCentimetre = 0.2;

/// Whether \a self would have a charge at \a foe from \a place, going by the raster and the other units.
bool hasRoomToCharge(const Context &context, const Formation &self, const Box &place, const Formation &foe)
{
    const Ray line = Ray::between(place.centre(), foe.centre());
    const Box turned = place.placed(line.from, line.direction);
    const Ray path{line.from, line.direction, line.length - turned.contactDistance(foe.box, line.direction)};
    const auto isInTheWay = [&](const Formation &other) {
        return other.isEnemyOf(self) && &other != &foe && other.box.entryOf(path) != never;
    };
    return context.routes.raster().freeLength(path, self, Gait::Charge) == path.length
           && std::ranges::none_of(context.state.units, isInTheWay)
           && isLegalPlace(context.field.positionOf(context.state), self, turned.movedTo(path.at(path.length)));
}

/// The nearest place from which \a self could charge \a foe, among a ring of them.
std::optional<Way> wayToJumpingOffPlace(const Context &context, const Formation &self, const Formation &foe)
{
    const auto wayTowards = [&](QPointF outward) -> std::optional<Way> {
        const Box facing = self.box.placed(foe.centre(), -outward);
        const double gap = std::lerp(standOff, std::min(self.profile.doubleMove(), self.effects.sight), 0.7);
        const Box place = facing.movedTo(foe.centre() + (facing.contactDistance(foe.box, -outward) + gap) * outward);
        if (!hasRoomToCharge(context, self, place, foe)
            || !isLegalPlace(context.field.positionOf(context.state), self, place)
            || !SightBlockers(context.field.ground, place, foe.box).clearLine())
            return std::nullopt;
        return context.routes.raster().isWideOpen(Ray::between(self.centre(), place.centre()))
                   ? Way{place.centre()}
                   : context.routes.atlasFor(self).toPoint(place.centre());
    };
    QPointF left = Ray::between(foe.centre(), self.centre()).direction;
    QPointF right = left;
    std::optional<Way> way = wayTowards(left);
    for (int step = 0; step < 5 && !way; ++step) {
        left = turnedBy(left, by30);
        right = turnedBy(right, {by30.x(), -by30.y()});
        const std::optional<Way> one = wayTowards(left);
        const std::optional<Way> other = wayTowards(right);
        way = one && (!other || one->lengthFrom(self.centre()) < other->lengthFrom(self.centre())) ? one : other;
    }
    return way;
}

class Quarry {
public:
    Quarry() = default;
    Quarry(const Context &context, int unit, int index)
        : m_context(&context)
        , m_unit(unit)
        , m_index(index)
        , m_errand(context.perception.sketchOf(index).errand)
    {
        const Formation &self = context.state.units[unit];
        const Formation &foe = context.state.units[index];
        const double distance = lengthOf(foe.centre() - self.centre());
        const bool mayCharge = !self.rides() || !foe.has(Talent::Pikemen);
        const MatchUp matchUp = context.perception.matchUp(unit, index);
        const double charge = mayCharge ? matchUp.charge : -worthOf(self);
        const double shot = foe.engaged ? 0 : matchUp.shot;
        m_wouldShoot = shot > leastShot && 3 * shot > charge;
        m_appeal = (m_wouldShoot ? 0 : 1.4 * std::clamp(charge / gainUnit, -3.0, 3.0)) + 4.4 * shot / gainUnit
                   + 3.5 * context.bountyOn(index) + 2 * m_errand.stake + (foe.engaged ? 0.6 : 0)
                   - (foe.fleeing ? 3.8 : 0) - distastePerCentimetre * distance;
    }

    /// How much the unit would like to go for the enemy, if the way were straight. It is a logarithm.
    double appeal() const { return m_appeal; }

    /// Works out the way, which is slow. Returns how much less the quarry is liked for it.
    double findWay()
    {
        const Formation &self = m_context->state.units[m_unit];
        const Formation &foe = m_context->state.units[m_index];
        const bool hasBounty = m_context->bountyOn(m_index) > 0;
        // An enemy who is on his way somewhere is cut off, and not followed.
        const double turns
            = std::max(0.0, lengthOf(foe.centre() - self.centre()) / std::max(1.0, self.profile.doubleMove()) - 1);
        const QPointF meeting = hasBounty && m_errand.stake > 0 ? m_errand.after(turns) : foe.centre();
        // Going straight at an enemy who is near may only end in a queue behind friends, or at the wrong side of a
        // house.
        const double near = (foe.engaged || hasBounty ? 2 : 0.8) * self.profile.doubleMove();
        const bool needsPlace = !m_wouldShoot && !foe.fleeing && lengthOf(meeting - foe.centre()) < standOff
                                && self.box.mayBeWithin(foe.box, near)
                                && !hasRoomToCharge(*m_context, self, self.box, foe);
        const std::optional<Way> toPlace = needsPlace ? wayToJumpingOffPlace(*m_context, self, foe) : std::nullopt;
        const Way way = toPlace ? *toPlace : m_context->routes.toEnemy(self, meeting);
        const double length = way.lengthFrom(self.centre()) + lengthOf(meeting - way.end);
        const bool keepsOff = m_wouldShoot && m_context->quietTurns() < 2;
        assignment = Assignment{hasBounty ? Assignment::Kind::Intercept : Assignment::Kind::Fight, way, way.end,
                                keepsOff ? shootersStandOff * rangeOf(self) : 0};
        assignment->quarry = m_index;
        return distastePerCentimetre * std::clamp(length - lengthOf(meeting - self.centre()), 0.0, 80.0)
               + (needsPlace && !toPlace ? 4 : 0);
    }

    std::optional<Assignment> assignment; ///< Set by findWay().

private:
    const Context *m_context = nullptr;
    int m_unit = nobody;
    int m_index = nobody;
    brytenwalda::Errand m_errand;
    bool m_wouldShoot = false;
    double m_appeal = 0;
};

} // namespace

std::optional<Assignment> chooseQuarry(const Context &context, int unit, const std::optional<Beat> &beat)
{
    const Formation &self = context.state.units[unit];
    const auto fromPost
        = [&](int foe) { return beat ? lengthOf(context.state.units[foe].centre() - beat->atPost.way.end) : 0; };
    SmallList<std::pair<double, int>, 16> nearest;
    for (int index = 0; index < context.state.count(); ++index) {
        const Formation &foe = context.state.units[index];
        if (foe.isEnemyOf(self) && (!beat || (fromPost(index) <= beat->reach && !foe.fleeing)))
            nearest.emplace_back((lengthOf(foe.centre() - self.centre()) + fromPost(index) / 2)
                                     / (1 + 2 * context.bountyOn(index)),
                                 index);
    }
    if (nearest.isEmpty())
        return beat ? std::optional(beat->atPost) : std::nullopt;
    const std::span likeliest = std::span(nearest).first(std::min(nearest.size(), mostQuarries));
    std::ranges::partial_sort(nearest, nearest.begin() + std::ssize(likeliest));

    Chooser &chooser = context.planner();
    chooser.open();
    SmallList<Quarry, mostQuarries> quarries;
    for (const auto &[distance, index] : likeliest) {
        const Quarry &quarry = quarries.emplace_back(context, unit, index);
        chooser.offer(quarry.appeal() - std::min(6.0, fromPost(index) / 10));
    }
    constexpr double dullnessOfStaying = 6;
    if (beat && beat->mayStay)
        chooser.offer(-dullnessOfStaying - distastePerCentimetre * beat->atPost.distanceFrom(self.centre()));
    for (int leader = chooser.leader(); leader < quarries.size() && !quarries[leader].assignment;
         leader = chooser.leader())
        chooser.revise(leader, chooser.scoreOf(leader) - quarries[leader].findWay());
    const int chosen = chooser.leader();
    return chosen < quarries.size() || !beat ? quarries[chosen].assignment : beat->atPost;
}

} // namespace fyrd::brytenwalda
