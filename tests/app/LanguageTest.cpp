#include "app/Workspace.h"
#include "model/base/Files.h"
#include "model/base/Language.h"
#include "tests/support/Fixtures.h"
#include "tests/support/WindowDriver.h"

#include <QMenuBar>
#include <QProcess>
#include <QRegularExpression>

namespace fyrd::test {

class LanguageTest : public QObject {
    Q_OBJECT

    static Run inSpanish(const QStringList &arguments, const QByteArray &input = {})
    {
        const QByteArray before = qgetenv("LC_ALL");
        qputenv("LC_ALL", "es_ES.UTF-8");
        Run result = runFyrd(arguments, input);
        qputenv("LC_ALL", before);
        return result;
    }

    static QStringList partsOf(const QString &text, const QString &pattern)
    {
        QStringList parts;
        for (const QRegularExpressionMatch &match : QRegularExpression(pattern).globalMatch(text))
            parts << match.captured();
        parts.sort();
        parts.removeDuplicates();
        return parts;
    }

private slots:
    void theCommandsFollowTheSystem()
    {
        FYRD_VERIFY_CONTAINS(inSpanish({"rule", "brytenwalda/charge"}).output, "¡Cargad!");
        const QTemporaryDir folder;
        QCOMPARE(inSpanish({"export", dataPath("placement/legal.fyrd"), "-o", folder.filePath("a.pdf")}).status, 0);
        FYRD_VERIFY_CONTAINS(run("pdftotext", {folder.filePath("a.pdf"), "-"}).output, "Página 1 de");
    }

    void whatScriptsReadIsTheSameInEveryLanguage()
    {
        const QByteArray request
            = QByteArray("{'procedure': 'brytenwalda/charge', 'inputs': {'distance': 7.5}}").replace('\'', '"');
        QCOMPARE(inSpanish({"odds", "--batch", "-"}, request).output,
                 runFyrd({"odds", "--batch", "-"}, request).output);
        QCOMPARE(inSpanish({"roll", "--list"}).output, runFyrd({"roll", "--list"}).output);
        const QStringList check{"check", dataPath("placement/over-budget.fyrd"), "--json"};
        const QRegularExpression message("message.:.*?(?=.rule.:)", QRegularExpression::DotMatchesEverythingOption);
        QCOMPARE(inSpanish(check).output.remove(message), runFyrd(check).output.remove(message));

        const QTemporaryDir folder;
        inSpanish({"generate", "--setup", "kidnapping", "--seed", "3", "-o", folder.filePath("es")});
        runFyrd({"generate", "--setup", "kidnapping", "--seed", "3", "-o", folder.filePath("en")});
        QCOMPARE(readFile(folder.filePath("es")).value(), readFile(folder.filePath("en")).value());
    }

    void translatedArticlesKeepTheirLinksAndMarks()
    {
        const Systems &english = systems();
        const Language language({"fr", "es-MX"});
        const Systems spanish;
        QCOMPARE(spanish.problems(), QStringList());
        for (const Article &article : english.first().articles()) {
            const Article &translated = *spanish.first().article(article.id);
            const QString ours = english.first().markdown(article);
            const QString theirs = spanish.first().markdown(translated);
            QVERIFY(!translated.isHouseRule);
            QVERIFY2(ours != theirs && !theirs.contains("{{"), qPrintable(article.id));
            const QString marks = "[]][(][^)]*[)]|[[]ruling]|[[]recovered]";
            QCOMPARE(partsOf(theirs, marks), partsOf(ours, marks));
        }
    }

    void theRulesAreSearchableInSpanish()
    {
        const Language language({"es"});
        const SearchIndex index(Systems().searchEntries());
        QStringList missed;
        for (const QStringList &row : dataRows("search/spanish.tsv")) {
            if (std::ranges::none_of(index.search(row[0], "brytenwalda", 3).value(),
                                     [&](const Hit &hit) { return row[1].split(u' ').contains(hit.article.id); }))
                missed << row[0];
        }
        QCOMPARE(missed.join("; "), QString());
    }

    void aChoiceAppliesAtOnceAndKeepsTheWork()
    {
        const WindowDriver settings;
        Workspace workspace(settings.folder.path(), {});
        workspace.window().document().edit({}, [](Scenario &scenario) { scenario.title = "Unsaved"; });
        workspace.window().findChild<QAction *>("language-es")->trigger();
        QTRY_COMPARE(workspace.window().menuBar()->actions().first()->text(), "&Archivo");
        QCOMPARE(workspace.window().document().scenario().title, "Unsaved");
        QVERIFY(workspace.window().document().isModified());
        QCOMPARE(chosenLanguage(), "es");
    }
};

FYRD_SUITE(LanguageTest);

} // namespace fyrd::test

#include "LanguageTest.moc"
