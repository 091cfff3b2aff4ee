#include "Player.h"

#include "Fixtures.h"
#include "model/games/Missions.h"
#include "model/games/ShippedScenarios.h"

#include <QRandomGenerator>

namespace fyrd::test {

Reply anyReply(const LiveBattle &battle, QRandomGenerator &chance)
{
    using Kind = Question::Kind;
    const auto anyOf = [&](const auto &list) { return list[chance.bounded(int(list.size()))]; };
    const Referee &now = battle.now();
    const Question &question = now.question();
    const Scenario table = now.table();
    const QList<Unit> units = table.forces[0].units + table.forces[1].units;
    const Unit unit = anyOf(units);
    const QPointF spot(chance.bounded(table.board.width), chance.bounded(table.board.depth));
    if (now.takesAmendments() && (question.kind == Kind::None || chance.bounded(6) == 0)) {
        const QList<UnitSwitch> switches = now.switchesOf(unit.id);
        return anyOf(
            QList<Reply>{HandedOver(), Amendment{unit.id, spot, chance.bounded(360.0)},
                         Amendment{.item = unit.id, .models = chance.bounded(unit.models + 1)},
                         Amendment{.item = unit.id, .front = chance.bounded(1, 6)},
                         Amendment{.item = unit.id, .flipped = switches.isEmpty() ? QString() : anyOf(switches).id}});
    }
    if (question.kind == Kind::Dice)
        return question.takesFailures && chance.bounded(2) == 0 ? Reply(Failures{chance.bounded(3)})
                                                                : battle.rolledByFyrd();
    if (question.kind == Kind::Choice)
        return Chosen{anyOf(question.options).id};
    if (question.kind == Kind::Place)
        return Placed{spot};
    for (int tries = 0; tries < 60; ++tries) {
        const ItemId id = anyOf(units).id;
        const Plan plan = now.plansFor({id, anyOf(now.ordersFor(id)).id, spot, anyOf(units).id}).first();
        if (!plan.refusal)
            return plan.reply;
    }
    return now.advice(CommanderKind::Steady, 1, {}).reply;
}

QList<Scenario> playable()
{
    QList<Scenario> all = shippedScenarios(systems());
    all.removeIf([](const Scenario &scenario) { return scenario.system != game().id(); });
    Scenario undeployed = shipped("relic-raiders");
    for (Force &force : undeployed.forces) {
        force.skills = {"relentless", "raiders", "favor-of-the-gods", "bold"};
        for (Unit &unit : force.units)
            unit.position.reset();
    }
    for (const Mission &mission : missionsOf(systems(), game())) {
        if (mission.id == "escort" || mission.id == "rescue" || mission.id == "gathering-storm"
            || mission.id == "spoils")
            all << mission.pattern;
    }
    return all << undeployed;
}

} // namespace fyrd::test
