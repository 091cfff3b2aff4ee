#include "GameSystem.h"

#include "ScriptedProcedures.h"

#include <QRegularExpression>

namespace fyrd {

GameSystem::GameSystem(const GameFolder &folder)
    : m_id(folder.id())
    , m_catalogue(Catalogue::load(folder))
    , m_manual(std::async(std::launch::deferred, Manual::load, folder))
    , m_questions(std::async(std::launch::deferred, [this, folder] { return loadQuestions(folder, articles()); }))
{
    for (const QList<RollTable> &inFile :
         folder.readJson("tables.json", [](JsonReader &json) { return json.list("tables", RollTable::read); }))
        overlay(m_rollTables, inFile);
}

bool GameSystem::isAmendedBy(const Article &article) const
{
    return article.isHouseRule && !std::ranges::all_of(articles(), &Article::isHouseRule);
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

void GameSystem::addScriptedProcedures(const GameFolder &folder)
{
    addProcedures(readScriptedProcedures(folder, *this));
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

QString GameSystem::victoryOf(const Scenario &scenario) const
{
    const Setup &setup = setupOf(scenario);
    if (!scenario.victory.trimmed().isEmpty() && scenario.victory != setup.victory)
        return scenario.victory;
    return scenario.goals.isEmpty() ? (setup.victory + u' ' + setup.endings).trimmed() : QString();
}

Scenario GameSystem::newScenario(const Setup &setup, const BoardSize &board) const
{
    const QList<Faction> &factions = m_catalogue.factions;
    const bool deeperThanWide = board.size.height() > board.size.width();
    const Edge edge = deeperThanWide ? Edge::West : Edge::North;
    Scenario scenario{
        .system = m_id,
        .setup = setup.id,
        .title = setup.name,
        .specialRules = setup.specialRules,
        .victory = setup.victory,
        .turns
        = setup.turns == 0 && m_catalogue.play && *m_catalogue.play ? (*m_catalogue.play)->skeleton.turns : setup.turns,
        .board = {board.size.width(), board.size.height(), m_catalogue.unit},
        .forces = {{.role = Role::Defender, .faction = factions.first().id, .budget = board.budget, .edge = edge},
                   {.role = Role::Attacker,
                    .faction = factions[1 % factions.size()].id,
                    .budget = board.budget,
                    .edge = opposite(edge)}}};
    const double depth = std::min(setup.zoneDepth * centimetresPer(m_catalogue.unit),
                                  std::min(board.size.width(), board.size.height()) / 2);
    for (const Force &force : depth > 0 ? scenario.forces : QList<Force>())
        scenario.zones << Zone{.id = roleIds(force.role) + "-zone",
                               .outline = QPolygonF(scenario.board.strip(force.edge, depth)).first(4),
                               .deploys = force.role};
    return scenario;
}

Questions questionsOf(const GameSystem &game, const Article &article)
{
    Questions questions = game.questions().value(article.id);
    for (AbsentRule &rule : questions.absent) {
        if (article.isHouseRule && !rule.isHouseRule)
            rule.overruledBy << article.id;
    }
    return questions;
}

} // namespace fyrd
