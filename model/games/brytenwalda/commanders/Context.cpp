#include "model/games/brytenwalda/commanders/Context.h"

#include "Outlook.h"
#include "Surroundings.h"
#include "model/games/brytenwalda/battle/Victory.h"
#include "model/games/brytenwalda/rules/Command.h"

#include <algorithm>

namespace fyrd::brytenwalda {

Context::Context(Staff &staff, const BattleState &state, Role side)
    : field(staff.field)
    , routes(staff.routes)
    , learnt(staff.weights)
    , evaluator(staff.evaluator)
    , workings(staff.workings)
    , state(state)
    , side(side)
    , armies(armiesOf(field, state))
    , weights(weightsOf(field, state, armies))
    , ahead(verdictAsItStands(field, state, armies).conclusion.winner)
    , m_staff(staff)
    , m_seen(state.count())
    , m_surroundings(&m_arena)
{
    workings.begin();
}

Context::~Context() = default;

const std::optional<Job> &Context::jobOf(int unit) const
{
    static constexpr std::optional<Job> none;
    if (weights.isEmpty())
        return none;
    if (!m_jobs)
        m_jobs = &m_staff.plans[side].jobsAt(*this);
    return (*m_jobs)[unit];
}

double Context::urgency() const
{
    const double lull = std::min(1.0, quietTurns() / 5.0);
    // With time to spare, waiting would always look a little safer than closing, but people would rather get on with
    // it.
    constexpr int longBattle = 14;
    const double impatience = field.horizon < longBattle ? 0 : 3 * std::clamp((state.turn - 4) / 8.0, 0.0, 1.0);
    return impatience + (ahead == side ? lull / 2 : std::min(1.0, double(state.turn) / field.horizon) + lull);
}

bool Context::isWanted(int token, bool onlyOwn) const
{
    return fyrd::isWanted(field, weights, token, onlyOwn ? std::optional(side) : std::nullopt);
}

const Formation *Context::leaderOf(int unit) const
{
    const Formation &self = state.units[unit];
    std::optional<const Formation *> &leader = m_leaders[self.side][self.command];
    if (!leader)
        leader = brytenwalda::leaderOf(field.positionOf(state), self);
    return *leader;
}

bool Context::isInCommand(int unit) const
{
    return !objectionToCommand(leaderOf(unit), state.units[unit], state.turn <= 1);
}

double Context::bountyOn(int foe) const
{
    if (weights.isEmpty())
        return 0;
    std::optional<double> &bounty = m_seen[foe].bounty;
    if (!bounty)
        bounty = bountyShareOf(field, state, armies, weights, foe);
    return *bounty;
}

double Context::gainOfCharge(int charger, int target) const
{
    const Formation &foe = state.units[target];
    if (foe.engaged)
        return evaluator.join(state, charger, target);
    return foe.fleeing ? 0.15 * worthOf(foe) : evaluator.charge({charger, state.units[charger]}, {target, foe});
}

double Context::gainOfShot(int shooter, int target, int bonus) const
{
    return evaluator.shot({shooter, state.units[shooter]}, {target, state.units[target]}, bonus);
}

double Context::marchesTo(QPointF place, Role whose) const
{
    double least = field.lastTurn;
    for (const Formation &unit : state.units) {
        if (unit.side == whose && unit.isOnTable() && !unit.fleeing)
            least = std::min(least, lengthOf(place - unit.centre()) / std::max(1.0, unit.profile.doubleMove())
                                        + (unit.engaged ? 1.5 : 0));
    }
    return least;
}

const Features<OfBattle> &Context::battleFor(Role whose) const
{
    std::optional<Features<OfBattle>> &battle = m_battles[whose];
    return battle ? *battle : battle.emplace(battleAsSeenBy(*this, whose));
}

Notion Context::notionOfBattle(Role whose) const
{
    Notion &notion = m_battleNotions[whose];
    if (notion == Notion::Blank)
        notion = workings.weigh(Notion::Blank, learnt.battle, battleFor(whose).values());
    return notion;
}

const Crowd &Context::crowdOf(Role whose) const
{
    std::optional<Crowd> &crowd = m_crowds[whose];
    return crowd ? *crowd : crowd.emplace(state, whose);
}

Notion Context::notionOf(int unit, Aspect aspect) const
{
    Notion &notion = m_seen[unit].aspects[size_t(aspect)];
    if (notion != Notion::Blank)
        return notion;
    const Sketch &sketch = sketchOf(unit);
    notion = workings.weigh(Notion::Blank,
                            aspect == Aspect::Self  ? learnt.self
                            : aspect == Aspect::Foe ? learnt.foe
                                                    : learnt.ally,
                            sketch.traits.values());
    if (aspect != Aspect::Self)
        notion = workings.weigh(notion, aspect == Aspect::Foe ? learnt.foesPlight : learnt.allysPlight,
                                sketch.plight.values());
    return notion;
}

const Surroundings &Context::surroundingsOf(int unit) const
{
    const Surroundings *&surroundings = m_seen[unit].surroundings;
    if (!surroundings)
        surroundings = &m_surroundings.emplace_front(*this, unit, m_staff.mostFoes);
    return *surroundings;
}

const Impression &Context::impressionOf(int unit) const
{
    std::optional<Impression> &impression = m_seen[unit].impression;
    return impression ? *impression
                      : impression.emplace(surroundingsOf(unit).impressionOf(presentPostureOf(*this, unit)));
}

Notion Context::situationOf(int unit) const
{
    Notion &situation = m_seen[unit].situation;
    if (situation == Notion::Blank) {
        const Notion impression = impressionOf(unit).notion;
        const Notion deeper = workings.weigh(impression, learnt.impression, impression);
        situation = workings.weigh(deeper, learnt.duty, dutyOf(*this, unit).values());
    }
    return situation;
}

const Landmarks &Context::landmarks() const
{
    if (!m_landmarks) {
        m_landmarks.emplace(landmarksOf(*this));
        m_landmarkNotions.resize(m_landmarks->size(), {});
    }
    return *m_landmarks;
}

Notion Context::notionOfLandmark(int landmark, Role whose) const
{
    const ByRole<Features<OfClaim>> &claims = landmarks()[landmark].claims;
    Notion &notion = m_landmarkNotions[landmark][whose];
    if (notion == Notion::Blank)
        notion = workings.weigh(workings.weigh(Notion::Blank, learnt.ownClaim, claims[whose].values()),
                                learnt.enemysClaim, claims[opposite(whose)].values());
    return notion;
}

} // namespace fyrd::brytenwalda
