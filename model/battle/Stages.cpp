#include "model/battle/Stages.h"

#include "Scorekeeper.h"
#include "model/base/Tr.h"
#include "model/games/Systems.h"

namespace fyrd {

namespace {

bool isBetweenActivations(const Referee &moment)
{
    return moment.takesAmendments() || moment.question().kind == Question::Kind::None;
}

/// Finds the moments that a journal's steps begin at.
class Rewinder {
public:
    Rewinder(const Systems &systems, const Journal &journal)
        : m_systems(systems)
        , m_journal(journal)
        , m_opening(scenarioOf(systems, journal.opening))
        , m_referee(
              m_opening.and_then([&](const Scenario &opening) { return refereeOf(systems.gameOf(opening), opening); }))
    {
    }

    Result<Moment> before(int step) const { return step == 0 ? m_referee : after(step - 1); }
    Result<Moment> after(int step) const
    {
        return m_opening.and_then(
            [&](const Scenario &opening) { return momentOf(m_journal.steps()[step], m_systems, opening, m_referee); });
    }

private:
    const Systems &m_systems;
    const Journal &m_journal;
    Result<Scenario> m_opening;
    Result<Moment> m_referee;
};

} // namespace

Result<Moment> refereeOf(const GameSystem &game, const Scenario &opening)
{
    if (const BattleRules *rules = game.battleRules())
        return rules->referee(opening);
    return failure(Tr::tr("Fyrd can't referee this game."));
}

Result<Moment> momentOf(const Journal::Step &step, const Systems &systems, const Scenario &opening,
                        const Result<Moment> &referee)
{
    return step.snapshot(systems).and_then([&](const Snapshot &snapshot) -> Result<Moment> {
        if (!(snapshot.table.battle->notes ? hasSameUnits : keepsUnitsOf)(opening, snapshot.table))
            return failure(Tr::tr("Its history is of another battle."));
        if (!snapshot.table.battle->notes) {
            Snapshot whole = snapshot;
            whole.table = systems.selfContained(whole.table);
            return Scorekeeper(systems.gameOf(whole.table), whole.table).resumedAt(whole);
        }
        return referee.map([&](const Moment &first) { return first->resumedAt(snapshot); });
    });
}

QList<Stage> stagesOf(const Systems &systems, const Journal &journal, const Progress &progress)
{
    const Rewinder rewinder(systems, journal);
    QList<Stage> stages;
    QList<Reply> said;
    bool isLost = false;
    qsizetype events = 0;
    const auto note = [&](const Stage &stage) {
        if (!stages.isEmpty() && !isLost)
            stages.last().replies = said;
        stages << stage;
        said.clear();
        isLost = false;
    };
    for (int number = 0; number <= journal.present(); ++number) {
        if (progress.isStopped())
            return {};
        progress.report(double(number) / (journal.present() + 1));
        const Journal::Step &step = journal.steps()[number];
        const qsizetype end = events + step.news.events.size();
        // The moments within a step must be played again. The last is stored, so rules that have changed mislead only
        // for a step.
        Result<Moment> moment = step.replies.size() > 1 || number == 0 ? rewinder.before(number) : failure(QString());
        events += number == 0 && moment ? (*moment)->news().events.size() : 0;
        for (qsizetype taken = 0; taken < step.replies.size(); ++taken) {
            if (moment && isBetweenActivations(**moment) && (taken > 0 || number == 0))
                note({*moment, events, number, taken});
            said << step.replies[taken];
            if (taken + 1 == step.replies.size())
                break;
            moment = moment.and_then([&](const Moment &now) { return now->after(step.replies[taken]); });
            isLost = isLost || !moment;
            events += moment ? (*moment)->news().events.size() : 0;
        }
        events = end;
        const Result<Moment> last = step.tableBeforeActivation.isEmpty() ? rewinder.after(number) : failure(QString());
        if (last && isBetweenActivations(**last))
            note({*last, events, number, step.replies.size()});
    }
    return stages;
}

Result<Journal> journalAsOf(const Systems &systems, const Journal &journal, qsizetype events, const Progress &progress)
{
    QList<Stage> stages = stagesOf(systems, journal, progress);
    const qsizetype all = journal.account().events.size();
    stages.removeIf([all](const Stage &stage) { return stage.events == all || stage.moment->standing().conclusion; });
    if (stages.isEmpty())
        return failure(Tr::tr("Its history doesn't hold a moment to go on from."));
    const auto found = std::ranges::lower_bound(std::as_const(stages), events, {}, &Stage::events);
    const Stage &stage = found == stages.cend() ? stages.constLast() : *found;

    Journal earlier(journal.opening, journal.seating, journal.steps().first(stage.step + 1), stage.step);
    earlier.counting = journal.counting;
    Journal::Step &step = earlier.amend();
    if (stage.repliesTaken < step.replies.size()) {
        step.news.events.resize(step.news.events.size() - (earlier.account().events.size() - stage.events));
        step.replies.resize(stage.repliesTaken);
        step.keep(stage.moment->snapshot());
    }
    return earlier;
}

} // namespace fyrd
