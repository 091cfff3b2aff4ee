#pragma once

#include "Measuring.h"
#include "model/games/solo/TribalRules.h"

namespace fyrd::solo {

// The ids under which a chief's state counts his points, and marks his conditions. They are stored in files.
namespace chief {
inline constexpr auto kudos = "kudos";
inline constexpr auto commandPoints = "commandPoints";
inline constexpr auto combatWounds = "combatWounds";
inline constexpr auto crashWounds = "crashWounds";
inline constexpr auto refusals = "refusals";
inline constexpr auto retreats = "retreats";
inline constexpr auto unitsRouted = "unitsRouted";
inline constexpr auto head = "head";
inline constexpr auto blessing = "blessing";
inline constexpr auto doubled = "doubled";
inline constexpr auto skulking = "skulking";
} // namespace chief

QList<Troop::Pool> poolsOfChief();

/// The two tribes as they now stand. A force's first chief is its High Chief, and a warband follows its nearest chief.
class Tribes {
public:
    explicit Tribes(Umpire &umpire)
        : m_umpire(umpire)
    {
    }

    QList<Body> chiefsOf(Role side) const;
    QList<Body> warbandsOf(Role side) const;
    /// These two are empty if there is no such chief alive.
    ItemId highChiefOf(Role side) const;
    ItemId chiefOf(const Body &warband) const;
    /// A chief's warbands.
    QList<Body> followersOf(const Body &leader) const;
    /// From \a body to its High Chief; infinite if he is dead.
    double gapToHighChief(const Body &body) const;

    int count(const ItemId &id, const char *what) const { return m_umpire.unit(id).state.counts.value(what); }
    void add(const ItemId &id, const char *what, int points);
    bool has(const ItemId &id, const char *condition) const
    {
        return m_umpire.unit(id).state.conditions.contains(condition);
    }
    void mark(const ItemId &id, const char *condition, int lastTurn = UnitState::untilCleared);
    int woundsOf(const ItemId &id) const { return count(id, chief::combatWounds) + count(id, chief::crashWounds); }
    Health health(const ItemId &id) const { return healthOf(count(id, chief::combatWounds), woundsOf(id)); }
    void kill(const ItemId &id) { m_umpire.unit(id).state.lost = m_umpire.unit(id).models; }

    /// Notes a push-back that a chief's men have dealt, or, with -1, suffered.
    void notePushBack(const ItemId &id, int dealt);
    /// Those dealt, less those suffered, in the last eight moves.
    int pushBacksOf(const ItemId &id) const;

private:
    Umpire &m_umpire;
};

} // namespace fyrd::solo
