#include "Playtester.h"

namespace fyrd {

Playtester::Playtester(const Document &document, int threads, Depth depth)
    : m_document(document)
    , m_threads(std::max(1, threads))
    , m_depth(depth)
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
    } else if (m_isPlaying || m_isSeeking) {
        m_isPlaying = m_isSeeking = false;
        m_background.stop();
        m_asked.reset();
    }
}

void Playtester::start()
{
    SimulationPlan plan{.commanders = m_commanders, .threads = m_threads};
    if (m_commanders.attacker == CommanderKind::Cunning || m_commanders.defender == CommanderKind::Cunning)
        plan.battles = Opinions::cunningBattles;

    m_asked = {m_document.committed(), m_commanders};
    // A first reading outlasts a look at another page.
    m_isCurrent
        = m_latest && m_latest->isComplete() && *m_asked == Question{m_latest->scenario, m_latest->plan.commanders};
    m_isPlaying = !m_isCurrent;
    m_isSeeking = m_depth == Depth::SecondOpinions && m_commanders == ByRole<CommanderKind>();
    m_background.run([this, &game = m_document.game(), scenario = m_asked->scenario, plan, seeks = m_isSeeking,
                      read = m_isCurrent ? m_latest : failure(QString())](const Background::Job &job) {
        const auto post = [&](const Result<Playtest> &results) { job.post([this, results] { take(results); }); };
        Result<Playtest> test = read ? read : playtest(game, scenario, plan, {job.stop()}, post);
        post(test);
        if (!test || !seeks)
            return;
        if (!test->opinions.skill)
            seekQuickOpinions(game, *test, job.stop());
        post(test);
        // The cunning commanders take minutes, so they leave a core to the window.
        CunningTrial trial(test->battle, std::max(1, plan.threads - 1), job.stop());
        while (trial.playMore()) {
            test->opinions.cunning = trial.totals();
            post(test);
        }
    });
    emit changed();
}

void Playtester::take(const Result<Playtest> &results)
{
    m_latest = results;
    m_isCurrent = true;
    m_isPlaying = results && !results->isComplete();
    m_isSeeking = m_isSeeking && results
                  && results->opinions.cunning.value_or(BattleTotals()).battles < Opinions::cunningBattles;
    emit changed();
}

} // namespace fyrd
