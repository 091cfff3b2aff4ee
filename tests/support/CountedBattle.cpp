#include "CountedBattle.h"

#include "model/counting/Counting.h"

namespace fyrd::test {

QPointF inInches(double x, double y)
{
    return QPointF(x, y) * centimetresPer(LengthUnit::Inch);
}

Scenario bareTable(const QString &system, const QString &setup, const QList<Unit> &attackers,
                   const QList<Unit> &defenders)
{
    const GameSystem &own = **systems().game(system);
    const QPointF corner = inInches(72, 72);
    const Setup *wanted = findById(own.catalogue().setups, setup);
    Scenario scenario = own.newScenario(wanted ? *wanted : own.catalogue().setups.first(), {{corner.x(), corner.y()}});
    scenario.force(Role::Attacker)->units = attackers;
    scenario.force(Role::Attacker)->edge = Edge::South;
    scenario.force(Role::Defender)->units = defenders;
    scenario.force(Role::Defender)->edge = Edge::North;
    return scenario;
}

CountedBattle::CountedBattle(const Scenario &scenario, quint64 seed)
    : now(Scorekeeper::startingAt(systems().gameOf(scenario), beginBattle(systems().gameOf(scenario), scenario)))
    , m_cup(seed)
{
}

QString CountedBattle::run(const GivenOrder &routine, QList<int> answers)
{
    QStringList log;
    for (Reply reply = routine;;) {
        const Result<Moment> next = now->after(reply);
        if (!next)
            return next.error();
        now = *next;
        for (const ToldEvent &event : now->news().events)
            log << event.text;
        const Question &question = now->question();
        if (question.kind == Question::Kind::None)
            return log.join(u'\n');
        if (question.kind == Question::Kind::Choice) {
            reply = Chosen{question.options.at(answers.isEmpty() ? 0 : answers.takeFirst()).id};
        } else if (question.results) {
            reply = RollResult{answers.isEmpty() ? m_cup.draw(*question.results) : answers.takeFirst()};
        } else {
            Rolled rolled;
            while (rolled.faces.size() < question.dice)
                rolled.faces << (answers.isEmpty() ? m_cup.roll(6) : answers.takeFirst());
            reply = rolled;
        }
    }
}

void CountedBattle::edit(const std::function<void(Scenario &)> &change)
{
    Scenario next = table();
    change(next);
    now = now->after(Counted{"Edit", next}).value();
}

qsizetype CountedBattle::markers(const QString &kind) const
{
    const Scenario scenario = table();
    return std::ranges::count(scenario.markers, kind, &Marker::kind);
}

} // namespace fyrd::test
