#include "model/base/Files.h"
#include "model/base/Language.h"
#include "model/dice/Roller.h"
#include "model/reference/Notebook.h"
#include "model/reference/ProseDocument.h"
#include "model/reference/Words.h"
#include "tests/support/Fixtures.h"

#include <QFile>
#include <QRegularExpression>
#include <QSet>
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

    SearchIndex m_index{systems().searchEntries(), systems().glossary()};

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

    void answersWholeQuestions_data()
    {
        QTest::addColumn<QString>("file");
        QTest::addColumn<QString>("language");
        QTest::addColumn<double>("leastFirst");
        QTest::newRow("tuned") << "search/tuned.tsv" << "en" << 0.95;
        QTest::newRow("unseen") << "search/unseen.tsv" << "en" << 0.89;
        QTest::newRow("unseen, in Spanish") << "search/unseen-spanish.tsv" << "es" << 0.93;
    }

    void answersWholeQuestions()
    {
        QFETCH(QString, file);
        QFETCH(QString, language);
        QFETCH(double, leastFirst);
        const Language spoken({language});
        const Systems games;
        const SearchIndex index(games.searchEntries(), games.glossary());
        const QList<QStringList> rows = dataRows(file);
        int first = 0;
        int inThree = 0;
        for (const QStringList &row : rows) {
            const auto isWanted = [&](const Hit &hit) { return row[2].split(u' ').contains(hit.article.id); };
            const QList<Hit> hits = index.search(row[0], row[1], 3).value();
            first += isWanted(hits.value(0));
            inThree += std::ranges::any_of(hits, isWanted);
        }
        qInfo("Of %lld, %d come first and %d in the first three.", rows.size(), first, inThree);
        QVERIFY(first >= leastFirst * rows.size());
        QVERIFY(inThree >= 0.99 * rows.size());
    }

    void noUnseenQuestionIsLikeOneThatTheSearchKnows_data()
    {
        QTest::addColumn<QString>("file");
        QTest::addColumn<QString>("language");
        QTest::newRow("English") << "search/unseen.tsv" << "en";
        QTest::newRow("Spanish") << "search/unseen-spanish.tsv" << "es";
    }

    /// Two questions are alike if they share more than half of all the stems that either has.
    void noUnseenQuestionIsLikeOneThatTheSearchKnows()
    {
        QFETCH(QString, file);
        QFETCH(QString, language);
        const Language spoken({language});
        const QSet<QString> fillers = fillerWords();
        QList<QSet<QString>> known;
        for (const QString name : {"tuned", "core", "players", "spanish"}) {
            for (const QStringList &row : dataRows("search/" + name + ".tsv"))
                known << stemsOf(row[0], fillers);
        }
        for (const SearchIndex::Entry &entry : Systems().searchEntries()) {
            QStringList indexed = entry.questions.asked;
            for (const AbsentRule &rule : entry.questions.absent)
                indexed += rule.names;
            for (const QString &question : std::as_const(indexed))
                known << stemsOf(question, fillers);
        }

        int overlap = 0;
        for (const QStringList &row : dataRows(file)) {
            const QSet<QString> stems = stemsOf(row[0], fillers);
            const auto isAlike = [&](const QSet<QString> &other) {
                const auto shared
                    = std::ranges::count_if(stems, [&](const QString &stem) { return other.contains(stem); });
                return 2 * shared > stems.size() + other.size() - shared;
            };
            if (std::ranges::any_of(known, isAlike)) {
                qInfo("Not unseen: %s", qUtf8Printable(row[0]));
                ++overlap;
            }
        }
        QCOMPARE(overlap, 0);
    }

    void everyArticleHasQuestionsInEachLanguage()
    {
        const Language spanish({"es"});
        const Systems translated;
        for (const GameSystem *each : systems().all()) {
            QCOMPARE(each->questions().size(), each->articles().size());
            for (const Article &article : each->articles()) {
                const qsizetype english = each->questions().value(article.id).asked.size();
                const qsizetype both = (*translated.game(each->id()))->questions().value(article.id).asked.size();
                QVERIFY2(english > 0 && both > english, qPrintable(article.ref().path()));
            }
        }
    }

    void aRuleThatTheGameLacksIsDenied()
    {
        for (const char *query : {"flank bonus", "cover save", "long range penalty", "Is there a FLANK bonus?",
                                  "do i get cover saves", "flnak bonus"}) {
            for (const char *system : {"brytenwalda", ""}) {
                const Hit best = m_index.search(query, system)->value(0);
                QVERIFY2(best.isDenial && best.snippet.text.startsWith("Brytenwalda has no"), query);
            }
        }
        FYRD_VERIFY_CONTAINS(m_index.search("flank bonus", "coasts")->first().snippet.text, "Flagrant Coasts has no");
        QCOMPARE(m_index.search("vikings")->first().article.system, "medieval");
        for (const char *query : {"charge bonus", "bow range", "cover behind a wall"})
            QVERIFY2(!m_index.search(query, "brytenwalda")->first().isDenial, query);
    }

    void theOpenGameWinsAnEvenContest()
    {
        QCOMPARE(m_index.search("reroll")->first().article.system, "brytenwalda");
        QCOMPARE(m_index.search("shooting")->first().article.system, "brytenwalda");
        QCOMPARE(m_index.search("shooting", {}, 1, "medieval")->first().article.system, "medieval");
        QCOMPARE(m_index.search("envelop", {}, 1, "medieval")->first().article.system, "coasts");
    }

    void aClubsVersion1SlangAndQuestionsAreUsed()
    {
        const Systems club(dataPath("formats/search-words-1"));
        QCOMPARE(club.problems(), QStringList());
        const SearchIndex index(club.searchEntries(), club.glossary());
        const auto best = [&](const char *query) { return index.search(query, "brytenwalda")->value(0); };
        QCOMPARE(best("pointy stick").article.id, "spearmen");
        QCOMPARE(best("thursday trick").article.id, "walls");
        QCOMPARE(best("boiling oil").snippet.text, "We pour nothing.");
    }

    void aHouseRuleLiftsADenial()
    {
        const QTemporaryDir folder;
        writeHouseRule(folder.filePath("brytenwalda/articles/flanks.md"),
                       "---\ntitle: Flanks\nkeywords: flank bonus\n---\nAdd 1.");
        const Hit best = SearchIndex(Systems(folder.path()).searchEntries()).search("flank bonus")->first();
        QCOMPARE(best.article.id, "flanks");
        QVERIFY(!best.isDenial);
    }

    void aClubsRulesAndAnswersComeFirst()
    {
        const Systems club(dataPath("search/club"));
        QCOMPARE(club.problems(), QStringList());
        const SearchIndex index(club.searchEntries(), club.glossary());
        for (const QStringList &row : dataRows("search/club.tsv")) {
            for (const char *system : {"brytenwalda", ""}) {
                const Hit best = index.search(row[0], system)->value(0);
                QCOMPARE(row[0] + ": " + best.article.id, row[0] + ": " + row[1]);
                QCOMPARE(best.isDenial ? best.snippet.text.left(20) : QString(), row.value(2).left(20));
            }
        }
    }

    void aClubsOwnGameAnswersAmongAllGames()
    {
        const QTemporaryDir folder;
        createLiveHouseRules(folder.path());
        writeHouseRule(folder.filePath("our-game/questions.json"),
                       "{'articles': [{'id': 'turns', 'absent': [{'names': ['zeppelins'], 'answer': 'None fly.'}]}]}");
        QCOMPARE(SearchIndex(Systems(folder.path()).searchEntries()).search("zeppelins")->first().snippet.text,
                 "None fly.");
    }

    void aHouseRuleOnAnotherSubjectOverrulesNothing()
    {
        const QTemporaryDir folder;
        for (const GameSystem *each : systems().all())
            writeHouseRule(folder.filePath(each->id() + "/articles/mud.md"),
                           "---\ntitle: Mud\n---\nA charge through mud gets no bonus. Each attack rolls at -1.");
        for (const char *language : {"en", "es"}) {
            const Language spoken({language});
            for (const SearchIndex::Entry &entry : Systems(folder.path()).searchEntries()) {
                for (const AbsentRule &rule : entry.questions.absent)
                    QVERIFY2(rule.overruledBy.isEmpty(), qPrintable(rule.answer));
            }
        }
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
