#include "ClubTable.h"

#include "model/battle/ReplyJson.h"
#include "model/game/BattleRules.h"
#include "model/table/Box.h"
#include "model/table/Kinds.h"
#include "model/table/Wounds.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

#include <algorithm>

namespace fyrd::test {

Scenario skirmishSample(const QString &name)
{
    return clubSystems().openScenario(dataPath("skirmish/" + name + ".fyrd")).value();
}

Scenario clubTable(const QString &system, const QStringList &attackers, const QStringList &defenders,
                   const QByteArray &rest)
{
    const Catalogue &catalogue = clubSystems().game(system).value()->catalogue();
    const auto forceOf = [&](Role role, const QStringList &lines) {
        QJsonArray units;
        for (const QString &line : lines) {
            const QStringList words = line.split(u' ');
            const int models = words[2].toInt();
            QJsonObject unit{{"id", QString(words[0]).remove(u'*')},
                             {"name", QString(words[0]).remove(u'*')},
                             {"troop", words[1]},
                             {"models", models},
                             {"front", models > 5 ? models / 2 : models},
                             {"x", words[3].toDouble()},
                             {"y", words[4].toDouble()},
                             {"facing", role == Role::Attacker ? 0 : 180}};
            if (words[0].endsWith(u'*'))
                unit["heroes"] = QJsonArray{QJsonObject{{"kind", catalogue.heroes.first().id}}};
            units << unit;
        }
        return QJsonObject{{"role", roleIds(role)},
                           {"faction", catalogue.factions.first().id},
                           {"budget", 500},
                           {"edge", role == Role::Attacker ? "south" : "north"},
                           {"units", units}};
    };
    const bool isInInches = catalogue.unit == LengthUnit::Inch;
    QJsonObject json = QJsonDocument::fromJson('{' + QByteArray(rest).replace('\'', '"') + '}').object();
    if (!rest.isEmpty() && json.isEmpty())
        qFatal("This is not JSON: %s", rest.constData());
    const QJsonObject usual{
        {"format", "fyrd-scenario"},
        {"version", 1},
        {"system", system},
        {"setup", catalogue.setups.first().id},
        {"title", "Trial"},
        {"board", QJsonObject{{"width", isInInches ? 48 : 120},
                              {"depth", isInInches ? 36 : 90},
                              {"unit", lengthUnitIds(catalogue.unit)}}},
        {"forces", QJsonArray{forceOf(Role::Attacker, attackers), forceOf(Role::Defender, defenders)}}};
    for (const QString &key : usual.keys())
        json[key] = usual[key];
    const Result<Scenario> scenario = clubSystems().readScenario(QJsonDocument(json).toJson());
    if (!scenario)
        qFatal("%s", qUtf8Printable(scenario.error()));
    return *scenario;
}

std::shared_ptr<const LooseGame> alteredGame(const QString &id, const QString &file, const QByteArray &from,
                                             const QByteArray &to)
{
    GameFiles files = clubSystems().houseRulesOf(id);
    if (!files.value(file).contains(from))
        qFatal("%s has no %s", qUtf8Printable(file), from.constData());
    files[file].replace(from, to);
    return clubSystems().tryOut(id, files);
}

BattleTotals totalsOf(const Scenario &scenario, ByRole<CommanderKind> commanders, int battles, int threads)
{
    return simulate(*prepareBattle(clubSystems().gameOf(scenario), scenario).value(), {commanders, battles, 1, threads})
        .value();
}

Umpire::Umpire(const Scenario &scenario, const GameSystem *game)
    : m_game(game ? *game : clubSystems().gameOf(scenario))
    , m_scale(centimetresPer(scenario.board.unit))
{
    now = m_game.battleRules()->referee(scenario).value();
    m_account = now->news();
}

QString Umpire::say(const Reply &reply)
{
    return errorOf(now->after(reply).map([this](const Moment &next) {
        now = next;
        m_account.append(next->news());
    }));
}

QString Umpire::order(const ItemId &unit, const QString &order, const ItemId &target)
{
    return say(GivenOrder{.unit = unit, .order = order, .target = target});
}

QString Umpire::move(const ItemId &unit, double degrees, std::optional<double> length, const QString &order,
                     const ItemId &target)
{
    return say(GivenOrder{.unit = unit,
                          .order = order,
                          .heading = directionOf(degrees),
                          .length = length ? std::optional(*length * m_scale) : std::nullopt,
                          .target = target});
}

void Umpire::roll(const QList<int> &numbers)
{
    for (const int number : numbers) {
        const QString asked = question().text;
        if (const QString refusal
            = question().results ? say(RollResult{number}) : say(Rolled{*parseFaces(QString::number(number))});
            !refusal.isEmpty())
            qFatal("%d doesn't answer \"%s\": %s\n%s", number, qUtf8Printable(asked), qUtf8Printable(refusal),
                   qUtf8Printable(story()));
    }
}

void Umpire::standUntil(int turn, Role side)
{
    while (question().kind == Question::Kind::Order && (now->standing().turn < turn || question().side != side)) {
        const QList<Unit> units = now->table().force(question().side)->units;
        order(std::ranges::find_if(
                  units,
                  [](const Unit &each) { return each.modelsLeft() > 0 && each.isDeployed() && !each.state.activated; })
                  ->id,
              "stand");
    }
}

int Umpire::woundsOf(const ItemId &id) const
{
    const Scenario table = now->table();
    return woundsLeftOf(troopOf(m_game, table, *table.unit(id)), *table.unit(id));
}

QString Umpire::story() const
{
    QStringList lines;
    for (const ToldEvent &event : m_account.events)
        lines << event.text;
    return lines.join(u'\n');
}

bool isNear(QPointF one, QPointF other)
{
    return lengthOf(one - other) < 0.02;
}

} // namespace fyrd::test
