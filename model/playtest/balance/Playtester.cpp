#include "Playtester.h"

namespace fyrd {

Playtester::Playtester(const Document &document, int threads)
    : m_document(document)
    , m_threads(std::max(1, threads))
{
    connect(&document, &Document::changed, this, &Playtester::follow);
    connect(&document, &Document::edited, this, &Playtester::follow);
    connect(&document, &Document::replaced, this, [this] {
        if (!m_latest || m_latest->scenario == m_document.committed())
            return;
        m_latest = failure(QString());
        emit changed();
    });
}

void Playtester::setActive(bool active)
{
    m_isActive = active;
    follow();
}

void Playtester::setCommanders(ByRole<CommanderKind> commanders)
{
    m_commanders = commanders;
    follow();
}

void Playtester::follow()
{
    if (m_isActive && !m_document.isPreviewing()) {
        if (m_asked != Question{m_document.committed(), m_commanders})
            start();
    } else if (std::exchange(m_isPlaying, false)) {
        m_background.stop();
        m_asked.reset();
    }
}

void Playtester::start()
{
    // A cunning commander takes a thousand times as long over a battle.
    constexpr qint64 cunningBattles = 200;
    SimulationPlan plan{.commanders = m_commanders, .threads = m_threads};
    if (m_commanders.attacker == CommanderKind::Cunning || m_commanders.defender == CommanderKind::Cunning)
        plan.battles = cunningBattles;

    m_asked = {m_document.committed(), m_commanders};
    m_isCurrent = false;
    m_isPlaying = true;
    m_background.run([this, &game = m_document.game(), scenario = m_asked->scenario, plan](const Background::Job &job) {
        const auto post = [&](const Result<Playtest> &results) { job.post([this, results] { take(results); }); };
        post(playtest(game, scenario, plan, {job.stop()}, post));
    });
    emit changed();
}

void Playtester::take(const Result<Playtest> &results)
{
    m_latest = results;
    m_isCurrent = true;
    m_isPlaying = results && !results->isComplete();
    emit changed();
}

} // namespace fyrd
