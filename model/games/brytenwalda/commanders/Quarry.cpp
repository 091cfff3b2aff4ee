#include "model/games/brytenwalda/commanders/Quarry.h"

#include "model/games/brytenwalda/rules/Charging.h"
#include "model/games/brytenwalda/rules/Sight.h"

#include <algorithm>

namespace fyrd::brytenwalda {

namespace {

constexpr qsizetype mostQuarries = 5;
/// The least gain, in solidus, for which a unit would rather shoot than charge.
constexpr double leastShot = 6;
/// The share of their range that shooters keep from their target.
constexpr double shootersStandOff = 0.8;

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
    constexpr QPointF twelfth(0.8660254037844387, 0.5);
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
        left = turnedBy(left, twelfth);
        right = turnedBy(right, {twelfth.x(), -twelfth.y()});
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
        , m_errand(context.errandOf(index))
    {
        using enum OfQuarry;
        const Formation &self = context.state.units[unit];
        const Formation &foe = context.state.units[index];
        const double distance = lengthOf(foe.centre() - self.centre());
        const bool mayCharge = !self.rides() || !foe.has(Talent::Pikemen);
        const double charge = mayCharge ? context.evaluator.charge({unit, self}, {index, foe}) : -worthOf(self);
        const double shot = self.shoots() && !foe.engaged ? context.gainOfShot(unit, index) : 0;
        m_wouldShoot = shot > leastShot && 3 * shot > charge;
        features.set(Distance, std::min(3.0, distance / 20));
        features.set(Marches, std::min(3.0, std::max(0.0, distance - rangeOf(self))
                                                / std::max(1.0, self.profile.doubleMove()) / 2));
        features.set(Gain, m_wouldShoot ? 0 : std::clamp(charge / gainUnit, -3.0, 3.0));
        features.set(Threat, std::clamp(charge / gainUnit, -3.0, 0.0));
        features.set(ShotGain, 2 * shot / gainUnit);
        features.set(Worth, std::min(3.0, worthOf(foe) / worthUnit));
        features.set(Leads, context.leaderOf(index) == &foe);
        features.set(Shoots, foe.profile.range() / 20);
        features.set(Outruns, (foe.profile.movement - self.profile.movement) / 5);
        features.set(IsEngaged, foe.engaged);
        features.set(IsFleeing, foe.fleeing);
        features.set(IsUphill, context.routes.raster().isOnHill(foe.centre()));
        features.set(IsSheltered, context.routes.raster().isRough(foe.centre()));
        features.set(Bounty, context.bountyOn(index));
        features.set(Errand, m_errand.stake);
        for (const Formation &other : context.state.units) {
            if (other.isOnTable() && !other.fleeing && &other != &self && &other != &foe)
                features.add(other.side == self.side ? FriendsThere : FoesThere,
                             worthAt(foe.centre(), other, worthOf(other) / worthUnit));
        }
        for (const OfQuarry sum : {FriendsThere, FoesThere})
            features.set(sum, std::min(3.0F, features[sum]));
    }

    /// Works out the way, which is slow, and revises the features by it.
    void findWay()
    {
        const Formation &self = m_context->state.units[m_unit];
        const Formation &foe = m_context->state.units[m_index];
        const bool hasBounty = features[OfQuarry::Bounty] > 0;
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
        features.set(OfQuarry::Detour, std::min(4.0, (length - lengthOf(meeting - self.centre())) / 20));
        features.set(OfQuarry::HasNoRoom, needsPlace && !toPlace);
        const bool keepsOff = m_wouldShoot && m_context->quietTurns() < 2;
        assignment = Assignment{hasBounty ? Assignment::Kind::Intercept : Assignment::Kind::Fight, way, way.end,
                                keepsOff ? shootersStandOff * rangeOf(self) : 0};
        assignment->quarry = m_index;
    }

    Features<OfQuarry> features;
    std::optional<Assignment> assignment; ///< Set by findWay().

private:
    const Context *m_context = nullptr;
    int m_unit = nobody;
    int m_index = nobody;
    brytenwalda::Errand m_errand;
    bool m_wouldShoot = false;
};

} // namespace

std::optional<Assignment> chooseQuarry(const Context &context, int unit, const Outlook &outlook,
                                       const std::optional<Beat> &beat)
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
    std::ranges::sort(nearest);

    Chooser &chooser = context.planner();
    chooser.open(context.policies().quarries, outlook.battle.values(), outlook.unit.values());
    SmallList<Quarry, mostQuarries> quarries;
    for (const auto &[distance, index] : std::span(nearest).first(std::min(nearest.size(), mostQuarries))) {
        Quarry &quarry = quarries.emplace_back(context, unit, index);
        quarry.features.set(OfQuarry::IsNearest, quarries.size() == 1);
        quarry.features.set(OfQuarry::FromPost, std::min(3.0, fromPost(index) / 20));
        chooser.offer(quarry.features.values());
    }
    if (beat && beat->mayStay) {
        Features<OfQuarry> staying;
        staying.set(OfQuarry::Stays, 1);
        staying.set(OfQuarry::Distance, std::min(3.0, beat->atPost.distanceFrom(self.centre()) / 20));
        chooser.offer(staying.values());
    }
    const auto revise = [&](int option) {
        quarries[option].findWay();
        chooser.revise(option, quarries[option].features.values());
    };
    for (int option = 0; chooser.wantsNoGuesses() && option < quarries.size(); ++option)
        revise(option);
    for (int leader = chooser.leader(); leader < quarries.size() && !quarries[leader].assignment;
         leader = chooser.leader())
        revise(leader);
    const int chosen = chooser.close();
    return chosen < quarries.size() || !beat ? quarries[chosen].assignment : beat->atPost;
}

} // namespace fyrd::brytenwalda
