#include "model/battle/Debriefing.h"

#include "Stages.h"
#include "model/base/Tr.h"
#include "model/dice/DiceCup.h"
#include "model/games/Systems.h"
#include "model/table/Names.h"

#include <QMutex>
#include <QtConcurrentMap>

#include <cmath>

namespace fyrd {

namespace {

/// What a battle of more orders than this is given for each is cut, so that its debrief takes no longer.
constexpr double ordersAtFullEffort = 150;

ByRole<QString> sideNamesOf(const GameSystem &game, const Scenario &opening)
{
    ByRole<QString> names;
    for (const Force &force : opening.forces)
        names[force.role] = titleOf(game, force).simplified();
    return names.attacker == names.defender ? ByRole<QString>{nameOf(Role::Attacker), nameOf(Role::Defender)} : names;
}

Debrief::Go goBetween(const Stage &stage, const Stage &next, double effort)
{
    const Referee &moment = *stage.moment;
    const Appraisal appraisal = moment.appraise(stage.replies, SeededCup::branch(0, stage.events), effort);
    const double after = next.moment->winningChance();
    return {.turn = moment.standing().turn,
            .side = moment.question().side,
            .firstEvent = stage.events,
            .endEvent = next.events,
            .before = moment.winningChance(),
            .after = after,
            .luck = std::ranges::any_of(stage.replies, isRoll) ? after - appraisal.expected : 0,
            .cost = appraisal.cost,
            .given = appraisal.given,
            .better = appraisal.better};
}

} // namespace

Result<Debrief> debriefOf(const Systems &systems, const Journal &journal, const Progress &progress, double effort)
{
    constexpr double shareOfStages = 0.1;
    const QList<Stage> stages
        = stagesOf(systems, journal, {progress.stop, [&](double share) { progress.report(shareOfStages * share); }});
    QList<qsizetype> orders;
    for (qsizetype place = 0; place + 1 < stages.size(); ++place) {
        // An order that today's rules refuse can't be judged, and one that was broken off has no outcome.
        const QList<Reply> &replies = stages[place].replies;
        if (!replies.isEmpty() && std::holds_alternative<GivenOrder>(replies.first())
            && !std::holds_alternative<CalledOff>(replies.last()) && stages[place].moment->after(replies.first()))
            orders << place;
    }
    effort *= std::min(1.0, ordersAtFullEffort / double(std::max<qsizetype>(1, orders.size())));
    QMutex reporting;
    qsizetype done = 0;
    const auto goes = QtConcurrent::blockingMapped<QList<Debrief::Go>>(orders, [&](qsizetype place) {
        if (progress.isStopped())
            return Debrief::Go();
        const Debrief::Go go = goBetween(stages[place], stages[place + 1], effort);
        const QMutexLocker lock(&reporting);
        progress.report(std::lerp(shareOfStages, 1, double(++done) / double(orders.size())));
        return go;
    });
    if (progress.isStopped())
        return failure(QString());
    if (goes.isEmpty())
        return failure(
            Tr::tr("Only the orders that were given to the referee can be judged, and this battle has none."));
    return scenarioOf(systems, journal.opening).map([&](const Scenario &opening) {
        return Debrief{goes, sideNamesOf(systems.gameOf(opening), opening),
                       stages.last().moment->standing().conclusion.value_or(Conclusion()).winner};
    });
}

} // namespace fyrd
