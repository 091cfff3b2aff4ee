#include "Exchanges.h"

#include "model/base/Numbers.h"
#include "model/base/Tr.h"

#include <algorithm>

namespace fyrd::coasts {

using namespace skirmish;

namespace {

using skirmish::Order;
using Now = event::Became::Now;

/// One side's part in an exchange.
struct Band {
    Few<int> units; ///< The Groups that take the hits, the one in contact first.
    QList<Party> parties; ///< As they stood before any dice.
    Few<int> wall; ///< Every Group of their wall, or else the one alone.
};

class Exchange {
public:
    Exchange(Play &play, const QList<Group> &groups)
        : m_play(play)
        , m_state(play.state)
        , m_groups(groups)
        , m_companies{Company::of(play.field, play.state, Role::Attacker),
                      Company::of(play.field, play.state, Role::Defender)}
    {
    }

    void shoot(const Action &action, const Attack &attack, bool isReaction = false)
    {
        const Party shooter = partyOf(m_groups, attack.actor);
        const Band target = bandOf(action.target, partyOf(m_groups, attack.target, attack.cover), false);
        m_play.tell(event::Attacked{action.unit, action.target, Order::Shoot, isReaction});
        const Few<int> losses
            = takeHits(target, rollHits(action.unit, shooter.dice(), shooter.group.shoot, attack.cover), action.unit);
        testAfter(target, losses, action.unit);
    }

    void attack(const Action &action, Attack attack, Ray line)
    {
        const Formation &target = m_state.units[action.target];
        if (target.profile->mayEvade && !target.shaken
            && m_play.commanderOf(action.target).evades(m_state, action.target, action.unit) && evades(action)) {
            const Formation &self = m_state.units[action.unit];
            if (!self.isFree())
                return;
            const auto onward = chargeLineOf(m_play.position(), self, target);
            if (!onward)
                return follow(action);
            line = *onward;
            attack = attackOf(m_play.field, m_state, action);
        }
        fight(action, attack, line);
    }

    void rally(int unit)
    {
        if (test(unit, partyNow(unit), 0, nobody) != Holds)
            return;
        m_state.units[unit].shaken = false;
        m_play.tell(event::Became{unit, Now::Rallied});
    }

    /// Every Group tests once its Captain has routed or half the points are lost, and the last Group does on its own.
    void testAfterRouts()
    {
        for (bool isSettled = false; !std::exchange(isSettled, true);) {
            for (const Role side : {opposite(m_state.toAct), m_state.toAct}) {
                const Company now = Company::of(m_play.field, m_state, side);
                const Company was = std::exchange(m_companies[side], now);
                if (now.captainsLeft == was.captainsLeft && now.hasLostHalf() == was.hasLostHalf()
                    && (now.groupsLeft != 1 || was.groupsLeft == 1))
                    continue;
                isSettled = false;
                for (int unit = 0; unit < m_state.count(); ++unit) {
                    if (m_state.units[unit].side == side && m_state.units[unit].isOnTable())
                        testAfter(bandOf(unit, partyNow(unit), false), {}, nobody);
                }
            }
        }
    }

private:
    Party partyNow(int unit) const { return partyOf(m_groups, fighterOf(m_play.field, m_state, unit)); }

    /// The hits are \a spread over the whole wall only if two walls fight.
    Band bandOf(int unit, const Party &party, bool spread) const
    {
        Band band{{unit}, {party}, m_play.position().wallOf(m_state.units[unit])};
        for (qsizetype i = 1; spread && i < band.wall.size(); ++i) {
            band.units << band.wall[i];
            band.parties << partyNow(band.wall[i]);
        }
        return band;
    }

    bool passes(int unit, int needed, const char *article, const QString &purpose)
    {
        return m_play.roll(unit, 2, [&] {
            return Call{Tr::tr("2D6, %1 or more %2").arg(QString::number(needed), purpose), article};
        }) >= needed;
    }

    int rollHits(int unit, int dice, int toHit, bool cover)
    {
        const int hits = m_play.draw(unit, hitsOf(dice, toHit, cover), dice, [&] {
            return Call{
                (cover ? Tr::tr("%1 dice for %2 or more, roll the hits again for cover, and say how many are left")
                       : Tr::tr("%1 dice for %2 or more, and say how many hit"))
                    .arg(dice)
                    .arg(toHit),
                cover ? "cover" : "hits"};
        });
        m_play.tell(event::Hit{unit, hits, dice});
        return hits;
    }

    /// Returns what each Group of the \a band loses.
    Few<int> takeHits(const Band &band, int hits, int striker)
    {
        Few<int> losses;
        for (int i = 0; i < band.units.size(); ++i) {
            losses << band.parties[i].lossFrom(
                shareOfHits(hits, int(band.units.size()) - 1 - i, int(band.units.size())));
            m_play.wound(band.units[i], losses.back(), event::Lost::To::Attack, striker);
        }
        return losses;
    }

    /// Tests each Group of the \a band that has \a losses, or each if none are given. A failure breaks their wall,
    /// whose other Groups then test. Returns whether the first is still where it was.
    bool testAfter(const Band &band, const Few<int> &losses, int striker)
    {
        Few<int> failed;
        for (int i = 0; i < band.units.size(); ++i) {
            const int unit = band.units[i];
            const bool tests = losses.isEmpty() || losses[i] > 0;
            if (tests
                && (!m_state.units[unit].isOnTable() || test(unit, band.parties[i], losses.value(i), striker) != Holds))
                failed << unit;
        }
        Few<int> rest = failed.isEmpty() ? Few<int>() : band.wall;
        rest.removeIf([&](int unit) { return failed.contains(unit); });
        dissolve(rest);
        for (const int unit : std::as_const(rest)) {
            if (m_state.units[unit].isOnTable() && test(unit, partyNow(unit), 0, striker) != Holds)
                failed << unit;
        }
        return !failed.contains(band.units.front());
    }

    void dissolve(const Few<int> &wall)
    {
        for (const int unit : wall) {
            if (std::exchange(m_state.units[unit].stance, Stance::Loose) == Stance::Wall)
                m_play.tell(event::Became{unit, Now::OutOfWall});
        }
    }

    /// One test of Resolve, and what comes of it. With no \a striker, a retreat is from the nearest enemy.
    Fate test(int unit, const Party &party, int lost, int striker)
    {
        const Formation &self = m_state.units[unit];
        const int modifier = party.resolveModifier(lost);
        const int total = modifier + m_play.roll(unit, 2, [&] {
            return Call{Tr::tr("2D6%1 for Resolve, %2 or more to hold")
                            .arg(modifier == 0 ? QString() : u' ' + formatSigned(modifier),
                                 QString::number(party.group.resolve)),
                        "resolve"};
        });
        const Fate fate = party.fateOn(total);
        m_play.tell(event::Tested{unit,
                                  fate == Holds      ? Morale::Holds
                                  : fate == Retreats ? Morale::Retreats
                                                     : Morale::Routs,
                                  {{total, party.group.resolve}}});
        if (fate == Routed)
            m_play.rout(unit, striker);
        if (fate != Retreats)
            return fate;

        if (self.shaken)
            m_play.wound(unit, 1, event::Lost::To::Panic, striker);
        // A Group that is Shaken in its own turn doesn't rally until the next.
        if (self.side == m_state.toAct)
            m_play.markActivated(unit);
        const Formation *enemy = striker == nobody ? m_play.position().nearestEnemy(self) : &m_state.units[striker];
        if (self.isOnTable()
            && m_play.retreat(unit, enemy ? enemy->centre() : self.centre() + self.box.ahead(), striker)) {
            const int face = m_play.roll(unit, 1, [&] {
                return Call{
                    Tr::tr("a die for the blocked retreat, which it loses if that is under %1").arg(self.wounds),
                    "retreating"};
            });
            m_play.wound(unit, face < self.wounds ? face : 0, event::Lost::To::Crush, striker);
        }
        return fate;
    }

    /// An Elusive target tries to slip away and shoot. Returns whether it did.
    bool evades(const Action &action)
    {
        const Formation &self = m_state.units[action.target];
        const Formation &attacker = m_state.units[action.unit];
        const bool passed = passes(action.target, reactionTest, "elusive", Tr::tr("to give way"));
        m_play.tell(event::Became{action.target, passed ? Now::Evading : Now::NotEvading});
        if (!passed)
            return false;
        const QPointF heading = Ray::between(attacker.centre(), self.centre()).direction;
        const double half
            = lengthWithin(m_play.position(), self, {self.centre(), heading, self.move() / 2}, self.move() / 2);
        m_play.move(action.target,
                    self.centre() + heading * lengthOfMove(m_play.position(), self, Order::Run, heading, half),
                    MoveKind::MoveBack);
        if (const Action shot{.unit = action.target, .order = Order::Shoot, .target = action.unit};
            !objectionToShot(m_play.position(), self, self.box, attacker))
            shoot(shot, attackOf(m_play.field, m_state, shot), true);
        return true;
    }

    /// An attacker whose target has slipped out of reach moves after it, unless it is in a wall.
    void follow(const Action &action)
    {
        const Formation &self = m_state.units[action.unit];
        const QPointF heading = Ray::between(self.centre(), m_state.units[action.target].centre()).direction;
        if (self.stance != Stance::Wall)
            m_play.move(action.unit, placeAfter(m_play.position(), {action.unit, Order::Run, heading}).centre(),
                        MoveKind::Run);
    }

    /// A Defiant target tries to meet the attack, and shortens the \a line if there is room. Returns whether it passed.
    bool meetsHalfway(int unit, int charger, Ray &line)
    {
        const Formation &self = m_state.units[unit];
        const bool passed = passes(unit, reactionTest, "defiant", Tr::tr("to meet the attack"));
        m_play.tell(event::Became{unit, passed ? Now::Defiant : Now::NotDefiant});
        const Ray path{self.centre(), -line.direction, line.length / 2};
        const Formation &attacker = m_state.units[charger];
        const Position position = m_play.position();
        if (passed && self.stance != Stance::Wall && lengthWithin(position, self, path, never) >= path.length
            && isLegalPlace(position, self, self.box.movedTo(path.at(path.length)))
            && isLegalPlace(position, attacker, attacker.box.movedTo(line.at(path.length)))) {
            m_play.move(unit, path.at(path.length), MoveKind::Forward);
            line.length = path.length;
        }
        return passed;
    }

    void fight(const Action &action, const Attack &attack, Ray line)
    {
        const bool envelops = action.order == Order::Envelop;
        const bool areWalls = !envelops && attack.actor.wall > 0 && attack.target.wall > 0;
        const Band attackers = bandOf(action.unit, partyOf(m_groups, attack.actor), areWalls);
        const Band defenders = bandOf(action.target, partyOf(m_groups, attack.target, attack.cover), areWalls);
        const Party &attacker = attackers.parties.first();
        const Party &defender = defenders.parties.first();
        const auto diceOf = [&](const Band &band, qsizetype groups) {
            int dice = 0;
            for (qsizetype i = 0; i < groups; ++i)
                dice += i < band.parties.size() ? band.parties[i].dice() : partyNow(band.wall[i]).dice();
            return dice;
        };
        const qsizetype pairs = std::min(attackers.units.size(), defenders.units.size());
        const int attackersDice = diceOf(attackers, envelops ? attackers.wall.size() : pairs);

        const bool meets = defender.mayMeetHalfway() && meetsHalfway(action.target, action.unit, line);
        m_play.move(action.unit, line.at(line.length), MoveKind::Charge, action.target);
        m_play.tell(event::Attacked{action.unit, action.target, action.order});
        const int dealt = rollHits(action.unit, attackersDice, attacker.inMelee(attacker.group.attack), attack.cover);
        const int taken = rollHits(action.target, diceOf(defenders, pairs),
                                   defender.inMelee(meets ? defender.group.attack : defender.group.defend), false);
        const Few<int> theirs = takeHits(defenders, dealt, action.unit);
        const Few<int> ours = takeHits(attackers, taken, action.target);
        const bool defenderStays = testAfter(defenders, theirs, action.unit);
        const bool attackerStays = testAfter(attackers, ours, action.target);
        if (envelops)
            dissolve(attackers.wall);

        const Formation &self = m_state.units[action.unit];
        if (attackerStays && self.stance == Stance::Wall
            && isLegalPlace(m_play.position(), self, self.box.movedTo(line.from)))
            m_play.move(action.unit, line.from, MoveKind::MoveBack);
        else if (attackerStays && defenderStays)
            m_play.goBack(action.unit, line.from);
    }

    Play &m_play;
    BattleState &m_state;
    const QList<Group> &m_groups;
    ByRole<Company> m_companies; ///< As they stood when routs were last looked for.
};

} // namespace

Company Company::of(const Battlefield &field, const BattleState &state, Role side)
{
    Company company;
    for (int unit = 0; unit < state.count(); ++unit) {
        if (state.units[unit].side != side || state.records[unit].isUnknown)
            continue;
        const bool isLeft = state.modelsLeft(unit) > 0;
        company.points += field.costs[unit];
        company.pointsLeft += isLeft ? field.costs[unit] : 0;
        company.groupsLeft += isLeft;
        company.captainsLeft += isLeft && state.units[unit].leads;
    }
    return company;
}

Party partyOf(const QList<Group> &groups, const Fighter &fighter, bool cover)
{
    const Troop &troop = fighter.profile->troop;
    Party party{*findById(groups, troop.id), fighter.wounds, fighter.wall, fighter.support, fighter.shaken,
                fighter.closeOrder,          cover};
    for (const auto &[id, figure, least, most] :
         fighter.effects == 0 ? std::span<const GroupFigure>() : std::span(groupFigures))
        party.group.*figure = std::clamp(fighter.stat(int(troop.figures.keys().indexOf(id))), least, most);
    return party;
}

void playShot(Play &play, const QList<Group> &groups, const Action &action, const Attack &attack)
{
    Exchange exchange(play, groups);
    exchange.shoot(action, attack);
    exchange.testAfterRouts();
}

void playAttack(Play &play, const QList<Group> &groups, const Action &action, const Attack &attack, const Ray &line)
{
    Exchange exchange(play, groups);
    exchange.attack(action, attack, line);
    exchange.testAfterRouts();
}

void playRally(Play &play, const QList<Group> &groups, int unit)
{
    Exchange exchange(play, groups);
    exchange.rally(unit);
    exchange.testAfterRouts();
}

} // namespace fyrd::coasts
