#include "Deliberation.h"

#include "model/engine/play/Deeds.h"

#include <algorithm>

namespace fyrd::skirmish {

Deliberation::Deliberation(const Outlook &outlook, int unit, const std::optional<Job> &job, bool overlooksThreats)
    : m_outlook(outlook)
    , m_judgement(outlook.judgement)
    , m_unit(unit)
    , m_self(outlook.state.units[unit])
    , m_fighter(outlook.posts[unit].fighter)
    , m_pace(std::max(1.0, reachOf(outlook.field.style, m_self, Order::Run)))
    , m_overlooksThreats(overlooksThreats)
{
    // In a large battle only the nearest are looked at, so that a decision takes no longer.
    constexpr qsizetype mostFoes = 10;
    m_foes = outlook.foes;
    if (m_foes.size() > mostFoes) {
        std::ranges::stable_sort(
            m_foes, {}, [&](int foe) { return lengthOf(outlook.state.units[foe].centre() - m_self.centre()); });
        m_foes.resize(mostFoes);
    }
    if (job)
        m_errand.emplace(outlook, unit, *job);
    chooseQuarry();
    m_here = meritsAt(m_self.box);
}

void Deliberation::chooseQuarry()
{
    double best = 0;
    for (const int foe : std::as_const(m_foes)) {
        const Box &box = m_outlook.state.units[foe].box;
        const auto [gain, reach] = m_outlook.appetiteOf(m_unit, foe);
        const double moves
            = std::max(0.0, lengthOf(box.centre() - m_self.centre()) - box.halfDepth() - m_self.box.halfDepth() - reach)
              / m_pace;
        // A unit with no good attack still keeps up with its friends, since it may get one.
        const double appetite = std::max(gain, 0.0) + m_outlook.keenness / (1 - 6 * std::min(gain, 0.0));
        if (const double pull = appetite / (1 + moves) / (moves + 1 > m_outlook.turnsLeft() + 1 ? 4 : 1);
            gain != -never && pull > best)
            std::tie(best, m_quarry, m_appetite, m_strikingDistance) = std::tuple(pull, foe, appetite, reach);
    }
    if (m_quarry != nobody)
        m_wayToQuarry = m_outlook.staff.routes.toEnemy(m_self, m_outlook.state.units[m_quarry].centre());
}

Deliberation::Merits Deliberation::meritsAt(const Box &place, const Fighter &self, int struck,
                                            const Prospect::Fate &fate) const
{
    const BattleState &state = m_outlook.state;
    const bool actsAgain = m_outlook.turnsLeft() > 0;
    Post post = m_outlook.postAt(m_unit, place);
    post.fighter = self;
    Merits merits{.errand = m_errand ? m_errand->worthAt(place) : 0};
    double danger = 0;
    double worst = 0;
    for (const int foe : m_foes) {
        const Post &enemy = m_outlook.posts[foe];
        const double remains = foe == struck ? 1 - fate.gone : 1;
        if (const double ready
            = m_overlooksThreats ? 0 : m_outlook.readinessOf(foe) * (remains - (foe == struck ? fate.shaken : 0));
            ready > 0) {
            const double gain = m_outlook.openingOf(enemy, post).gain;
            const double threat
                = gain > 0 ? ready * std::max(0.0, gain - m_judgement.diversion * m_outlook.otherPreyOf(foe, m_unit))
                           : 0;
            danger += threat;
            if (threat > worst)
                std::tie(worst, merits.threat) = std::pair(threat, foe);
        }
        if (const Opening opening = actsAgain ? m_outlook.openingOf(post, enemy) : Opening();
            opening.isInReach && m_judgement.opening * remains * (opening.gain + m_outlook.keenness) > merits.opening)
            std::tie(merits.opening, merits.prey)
                = std::pair(m_judgement.opening * remains * (opening.gain + m_outlook.keenness), foe);
    }
    // A unit can be destroyed only once.
    const double stake = m_outlook.stakeOf(m_unit);
    merits.safety = -m_judgement.danger * std::max(0.0, 1 - m_judgement.boldness * m_outlook.pressure) * danger
                    / (1 + danger / (2 * stake));

    if (m_quarry != nobody && actsAgain) {
        // A unit that is near enough, but has no attack, has something in its way and must go on.
        const double gap
            = m_wayToQuarry.lengthFrom(place.centre()) - state.units[m_quarry].box.halfDepth() - place.halfDepth();
        const double beyond = gap - (merits.prey == nobody ? 0.5 : 1) * m_strikingDistance;
        merits.approach = -m_judgement.approach * m_appetite * std::max(0.0, beyond) / m_pace;
    }
    for (const Formation &other : state.units) {
        if (other.side == m_self.side && &other != &m_self && other.isOnTable()
            && other.box.mayBeWithin(place, 0.5 * m_pace))
            merits.company = m_judgement.company;
    }
    return merits;
}

void Deliberation::offer(const Action &action, double obeys, double worth)
{
    const double risked = m_outlook.field.style.failureEndsTurn ? m_judgement.fumble * m_elsewhere : 0;
    m_options << Option{action, obeys * (worth - m_here.total()) - (1 - obeys) * risked};
}

void Deliberation::weighAttack(const Action &action, const Box &from, const Box &after)
{
    const Formation &target = m_outlook.state.units[action.target];
    Fighter self = m_fighter;
    self.moved = action.order != Order::Shoot;
    self.closeOrder = self.evades = false;
    Attack attack{action.order, self, m_outlook.posts[action.target].fighter,
                  distanceFor(m_outlook.field.style, (charges(action.order) ? m_self.box : from).gapTo(target.box))};
    readGround(attack, m_outlook.position, m_self, from.centre(), target, target.box);
    const Prospect prospect = m_outlook.staff.odds.prospectOf(attack);
    self.evades = m_fighter.evades;
    self.wall = action.order == Order::Envelop ? 0 : self.wall;
    offer(action, prospect.obeys,
          m_outlook.gainOf(prospect, m_unit, action.target) + m_outlook.keenness * prospect.target.hurt
              + meritsAt(after, self, action.target, prospect.target).total());
}

void Deliberation::weighAttacks()
{
    const Position &position = m_outlook.position;
    for (const int foe : std::as_const(m_foes)) {
        const Formation &target = m_outlook.state.units[foe];
        if (m_self.box.mayBeWithin(target.box, m_self.range())
            && !objectionToShot(position, m_self, m_self.box, target))
            weighAttack({.unit = m_unit, .order = Order::Shoot, .target = foe}, m_self.box, m_self.box);
        const auto line = chargeLineOf(position, m_self, target);
        if (!line)
            continue;
        const Box contact = m_self.box.movedTo(line->at(line->length));
        const Box after
            = m_self.box.movedTo(line->at(m_fighter.wall > 0 ? 0 : std::max(0.0, line->length - position.style.gap)));
        weighAttack({.unit = m_unit, .order = Order::Charge, .target = foe}, contact, after);
        if (m_fighter.wall > std::max(1, m_outlook.posts[foe].fighter.wall) && !isForbidden(m_self, Order::Envelop))
            weighAttack({.unit = m_unit, .order = Order::Envelop, .target = foe}, contact, after);
    }
}

void Deliberation::weighStances()
{
    const Battlefield &field = m_outlook.field;
    const BattleState &state = m_outlook.state;
    Oddsmaker &odds = m_outlook.staff.odds;
    if (m_self.profile->mayCloseUp && mayBeGiven(field, state, m_unit, Order::CloseOrder)) {
        Fighter closed = m_fighter;
        closed.closeOrder = true;
        offer({m_unit, Order::CloseOrder}, odds.chanceToObey(m_fighter, Order::CloseOrder),
              meritsAt(m_self.box, closed).total());
    }
    if (m_self.profile->mayFormWall && mayBeGiven(field, state, m_unit, Order::FormUp)) {
        // A wall shelters the friend too, but the first to form up must hope that the friend will.
        double completes = 0;
        for (int other = 0; other < state.count(); ++other) {
            const Formation &each = state.units[other];
            if (other != m_unit && each.side == m_self.side && each.isFree() && each.profile->mayFormWall
                && each.box.isWithin(m_self.box, field.style.gap))
                completes = std::max(completes, each.stance == Stance::Wall ? 1 : state.isWaiting(other) ? 0.6 : 0);
        }
        Fighter walled = m_fighter;
        walled.wall = 2;
        walled.closeOrder = false;
        const double gain = meritsAt(m_self.box, walled).total() - m_here.total();
        offer({m_unit, Order::FormUp}, odds.chanceToObey(m_fighter, Order::FormUp),
              m_here.total() + 2 * completes * gain);
    }
    if (m_fighter.wall > 0 && m_here.threat == nobody) {
        // A wall that nobody threatens only slows its units.
        const double moves
            = m_errand ? m_errand->stake() * m_judgement.headway * std::min(1.0, m_errand->movesFrom(m_self.box)) : 0;
        offer({m_unit, Order::BreakRanks}, 1,
              m_here.total() + moves + (m_here.approach < 0 ? m_judgement.approach * m_appetite : 0));
    }
}

void Deliberation::weighMove(QPointF heading, double length)
{
    // Nobody shuffles, unless that brings the unit to its goal.
    constexpr double leastShare = 0.12;
    constexpr double costOfEffort = 0.002;
    const Position &position = m_outlook.position;
    Fighter self = m_fighter;
    self.moved = true;
    self.closeOrder = false;
    const auto isWorthMaking = [&](double gone, const Box &place) {
        return gone > leastShare * m_pace
               || (gone > tolerance && m_errand && m_errand->isDoneAt(place)
                   && (m_errand->edge() || !m_errand->isDoneAt(m_self.box)));
    };
    if (!isForbidden(m_self, Order::Run)) {
        const double gone = lengthOfMove(position, m_self, Order::Run, heading, length);
        const Box place = m_self.box.movedTo(m_self.centre() + gone * heading);
        const bool leaves = m_errand && m_errand->job().kind == Job::Kind::Leave && !m_errand->job().guards
                            && m_errand->isDoneAt(place);
        if (leaves || isWorthMaking(gone, place)) {
            const double worth = leaves ? m_errand->worthAt(place) + m_errand->stake() : meritsAt(place, self).total();
            offer({m_unit, Order::Run, heading, gone}, m_outlook.staff.odds.chanceToObey(m_fighter, Order::Run),
                  worth - costOfEffort);
        }
    }

    if (!position.style.shootsAfterMove || m_self.range() <= 0 || isForbidden(m_self, Order::MoveAndShoot))
        return;
    const double gone = lengthOfMove(position, m_self, Order::MoveAndShoot, heading, length);
    const Box place = m_self.box.movedTo(m_self.centre() + gone * heading);
    int target = nobody;
    double best = 0;
    for (const int foe : isWorthMaking(gone, place) ? m_foes : Few<int>()) {
        const Formation &other = m_outlook.state.units[foe];
        if (!place.mayBeWithin(other.box, m_self.range()))
            continue;
        const Attack shot{Order::MoveAndShoot, self, m_outlook.posts[foe].fighter,
                          distanceFor(position.style, place.gapTo(other.box))};
        if (objectionToShot(position, m_self, place, other))
            continue;
        if (const double gain = m_outlook.gainOf(m_outlook.staff.odds.prospectOf(shot), m_unit, foe); gain > best)
            std::tie(best, target) = std::pair(gain, foe);
    }
    if (target != nobody)
        weighAttack({m_unit, Order::MoveAndShoot, heading, length, target}, place, place);
}

void Deliberation::weighMovesAlong(const Way &way, double length)
{
    const Ray straight = Ray::between(m_self.centre(), way.end);
    weighMove(straight.direction, std::min(length, straight.length));
    const auto isOpen = [&](const Ray &line) {
        return std::ranges::none_of(m_outlook.field.ground.patches, [&](const Patch &patch) {
            return bars(patch, line.from) && patch.area.isEnteredBy(line);
        });
    };
    if (const std::optional<QPointF> turning = way.nextTurning(m_self.centre(), isOpen)) {
        const Ray line = Ray::between(m_self.centre(), *turning);
        weighMove(line.direction);
        if (!isOpen({line.from, line.direction, m_pace}) || !isOpen(straight))
            weighMove(line.direction, line.length);
    }
}

void Deliberation::weighMoves(Chooser &chooser)
{
    // These are in centimetres. A commander leaves a little to spare, as a player does who can't measure first.
    constexpr double spare = 1;
    constexpr int randomMoves = 3;
    const BattleState &state = m_outlook.state;
    const Style &style = m_outlook.field.style;
    if (m_errand && (!m_errand->isDoneAt(m_self.box) || m_errand->edge())) {
        weighMovesAlong(m_errand->way(), never);
        if (const std::optional<Edge> edge = m_errand->edge())
            weighMove(-directionOf(facingFrom(*edge)));
        for (const double degrees : {-30, 30})
            weighMove(
                turnedBy(Ray::between(m_self.centre(), m_errand->way().end).direction, directionOf(90 + degrees)));
    }
    if (m_quarry != nobody) {
        const Formation &quarry = state.units[m_quarry];
        const Ray line = Ray::between(m_self.centre(), quarry.centre());
        const double gap = line.length - m_self.box.extent(line.direction) - quarry.box.extent(line.direction);
        weighMovesAlong(m_wayToQuarry, never);
        for (const double stop : {m_strikingDistance - spare, reachOf(style, quarry, Order::Charge) + spare}) {
            if (gap > stop && gap - stop < m_pace)
                weighMove(line.direction, gap - stop);
        }
    }
    if (m_here.threat != nobody) {
        const Formation &threat = state.units[m_here.threat];
        const Ray away = Ray::between(threat.centre(), m_self.centre());
        const double gap = away.length - m_self.box.extent(away.direction) - threat.box.extent(away.direction);
        weighMove(away.direction);
        if (const double needed = reachOf(style, threat, Order::Charge) + spare - gap; needed > 0 && needed < m_pace)
            weighMove(away.direction, needed);
    }
    for (const Patch &patch : m_outlook.field.ground.patches) {
        if ((patch.isHill || patch.going == Going::Difficult) && patch.area.mayBeWithin(m_self.centre(), 0.7 * m_pace)
            && !patch.area.contains(m_self.centre())) {
            const Ray line = Ray::between(m_self.centre(), patch.centre);
            weighMove(line.direction, std::min(line.length, patch.area.entryOf(line) + spare));
            break;
        }
    }
    QPointF heading = directionOf(chooser.anyOf(360));
    for (int move = 0; move < randomMoves; ++move) {
        constexpr QPointF thirdOfCircle(-0.5, 0.8660254037844386);
        weighMove(heading, m_pace * (2 + chooser.anyOf(4)) / 4);
        heading = turnedBy(heading, thirdOfCircle);
    }
}

SmallList<Option, 32> Deliberation::options(Chooser &chooser, double elsewhere)
{
    m_elsewhere = elsewhere;
    const Battlefield &field = m_outlook.field;
    const int task = taskOf(field, m_outlook.state, m_unit);
    m_options = {
        {{m_unit}, task == nobody ? 0 : m_judgement.goal * m_outlook.weights[task] * (7 - field.goals[task].on) / 6}};
    if (m_self.shaken)
        return m_options;
    if (const int token = m_outlook.state.tokenOf(m_unit);
        token != nobody && field.tokens[token].pace != never && mayPutDown(field, m_outlook.state, m_unit)
        && (!m_errand || m_errand->job().kind != Job::Kind::Carry) && !isWanted(field, m_outlook.weights, token))
        return {{{m_unit, Order::PutDown}}};
    weighAttacks();
    weighStances();
    weighMoves(chooser);
    return m_options;
}

} // namespace fyrd::skirmish
