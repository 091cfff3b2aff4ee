#include "model/base/Files.h"
#include "model/base/Language.h"
#include "model/dice/Roller.h"
#include "model/reference/Notebook.h"
#include "model/reference/ProseDocument.h"
#include "model/reference/WordVectors.h"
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

    /// Without their prepared questions, the shipped games stand for imported games and house rules.
    static SearchIndex shippedIndex(bool isPrepared)
    {
        const Systems games;
        QList<SearchIndex::Entry> entries = games.searchEntries();
        if (!isPrepared) {
            for (SearchIndex::Entry &entry : entries)
                entry.questions = {};
        }
        return SearchIndex(entries, games.glossary());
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
        QTest::addColumn<bool>("isPrepared");
        QTest::addColumn<double>("leastFirst");
        QTest::addColumn<double>("leastInThree");
        QTest::addColumn<double>("mostWeak");
        QTest::newRow("tuned") << "search/tuned.tsv" << "en" << true << 0.95 << 0.99 << 0.01;
        QTest::newRow("unseen") << "search/unseen.tsv" << "en" << true << 0.91 << 0.98 << 0.02;
        QTest::newRow("loose") << "search/unseen-loose.tsv" << "en" << true << 0.88 << 0.97 << 0.03;
        QTest::newRow("mixed") << "search/unseen-mixed.tsv" << "en" << true << 0.92 << 0.98 << 0.03;
        QTest::newRow("in Spanish") << "search/unseen-spanish.tsv" << "es" << true << 0.93 << 0.98 << 0.06;
        QTest::newRow("tuned, unprepared") << "search/tuned.tsv" << "en" << false << 0.83 << 0.94 << 0.04;
        QTest::newRow("unseen, unprepared") << "search/unseen.tsv" << "en" << false << 0.81 << 0.93 << 0.05;
        QTest::newRow("loose, unprepared") << "search/unseen-loose.tsv" << "en" << false << 0.67 << 0.85 << 0.12;
        QTest::newRow("mixed, unprepared") << "search/unseen-mixed.tsv" << "en" << false << 0.82 << 0.94 << 0.05;
    }

    void answersWholeQuestions()
    {
        QFETCH(QString, file);
        QFETCH(QString, language);
        QFETCH(bool, isPrepared);
        QFETCH(double, leastFirst);
        QFETCH(double, leastInThree);
        QFETCH(double, mostWeak);
        const Language spoken({language});
        const SearchIndex index = shippedIndex(isPrepared);
        const QList<QStringList> rows = dataRows(file);
        int first = 0;
        int inThree = 0;
        int weak = 0;
        for (const QStringList &row : rows) {
            const auto isWanted = [&](const Hit &hit) { return row[2].split(u' ').contains(hit.article.id); };
            const QList<Hit> hits = index.search(row[0], row[1], 3).value();
            first += isWanted(hits.value(0));
            inThree += std::ranges::any_of(hits, isWanted);
            weak += hits.value(0).isWeak;
        }
        qInfo("Of %lld, %d come first, %d in the first three, and %d are called weak.", rows.size(), first, inThree,
              weak);
        QVERIFY(first >= leastFirst * rows.size());
        QVERIFY(inThree >= leastInThree * rows.size());
        QVERIFY(weak <= mostWeak * rows.size());
    }

    void admitsToHavingNoAnswer_data()
    {
        QTest::addColumn<bool>("isPrepared");
        QTest::addColumn<double>("least");
        QTest::newRow("prepared") << true << 0.6;
        QTest::newRow("unprepared") << false << 0.6;
    }

    void admitsToHavingNoAnswer()
    {
        QFETCH(bool, isPrepared);
        QFETCH(double, least);
        const SearchIndex index = shippedIndex(isPrepared);
        const QList<QStringList> rows = dataRows("search/unanswered.tsv");
        const qsizetype admitted = std::ranges::count_if(rows, [&](const QStringList &row) {
            const QList<Hit> hits = index.search(row[0], row[1]).value();
            return hits.isEmpty() || hits.first().isWeak || hits.first().isDenial;
        });
        qInfo("Of %lld, %lld are said to have no answer.", rows.size(), admitted);
        QVERIFY(admitted >= least * rows.size());
    }

    void onlyAPoorFirstHitIsWeak()
    {
        const QList<Hit> hits = m_index.search("how do i drive off cattle", "raid").value();
        QVERIFY(hits.value(0).isWeak);
        QCOMPARE(std::ranges::count(hits, true, &Hit::isWeak), 1);
        for (const char *query : {"how do i drive off cattle", "drowns", "shiel", "sheildwall", "flank bonus"})
            QVERIFY2(!m_index.search(query, "brytenwalda")->first().isWeak, query);
    }

    void anyGameIsSearchedByRelatedWords()
    {
        const SearchIndex index({{{"club", "lakes"}, "Lakes", {}, {"Nobody may cross one."}},
                                 {{"club", "courage"}, "Courage", {}, {"Roll two dice."}},
                                 {{"club", "flee"}, "Flee", {}, {"Move twice."}}});
        QCOMPARE(index.search("what about ponds")->value(0).article.id, "lakes");
        QCOMPARE(index.search("are my men brave")->value(0).article.id, "courage");
        QCOMPARE(index.search("they fled")->value(0).article.id, "flee");
        QCOMPARE(index.search("can they run away")->value(0).article.id, "flee");
    }

    /// Both articles match the same word of each query, and the thesaurus leads to neither.
    void meaningDecidesBetweenEqualMatches()
    {
        const SearchIndex index({{{"club", "horses"}, "Horses", {}, {"They move ten inches."}},
                                 {{"club", "ships"}, "Ships", {}, {"They move ten inches."}}});
        QCOMPARE(index.search("how do yachts move")->value(0).article.id, "ships");
        QCOMPARE(index.search("how do camels move")->value(0).article.id, "horses");
    }

    void aWordHasTheVectorOfItsBase()
    {
        QVERIFY(vectorOf("pond") && vectorOf("ponds") == vectorOf("pond"));
        QVERIFY(vectorOf("news") != vectorOf("new"));
        QVERIFY(vectorOf("during")->rarity < vectorOf("pond")->rarity);
        QVERIFY(!vectorOf("langbogasceotendas") && !vectorOf({}));
    }

    void everyWordVectorIsFoldedAndWhole()
    {
        const QRegularExpression form(QStringLiteral("^([a-z]+) [0-o]{%1}$").arg(Meaning::dimensions / 2));
        QStringList rows = textOf(readFile(":/search/word-vectors.txt").value()).split(u'\n', Qt::SkipEmptyParts);
        rows.removeIf([](const QString &row) { return row.startsWith(u'#'); });
        for (const QString &row : std::as_const(rows))
            QVERIFY2(foldedWords(form.match(row).captured(1)) == QStringList(row.section(u' ', 0, 0)), qPrintable(row));
    }

    /// The script that makes the table has its own copy of the spellings.
    void theThesaurusIsSortedAndFolded()
    {
        QStringList rows = textOf(readFile(":/search/related-words.txt").value()).split(u'\n', Qt::SkipEmptyParts);
        rows.removeIf([](const QString &row) { return row.startsWith(u'#'); });
        QVERIFY(std::ranges::is_sorted(rows));
        for (const QString &row : std::as_const(rows)) {
            const QString headword = row.section(u' ', 0, 0);
            QCOMPARE(foldedWords(headword).join(u'_'), headword);
        }
    }

    void noUnseenQuestionIsLikeOneThatTheSearchKnows_data()
    {
        QTest::addColumn<QString>("file");
        QTest::addColumn<QString>("language");
        QTest::newRow("English") << "search/unseen.tsv" << "en";
        QTest::newRow("loose") << "search/unseen-loose.tsv" << "en";
        QTest::newRow("mixed") << "search/unseen-mixed.tsv" << "en";
        QTest::newRow("unanswered") << "search/unanswered.tsv" << "en";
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
