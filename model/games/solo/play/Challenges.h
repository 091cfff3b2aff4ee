#pragma once

#include "Chiefs.h"

namespace fyrd::solo {

/// The chiefs' challenges and duels in one move.
class Challenges {
public:
    explicit Challenges(Umpire &umpire)
        : m_umpire(umpire)
        , m_tribes(umpire)
    {
    }

    /// Offers a test to each chief who is within 6″ of an enemy chief's command, and fights the duels that follow.
    void offerAll();
    void duel(const Body &challenger, const Body &rival);
    /// What each chief has just done to his rival, as it counts in a unit combat.
    const QHash<ItemId, int> &deeds() const { return m_deeds; }
    /// The men of the chiefs who refused fall back.
    void withdrawRefusers();

private:
    void offer(const Body &chief, const Body &rival);
    QList<Sum::Term> edgeOf(const Body &chief) const;
    /// Rolls on the table of that id, logs it, and returns the score.
    int test(const QString &table, const Body &chief, const Body &rival, int bonus = 0);
    /// Returns whether the duel goes on.
    bool fightRound(const std::array<const Body *, 2> &chiefs);
    void slay(const Body &winner, const Body &loser);

    Umpire &m_umpire;
    Tribes m_tribes;
    QSet<ItemId> m_busy; ///< The chiefs who have been in a challenge.
    QHash<ItemId, int> m_deeds;
    QHash<ItemId, int> m_woundsDealt;
    QList<Body> m_refusers;
};

} // namespace fyrd::solo
