#pragma once

#include "model/engine/thinking/Features.h"

namespace fyrd::brytenwalda {

// What a commander's network is told. A gain is in hundreds of solidus, and a unit's worth in typical units. A unit is
// waiting if it has yet to act in this turn. The weights must be fitted again after any change to these.

/// How the battle stands for a side.
enum class OfBattle {
    One,
    Lateness,
    Haste,
    TurnsLeft,
    IsLastTurn,
    IsOpenEnded,
    IsAhead,
    IsBehind,
    LateLead,
    LeadInStrength,
    LeadInShooters,
    LeadInPoints,
    QuietTurns,
    OwnWaiting,
    EnemyWaiting,
    HasLastWord,
    IsToAct,
    HasGoals,
    OwnGoalWeight,
    EnemyGoalWeight,
    LossesDecide,
    Smallness,
    IsLastUnit,
    FacesLastUnit,
    Count
};

/// A unit, wherever it stands.
enum class OfUnit {
    One,
    Worth,
    Models,
    Fighters,
    Defence,
    Leads,
    Heroes,
    Range,
    Rides,
    HasShields,
    IsImpetuous,
    IsFleeing,
    IsPinned,
    Disobeys,
    Bounty,
    Errand,
    Carries,
    IsBurdened,
    Count
};

/// How the others see a unit where it now stands.
enum class OfPlight {
    IsWaiting,
    IsEngaged,
    IsMarching,
    IsInShieldwall,
    IsOutOfCommand,
    IsSheltered,
    StandsHigh,
    MeleeBalance,
    Labour,
    FriendsNear,
    FoesNear,
    Victims,
    Chargers,
    Helpers,
    Count
};

/// How a unit would stand at some place. Its threats and openings are the greatest of their kinds.
enum class OfPosture {
    IsWaiting,
    IsEngaged,
    IsMarching,
    IsInShieldwall,
    IsHalted,
    Momentum,
    MeleeBalance,
    FromLeader,
    IsOutOfCommand,
    IsOnHill,
    BehindWall,
    InRoughGround,
    Boons,
    NearEdge,
    ThreatNow,
    ThreatLater,
    Approachers,
    Fire,
    Charge,
    Join,
    Shot,
    Bounty,
    HeadsOff,
    Count
};

/// How it would stand there towards one enemy.
enum class OfFoe {
    ChargeGain,
    ChargeLoss,
    ShotGain,
    ShotLoss,
    Nearness,
    Closeness,
    IsWaiting,
    IsOpponent,
    IsReached,
    Threat,
    IsApproached,
    Reaches,
    Charge,
    Approaches,
    Shot,
    Fire,
    Uphill,
    HeadsFor,
    HeadsOff,
    Count
};

/// The same towards one friend.
enum class OfFriend { Nearness, Closeness, IsCovered, Covers, Count };

/// What one side wants of a landmark, and how it stands to get it.
enum class OfClaim {
    Weight,
    Wins,
    IsLocked,
    Holds,
    Works,
    Leaves,
    Fetches,
    Delivers,
    IsUnsearched,
    IsSlow,
    Carries,
    Labour,
    Opens,
    Closes,
    Haul,
    HaulSlack,
    Strength,
    OnIt,
    Soonest,
    Count
};

/// How a unit would stand towards a landmark.
enum class OfApproach {
    Counts,
    IsWaiting,
    Nearness,
    InOneMarch,
    InTwoMarches,
    Slack,
    IsThere,
    IsCentral,
    Settles,
    HeadsFor,
    Count
};

/// A unit's job.
enum class OfDuty {
    Holds,
    Works,
    Denies,
    Leaves,
    Fetches,
    Escorts,
    Guards,
    Weight,
    Distance,
    Haste,
    Pressure,
    IsThere,
    FoesRace,
    LeaderIsWaiting,
    Count
};

/// Something that a unit might do, apart from where that would leave it.
enum class OfOrder {
    // What the unit does.
    Moves,
    Marches,
    Charges,
    Shoots,
    Links,
    FormsWall,
    Reforms,
    RidesBack,
    NeedsNoCheck,
    Length,
    AddedFighters,
    Wades,
    // What that does for its assignment and its command.
    ProgressOnJob,
    ProgressToFight,
    IsAtPlace,
    DoesTheJob,
    IsLate,
    ArrivesNext,
    ProgressToPost,
    CoversPost,
    IsOutOfCommand,
    BeyondCommand,
    Stragglers,
    StrandedJobs,
    // Its attack.
    ChargeGain,
    JoinGain,
    ShotGain,
    TargetBounty,
    Count
};

/// A job that a unit might be given. Only instinct weighs these.
enum class OfJob {
    Fights,
    Guards,
    GuardsWork,
    GuardsToken,
    Blocks,
    MoreWorkers,
    MoreFetchers,
    Shortfall,
    WeightedHaste,
    IsOwnGoal,
    Wins,
    Weight,
    Distance,
    Haste,
    IsTooLate,
    IsThere,
    IsAsBefore,
    IsFirst,
    Doers,
    Crowd,
    IsSpare,
    FoesThere,
    Lead,
    Odds,
    Strands,
    Count
};

/// Fleeing from a charge, as against standing.
enum class OfFlight {
    Flees,
    Stake,
    Urgency,
    ChargersGain,
    ChargersWorth,
    PartingShot,
    Nerve,
    ChargerRides,
    RoomToRun,
    Count
};

/// How the battle stands for one side, for judging its chances. Worths are shares of both sides' together.
enum class OfSide {
    Steady,
    Fleeing,
    Coming,
    HeldBack,
    Away,
    Units,
    Fewness,
    Shooters,
    Horse,
    IsLed,
    OutOfCommand,
    Waiting,
    IsToAct,
    WinsByDefault,
    LossesThatCount,
    Points,
    HasMargin,
    WinInReach,
    WinIsNear,
    WinControl,
    WinUnderWay,
    WinIsSure,
    WinLead,
    WinIsClear,
    WinIsImminent,
    PointsInReach,
    PointsControl,
    PointsUnderWay,
    PointsAreSure,
    PointsLead,
    PointsAreClear,
    PointsAreImminent,
    Count
};

inline constexpr double gainUnit = 100;
inline constexpr double worthUnit = 250;

} // namespace fyrd::brytenwalda
