#include "model/engine/thinking/Policy.h"

namespace fyrd {

Policy::Policy(Network &network, const QString &name, int optionFeatures)
    : option(network.add(name + ".option", optionFeatures))
    , setting(network.add(name + ".setting", networkWidth))
    , taste(network.add(name + ".taste", networkWidth))
    , usualTaste(network.add(name + ".usualTaste", 1))
{
}

Scorer::Scorer(Workings &workings, const Policy &policy, Notion situation)
    : m_workings(workings)
    , m_option(policy.option)
    , m_setting(workings.weigh(Notion::Blank, policy.setting, situation))
    , m_taste(workings.weigh(notionOf(workings, policy.usualTaste), policy.taste, situation))
{
}

Liking Scorer::scoreOf(std::span<const float> features, double instinct, Notion notion) const
{
    const Notion base = notion == Notion::Blank ? m_setting : m_workings.join(m_setting, notion);
    Liking score = m_workings.match(m_workings.weigh(base, m_option, features), m_taste);
    score.instinct = float(instinct);
    return score;
}

Notion notionOf(Workings &workings, WeightLayer row)
{
    return workings.weigh(Notion::Blank, row, std::array{1.0F});
}

} // namespace fyrd
