#pragma once

#include "Playtest.h"

namespace fyrd {

QString wholePercent(double share);
QString nameOf(CommanderKind kind);
/// "The attacker (Saxons)".
QString sideInSentence(const Playtest &test, Role side);

/// Who wins, how often, how and when, in one sentence.
QString headlineOf(const Playtest &test);
/// "Looks even", or whom it favours.
QString verdictOf(const Shares &shares);
/// "Attacker 48%, defender 47%, draws 5%".
QString describeShares(const Shares &shares);
/// The shares, with their margin of error and the number of battles.
QString describeResult(const BattleTotals &totals);
/// "The attacker wins by routing the enemy", or "A draw".
QString describeEnding(const PreparedBattle &battle, const Ending &ending);

/// The texts of warningsOn().
QStringList adviceOn(const Playtest &test);

/// A line for each second opinion that has been given.
QStringList describeOpinions(const Opinions &opinions);
/// Whether to deploy as the map shows. It is empty if there is nothing to choose.
QString adviceOnDeploying(const Playtest &test);
/// How often the lead changes, how early the battle is settled, and how much skill counts.
QString describeDrama(const Playtest &test);
/// What the results are, and what they leave out.
QString disclaimerOf(const Playtest &test);

/// What became of one unit, as shares of the battles.
struct UnitReport {
    BattleUnit entrant;
    double survives = 0;
    double modelsLost = 0;
    double modelsSlain = 0;
    double neverFights = 0;

    static QStringList headings();
    QStringList cells() const;
};

/// The attacker's units come first.
QList<UnitReport> unitReportsOf(const Playtest &test);

/// The whole report, for print.
QString markdownOf(const Playtest &test);
/// Plays the scenario, seeks the quick second opinions, and returns that report.
Result<QString> reportOnFairness(const GameSystem &game, const Scenario &scenario, int threads,
                                 const Progress &progress);

} // namespace fyrd
