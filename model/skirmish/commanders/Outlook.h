#pragma once

#include "Judgement.h"
#include "Oddsmaker.h"
#include "Routes.h"
#include "model/engine/thinking/Jobs.h"

namespace fyrd::skirmish {

/// What a thinking commander keeps from one decision to the next.
struct Staff {
    Staff(const Battlefield &field, const Routes &routes, const Judgement &judgement, std::stop_token stop = {});

    const Battlefield &field;
    const Routes &routes;
    Judgement judgement;
    Oddsmaker odds;
    std::vector<double> worths; ///< Of each whole unit.
};

/// The best attack that one unit could make on another, as far as a glance tells.
struct Opening {
    double gain = 0; ///< It may be negative, and includes the chance that the order is obeyed.
    bool isInReach = false;
};

/// A unit at a place, which may be an imagined one, with what the ground gives it there.
struct Post {
    int unit = nobody;
    Fighter fighter;
    Box box;
    double charge = 0; ///< How far it could charge; negative if it may not.
    double range = 0;
    double step = 0; ///< How far it could move before a shot.
    bool isHigh = false;
    bool isInCover = false; ///< From every side.
    bool isByWall = false;
    const Patch *screen = nullptr; ///< The terrain that it stands in, if that blocks sight.
};

/// The moment that a commander is thinking about, as one side sees it.
class Outlook {
public:
    Outlook(Staff &staff, const BattleState &state, Role side);

    /// The turns after this one.
    int turnsLeft() const { return std::max(0, field.horizon - state.turn); }
    /// What the side of \a unit gains by an attack on \a target that goes as the \a prospect says, once it is obeyed.
    double gainOf(const Prospect &prospect, int unit, int target) const;
    /// The post of \a unit, if it stood at \a place.
    Post postAt(int unit, const Box &place) const;
    Opening openingOf(const Post &actor, const Post &victim) const;
    Opening openingOf(int unit, int target) const { return openingOf(posts[unit], posts[target]); }
    /// What \a unit would gain by its best kind of attack on \a target, on open ground, and how near it must be.
    std::pair<double, double> appetiteOf(int unit, int target) const;
    /// What \a foe loses by passing over every unit but \a unit.
    double otherPreyOf(int foe, int unit) const;
    /// How likely \a foe is to attack at all, before the side can act again.
    double readinessOf(int foe) const;
    /// The worth of what is left of \a unit, and of what it is doing about the goals.
    double stakeOf(int unit) const;

    Staff &staff;
    const Battlefield &field;
    const Judgement &judgement;
    const BattleState &state;
    const Position position;
    const Role side;
    Few<Post> posts; ///< Meaningful only for the units on the table.
    Few<int> foes; ///< The enemies on the table.
    Armies armies; ///< Empty if there are no goals.
    GoalWeights weights;
    double pressure = 0; ///< How much the side needs something to happen: from 0 for one that is ahead, to about 1.
    double keenness = 0; ///< What any attack of the side's is worth beyond its odds.

private:
    /// The two best attacks of an enemy.
    struct Prey {
        int best = nobody;
        double bestGain = 0;
        double nextGain = 0;
    };

    double costOf(const Prospect::Fate &fate, int unit) const;
    bool isInView(const Post &one, const Post &other, const Ray &line) const;
    void readGroundOf(Post &post) const;
    std::optional<Role> sideAhead() const;

    double m_worthOfLosses = 1; ///< Where goals decide, losses matter less as the end nears.
    Few<double> m_bounties;
    mutable Few<std::optional<Prey>> m_prey;
};

} // namespace fyrd::skirmish
