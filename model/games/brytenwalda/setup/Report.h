#pragma once

#include "model/table/SharedChecks.h"

namespace fyrd::brytenwalda {

enum class Rule {
    TerrainCount,
    QuadrantsVacant,
    OffBoard,
    TerrainSize,
    TerrainOverlap,
    RiverCourse,
    RiverCrossings,
    AttackerAction,
    Objective,
    RelicMarkers,
    DeploymentEdge,
    OutsideZone,
    ScoutsCover,
    TooClose,
    ObjectiveUnheld,
    UnitOverlap,
    UnitInTerrain,
    UnitSize,
    Chieftain,
    Heroes,
    Conscripts,
    Faction,
    UnknownTroop,
    Budget
};

/// Brytenwalda's own rules, and those that all games share.
QList<CheckRule> allRules();
QString idOf(Rule rule);

/// Findings, with the rules named by the enum.
class Report : public Findings {
public:
    explicit Report(LengthUnit unit, const QList<CheckRule> &rules = allRules())
        : Findings(rules, unit)
    {
    }

    void add(Rule rule, const QList<ItemId> &items, const QString &message, const QString &article = {})
    {
        Findings::add(idOf(rule), items, message, article);
    }
};

} // namespace fyrd::brytenwalda
