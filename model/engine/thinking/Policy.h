#pragma once

#include "Workings.h"

namespace fyrd {

/// The layers that score the options in one kind of choice.
struct Policy {
    Policy(Network &network, const QString &name, int optionFeatures);

    WeightLayer option;
    WeightLayer setting; ///< What the situation adds to every option.
    WeightLayer taste; ///< What it makes the chooser look for, so that a shot counts for less when a goal is pressing.
    WeightLayer usualTaste;
};

/// A policy at work in one situation.
class Scorer {
public:
    Scorer(Workings &workings, const Policy &policy, Notion situation);

    /// An option has its \a features, and may have a \a notion besides.
    Liking scoreOf(std::span<const float> features, double instinct, Notion notion = Notion::Blank) const;

private:
    Workings &m_workings;
    WeightLayer m_option;
    Notion m_setting;
    Notion m_taste;
};

/// A layer of one row, as a notion.
Notion notionOf(Workings &workings, WeightLayer row);

} // namespace fyrd
