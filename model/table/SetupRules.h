#pragma once

#include "Table.h"
#include "model/scenario/Finding.h"
#include "model/scenario/ScenarioFile.h"

namespace fyrd {

/// A step in setting up a scenario as the rulebook does.
struct GuideStep {
    enum class Task { Terrain, Action, Objective, Markers, Warband, Deploy };

    Task task = Task::Terrain;
    std::optional<Role> role;
    QString title;
    QString instruction;
    QString article;
    QList<Finding> faults;
    bool done = false;
};

/// A procedure for laying out the table, with quadrants for the terrain and zones for the forces.
class SetupRules {
public:
    virtual ~SetupRules() = default;

    virtual QList<SetupZone> zones(const Scenario &scenario) const = 0;
    /// Whether the attacker's swap or removal may be applied.
    virtual bool allowsAction(const Scenario &scenario) const = 0;
    virtual QList<Quadrant> vacantQuadrants(const Scenario &scenario) const = 0;
    /// The ground on which a unit may be deployed.
    virtual Footprint standingRoom(const Table &table, const Table::Body &body) const = 0;
    virtual QList<GuideStep> guide(const Table &table, const QList<Finding> &findings, LengthUnit unit) const = 0;
};

} // namespace fyrd
