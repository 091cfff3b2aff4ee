#include "tests/support/Fixtures.h"

#include "model/base/Files.h"
#include "model/game/Generator.h"
#include "model/games/HouseRules.h"

#include <QDir>
#include <QDirIterator>
#include <QFile>
#include <QFileInfo>
#include <QProcess>

namespace fyrd::test {

const Systems &systems()
{
    static const Systems loadedOnce;
    return loadedOnce;
}

const GameSystem &game()
{
    return systems().first();
}

const Systems &clubSystems()
{
    static const Systems all(dataPath("games"));
    return all;
}

QString dataPath(const QString &name)
{
    return FYRD_TEST_DATA "/" + name;
}

QList<QStringList> dataRows(const QString &name)
{
    QList<QStringList> rows;
    for (const QString &line : QString::fromUtf8(readFile(dataPath(name)).value()).split(u'\n', Qt::SkipEmptyParts))
        rows << line.split(u'\t');
    return rows.mid(1);
}

Scenario sample(const QString &name)
{
    return systems().openScenario(dataPath("placement/" + name + ".fyrd")).value();
}

Scenario shipped(const QString &name)
{
    return systems().openScenario(":/scenarios/" + name + ".fyrd").value();
}

Scenario generated(const QString &setup, quint32 seed, int budget)
{
    const Catalogue &catalogue = game().catalogue();
    const Scenario blank
        = game().newScenario(*findById(catalogue.setups, setup), {catalogue.boardFor(budget).size, budget});
    const Result<Scenario> scenario = game().generator()->generate(blank, seed);
    if (!scenario)
        qFatal("%s, seed %u: %s", qUtf8Printable(setup), seed, qUtf8Printable(scenario.error()));
    return *scenario;
}

QStringList brokenRules(const Scenario &scenario)
{
    const GameSystem &own = systems().gameOf(scenario);
    QStringList rules;
    for (const Finding &finding : checkTable(Table(own, scenario), LengthUnit::Centimetre))
        rules << finding.rule;
    rules.removeDuplicates();
    rules.sort();
    return rules;
}

Request requestFor(const QString &words)
{
    Request request(**systems().procedure(ArticleRef::parse(words.section(u' ', 0, 0), game().id()).path()));
    for (const QString &word : words.split(u' ').mid(1)) {
        if (const Result<> parsed = request.parse(word.section(u'=', 0, 0), word.section(u'=', 1)); !parsed)
            qFatal("%s", qUtf8Printable(parsed.error()));
    }
    return request;
}

Run run(const QString &program, const QStringList &arguments, const QByteArray &input)
{
    QProcess process;
    process.start(program, arguments);
    process.write(input);
    process.closeWriteChannel();
    if (!process.waitForFinished(120'000) || process.exitStatus() != QProcess::NormalExit)
        return {-1, {}, process.errorString()};
    return {process.exitCode(), QString::fromUtf8(process.readAllStandardOutput()),
            QString::fromUtf8(process.readAllStandardError())};
}

Run runFyrd(const QStringList &arguments, const QByteArray &input)
{
    return run(FYRD_PROGRAM, arguments, input);
}

Run runFyrdIn(const QString &script, const QStringList &arguments)
{
    return run("bash", QStringList{"-c", script, "bash", FYRD_PROGRAM} + arguments);
}

void writeHouseRule(const QString &path, QByteArray text)
{
    QFileInfo(path).dir().mkpath(".");
    mustWork(writeFile(path, text.replace('\'', '"')));
}

void createLiveHouseRules(const QString &folder)
{
    mustWork(createStarterFolder(folder));
    for (QDirIterator files(folder, {"*.example"}, QDir::Files, QDirIterator::Subdirectories); files.hasNext();) {
        const QString example = files.next();
        QFile::rename(example, example.section(u'.', 0, -2));
    }
}

} // namespace fyrd::test
