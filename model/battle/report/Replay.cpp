#include "Replay.h"

#include "model/base/Tr.h"

#include <span>

namespace fyrd {

namespace {

QString scoreAfter(std::span<const ToldEvent> events)
{
    ToldEvent latest;
    for (const ToldEvent &event : events) {
        latest.points = event.points;
        latest.chance
            = event.kind == EventKind::Initiative || event.kind == EventKind::End ? event.chance : latest.chance;
    }
    QStringList parts;
    if (latest.points)
        parts << Tr::tr("Attacker %1, defender %2").arg(latest.points->attacker).arg(latest.points->defender);
    if (latest.chance)
        parts << Tr::tr("The attacker's chance: %1%").arg(qRound(100 * *latest.chance));
    return parts.join(" · ");
}

} // namespace

Replay::Replay(const GameSystem &game, Scenario scenario, BattleAccount account)
    : m_game(&game)
    , m_scenario(std::move(scenario))
    , m_account(std::move(account))
    , m_ends{0}
{
    for (qsizetype end = 1; end <= m_account.events.size(); ++end) {
        if (end == m_account.events.size() || m_account.events.at(end).opens)
            m_ends << end;
    }
}

Replay::Frame Replay::frameAt(int step) const
{
    TurnMap map(*m_game, m_scenario, m_account);
    const qsizetype first = m_ends.value(step - 1);
    for (const ToldEvent &event : m_account.events.first(first))
        map.follow(event);
    map.takeStrokes();

    Frame frame;
    for (const ToldEvent &event : m_account.events.mid(first, m_ends[step] - first)) {
        map.follow(event);
        frame.turn = event.turn;
        frame.lines << event.text;
    }
    frame.scenario = map.scenarioNow();
    frame.strokes = map.takeStrokes();
    frame.score = scoreAfter(std::span(m_account.events).first(m_ends[step]));
    return frame;
}

} // namespace fyrd
