#pragma once

#include "Errands.h"
#include "model/engine/thinking/Chooser.h"

namespace fyrd::skirmish {

/// An action, and how much better than doing nothing it seems.
struct Option {
    Action action;
    double score = 0;
};

/// The thinking about one unit's activation.
class Deliberation {
public:
    /// What a place is worth to the unit, part by part.
    struct Merits {
        double errand = 0;
        double safety = 0; ///< Never above 0.
        double opening = 0;
        double approach = 0;
        double company = 0;
        int threat = nobody; ///< The enemy that it has most to fear.
        int prey = nobody; ///< The enemy that it could best attack from there.

        double total() const { return errand + safety + opening + approach + company; }
    };

    Deliberation(const Outlook &outlook, int unit, const std::optional<Job> &job, bool overlooksThreats = false);

    /// The \a chooser gives some moves at random, which find the places that no rule of thumb does. If the order fails,
    /// the side may lose so much \a elsewhere.
    SmallList<Option, 32> options(Chooser &chooser, double elsewhere);

    /// The \a struck enemy has just suffered a \a fate.
    Merits meritsAt(const Box &place, const Fighter &self, int struck = nobody, const Prospect::Fate &fate = {}) const;
    Merits meritsAt(const Box &place) const { return meritsAt(place, m_fighter); }
    int quarry() const { return m_quarry; }
    const std::optional<Errand> &errand() const { return m_errand; }

private:
    void chooseQuarry();
    void offer(const Action &action, double obeys, double worth);
    void weighAttack(const Action &action, const Box &from, const Box &after);
    void weighAttacks();
    void weighStances();
    void weighMove(QPointF heading, double length = never);
    void weighMovesAlong(const Way &way, double length);
    void weighMoves(Chooser &chooser);

    const Outlook &m_outlook;
    const Judgement &m_judgement;
    const int m_unit;
    const Formation &m_self;
    const Fighter m_fighter;
    const double m_pace;
    const bool m_overlooksThreats;
    std::optional<Errand> m_errand;
    Few<int> m_foes; ///< The enemies that are near enough to matter.
    int m_quarry = nobody; ///< The enemy that the unit makes for.
    double m_appetite = 0;
    double m_strikingDistance = 0;
    Way m_wayToQuarry;
    Merits m_here;
    double m_elsewhere = 0;
    SmallList<Option, 32> m_options;
};

} // namespace fyrd::skirmish
