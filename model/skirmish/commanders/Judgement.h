#pragma once

#include <array>

namespace fyrd::skirmish {

/// How a thinking commander weighs one thing against another, in any game. A worth of 1 is that of an average unit.
/// The figures were set by hand, and `fyrd_tune` has found none that play better.
struct Judgement {
    double caution = 1; ///< A loss of his own, against the same loss of the enemy's.
    double shaking = 0.25; ///< The share of a unit's worth that it loses by being shaken.
    double finishing = 0.1; ///< The share of a whole unit's worth that destroying it adds.
    double danger = 0.7; ///< An attack that the enemy could make next, against one that is made now.
    double diversion = 0.6; ///< The share of an enemy's best other attack that he gives up by making this one.
    double opening = 0.4; ///< An attack that the unit could make next.
    double approach = 0.2; ///< The same for each move nearer to an attack that is further off.
    double keenness = 0.05; ///< What any attack is worth beyond its odds.
    double urgency = 0.3; ///< What is added to that, for a side that is behind as time runs out.
    double boldness = 0.5; ///< How much of the danger such a side overlooks.
    double complacency = 0.5; ///< How much of its keenness a side loses by being ahead.
    double company = 0.02; ///< The worth of having a friend near.
    double fumble = 0.3; ///< The share of the other units' chances that a failed order is taken to cost.
    double haste = 0.5; ///< How much danger hurries a unit's activation, as against an attack.
    double goal = 2; ///< The worth of the weightiest goal.
    double headway = 0.2; ///< The share of a goal's worth that each move towards it has.
    double bounty = 0.7; ///< The share of a goal's worth that goes to the unit that is seeing to it.
    double guarding = 0.3; ///< The share of a job's worth that falls to a unit which only stays near.

    /// Every figure, for tuning.
    static constexpr std::array all{&Judgement::caution,  &Judgement::shaking,     &Judgement::finishing,
                                    &Judgement::danger,   &Judgement::diversion,   &Judgement::opening,
                                    &Judgement::approach, &Judgement::keenness,    &Judgement::urgency,
                                    &Judgement::boldness, &Judgement::complacency, &Judgement::company,
                                    &Judgement::fumble,   &Judgement::haste,       &Judgement::goal,
                                    &Judgement::headway,  &Judgement::bounty,      &Judgement::guarding};
};

} // namespace fyrd::skirmish
