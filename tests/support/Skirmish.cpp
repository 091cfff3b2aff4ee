#include "tests/support/Skirmish.h"

#include "ForgetfulCommander.h"
#include "model/battle/report/BattleText.h"
#include "model/games/brytenwalda/battle/Play.h"
#include "model/games/brytenwalda/battle/Turns.h"
#include "model/scenario/ScenarioFile.h"

namespace fyrd::test {

using namespace brytenwalda;

namespace {

class LoadedCup final : public DiceCup {
public:
    explicit LoadedCup(QList<int> faces)
        : m_faces(std::move(faces))
    {
    }

    int roll(int) override { return m_faces.isEmpty() ? 1 + m_spares++ % 2 : m_faces.takeFirst(); }

private:
    QList<int> m_faces;
    int m_spares = 0;
};

} // namespace

Scenario openTable(const QList<Unit> &attackers, QList<Unit> defenders, const QString &setup)
{
    Scenario scenario = game().newScenario(*findById(game().catalogue().setups, setup), {{60, 60}, 2000});
    scenario.terrain.clear();
    scenario.markers.clear();
    for (Unit &unit : defenders)
        unit.facing = 180;
    scenario.force(Role::Attacker)->units = attackers;
    scenario.force(Role::Attacker)->edge = Edge::South;
    scenario.force(Role::Defender)->units = defenders;
    scenario.force(Role::Defender)->edge = Edge::North;
    return scenario;
}

Unit unitAt(const ItemId &id, const QString &troop, QPointF position, int models)
{
    return {.id = id, .troop = troop, .name = id, .models = models, .position = position};
}

Unit withHero(Unit unit, const QString &kind)
{
    unit.heroes << Hero{kind};
    return unit;
}

Terrain pieceAt(const ItemId &id, const QString &kind, const QRectF &place, bool objective)
{
    return {.id = id, .kind = kind, .centre = place.center(), .size = place.size(), .objective = objective};
}

Terrain riverAcross(double y, std::optional<double> bridgeAt)
{
    Terrain river{
        .id = "river", .kind = "river", .shape = Shape::Course, .nodes = QList<QPointF>{{0, y}, {60, y}}, .breadth = 4};
    if (bridgeAt)
        river.crossings << Crossing{CrossingKind::Bridge, *bridgeAt, 5};
    return river;
}

std::shared_ptr<const PreparedBattlefield> preparedFor(const Scenario &scenario)
{
    const auto prepared = systems().readScenario(serialise(scenario)).and_then([](const Scenario &read) {
        return prepareBattle(game(), read);
    });
    if (!prepared)
        qFatal("%s", qUtf8Printable(prepared.error()));
    return std::static_pointer_cast<const PreparedBattlefield>(*prepared);
}

BattleTotals simulated(const Scenario &scenario, ByRole<CommanderKind> commanders, int battles, int threads)
{
    return *simulate(*preparedFor(scenario), {.commanders = commanders, .battles = battles, .threads = threads});
}

BattleAccount toldAsRefereed(const Scenario &scenario, quint64 seatingSeed, quint64 diceSeed)
{
    const auto prepared = preparedFor(scenario);
    ForgetfulCommander commander(*prepared, seatingSeed);
    Recorder recorder(prepared->field());
    prepared->play({&commander, &commander}, diceSeed, &recorder);
    return recorder.account();
}

QStringList linesOf(const BattleAccount &account)
{
    QStringList lines;
    for (const ToldEvent &event : account.events)
        lines << event.text + u' ' + describeDice(event.dice);
    return lines;
}

Skirmish::Skirmish(const Scenario &scenario)
    : Skirmish(preparedFor(scenario))
{
}

Skirmish::Skirmish(std::shared_ptr<const PreparedBattlefield> prepared)
    : Commander(prepared->field())
    , state(field().opening)
    , m_prepared(std::move(prepared))
    , m_recorder(field())
{
    LoadedCup dice({});
    Play opening{field(), state, dice, {this, this}, &m_recorder};
    beginBattle(opening);
}

int Skirmish::indexOf(const ItemId &id) const
{
    return int(std::ranges::find(field().roster, id, &RosterUnit::id) - field().roster.begin());
}

Action Skirmish::move(const ItemId &id, OrderKind order, double degrees) const
{
    return {.unit = indexOf(id), .order = order, .heading = directionOf(degrees)};
}

Action Skirmish::attack(const ItemId &id, OrderKind order, const ItemId &target) const
{
    return {.unit = indexOf(id), .order = order, .target = indexOf(target)};
}

bool Skirmish::allows(const Action &action)
{
    state.toAct = state.units[action.unit].side;
    return isLegal(field(), state, action);
}

void Skirmish::play(const Action &action, const QList<int> &faces)
{
    if (!allows(action))
        qFatal("The action is illegal, after: %s", qUtf8Printable(story()));
    LoadedCup dice(faces);
    Play activation{field(), state, dice, {this, this}, &m_recorder};
    activate(activation, action);
}

void Skirmish::finishTurn()
{
    for (const int turn = state.turn; state.turn == turn && !state.conclusion;)
        play(act(state));
}

QString Skirmish::story() const
{
    QStringList sentences;
    for (const ToldEvent &event : m_recorder.account().events)
        sentences << event.text;
    return sentences.join(u' ');
}

std::optional<Action> Skirmish::raid(const BattleState &now, int raider)
{
    return Action{.unit = raider, .order = OrderKind::March, .heading = now.units[raider].box.ahead()};
}

} // namespace fyrd::test
