#include "model/playtest/Drama.h"

namespace fyrd {

namespace {

constexpr double clearLead = 0.6;
constexpr double settledChance = 0.85;
constexpr double thousandths = 1000;

void addCounts(QMap<int, qint64> &sums, const QMap<int, qint64> &more)
{
    for (const auto &[key, count] : more.asKeyValueRange())
        sums[key] += count;
}

} // namespace

void Drama::add(const WatchedBattle &battle)
{
    ++m_leads[battle.points.attacker - battle.points.defender];
    if (battle.chances.isEmpty())
        return;

    const std::optional<Role> winner = battle.conclusion.winner;
    std::optional<Role> leader;
    int changes = 0;
    const auto noteLeader = [&](Role side) { changes += std::exchange(leader, side) == opposite(side); };

    int unsettled = winner ? 0 : battle.turns;
    for (int turn = 1; turn <= battle.chances.size(); ++turn) {
        const ByRole<double> chances{battle.chances[turn - 1], 1 - battle.chances[turn - 1]};
        if (std::max(chances.attacker, chances.defender) > clearLead)
            noteLeader(chances.attacker > chances.defender ? Role::Attacker : Role::Defender);
        if (winner) {
            m_doubts[*winner][turn] += qRound(thousandths * (1 - chances[*winner]));
            unsettled = chances[*winner] < settledChance ? turn : unsettled;
        }
    }
    if (winner) {
        noteLeader(*winner);
        ++m_wins[*winner];
    }

    ++m_battles;
    m_upsets += changes > 0;

    m_turnsUnsettled += unsettled;
    m_turns += battle.turns;
}

void Drama::add(const Drama &other)
{
    for (const auto sum : {&Drama::m_battles, &Drama::m_upsets, &Drama::m_turnsUnsettled, &Drama::m_turns})
        this->*sum += other.*sum;
    for (const Role side : {Role::Attacker, Role::Defender}) {
        m_wins[side] += other.m_wins[side];
        addCounts(m_doubts[side], other.m_doubts[side]);
    }
    addCounts(m_leads, other.m_leads);
}

std::optional<double> Drama::chanceAt(int turn, Role winner) const
{
    if (m_wins[winner] == 0)
        return std::nullopt;
    const double doubt = double(m_doubts[winner].value(turn)) / thousandths / double(m_wins[winner]);
    return winner == Role::Attacker ? 1 - doubt : doubt;
}

} // namespace fyrd
