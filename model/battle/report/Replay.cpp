#include "Replay.h"

namespace fyrd {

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
    return frame;
}

} // namespace fyrd
