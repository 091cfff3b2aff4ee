#pragma once

#include "Assignment.h"

namespace fyrd::brytenwalda {

/// How a unit would be left at the end of its activation.
struct Posture {
    Box place;
    int front = 0;
    bool moved = false;
    bool marching = false;
    bool shieldwall = false;
    bool halted = false;
    bool isIdle = false; ///< The unit has done nothing but stand or halt.
};

/// Says what it would be worth to one unit to end its activation here or there: how far along its assignment it would
/// be, whom it could then charge or shoot, who could do the same to it, and whether it would be in command.
class PlaceEvaluator {
public:
    struct Evaluation {
        double value = 0;
        int bestTarget = nobody; ///< The best target for a shot from that place.
        double bestShot = 0;
    };

    PlaceEvaluator(const Context &context, int unit);

    const Assignment &assignment() const { return m_assignment; }
    /// Whether any enemy is near enough to affect where the unit goes.
    bool isInContact() const { return !m_foes.isEmpty(); }

    /// Gives up as soon as the value, with its best shot counted once more, can't be over \a floor.
    Evaluation of(const Posture &posture, double floor = -never);
    /// The value of ending in melee at \a place, where only the unit's assignment matters.
    double ofMeleeAt(const Box &place);
    /// A quick figure that of() seldom exceeds, for a unit with its centre at \a point.
    double ceilingAt(QPointF point) const;

private:
    struct Foe {
        int index;
        double readiness; ///< The chance that the foe gets to charge before this unit acts again.
        double bounty;
        double joinGain; ///< The gain from joining the foe's melee, if it is in one.
        double bestGain; ///< The most that a charge at the foe could add to an evaluation.
        double shotGain;
        bool isDangerous; ///< A charge by the foe could pay.
    };

    Position position() const { return {m_context.field.ground, {m_units.data(), size_t(m_units.size())}}; }
    void noteFoe(int index);
    double progressAt(QPointF point) const;
    double prize(const Posture &posture) const;
    /// The most that the charges and shots from \a place, and its ground, could add.
    double hopeAt(const Box &place) const;
    double threatOfCharges() const;
    double bestCharge() const;
    double fireDrawn() const;
    void addShots(Evaluation &evaluation) const;

    const Context &m_context;
    int m_index;
    Assignment m_assignment;
    double m_pace; ///< The worth of each centimetre of progress on the assignment.
    BattleState::Few<Formation> m_units; ///< A copy, in which the unit is moved about.
    Formation &m_self;
    const Formation *m_leader;
    BattleState::Few<Foe> m_foes; ///< The nearest first.
};

} // namespace fyrd::brytenwalda
