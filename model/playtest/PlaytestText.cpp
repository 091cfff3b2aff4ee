#include "PlaytestText.h"

#include "Warnings.h"
#include "model/base/Numbers.h"
#include "model/base/Tr.h"
#include "model/battle/report/BattleText.h"
#include "model/reference/Markdown.h"

#include <QLocale>

namespace fyrd {

namespace {

QString howOften(double share)
{
    const int tenths = qRound(10 * share);
    return share == 1     ? Tr::tr("every battle")
           : tenths == 10 ? Tr::tr("nearly every battle")
                          : Tr::tr("about %1 in 10").arg(tenths);
}

/// The shortest run of turns that holds over half of \a all battles. The whole of \a byTurn must hold that many.
QString usualTurns(const QMap<int, PlaytestSums::Tally> &byTurn, qint64 all)
{
    // The length of the run, the battles that it misses, and its first turn.
    std::tuple<int, qint64, int> best{Scenario::maxTurns, all, 0};
    for (auto first = byTurn.begin(); first != byTurn.end(); ++first) {
        qint64 within = 0;
        for (auto last = first; last != byTurn.end() && 2 * within <= all; ++last) {
            within += last->battles;
            if (2 * within > all)
                best = std::min(best, {last.key() - first.key(), all - within, first.key()});
        }
    }
    const auto [span, missed, turn] = best;
    return span == 0   ? Tr::tr("on turn %1").arg(turn)
           : span == 1 ? Tr::tr("on turn %1 or %2").arg(turn).arg(turn + 1)
                       : Tr::tr("on turns %1 to %2").arg(turn).arg(turn + span);
}

/// "mostly by routing the enemy on turn 5 or 6", if over half of the side's wins came both that way and then. The side
/// must have won at least once.
QString usualWay(const Playtest &test, Role side)
{
    const Ending usual = *test.sums.usualWin(side);
    const qint64 wins = test.sums.totals.wins[side];
    const qint64 thatWay = test.sums.battlesEnding(usual);
    const QString way = test.battle->wayOfWinning(usual);
    if (2 * thatWay > wins)
        return Tr::tr("mostly %1 %2").arg(way, usualTurns(test.sums.endings[usual], wins));
    return Tr::tr("most often %1 (%2 of its wins)").arg(way, wholePercent(double(thatWay) / double(wins)));
}

/// "the attacker, 62% to 35%".
QString favourite(const BattleTotals &totals)
{
    const Shares shares = totals.shares().rounded();
    return shares.lead() > 0
               ? Tr::tr("the attacker, %1 to %2").arg(wholePercent(shares.attacker), wholePercent(shares.defender))
               : Tr::tr("the defender, %1 to %2").arg(wholePercent(shares.defender), wholePercent(shares.attacker));
}

} // namespace

QString sideInSentence(const Playtest &test, Role side)
{
    return (side == Role::Attacker ? Tr::tr("The attacker (%1)") : Tr::tr("The defender (%1)"))
        .arg(test.warbands[side].simplified());
}

QString wholePercent(double share)
{
    return Tr::tr("%1%").arg(qRound(100 * share));
}

QString nameOf(CommanderKind kind)
{
    switch (kind) {
    case CommanderKind::Steady: return Tr::tr("Steady");
    case CommanderKind::Cunning: return Tr::tr("Cunning (slow)");
    case CommanderKind::Green: return Tr::tr("Green");
    case CommanderKind::Random: return Tr::tr("Random");
    case CommanderKind::Hold: return Tr::tr("Hold");
    case CommanderKind::Rush: return Tr::tr("Rush");
    }
    return {};
}

QString headlineOf(const Playtest &test)
{
    const Shares shares = test.sums.totals.shares();
    const Role leader = shares.lead() >= 0 ? Role::Attacker : Role::Defender;
    if (shares.draw > shares.of(leader) && shares.isEven())
        return Tr::tr("Neither side has the better of it: %1 ends in a draw.").arg(howOften(shares.draw));
    const QString side = sideInSentence(test, leader);
    const QString wins = Tr::tr("%1 wins %2, %3.").arg(side, howOften(shares.of(leader)), usualWay(test, leader));
    if (!shares.isEven())
        return wins;

    const Opinions &opinions = test.opinions;
    if (opinions.cunning && isClearlyUneven(*opinions.cunning))
        return Tr::tr("It hangs on the players: it is even between steady ones, but stronger play favours %1.")
            .arg(favourite(*opinions.cunning));
    if (opinions.freeDeployment && isClearlyUneven(*opinions.freeDeployment))
        return Tr::tr("It hangs on the deployment: it is even as shown, but deploying freely favours %1.")
            .arg(favourite(*opinions.freeDeployment));
    return (opinions.areAllIn() ? Tr::tr("It is even.") : Tr::tr("It looks even.")) + u' ' + wins;
}

QString verdictOf(const Shares &shares)
{
    return shares.isEven()     ? Tr::tr("Looks even")
           : shares.lead() > 0 ? Tr::tr("Favours the attacker")
                               : Tr::tr("Favours the defender");
}

QString describeShares(const Shares &shares)
{
    const Shares whole = shares.rounded();
    const QString sides
        = Tr::tr("Attacker %1, defender %2").arg(wholePercent(whole.attacker), wholePercent(whole.defender));
    return whole.draw == 0 ? sides : Tr::tr("%1, draws %2").arg(sides, wholePercent(whole.draw));
}

QString describeResult(const BattleTotals &totals)
{
    return Tr::tr("%1 (± %2 in %Ln battle(s))", nullptr, int(totals.battles))
        .arg(describeShares(totals.shares()), formatChance(totals.margin()));
}

QString describeEnding(const PreparedBattle &battle, const Ending &ending)
{
    const std::optional<Role> winner = ending.conclusion.winner;
    if (!winner)
        return Tr::tr("A draw");
    return (winner == Role::Attacker ? Tr::tr("Attacker, %1") : Tr::tr("Defender, %1"))
        .arg(battle.wayOfWinning(ending));
}

QStringList adviceOn(const Playtest &test)
{
    QStringList advice;
    for (const Warning &warning : warningsOn(test))
        advice << warning.text;
    return advice;
}

QStringList describeOpinions(const Opinions &opinions)
{
    QStringList lines;
    if (opinions.freeDeployment)
        lines << Tr::tr("With free deployment: %1").arg(describeResult(*opinions.freeDeployment));
    if (opinions.cunning)
        lines << Tr::tr("Between cunning commanders: %1").arg(describeResult(*opinions.cunning));
    return lines;
}

QString adviceOnDeploying(const Playtest &test)
{
    const std::optional<BattleTotals> &free = test.opinions.freeDeployment;
    if (!free)
        return {};
    const Shares shown = test.sums.totals.shares();
    if (shown.isEven() && isClearlyUneven(*free))
        return Tr::tr("Deploy as shown.");
    if (!shown.isEven() && free->shares().isEven())
        return Tr::tr("Let the players deploy for themselves: that is fairer than the map.");
    return shown.isEven() ? Tr::tr("Deploy as shown, or let the players choose: it is fair either way.") : QString();
}

QString describeDrama(const Playtest &test)
{
    const Suspense suspense = test.sums.drama.suspense();
    const QLocale locale;
    const QString course
        = Tr::tr("The lead changes in %1 of the battles. On average a battle is settled after %2 of its %3 turns.")
              .arg(wholePercent(suspense.upsets), locale.toString(suspense.turnSettled, 'f', 1),
                   locale.toString(suspense.turns, 'f', 1));
    const std::optional<double> skill = test.opinions.skill;
    return skill ? course + u' '
                       + Tr::tr("Skill counts for this much: a steady commander scores %1 against a green one.")
                             .arg(wholePercent(*skill))
                 : course;
}

QString disclaimerOf(const Playtest &test)
{
    const QString played
        = Tr::tr("Played by a program (%1 attacks %2) under Fyrd's rulings. People will play otherwise.")
              .arg(wordFor(test.plan.commanders.attacker), wordFor(test.plan.commanders.defender));
    const QStringList ignored = test.battle->ignored();
    const QString always = (played + u' ' + test.battle->simplifications()).trimmed();
    return ignored.isEmpty() ? always : (QStringList{always, Tr::tr("Not played:")} + ignored).join(u' ');
}

QStringList UnitReport::headings()
{
    return {Tr::tr("Unit"),  Tr::tr("Models"), Tr::tr("Survives"),
            Tr::tr("Loses"), Tr::tr("Slays"),  Tr::tr("Never fights")};
}

QStringList UnitReport::cells() const
{
    const QLocale locale;
    return {entrant.title,
            locale.toString(entrant.models),
            wholePercent(survives),
            locale.toString(modelsLost, 'f', 1),
            locale.toString(modelsSlain, 'f', 1),
            wholePercent(neverFights)};
}

QList<UnitReport> unitReportsOf(const Playtest &test)
{
    const BattleTotals &totals = test.sums.totals;
    const QList<BattleUnit> battleUnits = test.battle->battleUnits();
    QList<UnitReport> reports;
    for (qsizetype i = 0; i < battleUnits.size(); ++i) {
        const PlaytestSums::UnitSums &unitSums = test.sums.unitSums[i];
        reports << UnitReport{
            battleUnits[i], totals.share(totals.fates[i].survivals), totals.share(totals.fates[i].modelsLost),
            totals.share(unitSums.slain) / WatchedBattle::sharesOfModel, 1 - totals.share(unitSums.fights)};
    }
    std::ranges::stable_sort(reports, {}, [](const UnitReport &report) { return report.entrant.side; });
    return reports;
}

QString markdownOf(const Playtest &test)
{
    QStringList blocks{"**" + escapeMarkdown(headlineOf(test)) + "**",
                       escapeMarkdown(describeResult(test.sums.totals))};
    for (const QString &line :
         describeOpinions(test.opinions) + QStringList{adviceOnDeploying(test), describeDrama(test)}) {
        if (!line.isEmpty())
            blocks << escapeMarkdown(line);
    }
    for (const QString &advice : adviceOn(test))
        blocks << "- " + escapeMarkdown(advice);
    QList<QStringList> rows{QStringList(Tr::tr("Side")) + UnitReport::headings()};
    for (const UnitReport &report : unitReportsOf(test)) {
        rows << QStringList(nameOf(report.entrant.side)) + report.cells();
        rows.last()[1] = escapeMarkdown(report.entrant.title);
    }
    return (blocks << markdownGrid(rows) << "*" + escapeMarkdown(disclaimerOf(test)) + "*").join("\n\n");
}

Result<QString> reportOnFairness(const GameSystem &game, const Scenario &scenario, int threads,
                                 const Progress &progress)
{
    return playtest(game, scenario, {.threads = threads}, progress).map([&](Playtest test) {
        seekQuickOpinions(game, test, progress.stop);
        return markdownOf(test);
    });
}

} // namespace fyrd
