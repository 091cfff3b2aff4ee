#pragma once

#include "model/engine/Network.h"

namespace fyrd::brytenwalda {

// What a commander's networks are told. A gain is in hundreds of solidus, and a unit's worth in typical units. A unit
// is waiting if it has yet to act in this turn. The weights must be fitted again after any change to these.

/// How the battle stands for the side that is choosing.
enum class OfBattle {
    Lateness,
    Haste,
    IsLastTurn,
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
    HasGoals,
    Smallness,
    IsLastUnit,
    Count
};

/// A unit of that side, before it acts.
enum class OfUnit {
    Worth,
    Strength,
    Leads,
    Shoots,
    Rides,
    IsImpetuous,
    IsEngaged,
    IsFleeing,
    IsPinned,
    IsOutOfCommand,
    Disobeys,
    IsInShieldwall,
    StandsHigh,
    Bounty,
    Carries,
    Holds,
    Works,
    Denies,
    Leaves,
    Fetches,
    Escorts,
    Guards,
    JobWeight,
    JobDistance,
    JobHaste,
    IsAtJob,
    ChargeGain,
    ChargeOnWaiting,
    JoinGain,
    ShotGain,
    DangerNow,
    DangerLater,
    Nearness,
    MeleeBalance,
    FriendsToJoin,
    FoesToJoin,
    Count
};

/// Something that the unit might do, and how that would leave it.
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
    IsOutOfCommand,
    BeyondCommand,
    Stragglers,
    // The same, times the urgency of the battle.
    UrgentJob,
    UrgentFight,
    UrgentCharge,
    // Its attack.
    ChargeGain,
    JoinGain,
    ShotGain,
    TargetBounty,
    TargetWorth,
    TargetIsWaiting,
    TargetIsFleeing,
    TargetLeads,
    TargetIsLast,
    FriendsNow,
    FriendsLater,
    // What the enemy could then do to it, in this turn and in the next.
    ThreatNow,
    ThreatsNow,
    ChargersNow,
    ThreatLater,
    ChargersLater,
    Approachers,
    Fire,
    // What it could then do.
    NextCharge,
    NextChargeOnWaiting,
    NextJoin,
    NextBounty,
    NextShot,
    // Where it would stand.
    Uphill,
    BehindWall,
    InRoughGround,
    Boons,
    Support,
    NearEnemy,
    NearFriend,
    NearEdge,
    Count
};

/// A job that a unit might be given. The unit's own features are then only those that don't depend on its job.
enum class OfJob {
    Fights,
    Holds,
    Works,
    Denies,
    Hunts,
    Leaves,
    Fetches,
    Escorts,
    Watches,
    Guards,
    IsOwnGoal,
    Wins,
    Weight,
    Distance,
    Haste,
    Slack,
    IsTooLate,
    IsThere,
    IsAsBefore,
    IsFirst,
    Doers,
    Crowd,
    IsSpare,
    FriendsThere,
    FoesThere,
    FoesOnIt,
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
    IsWaiting,
    ChargerRides,
    RoomToRun,
    Count
};

/// How the battle stands for neither side in particular.
enum class OfMoment { Lateness, Haste, TurnsLeft, IsOpenEnded, Distance, Smallness, Count };

/// How it stands for one side. Worths are shares of both sides' together.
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
    MatchUp,
    Firepower,
    MeleeBalance,
    ChargeNow,
    ChargeLater,
    Uphill,
    IsAhead,
    LateLead,
    WinsByDefault,
    LossesThatCount,
    Points,
    HasMargin,
    WinInReach,
    WinIsNear,
    WinControl,
    WinUnderWay,
    PointsInReach,
    PointsControl,
    PointsUnderWay,
    Count
};

inline constexpr double gainUnit = 100;
inline constexpr double worthUnit = 250;

} // namespace fyrd::brytenwalda
