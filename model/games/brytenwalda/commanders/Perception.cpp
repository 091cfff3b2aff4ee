#include "Perception.h"

#include "Outlook.h"
#include "Surroundings.h"

namespace fyrd::brytenwalda {

Perception::Perception(const Context &context, int mostFoes)
    : m_context(context)
    , m_learnt(context.learnt)
    , m_workings(context.workings)
    , m_mostFoes(mostFoes)
    , m_seen(context.state.count())
    , m_surroundings(&m_arena)
{
    m_workings.begin();
}

Perception::~Perception() = default;

const MatchUp &Perception::matchUp(int attacker, int target) const
{
    const Few<Formation> &units = m_context.state.units;
    return m_context.evaluator.matchUp({attacker, units[attacker]}, {target, units[target]},
                                       {sketchOf(attacker).signature, sketchOf(target).signature});
}

const Features<OfBattle> &Perception::battleFor(Role whose) const
{
    std::optional<Features<OfBattle>> &battle = m_battles[whose];
    return battle ? *battle : battle.emplace(battleAsSeenBy(m_context, whose));
}

Notion Perception::notionOfBattle(Role whose) const
{
    Notion &notion = m_battleNotions[whose];
    if (notion == Notion::Blank)
        notion = m_workings.weigh(Notion::Blank, m_learnt.battle, battleFor(whose).values());
    return notion;
}

const Crowd &Perception::crowdOf(Role whose) const
{
    std::optional<Crowd> &crowd = m_crowds[whose];
    return crowd ? *crowd : crowd.emplace(m_context.state, whose);
}

Notion Perception::notionOf(int unit, Aspect aspect) const
{
    Notion &notion = m_seen[unit].aspects[size_t(aspect)];
    if (notion != Notion::Blank)
        return notion;
    const Sketch &sketch = sketchOf(unit);
    notion = m_workings.weigh(Notion::Blank,
                              aspect == Aspect::Self  ? m_learnt.self
                              : aspect == Aspect::Foe ? m_learnt.foe
                                                      : m_learnt.ally,
                              sketch.traits.values());
    if (aspect != Aspect::Self)
        notion = m_workings.weigh(notion, aspect == Aspect::Foe ? m_learnt.foesPlight : m_learnt.allysPlight,
                                  sketch.plight.values());
    return notion;
}

const Surroundings &Perception::surroundingsOf(int unit) const
{
    const Surroundings *&surroundings = m_seen[unit].surroundings;
    if (!surroundings)
        surroundings = &m_surroundings.emplace_front(m_context, unit, m_mostFoes);
    return *surroundings;
}

const Impression &Perception::impressionOf(int unit) const
{
    std::optional<Impression> &impression = m_seen[unit].impression;
    return impression ? *impression
                      : impression.emplace(surroundingsOf(unit).impressionOf(presentPostureOf(m_context, unit)));
}

Notion Perception::situationOf(int unit) const
{
    Notion &situation = m_seen[unit].situation;
    if (situation == Notion::Blank) {
        const Notion impression = impressionOf(unit).notion;
        const Notion deeper = m_workings.weigh(impression, m_learnt.impression, impression);
        situation = m_workings.weigh(deeper, m_learnt.duty, dutyOf(m_context, unit).values());
    }
    return situation;
}

const Landmarks &Perception::landmarks() const
{
    if (!m_landmarks) {
        m_landmarks.emplace(landmarksOf(m_context));
        m_landmarkNotions.resize(m_landmarks->size(), {});
    }
    return *m_landmarks;
}

Notion Perception::notionOfLandmark(int landmark, Role whose) const
{
    const ByRole<Features<OfClaim>> &claims = landmarks()[landmark].claims;
    Notion &notion = m_landmarkNotions[landmark][whose];
    if (notion == Notion::Blank)
        notion = m_workings.weigh(m_workings.weigh(Notion::Blank, m_learnt.ownClaim, claims[whose].values()),
                                  m_learnt.enemysClaim, claims[opposite(whose)].values());
    return notion;
}

} // namespace fyrd::brytenwalda
