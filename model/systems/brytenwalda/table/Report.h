#pragma once

#include "model/systems/TableRules.h"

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

/// In the order of Rule.
QList<CheckRule> allRules();
QString idOf(Rule rule);

/// Collects findings.
class Report {
public:
    explicit Report(LengthUnit unit)
        : m_unit(unit)
    {
    }

    /// \a article replaces the rule's usual one.
    void add(Rule rule, const QList<ItemId> &items, const QString &message, const QString &article = {});
    /// What is added from now on concerns this side's list.
    void setSide(Role role) { m_side = role; }
    const QList<Finding> &findings() const { return m_findings; }

    QString length(double centimetres) const
    {
        return formatLength(centimetres, m_unit, m_unit == LengthUnit::Inch ? 3 : 2);
    }
    QString size(QSizeF size) const { return formatSize(size.width(), size.height(), m_unit, 2); }

private:
    LengthUnit m_unit;
    std::optional<Role> m_side;
    QList<Finding> m_findings;
};

} // namespace fyrd::brytenwalda
