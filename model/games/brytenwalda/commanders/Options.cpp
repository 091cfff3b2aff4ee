#include "Options.h"

#include "PlaceEvaluator.h"
#include "model/games/brytenwalda/battle/Orders.h"
#include "model/games/brytenwalda/rules/Shots.h"

namespace fyrd::brytenwalda {

namespace {

/// The share of a unit's worth that each further model in its fighting line adds.
constexpr double worthOfFightingModel = 0.05;
/// The least gain, in solidus, for which a unit gives up its own activation to join a shot.
constexpr double worthOfLinking = 8.2;
/// In centimetres. A shorter move is only fidgeting, unless it touches the objective.
constexpr double shortestMove = 1;

/// Turns off the best way, in degrees, as a cosine and a sine: 0, 25, 50, 90, 135 and 180.
constexpr std::array<QPointF, 10> fan{{{1, 0},
                                       {0.9063077870366499, 0.42261826174069944},
                                       {0.9063077870366499, -0.42261826174069944},
                                       {0.6427876096865394, 0.766044443118978},
                                       {0.6427876096865394, -0.766044443118978},
                                       {0, 1},
                                       {0, -1},
                                       {-0.7071067811865476, 0.7071067811865476},
                                       {-0.7071067811865476, -0.7071067811865476},
                                       {-1, 0}}};

bool areAlike(const Action &a, const Action &b)
{
    const bool isMove
        = a.order == OrderKind::Forward || a.order == OrderKind::March || a.order == OrderKind::MoveAndShoot;
    return a.order == b.order && a.unordered == b.unordered
           && (isMove ? dot(a.heading, b.heading) > 0.7 : a.target == b.target);
}

/// Weighs what one free unit might do.
class Deliberation {
public:
    Deliberation(const Context &context, int unit, int most)
        : m_context(context)
        , m_state(context.state)
        , m_position(context.field.positionOf(context.state))
        , m_unit(unit)
        , m_self(context.state.units[unit])
        , m_placeEvaluator(context, unit)
        , m_most(most)
        , m_standing(m_placeEvaluator.of(postureAt(m_self.box)).value)
    {
    }

    Options options()
    {
        Posture staying = postureAt(m_self.box);
        staying.halted = m_state.records[m_unit].isHalted();
        const double undisturbed = staying.halted ? m_placeEvaluator.of(staying).value : m_standing;
        staying.isIdle = true;
        m_idle = isWorking() ? m_placeEvaluator.of(staying).value : undisturbed;
        keep({m_unit}, m_idle);
        const Action repeat = repeatOf(m_context.field, m_state, m_unit);
        const double repeated = valueOf(repeat);
        if (repeat.order)
            keep({.unit = m_unit, .unordered = Unordered::CarriesOn}, repeated);
        const Action shot = m_self.shoots() ? shotAtWill(m_context.field, m_state, m_unit) : Action();
        if (shot.order)
            keep({.unit = m_unit, .unordered = Unordered::ShootsAtWill},
                 undisturbed + m_context.gainOfShot(m_unit, shot.target));
        if (!takesOrders(m_context.field, m_state, m_unit))
            return m_best;

        m_obeys = m_self.bold ? 1 : std::max(0.01, chanceAt(orderCheckOf(m_context.field, m_state, m_unit), m_self));
        m_onFailedCheck = shot.order ? valueOf(shot) : repeated;
        weighAttacks();
        weighStances();
        if (!m_self.pinned)
            weighMoves();
        return m_best;
    }

    std::optional<Action> raid()
    {
        keep({m_unit}, m_standing);
        m_onlyMarches = true;
        weighMoves();
        return m_best.front().action.order ? std::optional(m_best.front().action) : std::nullopt;
    }

private:
    struct Step {
        QPointF heading;
        double length;
        Gait gait;
        double ceiling;
    };

    bool isWorking() const { return m_placeEvaluator.assignment().kind == Assignment::Kind::Work; }

    Posture postureAt(const Box &place) const
    {
        return {.place = place, .front = m_self.front, .shieldwall = m_self.shieldwall};
    }

    void keep(const Action &action, double value)
    {
        const auto alike = std::ranges::find_if(
            m_best, [&](const Option &option) { return m_most == 1 || areAlike(option.action, action); });
        if (alike != m_best.end()) {
            if (value <= alike->value + 1e-6)
                return;
            m_best.erase(alike);
        }
        m_best.insert(std::ranges::find_if(m_best, [&](const Option &option) { return option.value < value; }),
                      Option{action, value});
        m_best.resize(std::min<qsizetype>(m_best.size(), m_most));
    }

    void offer(const Action &order, double valueIfObeyed)
    {
        if (!isForbidden(m_self, *order.order))
            keep(order, std::lerp(m_onFailedCheck, valueIfObeyed, m_obeys));
    }

    /// What an order must be worth, if it is obeyed, to be kept.
    double valueToBeat() const
    {
        return m_best.size() < m_most ? -never : m_onFailedCheck + (m_best.back().value - m_onFailedCheck) / m_obeys;
    }

    /// \a action is a shot, a charge, a plain move or no order at all.
    double valueOf(const Action &action)
    {
        if (!action.order)
            return m_idle;
        if (action.order == OrderKind::Fire)
            return m_standing + m_context.gainOfShot(m_unit, action.target);
        if (action.order != OrderKind::Charge)
            return evaluationAfter(*planMove(m_position, m_self, action.gait(), action.heading, action.length),
                                   action.gait())
                .value;
        const Formation &foe = m_state.units[action.target];
        return m_placeEvaluator.ofMeleeAt(chargeMove(m_position, m_self, foe).to)
               + m_context.gainOfCharge(m_unit, m_self, action.target, foe) + m_context.bountyOn(action.target)
               + m_context.eagerness() - m_context.bountyOn(m_unit);
    }

    PlaceEvaluator::Evaluation evaluationAfter(const Move &move, Gait gait, double floor = -never)
    {
        Posture posture = postureAt(move.to);
        posture.moved = true;
        posture.marching = gait != Gait::Forward;
        PlaceEvaluator::Evaluation evaluation = m_placeEvaluator.of(posture, floor);
        if (const auto check = wadingCheck(m_self); check && gait == Gait::Forward && evaluation.value > floor) {
            const int wadings = wadingsOn(m_position.ground, Ray::between(m_self.centre(), move.to.centre()));
            // The way has counted the river's cost already. This only keeps a unit from paddling in and out.
            evaluation.value -= wadings * (1 - chanceAt(check, m_self)) * m_self.profile.price / 2;
        }
        return evaluation;
    }

    void weighAttacks()
    {
        for (int target = 0; m_placeEvaluator.isInContact() && target < m_state.count(); ++target) {
            const Formation &foe = m_state.units[target];
            if (!foe.isEnemyOf(m_self))
                continue;
            if (canCharge(m_position, m_self, foe)) {
                const Action charge{.unit = m_unit, .order = OrderKind::Charge, .target = target};
                offer(charge, valueOf(charge));
            }
            if (canShoot(m_position, m_self, foe))
                weighShotAt(target);
        }
    }

    void weighShotAt(int target)
    {
        Action shot{.unit = m_unit, .order = OrderKind::Fire, .target = target};
        double gain = m_context.gainOfShot(m_unit, target);
        if (gain > m_bestShot)
            std::tie(m_bestShot, m_bestTarget) = std::pair(gain, target);

        int joined = 0;
        for (int other = 0; other < m_state.count(); ++other) {
            const Formation &supporter = m_state.units[other];
            if (!supporter.shoots() || !maySupport(m_context.field, m_state, other, m_unit, target))
                continue;
            const double added = passChance(linkCheck(supporter).quality)
                                 * (m_context.gainOfShot(m_unit, target, joined + supporter.models)
                                    - m_context.gainOfShot(m_unit, target, joined));
            if (const double profit = added - m_context.gainOfShot(other, target); profit > worthOfLinking) {
                shot.supporters << other;
                joined += supporter.models;
                gain += profit;
            }
        }
        if (gain > 0)
            offer(shot, m_standing + gain);
    }

    void weighStances()
    {
        if (m_placeEvaluator.isInContact() && !m_self.shieldwall && knowsOrder(m_self.profile, OrderKind::Shieldwall)) {
            Posture posture = postureAt(m_self.box);
            posture.shieldwall = true;
            offer({m_unit, OrderKind::Shieldwall}, m_placeEvaluator.of(posture).value);
        }
        if (m_self.shieldwall || isWorking())
            offer(haltOnTheSpot(m_state, m_unit),
                  m_placeEvaluator.of({.place = m_self.box, .front = m_self.front, .halted = true, .isIdle = true})
                      .value);

        const int added = fightingWith(maxFront) - fightingWith(m_self.front);
        if (m_self.pinned || added <= 0 || m_self.profile.has(Talent::Bows))
            return;
        if (const std::optional<Box> place = reformed(m_position, m_self, m_self.box.ahead(), maxFront)) {
            offer({.unit = m_unit, .order = OrderKind::Halt, .heading = place->ahead(), .front = maxFront},
                  m_placeEvaluator.of({.place = *place, .front = maxFront, .halted = true}).value
                      + added * worthOfFightingModel * worthOf(m_self));
        }
    }

    /// How many models would fight on this \a front, against an enemy of the same frontage.
    int fightingWith(int front) const
    {
        Combatant unit = m_self;
        unit.front = front;
        const Participant participant{&unit, unit.models};
        return fightingModels(participant, {&participant, 1});
    }

    /// The direction in which the way to the unit's assignment gets shorter fastest.
    QPointF bestWay() const
    {
        const Assignment &assignment = m_placeEvaluator.assignment();
        const QPointF from = m_self.centre();
        const Ray straight = Ray::between(from, assignment.aim);
        const double stride = std::min(reachOf(m_self, Gait::March), straight.length);
        if (assignment.way.lengthFrom(straight.at(stride)) < assignment.way.lengthFrom(from) - 0.95 * stride
            && assignment.way.lengthFrom(straight.at(stride / 2)) < assignment.way.lengthFrom(from) - 0.45 * stride)
            return straight.direction;

        constexpr QPointF sixteenth(0.9238795325112867, 0.3826834323650898);
        QPointF best = straight.direction;
        double least = never;
        QPointF heading = straight.direction;
        for (int i = 0; i < 16; ++i, heading = turnedBy(heading, sixteenth)) {
            const double length = assignment.way.lengthFrom(from + stride / 2 * heading)
                                  + assignment.way.lengthFrom(from + stride * heading) / 4;
            if (length < least)
                std::tie(least, best) = std::pair(length, heading);
        }
        return best;
    }

    SmallList<Step, 32> stepsToTry() const
    {
        SmallList<Step, 32> steps;
        const auto add = [&](QPointF heading, Gait gait, double length) {
            if (gait == Gait::March ? !m_self.shieldwall && !isForbidden(m_self, OrderKind::March) : !m_onlyMarches)
                steps << Step{heading, length, gait, m_placeEvaluator.ceilingAt(m_self.centre() + length * heading)};
        };
        const double pace = reachOf(m_self, Gait::Forward);
        const QPointF way = bestWay();
        for (const QPointF turn : fan) {
            add(turnedBy(way, turn), Gait::Forward, pace);
            if (turn.x() > 0 || m_placeEvaluator.isInContact())
                add(turnedBy(way, turn), Gait::March, 2 * pace);
        }
        if (m_placeEvaluator.isInContact()) {
            add(way, Gait::Forward, pace / 2);
            add(way, Gait::March, 1.5 * pace);
        }
        // Going straight at a thing is the way to touch it, so these are always tried.
        if (const Ray last = Ray::between(m_self.centre(), m_placeEvaluator.assignment().aim);
            m_placeEvaluator.assignment().isForObjective() || last.length < 3 * pace) {
            for (const Gait gait : {Gait::Forward, Gait::March}) {
                const qsizetype before = steps.size();
                add(last.direction, gait, std::min(last.length, reachOf(m_self, gait)));
                if (steps.size() > before)
                    steps.back().ceiling = never;
            }
        }
        if (const auto turning
            = dot(way, Ray::between(m_self.centre(), m_placeEvaluator.assignment().aim).direction) < 0.999
                      || m_placeEvaluator.assignment().isForObjective()
                  ? m_placeEvaluator.assignment().way.nextTurning(m_position.ground, m_self)
                  : std::nullopt) {
            const Ray line = Ray::between(m_self.centre(), *turning);
            for (const Gait gait : {Gait::Forward, Gait::March})
                add(line.direction, gait, std::min(line.length, reachOf(m_self, gait)));
        }
        return steps;
    }

    void weighMoves()
    {
        SmallList<Step, 32> steps = stepsToTry();
        const bool skirmishes = knowsOrder(m_self.profile, OrderKind::MoveAndShoot)
                                && !isForbidden(m_self, OrderKind::MoveAndShoot) && !m_onlyMarches;
        while (!steps.isEmpty()) {
            const auto next = std::ranges::max_element(steps, {}, &Step::ceiling);
            const Step step = *next;
            const double floor = valueToBeat() - (skirmishes ? m_bestShot : 0);
            if (step.ceiling <= floor)
                return;
            *next = steps.back();
            steps.removeLast();

            const std::optional<Move> move = planMove(m_position, m_self, step.gait, step.heading, step.length);
            if (!move || move->length < (m_placeEvaluator.assignment().isForObjective() ? 0.2 : shortestMove))
                continue;
            const PlaceEvaluator::Evaluation evaluation = evaluationAfter(*move, step.gait, floor);
            if (evaluation.value == -never)
                continue;
            Action action{.unit = m_unit,
                          .order = step.gait == Gait::March ? OrderKind::March : OrderKind::Forward,
                          .heading = step.heading,
                          .length = step.length};
            const double shot = skirmishes ? std::max(m_bestShot, evaluation.bestShot) : 0;
            if (shot > 0) {
                action.order = OrderKind::MoveAndShoot;
                action.marches = step.gait == Gait::March;
                action.shootsFirst = m_bestShot >= evaluation.bestShot;
                action.target = action.shootsFirst ? m_bestTarget : evaluation.bestTarget;
            }
            offer(action, evaluation.value + shot);
        }
    }

    const Context &m_context;
    const BattleState &m_state;
    Position m_position;
    int m_unit;
    const Formation &m_self;
    PlaceEvaluator m_placeEvaluator;
    int m_most;
    double m_standing; ///< The value of staying put, under some order that is not Halt.
    double m_idle = 0; ///< The value of being given no order.
    double m_obeys = 1;
    double m_onFailedCheck = 0; ///< The value of what the unit does if it fails its order check.
    double m_bestShot = 0;
    int m_bestTarget = nobody;
    bool m_onlyMarches = false;
    Options m_best;
};

Options optionsInMelee(const Context &context, int unit)
{
    Options options{Option{{unit}}};
    if (!knowsOrder(context.state.units[unit].profile, OrderKind::MoveBack))
        return options;
    if (const Action away = movingBack(context.state, unit); isLegal(context.field, context.state, away)) {
        // Riding off loses a turn, and leaves any friends to fight alone.
        const double value = -context.evaluator.fightOn(context.state, unit) - 15 - context.eagerness()
                             - context.bountyOn(context.state.opponentOf(unit));
        options.insert(value > 0 ? options.begin() : options.end(), Option{away, value});
    }
    return options;
}

Action rallying(const Context &context, int unit)
{
    const Formation &self = context.state.units[unit];
    if (!takesOrders(context.field, context.state, unit) || isForbidden(self, OrderKind::Halt))
        return {unit};
    Action halt = haltOnTheSpot(context.state, unit);
    if (const Formation *enemy = context.field.positionOf(context.state).nearestEnemy(self))
        halt.heading = Ray::between(self.centre(), enemy->centre()).direction;
    halt.front = std::max(self.front, maxFront);
    return halt;
}

} // namespace

Options bestOptions(const Context &context, int unit, int most)
{
    const Formation &self = context.state.units[unit];
    if (self.effects.isBurdened() && mayPutDown(context.field, context.state, unit)
        && !context.isWanted(context.state.tokenOf(unit)))
        return {Option{{.unit = unit, .unordered = Unordered::PutsDown}}};
    if (self.engaged) {
        Options options = optionsInMelee(context, unit);
        options.resize(std::min<qsizetype>(options.size(), most));
        return options;
    }
    if (self.fleeing || context.state.records[unit].mustStand)
        return {Option{rallying(context, unit)}};
    return Deliberation(context, unit, most).options();
}

std::optional<Action> bestRaid(const Context &context, int unit)
{
    return Deliberation(context, unit, 1).raid();
}

} // namespace fyrd::brytenwalda
