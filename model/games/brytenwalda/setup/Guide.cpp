#include "Guide.h"

#include "Layout.h"
#include "Report.h"
#include "model/base/Tr.h"
#include "model/game/GameSystem.h"
#include "model/games/brytenwalda/Lists.h"
#include "model/table/Kinds.h"
#include "model/table/TermChecks.h"

namespace fyrd::brytenwalda {

namespace {

class GuideWriter {
public:
    GuideWriter(const Table &table, const QList<Finding> &findings, LengthUnit unit)
        : m_table(table)
        , m_scenario(table.scenario)
        , m_layout(table)
        , m_findings(findings)
        , m_unit(unit)
    {
    }

    QList<GuideStep> steps() const
    {
        const QList<GuideStep> warbands{warband(Role::Defender), warband(Role::Attacker)};
        switch (m_layout.setup()) {
        case SetupKind::Ambush: return warbands + QList{deploy(Role::Defender), terrain(), deploy(Role::Attacker)};
        case SetupKind::Bridgehead:
            return warbands + QList{terrain(), action(), objective(), deploy(Role::Attacker), deploy(Role::Defender)};
        case SetupKind::Own:
            return warbands + QList{terrain(), deploy(Role::Defender), deploy(Role::Attacker)} + scouts();
        default: break;
        }
        QList<GuideStep> steps = warbands + QList{terrain()};
        if (m_layout.hasCentralBuilding())
            steps << objective();
        steps << action();
        if (m_layout.setup() == SetupKind::RelicRaiders)
            steps << relics();
        return steps << deploy(Role::Defender) << deploy(Role::Attacker) << scouts();
    }

private:
    using Task = GuideStep::Task;
    using Concerns = std::function<bool(const Finding &)>;

    QString length(double centimetres) const { return formatDistance(centimetres, m_unit); }

    GuideStep judged(GuideStep step, bool complete, const QList<Rule> &rules, const Concerns &concerns = {}) const
    {
        for (const Finding &finding : m_findings) {
            const bool covered = std::ranges::any_of(rules, [&](Rule rule) { return idOf(rule) == finding.rule; });
            if (covered && finding.severity != Severity::Waived && (!concerns || concerns(finding)))
                step.faults << finding;
        }
        step.done = complete && std::ranges::count(step.faults, Severity::Error, &Finding::severity) == 0;
        if (step.article.isEmpty())
            step.article = m_scenario.setup;
        return step;
    }

    GuideStep warband(Role role) const
    {
        return judged({Task::Warband, role,
                       role == Role::Defender ? Tr::tr("The defender musters") : Tr::tr("The attacker musters"),
                       Tr::tr("Choose a warband within the budget, with one chieftain and at least two conscript units "
                              "of six or more."),
                       "warbands"},
                      m_layout.fielded(role),
                      {Rule::UnitSize, Rule::Chieftain, Rule::Heroes, Rule::Conscripts, Rule::Faction,
                       Rule::UnknownTroop, Rule::Budget},
                      [role](const Finding &finding) { return finding.warband == role; });
    }

    GuideStep terrain() const
    {
        GuideStep step{Task::Terrain, Role::Defender, Tr::tr("The defender places terrain"),
                       Tr::tr("Place up to four features, leaving at most one quadrant vacant. A river counts as one, "
                              "and fills the quadrants of both its ends.")};
        if (m_layout.setup() == SetupKind::Free)
            step.instruction = Tr::tr("Place two to four features, anywhere.");
        if (m_layout.setup() == SetupKind::Own)
            step = {Task::Terrain, std::nullopt, Tr::tr("Lay out the terrain"),
                    Tr::tr("Place as much terrain as the story needs, anywhere.")};
        if (m_layout.setup() == SetupKind::Ambush)
            step = {Task::Terrain, Role::Attacker, Tr::tr("The attacker places terrain"),
                    Tr::tr("Place up to four features, anywhere.")};
        return judged(step, !m_layout.features().isEmpty(),
                      {Rule::TerrainCount, Rule::QuadrantsVacant, Rule::OffBoard, Rule::TerrainSize,
                       Rule::TerrainOverlap, Rule::RiverCourse, Rule::RiverCrossings},
                      [this](const Finding &finding) {
                          return finding.items.isEmpty() || findById(m_scenario.terrain, finding.items.first());
                      });
    }

    GuideStep action() const
    {
        return judged({Task::Action, Role::Attacker, Tr::tr("The attacker swaps or removes"),
                       Tr::tr("Swap two features, or remove one, or leave the table as it is."), "placing-terrain"},
                      !m_layout.features().isEmpty(), {Rule::AttackerAction});
    }

    GuideStep objective() const
    {
        const GuideStep step
            = m_layout.hasCentralBuilding()
                  ? GuideStep{Task::Objective, Role::Defender, Tr::tr("The defender places the objective"),
                              Tr::tr("Put a building in the centre of the board. It doesn't count as a feature.")}
                  : GuideStep{Task::Objective, Role::Attacker, Tr::tr("The attacker places the objective"),
                              Tr::tr("Put a hill or a wall in any quadrant. It doesn't count as a feature.")};
        return judged(step, true, {Rule::Objective});
    }

    GuideStep relics() const
    {
        return judged({Task::Markers, std::nullopt, Tr::tr("Both place the relics"),
                       Tr::tr("The winner of a roll-off places two relics and the loser one, in turn, within %1 of the "
                              "middle line and at least %2 apart.")
                           .arg(length(zoneDepth), length(keepAway))},
                      true, {Rule::RelicMarkers});
    }

    QString deploymentInstruction(Role role) const
    {
        const bool defends = role == Role::Defender;
        if (m_scenario.waived.contains(outsideZone))
            return Tr::tr("Deploy as on the map.");
        if (!m_layout.placesForce(role)) {
            QList<Zone> zones = m_scenario.zones;
            zones.removeIf([role](const Zone &zone) { return zone.deploys != role; });
            return Tr::tr("Deploy wholly in %1.").arg(m_table.titlesOf(idsOf(zones)));
        }
        if (m_layout.setup() == SetupKind::Ambush) {
            return defends ? Tr::tr("Deploy within %1 of the middle line, and Scouts within %2.")
                                 .arg(length(zoneDepth), length(ambushedScoutsDepth))
                           : Tr::tr("Deploy each unit within %1 of either edge that is parallel to the middle line.")
                                 .arg(length(zoneDepth));
        }
        if (m_layout.setup() == SetupKind::Bridgehead) {
            return defends ? Tr::tr("Deploy in the diagonally opposite quadrant, at least %1 from any attacker.")
                                 .arg(length(keepAway))
                           : Tr::tr("Deploy in the objective's quadrant, with one unit on the hill's centre or behind "
                                    "the wall.");
        }
        const Force *force = m_scenario.force(role);
        return force ? Tr::tr("Deploy all but the Scouts within %1 of the %2 edge.")
                           .arg(length(zoneDepth), nameOf(force->edge))
                     : Tr::tr("Deploy all but the Scouts within %1 of your own edge.").arg(length(zoneDepth));
    }

    bool deploysLate(const Force &force, const Unit &unit) const
    {
        return m_layout.deploysAtEdges() && m_layout.placesForce(force.role)
               && has(troopOf(*m_table.game, m_scenario, unit), Talent::Scouts);
    }

    /// Judges a step that deploys the units which \a belongs picks out.
    GuideStep deployment(const GuideStep &step, bool fielded,
                         const std::function<bool(Role, bool lateScouts)> &belongs) const
    {
        QList<ItemId> units;
        bool allDeployed = fielded;
        for (const Force &force : m_scenario.forces) {
            for (const Unit &unit : force.units) {
                if (!unit.arrives && belongs(force.role, deploysLate(force, unit))) {
                    units << unit.id;
                    allDeployed = allDeployed && unit.position;
                }
            }
        }
        return judged(step, allDeployed,
                      {Rule::DeploymentEdge, Rule::OffBoard, Rule::OutsideZone, Rule::ScoutsCover, Rule::TooClose,
                       Rule::ObjectiveUnheld, Rule::UnitOverlap, Rule::UnitInTerrain},
                      [&](const Finding &finding) {
                          const bool attackersDuty = finding.rule == idOf(Rule::DeploymentEdge)
                                                     || finding.rule == idOf(Rule::ObjectiveUnheld);
                          return attackersDuty ? step.role == Role::Attacker : units.contains(finding.items.first());
                      });
    }

    GuideStep deploy(Role role) const
    {
        return deployment({Task::Deploy, role,
                           role == Role::Defender ? Tr::tr("The defender deploys") : Tr::tr("The attacker deploys"),
                           deploymentInstruction(role)},
                          m_layout.fielded(role),
                          [role](Role own, bool lateScouts) { return own == role && !lateScouts; });
    }

    /// There is no such step if no Scouts can take cover.
    QList<GuideStep> scouts() const
    {
        if (m_scenario.waived.contains(outsideZone)
            || (!m_layout.placesForce(Role::Attacker) && !m_layout.placesForce(Role::Defender)))
            return {};
        QString instruction = Tr::tr(
            "Put any Scouts in a hill, forest, marsh or crops in their own half; with none there, with their army.");
        if (m_layout.hasCentralBuilding())
            instruction += u' ' + Tr::tr("The attacker's stay %1 from the objective.").arg(length(keepAway));
        return {deployment({Task::Deploy, std::nullopt, Tr::tr("Scouts deploy"), instruction, "scouts"},
                           !m_table.bodies.isEmpty(), [](Role, bool lateScouts) { return lateScouts; })};
    }

    const Table &m_table;
    const Scenario &m_scenario;
    Layout m_layout;
    const QList<Finding> &m_findings;
    LengthUnit m_unit;
};

} // namespace

QList<GuideStep> guideSteps(const Table &table, const QList<Finding> &findings, LengthUnit unit)
{
    return GuideWriter(table, findings, unit).steps();
}

} // namespace fyrd::brytenwalda
