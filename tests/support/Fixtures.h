#pragma once

#include "model/game/TroopRules.h"
#include "model/games/Systems.h"
#include "model/table/PlacementRules.h"
#include "model/table/ReachRules.h"
#include "tests/support/Suite.h"

namespace fyrd::test {

const Systems &systems();
const GameSystem &game();

/// The shipped games, and those in data/games, which are only data.
const Systems &clubSystems();
QString dataPath(const QString &name);
/// The cells of a file of tab-separated values, without its header.
QList<QStringList> dataRows(const QString &name);
/// One of the scenarios in data/placement.
Scenario sample(const QString &name);
/// Loads one of the gallery's scenarios, by the name of its file.
Scenario shipped(const QString &name);
Scenario generated(const QString &setup, quint32 seed, int budget = 800);
/// The ids of the rules that a scenario breaks, sorted, each once.
QStringList brokenRules(const Scenario &scenario);
/// Parses words such as "charge attacker.models=9 rounds=all".
Request requestFor(const QString &words);

struct Run {
    int status = -1;
    QString output;
    QString errors;
};
Run run(const QString &program, const QStringList &arguments, const QByteArray &input = {});
Run runFyrd(const QStringList &arguments, const QByteArray &input = {});
/// Runs Fyrd from a shell script, in which "$@" stands for the program and its arguments.
Run runFyrdIn(const QString &script, const QStringList &arguments);

/// Writes a file of house rules, with the folders that it needs. Single quotes in \a text stand for double ones.
void writeHouseRule(const QString &path, QByteArray text);
/// Creates the starter folder, with its examples put into play.
void createLiveHouseRules(const QString &folder);

/// Checks a step of a test's preparation, where a failure leaves nothing to test.
inline void mustWork(const Result<> &result)
{
    if (!result)
        qFatal("%s", qUtf8Printable(result.error()));
}

template<typename T>
QString errorOf(const Result<T> &result)
{
    return result ? QString() : result.error();
}

} // namespace fyrd::test
