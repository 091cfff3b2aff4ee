#include "model/dice/Roller.h"
#include "model/reference/Notebook.h"
#include "model/reference/ProseDocument.h"
#include "model/support/Files.h"
#include "tests/support/Fixtures.h"

#include <QRegularExpression>
#include <QTemporaryDir>
#include <QTextDocument>
#include <QTextTable>

namespace fyrd::test {

class SearchTest : public QObject {
    Q_OBJECT

    QStringList bestThree(const QString &query) const
    {
        QStringList ids;
        for (const Hit &hit : m_index.search(query, "brytenwalda", 3).value_or(QList<Hit>()))
            ids << hit.article.id;
        return ids;
    }

    SearchIndex m_index{systems().searchEntries()};

private slots:
    void findsWhatPlayersAskFor_data()
    {
        QTest::addColumn<QString>("file");
        QTest::newRow("core") << "search/core.tsv";
        QTest::newRow("players") << "search/players.tsv";
    }

    void findsWhatPlayersAskFor()
    {
        QFETCH(QString, file);
        const QList<QStringList> rows = dataRows(file);
        QStringList missed;
        int first = 0;
        for (const QStringList &row : rows) {
            const QStringList wanted = row[1].split(u' ');
            const QStringList found = bestThree(row[0]);
            first += wanted.contains(found.value(0));
            if (std::ranges::none_of(found, [&](const QString &id) { return wanted.contains(id); }))
                missed << row[0];
        }
        QCOMPARE(missed.join("; "), QString());
        QVERIFY2(first >= 0.9 * rows.size(), qPrintable(QString::number(first)));
    }

    void everyTitleFindsItsArticleFirst()
    {
        for (const GameSystem *each : systems().all()) {
            for (const Article &article : each->articles())
                QCOMPARE(m_index.search(article.title, each->id())->value(0).article.path(), article.ref().path());
        }
        QCOMPARE(m_index.search("envelop")->first().article.system, "coasts");
    }

    void anArticlesTablesAreDressed()
    {
        QTextDocument document;
        fillDocument(document, readMarkdown(game().markdown(*game().article("fleeing"))), {});
        const auto *table = qobject_cast<QTextTable *>(document.rootFrame()->childFrames().value(0));
        QVERIFY(table && table->format().borderCollapse() && table->format().border() == 0);
    }

    void noInputIsASyntaxError()
    {
        const QStringList parts{"\"", "*", "(",  ")",      " AND ", " NEAR",          "-", ":", "^", "'", "%",
                                "\\", "ð", "🎲", "charge", " ",     QString(QChar(0))};
        Roller dice(3);
        for (int round = 0; round < 300; ++round) {
            QString query;
            for (int i = dice.roll(8); i > 0; --i)
                query += dice.pick(parts);
            FYRD_VERIFY_OK(m_index.search(query));
        }
        FYRD_VERIFY_CONTAINS(errorOf(m_index.search(QString(501, u'a'))), "500");
    }

    void aSnippetMarksWhatMatched()
    {
        const Snippet snippet = m_index.search("drowns", "brytenwalda")->first().snippet;
        QVERIFY(snippet.text.mid(snippet.highlights.at(0).start).startsWith("drown"));
    }

    void everyLinkAndFactResolves()
    {
        QCOMPARE(systems().problems(), QStringList());
        const QRegularExpression link(R"(\]\(([^)]+)\))");
        for (const GameSystem *each : systems().all()) {
            for (const Article &article : each->articles()) {
                const QString text = each->markdown(article);
                QVERIFY2(!text.contains("{{"), qPrintable(article.id));
                QVERIFY2(article.procedure.isEmpty() || each->procedure(article.procedure), qPrintable(article.id));
                for (const QRegularExpressionMatch &match : link.globalMatch(text))
                    QVERIFY2(each->article(match.captured(1)) || each->diagrams().contains(match.captured(1)),
                             qPrintable(article.id + match.captured()));
            }
            for (const Procedure &procedure : each->procedures()) {
                for (const Input &input : procedure.inputs)
                    QVERIFY2(each->article(input.article), qPrintable(procedure.path() + u' ' + input.key));
            }
        }
    }

    void articlesFollowTheRulings()
    {
        FYRD_VERIFY_CONTAINS(game().summary("melee"), "Combat");
        FYRD_VERIFY_CONTAINS(game().summary("melee", {{"meleeStat", "quality"}}), "Quality");
    }

    void theNotebookKeepsTextAsText()
    {
        const QTemporaryDir folder;
        const ArticleRef morale{"brytenwalda", "morale"};
        const QString note = "Æþel's rule'); DROP TABLE notes; <b>";
        {
            Notebook notebook(folder.filePath("notebook"));
            FYRD_VERIFY_OK(notebook.changeNote(morale, {}, note));
            FYRD_VERIFY_OK(notebook.setBookmarked(morale, true));
        }
        const Notebook reopened(folder.filePath("notebook"));
        QCOMPARE(reopened.note(morale), note);
        QVERIFY(reopened.bookmarks() == QList{morale});
    }

    void aVersion1NotebookOpensWhole()
    {
        const QTemporaryDir folder;
        QVERIFY(QFile::copy(dataPath("formats/notebook-1.sqlite"), folder.filePath("notebook")));
        const Notebook notebook(folder.filePath("notebook"));
        const ArticleRef morale{"brytenwalda", "morale"};
        QCOMPARE(notebook.note(morale), "Æþel re-rolls");
        QVERIFY(notebook.bookmarks() == QList{morale} && notebook.recent() == QList{morale});
    }

    void aDamagedNotebookIsLeftAlone()
    {
        const QTemporaryDir folder;
        const QByteArray rubbish(5000, 'x');
        FYRD_VERIFY_OK(writeFile(folder.filePath("notebook"), rubbish));
        QVERIFY(!Notebook(folder.filePath("notebook")).changeNote({"brytenwalda", "morale"}, {}, "note"));
        QCOMPARE(*readFile(folder.filePath("notebook")), rubbish);
    }
};

FYRD_SUITE(SearchTest);

} // namespace fyrd::test

#include "SearchTest.moc"
