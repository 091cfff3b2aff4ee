#include "GameSystem.h"

#include "model/scenario/Tangles.h"
#include "model/support/Tr.h"

#include <QRegularExpression>

namespace fyrd {

GameSystem::GameSystem(const GameFolder &folder)
    : m_id(folder.id())
    , m_catalogue(Catalogue::load(folder))
    , m_manual(std::async(std::launch::deferred, Manual::load, folder))
{
    for (const QList<RollTable> &inFile :
         folder.readJson("tables.json", [](JsonReader &json) { return json.list("tables", RollTable::read); }))
        overlay(m_tables, inFile);
}

QString GameSystem::markdown(const Article &article, const Rulings &chosen) const
{
    static const QRegularExpression placeholder(R"(\{\{(\w+)\}\})");
    const QString source = article.markdown(m_catalogue.rulingsInForce(chosen));
    QString text = source;
    for (const QRegularExpressionMatch &match : placeholder.globalMatch(source))
        text.replace(match.captured(), fact(article.id, match.captured(1)).value_or(match.captured()));
    return text;
}

QString GameSystem::summary(const QString &article, const Rulings &chosen) const
{
    const Article *found = this->article(article);
    return found ? plainPassages(markdown(*found, chosen), diagrams().keys()).value(0) : QString();
}

void GameSystem::addProcedures(const QList<Procedure> &procedures)
{
    for (Procedure procedure : procedures) {
        procedure.system = m_id;
        procedure.currency = m_catalogue.currency;
        m_procedures << procedure;
    }
}

Request GameSystem::underRulings(Request request, const Rulings &chosen) const
{
    const Rulings inForce = m_catalogue.rulingsInForce(chosen);
    for (const RulingSwitch &ruling : m_catalogue.switches) {
        if (request.procedure().input(rulingKey(ruling)))
            request.set(rulingKey(ruling), inForce[ruling.id]);
    }
    return request;
}

Request GameSystem::request(const Engagement &engagement, const Rulings &chosen) const
{
    return underRulings(Request(*procedure(engagement.procedure), engagement.inputs), chosen);
}

QString GameSystem::victoryOf(const Scenario &scenario) const
{
    return scenario.victory.trimmed().isEmpty() ? setupOf(scenario).victory : scenario.victory;
}

Scenario GameSystem::newScenario(const Setup &setup, const BoardSize &board) const
{
    const QList<Faction> &factions = m_catalogue.factions;
    const bool deeperThanWide = board.size.height() > board.size.width();
    const Edge edge = deeperThanWide ? Edge::West : Edge::North;
    return {.system = m_id,
            .setup = setup.id,
            .title = setup.name,
            .specialRules = setup.specialRules,
            .victory = setup.victory,
            .turns = setup.turns,
            .board = {board.size.width(), board.size.height(), m_catalogue.unit},
            .forces = {{.role = Role::Defender, .faction = factions.first().id, .budget = board.budget, .edge = edge},
                       {.role = Role::Attacker,
                        .faction = factions[1 % factions.size()].id,
                        .budget = board.budget,
                        .edge = opposite(edge)}}};
}

std::optional<Troop> GameSystem::findTroop(const Scenario &scenario, const QString &id) const
{
    if (const TroopDesign *custom = findById(scenario.customTroops, id))
        return tableRules()->build(*custom);
    const Troop *listed = findById(tableRules()->troops(), id);
    return listed ? std::optional(*listed) : std::nullopt;
}

QList<Troop> GameSystem::troopsFor(const Scenario &scenario, const Force &force) const
{
    QList<Troop> troops = tableRules()->troops();
    const QStringList &listed = findById(m_catalogue.factions, force.faction)->troops;
    troops.removeIf([&](const Troop &troop) {
        return listed.isEmpty() ? !troop.faction.isEmpty() && troop.faction != force.faction
                                : !listed.contains(troop.id);
    });
    for (const TroopDesign &design : scenario.customTroops)
        overlay(troops, {tableRules()->build(design)});
    return troops;
}

Troop GameSystem::troopOf(const Scenario &scenario, const Unit &unit) const
{
    const std::optional<Troop> troop = findTroop(scenario, unit.troop);
    return troop ? *troop : tableRules()->build({.id = unit.troop, .name = unit.troop});
}

int GameSystem::costOf(const Hero &hero) const
{
    const HeroKind *kind = findById(m_catalogue.heroes, hero.kind);
    return kind->price + (hero.mounted ? kind->horsePrice : 0);
}

int GameSystem::costOf(const Scenario &scenario, const Unit &unit) const
{
    const Troop troop = troopOf(scenario, unit);
    int cost = troop.price * (troop.pricedWhole ? 1 : unit.models);
    for (const Hero &hero : unit.heroes)
        cost += costOf(hero);
    return cost;
}

int GameSystem::costOf(const Scenario &scenario, const Force &force) const
{
    qint64 cost = 0;
    for (const Unit &unit : force.units)
        cost += costOf(scenario, unit);
    return int(std::min<qint64>(cost, std::numeric_limits<int>::max()));
}

QString GameSystem::titleOf(const Force &force) const
{
    return force.name.isEmpty() ? findById(m_catalogue.factions, force.faction)->name : force.name;
}

QString GameSystem::titleOf(const Marker &marker) const
{
    return marker.label.isEmpty() ? kindOf(marker).name : marker.label.section(u'\n', 0, 0);
}

QList<TerrainKind> GameSystem::terrainKinds(const Scenario &scenario) const
{
    QList<TerrainKind> kinds = m_catalogue.terrain;
    overlay(kinds, scenario.customTerrain);
    return kinds;
}

TerrainKind GameSystem::kindOf(const Scenario &scenario, const Terrain &piece) const
{
    const TerrainKind *own = findById(scenario.customTerrain, piece.kind);
    return own ? *own : *findById(m_catalogue.terrain, piece.kind);
}

QStringList GameSystem::skillNames(const QStringList &ids) const
{
    QStringList names;
    for (const QString &id : ids) {
        const Skill *skill = campaignRules() ? findById(campaignRules()->skills, id) : nullptr;
        names << (skill ? skill->name : id);
    }
    return names;
}

QString GameSystem::abilitiesOf(const Troop &troop, const Unit &unit) const
{
    return (troop.talentNames() + skillNames(unit.skills)).join(", ");
}

MarkerKind GameSystem::kindOf(const Marker &marker) const
{
    const MarkerKind *kind = findById(m_catalogue.markers, marker.kind);
    return kind ? *kind : MarkerKind{marker.kind, marker.kind};
}

QList<Finding> GameSystem::check(const Table &table, LengthUnit unit) const
{
    if (table.scenario.battle)
        return {};
    QList<Finding> findings = tableRules()->check(table, unit);
    const QList<CheckRule> rules = tableRules()->checkRules();
    for (const Table::Piece &piece : table.pieces) {
        if (piece.ground.isHullOfTangle())
            findings << Finding{
                "tangled-outline",
                Severity::Warning,
                {piece.id},
                Tr::tr("The outline of %1 is too tangled to follow, so all the ground within it counts. It may cross "
                       "itself %2 times, and be %3 times as long as the way round it.")
                    .arg(piece.title(), QString::number(mostSelfCrossings), QString::number(mostWinding)),
                findById(rules, "off-board")->article};
    }
    for (Finding &finding : findings) {
        if (table.scenario.waived.contains(finding.rule))
            finding.severity = Severity::Waived;
    }
    std::ranges::stable_sort(findings, {}, &Finding::severity);
    return findings;
}

} // namespace fyrd
