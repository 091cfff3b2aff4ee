#include "StrengthOdds.h"

#include "model/base/Numbers.h"

#include <QFuture>
#include <QJsonArray>
#include <QtConcurrentMap>

namespace fyrd {

namespace {

constexpr qsizetype mostTallies = 3;

/// One contender doing one thing to one enemy.
struct Meeting {
    qsizetype kind = 0;
    qsizetype side = 0;
    qsizetype actor = 0;
    qsizetype target = 0;

    QString key() const { return QStringLiteral("%1/%2/%3/%4").arg(kind).arg(side).arg(actor).arg(target); }
};

QList<Meeting> meetingsOf(const UnitOdds &matchUps)
{
    QList<Meeting> meetings;
    for (const UnitOdds::Action &action : matchUps.actions) {
        for (const UnitOdds::Matrix &grid : action.matrices) {
            for (const UnitOdds::Matrix::Row &row : grid.rows) {
                for (qsizetype target = 0; target < row.answers.size(); ++target)
                    meetings << Meeting{action.kind, grid.side, row.actor, target};
            }
        }
    }
    return meetings;
}

/// From full strength downwards.
QList<int> strengthsOf(const Contender &contender, int step)
{
    QList<int> strengths;
    for (int left = contender.strength(); left > 0; left -= step)
        strengths << left;
    return strengths;
}

int stepThatFits(const Table &table, const Pairings &pairings, const QList<Meeting> &meetings)
{
    // An answer takes about 20 bytes of the page. A club's dice program may take a hundred times as long as a built-in
    // procedure to give it.
    const bool isScripted = std::ranges::any_of(
        pairings.kinds, [&](const Engagement &kind) { return table.game->procedure(kind.procedure)->isScripted(); });
    const qsizetype mostAnswers = isScripted ? 6'000 : 20'000;
    for (int step = 1;; ++step) {
        qsizetype answers = 0;
        for (const Meeting &meeting : meetings)
            answers += strengthsOf(pairings.sides[meeting.side][meeting.actor], step).size()
                       * strengthsOf(pairings.sides[1 - meeting.side][meeting.target], step).size();
        if (answers <= std::max(mostAnswers, meetings.size()))
            return step;
    }
}

/// An answer is its figures with semicolons between, or else a place in the list of refusals. "reactionOf" gives each
/// answer's place in the sentences of "reactions".
QJsonObject answersFor(const Table &table, Contender actor, Contender target, qsizetype kind, int step,
                       const std::stop_token &stop)
{
    const QList<int> targetStrengths = strengthsOf(target, step);
    QJsonArray answers;
    QStringList refusals;
    QStringList tallies;
    QStringList reactions;
    QJsonArray reactionOf;
    for (const int actors : strengthsOf(actor, step)) {
        for (const int targets : targetStrengths) {
            if (stop.stop_requested())
                return {};
            actor.setStrength(actors);
            target.setStrength(targets);
            const Answer odds = oddsOf(table, actor, target, kind);
            const QString reaction = odds ? describeReaction(*odds) : QString();
            if (!reactions.contains(reaction))
                reactions << reaction;
            reactionOf << reactions.indexOf(reaction);
            if (!odds) {
                (refusals << odds.error().reason).removeDuplicates();
                answers << refusals.indexOf(odds.error().reason);
                continue;
            }
            QStringList figures{formatChance(odds->successChance()), formatChance(odds->setbackChance())};
            tallies.clear();
            for (const Tally &tally : odds->tallies.mid(0, mostTallies)) {
                tallies << tally.label;
                figures << formatNumber(tally.distribution.mean(), 1);
            }
            answers << figures.join(u';');
        }
    }
    return {{"answers", answers},
            {"refusals", QJsonArray::fromStringList(refusals)},
            {"reactions", QJsonArray::fromStringList(reactions)},
            {"reactionOf", reactionOf},
            {"tallies", QJsonArray::fromStringList(tallies)}};
}

} // namespace

QJsonObject oddsAtEveryStrength(const Table &table, const UnitOdds &matchUps, const Progress &progress)
{
    const Pairings &pairings = matchUps.pairings;
    const QList<Meeting> meetings = meetingsOf(matchUps);
    const int step = stepThatFits(table, pairings, meetings);
    const QFuture<QJsonObject> answers = QtConcurrent::mapped(meetings, [&](const Meeting &meeting) {
        return answersFor(table, pairings.sides[meeting.side][meeting.actor],
                          pairings.sides[1 - meeting.side][meeting.target], meeting.kind, step, progress.stop);
    });

    QJsonObject byMeeting;
    for (int i = 0; i < meetings.size(); ++i) {
        byMeeting[meetings[i].key()] = answers.resultAt(i);
        progress.report(double(i) / double(meetings.size()));
    }
    return {{"step", step}, {"meetings", byMeeting}};
}

} // namespace fyrd
