#include "model/games/brytenwalda/referee/Reasons.h"

#include "Threats.h"
#include "model/base/Numbers.h"
#include "model/base/Tr.h"
#include "model/games/brytenwalda/battle/Goals.h"
#include "model/games/brytenwalda/commanders/Assignment.h"
#include "model/games/brytenwalda/rules/Shots.h"

namespace fyrd::brytenwalda {

namespace {

/// Finds what an action changes, and says the weightiest of it. Each part returns nothing if it has nothing to say.
class Reasoner {
public:
    Reasoner(const RefereedBattle &battle, const BattleState &state, int unit)
        : m_battle(battle)
        , m_field(battle.field())
        , m_state(state)
        , m_unit(unit)
        , m_self(state.units[unit])
        , m_staff(battle.prepared.staff())
        , m_context(m_staff, state, m_self.side)
        , m_assignment(assignmentOf(m_context, unit))
    {
    }

    QString ofAttack(const Action &action, const Plan &plan) const
    {
        const int target = action.target != nobody ? action.target
                           : m_self.engaged        ? m_state.opponentOf(m_unit)
                                                   : deedWithoutOrder(m_field, m_state, action).target;
        const QString odds = Tr::tr("%1: %2.").arg(plan.odds.first().of, formatChance(plan.odds.first().chance));
        QString why = target == nobody ? QString() : deedOf(target);
        if (why.isEmpty() && plan.isCharge && m_state.units[target].engaged)
            why = Tr::tr("It piles in beside %1.").arg(m_battle.titleOf(m_state.opponentOf(target)));
        else if (why.isEmpty() && plan.isCharge && m_state.units[target].marching)
            why = Tr::tr("It catches %1 on the march.").arg(m_battle.titleOf(target));
        else if (why.isEmpty() && plan.isCharge && m_state.isWaiting(target) && isMenacing(target))
            why = Tr::tr("It strikes before %1 can.").arg(m_battle.titleOf(target));
        return (why + u' ' + odds).trimmed();
    }

    QString ofMove(const Action &action) const
    {
        const BattleState after = afterMove(m_field, m_state, action);
        return firstOf({ofArriving(after), m_assignment.isForObjective() ? ofHeadway(after) : QString(),
                        ofEscaping(after), ofCommand(after), ofOpening(after), ofHeadway(after), ofGround(after),
                        ofDistance(after)});
    }

    QString ofStanding() const
    {
        if (const QString place = placeHeldIn(m_state); !place.isEmpty())
            return Tr::tr("It is at %1, and stays there.").arg(place);
        if (const QString ground = ofGround(m_state); !ground.isEmpty())
            return ground;
        const Formation *nearest = m_field.positionOf(m_state).nearestEnemy(m_self);
        if (m_self.pinned)
            return Tr::tr("It is pinned, and can't move.");
        if (nearest && !nearest->engaged && !nearest->fleeing && attacksOn(m_field, m_state, m_unit).isEmpty()
            && m_self.box.isWithin(nearest->box, m_self.profile.doubleMove() + nearest->profile.doubleMove()))
            return Tr::tr("It stays out of reach, and lets %1 come on.").arg(titleOf(*nearest));
        return Tr::tr("No move would leave it better off.");
    }

    QString ofShieldwall() const
    {
        for (const Action &attack : attacksOn(m_field, m_state, m_unit)) {
            if (attack.order == OrderKind::Fire)
                return Tr::tr("%1 can shoot at it, and shields turn missiles.").arg(m_battle.titleOf(attack.unit));
        }
        return Tr::tr("A shieldwall can't be pushed back.");
    }

    QString ofPlace() const
    {
        return m_assignment.quarry != nobody
                   ? Tr::tr("From there it goes for %1.").arg(m_battle.titleOf(m_assignment.quarry))
               : jobsPlace().isEmpty() ? Tr::tr("It keeps with the warband.")
                                       : Tr::tr("From there it makes for %1.").arg(jobsPlace());
    }

private:
    static QString firstOf(QStringList reasons)
    {
        reasons.removeAll(QString());
        return reasons.value(0);
    }

    bool isMenacing(int foe) const
    {
        const Position position = m_field.positionOf(m_state);
        return nearestCharge(position, m_state.units[foe]) || nearestTarget(position, m_state.units[foe]);
    }

    QString titleOf(const Formation &unit) const { return m_battle.titleOf(m_state.indexOf(&unit)); }

    /// The place of a goal that is still to play for, at which \a unit stands.
    QString placeHeldIn(const BattleState &state, int unit = nobody) const
    {
        for (int index = 0; index < m_context.weights.size(); ++index) {
            const BattleGoal &goal = m_field.goals[index];
            if (m_context.weights[index] > 0 && goal.site && goal.kind != Goal::Kind::Carry
                && occupies(m_field, state, unit == nobody ? m_unit : unit, goal))
                return goal.targetName;
        }
        return {};
    }

    /// What \a foe is doing about the goals.
    QString deedOf(int foe) const
    {
        if (const int token = m_state.tokenOf(foe); token != nobody)
            return Tr::tr("%1 has %2.").arg(m_battle.titleOf(foe), m_field.tokens[token].title);
        if (const QString place = placeHeldIn(m_state, foe); !place.isEmpty())
            return Tr::tr("%1 is at %2.").arg(m_battle.titleOf(foe), place);
        const bool isQuarry
            = std::ranges::any_of(m_field.goals, [&](const BattleGoal &goal) { return goal.targetUnit == foe; });
        return isQuarry ? Tr::tr("Destroying %1 is a goal.").arg(m_battle.titleOf(foe)) : QString();
    }

    /// What the unit's job is about, worded to fit into a sentence.
    QString jobsPlace() const
    {
        const std::optional<Job> &job = m_context.jobOf(m_unit);
        if (!job)
            return {};
        const BattleGoal &goal = m_field.goals[job->goal];
        if (job->token != nobody && job->kind != Job::Kind::Carry)
            return m_field.tokens[job->token].title;
        return goal.hasEdge() ? Tr::tr("the %1 edge").arg(nameOf(goal.edge).toLower()) : goal.targetName;
    }

    QString ofArriving(const BattleState &after) const
    {
        for (int token = 0; m_state.tokenOf(m_unit) == nobody && token < m_state.tokens.size(); ++token) {
            if (m_context.isWanted(token, true)
                && m_field.tokens[token].isInReach(m_state.tokens[token], m_self.side, after.units[m_unit].box))
                return Tr::tr("That brings it to %1.").arg(m_field.tokens[token].title);
        }
        const QString place = placeHeldIn(after);
        return place.isEmpty() || place == placeHeldIn(m_state) ? QString()
                                                                : Tr::tr("That brings it to %1.").arg(place);
    }

    QString ofEscaping(const BattleState &after) const
    {
        const QList<Action> left = attacksOn(m_field, after, m_unit);
        const QList<Action> now = attacksOn(m_field, m_state, m_unit);
        for (const Action &attack : left.size() < now.size() ? now : QList<Action>()) {
            if (!left.contains(attack))
                return (attack.order == OrderKind::Charge ? Tr::tr("It gets out of the way of a charge by %1.")
                                                          : Tr::tr("It gets out of shot of %1."))
                    .arg(m_battle.titleOf(attack.unit));
        }
        return {};
    }

    QString ofCommand(const BattleState &after) const
    {
        const auto isLed = [&](const BattleState &state, int unit) {
            return !objectionToCommand(leaderOf(m_field.positionOf(state), state.units[unit]), state.units[unit],
                                       false);
        };
        for (int unit = 0; unit < m_state.count(); ++unit) {
            if (m_state.units[unit].side == m_self.side && m_state.units[unit].isOnTable() && !isLed(m_state, unit)
                && isLed(after, unit))
                return unit == m_unit ? Tr::tr("That brings it back into command.")
                                      : Tr::tr("That brings %1 back into command.").arg(m_battle.titleOf(unit));
        }
        return {};
    }

    /// The attack that the move makes ready.
    QString ofOpening(const BattleState &after) const
    {
        const Position position = m_field.positionOf(after);
        const Formation &self = after.units[m_unit];
        if (const Formation *target = self.shoots() ? nearestTarget(position, self) : nullptr;
            target && !nearestTarget(m_field.positionOf(m_state), m_self))
            return Tr::tr("From there it can shoot at %1.").arg(m_battle.titleOf(after.indexOf(target)));
        const bool reachesQuarry
            = m_assignment.quarry != nobody && canCharge(position, self, after.units[m_assignment.quarry]);
        const int target = reachesQuarry ? m_assignment.quarry : after.indexOf(nearestCharge(position, self));
        return target == nobody ? QString()
                                : (Tr::tr("From there it can charge %1 next turn.").arg(m_battle.titleOf(target)) + u' '
                                   + deedOf(target))
                                      .trimmed();
    }

    /// Only a move that gets a fair part of the way is said to be for the assignment.
    QString ofHeadway(const BattleState &after) const
    {
        const QPointF end = after.units[m_unit].centre();
        if (m_assignment.way.lengthFrom(m_self.centre()) - m_assignment.way.lengthFrom(end)
            < 0.3 * lengthOf(end - m_self.centre()))
            return {};
        if (const int quarry = m_assignment.quarry; quarry != nobody)
            return (Tr::tr("It closes on %1.").arg(m_battle.titleOf(quarry)) + u' ' + deedOf(quarry)).trimmed();
        if (jobsPlace().isEmpty())
            return {};
        if (const int token = m_state.tokenOf(m_unit); m_assignment.kind == Assignment::Kind::CarryHome)
            return Tr::tr("It takes %1 towards %2.").arg(m_field.tokens[token].title, jobsPlace());
        return (m_assignment.isForObjective() ? Tr::tr("It makes for %1.") : Tr::tr("It goes to cover %1."))
            .arg(jobsPlace());
    }

    QString ofGround(const BattleState &state) const
    {
        const Formation &self = state.units[m_unit];
        const Formation *nearest = m_field.positionOf(state).nearestEnemy(self);
        const Vantage vantage = nearest ? vantageOf(m_field.ground, self, nearest->centre()) : Vantage();
        return vantage.wall     ? Tr::tr("It holds the wall.")
               : vantage.uphill ? Tr::tr("It has the higher ground there.")
                                : QString();
    }

    QString ofDistance(const BattleState &after) const
    {
        const Formation *nearest = m_field.positionOf(m_state).nearestEnemy(m_self);
        if (!nearest)
            return Tr::tr("It keeps with the warband.");
        const double gained = m_self.box.gapTo(nearest->box) - after.units[m_unit].box.gapTo(nearest->box);
        return (gained > 1    ? Tr::tr("It closes on %1.")
                : gained < -1 ? Tr::tr("It draws back from %1.")
                              : Tr::tr("It works its way round %1."))
            .arg(titleOf(*nearest));
    }

    const RefereedBattle &m_battle;
    const Battlefield &m_field;
    const BattleState &m_state;
    int m_unit;
    const Formation &m_self;
    Staff m_staff;
    Context m_context;
    Assignment m_assignment;
};

} // namespace

QString reasonFor(const RefereedBattle &battle, const BattleState &state, const Action &action, const Plan &plan)
{
    const Formation &self = state.units[action.unit];
    if (!action.order && action.unordered == Unordered::PutsDown)
        return Tr::tr("The token slows it, and is of no use to its side.");
    if (action.order == OrderKind::MoveBack)
        return Tr::tr("It is better off out of this melee.");
    if (self.fleeing)
        return action.order ? Tr::tr("It would run off the table otherwise.") : Tr::tr("It can be given no new order.");

    const Reasoner reasoner(battle, state, action.unit);
    const Action deed = action.order || self.engaged ? action : deedWithoutOrder(battle.field(), state, action);
    if ((plan.isCharge || plan.shot || self.engaged) && !plan.odds.isEmpty())
        return reasoner.ofAttack(action, plan);
    if (plan.path)
        return reasoner.ofMove(deed);
    if (action.order == OrderKind::Shieldwall)
        return reasoner.ofShieldwall();
    if (action.order == OrderKind::Halt && self.shieldwall)
        return Tr::tr("It must break its shieldwall to march or charge.");
    if (action.order == OrderKind::Halt && action.front != self.front)
        return action.front > self.front ? Tr::tr("A wider front brings more men into a fight.")
                                         : Tr::tr("A narrower front will get through the gap.");
    const bool isHelpless
        = !takesOrders(battle.field(), state, action.unit) && taskOf(battle.field(), state, action.unit) == nobody;
    return isHelpless ? Tr::tr("It can be given no new order.") : reasoner.ofStanding();
}

QString reasonForPlace(const RefereedBattle &battle, const BattleState &state, int unit)
{
    return Reasoner(battle, state, unit).ofPlace();
}

} // namespace fyrd::brytenwalda
