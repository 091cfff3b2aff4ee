#pragma once

#include "Features.h"
#include "model/engine/thinking/Jobs.h"

namespace fyrd::brytenwalda {

// What a commander likes before he has learnt anything, as logarithms. What he learns is added to these. Where it
// can't tell that one choice wins more often than another, as in a battle that is as good as over, they decide.

/// How much of them is added to what he has learnt.
inline constexpr double trustInInstinct = 0.5;
/// What a point of liking is worth, as a chance of winning.
inline constexpr double chancePerPoint = 0.004;

inline double instinctFor(const Features<OfPosture> &place)
{
    using enum OfPosture;
    // A shieldwall that nobody is shooting at only keeps its men out of the fight.
    const double cowering = place[Fire] > 0 ? 0 : 4 * place[IsInShieldwall];
    return 0.7 * place[Charge] + 3 * place[Join] + 0.3 * place[Shot] + 2 * (place[Bounty] + place[HeadsOff])
           - 2.5 * place[ThreatNow] - 1.2 * place[ThreatLater] - 1.2 * place[Fire]
           + 0.3 * (place[IsOnHill] + place[BehindWall]) - cowering;
}

/// The \a urgency is the Context's.
inline double instinctFor(const Features<OfOrder> &order, double urgency)
{
    using enum OfOrder;
    const double headway = (3.5 + 6 * urgency) * order[ProgressOnJob] + (1.4 + 2.4 * urgency) * order[ProgressToFight]
                           + 5 * order[IsAtPlace] + 9 * order[DoesTheJob] + order[CoversPost];
    // A unit that stands beside a melee looks a fool, even where piling in would add little.
    const double attack = (1.2 + 3 * urgency + 10 * order[Links]) * order[Charges]
                          + 3.2 * (order[ChargeGain] + order[JoinGain]) + 0.8 * order[Shoots] + 2.5 * order[ShotGain]
                          + 7 * order[TargetBounty];
    const double command
        = 2 * order[IsOutOfCommand] + order[BeyondCommand] + 1.6 * order[Stragglers] + 3 * order[StrandedJobs];
    const double fidgeting
        = 0.3 * (order[Moves] + order[Marches] + order[Reforms]) + 0.6 * order[FormsWall] + 0.5 * order[Wades];
    return headway + attack + 0.5 * order[AddedFighters] - command - fidgeting;
}

/// How much a unit that stands so should be activated before the others.
inline double instinctToAct(const Features<OfPosture> &place)
{
    using enum OfPosture;
    return 2 * place[Charge] + 3 * place[Join] + place[Shot] + 1.3 * place[ThreatNow] + 2 * place[Bounty];
}

inline double instinctToAct(const Features<OfPlight> &plight)
{
    return 3 * (plight[OfPlight::Victims] + plight[OfPlight::Chargers]);
}

inline double instinctFor(Job::Kind kind)
{
    using enum Job::Kind;
    switch (kind) {
    case Escort: return 1.8;
    case Leave: return 1.5;
    case Hunt: return 1.1;
    case Deny: return 0.8;
    case Fetch:
    case Carry: return 0.5;
    case Hold:
    case Work:
    case Watch: break;
    }
    return 0;
}

inline double instinctFor(const Features<OfJob> &job)
{
    using enum OfJob;
    const double part
        = 1.3 * job[GuardsToken] + 0.5 * job[Blocks] - 4 * job[Fights] - 0.5 * job[Guards] - 1.8 * job[GuardsWork];
    const double stake
        = 6.8 * job[Weight] + 3.3 * job[Wins] + 0.5 * job[IsOwnGoal] + job[WeightedHaste] + 1.7 * job[Odds];
    const double race = 2.9 * job[IsThere] + job[IsAsBefore] + 1.7 * job[Lead] - 4.5 * job[Distance] - 1.3 * job[Haste]
                        - 6.4 * job[IsTooLate];
    const double company = 3.1 * job[IsFirst] + 1.7 * job[MoreWorkers] + 1.3 * job[MoreFetchers] + 0.8 * job[Shortfall]
                           + 0.7 * job[FoesThere] - 0.6 * job[Doers] - 3 * job[Crowd] - 4.7 * job[IsSpare];
    return part + stake + race + company - 4.2 * job[Strands];
}

inline double instinctFor(const Features<OfFlight> &flight)
{
    using enum OfFlight;
    return 2 * flight[ChargersGain] - 2.5 * flight[Flees] - 5 * flight[Stake] - 2 * flight[Urgency];
}

} // namespace fyrd::brytenwalda
