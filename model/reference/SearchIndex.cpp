#include "SearchIndex.h"

#include "Words.h"
#include "model/support/Tr.h"

#include <QVariant>

#include <algorithm>
#include <bit>

namespace fyrd {

SearchIndex::SearchIndex(const QList<Entry> &entries, const QList<Slang> &glossary)
{
    for (const Slang &slang : glossary)
        m_vocabulary.add(slang);
    m_database.transaction([&]() -> Result<> {
        m_database.run(
            "CREATE VIRTUAL TABLE stems USING fts5(text, content='', columnsize=0, tokenize='porter ascii')");
        // The first letter or two of a word begin so many others that they get an index of their own.
        m_database.run("CREATE VIRTUAL TABLE prefixes USING "
                       "fts5(text, content='', columnsize=0, detail=none, tokenize='ascii', prefix='1 2')");
        m_stems = m_database.prepare("INSERT INTO stems(rowid, text) VALUES(?, ?)");
        m_prefixes = m_database.prepare("INSERT INTO prefixes(rowid, text) VALUES(?, ?)");
        for (const Entry &entry : entries)
            add(entry);
        return {};
    });
    // One row of ids is several times quicker to fetch than a row for each.
    m_stems = m_database.prepare("SELECT group_concat(rowid) FROM stems WHERE stems MATCH ?");
    m_prefixes = m_database.prepare("SELECT group_concat(rowid) FROM prefixes WHERE prefixes MATCH ?");
}

void SearchIndex::add(const Entry &entry)
{
    m_articles << Indexed{entry.article, entry.title, entry.passages.value(0), foldedWords(entry.title),
                          entry.isHouseRule};
    addName(entry.title, PassageKind::Title);
    addName(entry.article.id, PassageKind::Keyword);
    for (const QString &keyword : entry.keywords)
        addName(keyword, PassageKind::Keyword);
    for (qsizetype i = 0; i < entry.passages.size(); ++i)
        addPassage(entry.passages[i], foldedWords(entry.passages[i]),
                   i == 0 ? PassageKind::Summary : PassageKind::Body);
    if (!entry.note.isEmpty())
        addPassage(entry.note.simplified(), foldedWords(entry.note), PassageKind::Note);
    for (const QString &question : entry.questions.asked)
        addPassage({}, foldedWords(question), PassageKind::Question);
    for (const AbsentRule &rule : entry.questions.absent) {
        for (const QString &name : rule.names) {
            m_denials << Denial{int(m_articles.size() - 1), m_vocabulary.meaningful(foldedWords(name)), rule.answer};
            addPassage({}, foldedWords(name), PassageKind::Question);
        }
    }
}

void SearchIndex::addName(const QString &name, PassageKind kind)
{
    const QStringList words = foldedWords(name);
    addPassage({}, words, kind);
    if (words.size() < 2 || words.size() > 3)
        return;
    // The name as one word, for "lineofsight". It stays out of the prefixes, where "line" would be the whole of it.
    const QString joined = words.join(QString());
    m_stems.addBindValue(m_passages.size());
    m_stems.addBindValue(joined);
    m_stems.exec();
    m_passages << Passage{int(m_articles.size() - 1), kind, 1};
    m_texts << QString();
    m_vocabulary.add(joined);
}

void SearchIndex::addPassage(const QString &text, const QStringList &words, PassageKind kind)
{
    const QString folded = words.join(u' ');
    for (QSqlQuery *insert : {&m_stems, &m_prefixes}) {
        insert->addBindValue(m_passages.size());
        insert->addBindValue(folded);
        insert->exec();
    }
    m_passages << Passage{int(m_articles.size() - 1), kind, std::max(1, int(m_vocabulary.meaningful(words).size()))};
    m_texts << text;
    for (const QString &word : words)
        m_vocabulary.add(word);
}

Result<QList<Hit>> SearchIndex::search(const QString &text, const QString &system, int limit,
                                       const QString &favoured) const
{
    if (text.size() > maxQueryLength)
        return failure(Tr::tr("The query is longer than the limit of %1 characters.").arg(maxQueryLength));
    const Query query = m_vocabulary.parse(text);
    const QList<Match> matches = findMatches(query, system);
    const auto searched = std::ranges::count_if(
        m_articles, [&](const Indexed &each) { return system.isEmpty() || each.ref.system == system; });

    QList<Scored> ranked = scoreArticles(query, m_passages, matches, int(searched));
    if (ranked.isEmpty())
        return {};

    const QString home = !system.isEmpty() ? system : !favoured.isEmpty() ? favoured : m_articles.first().ref.system;
    constexpr double homeAdvantage = 1.25;
    const QStringList typed = foldedWords(text);
    std::ranges::stable_sort(ranked, std::greater(), [&](const Scored &scored) {
        const Indexed &article = m_articles[scored.article];
        // Stemming makes "Shielding" and "Shields" one word, but whoever types a whole title wants that article.
        return std::pair(article.titleWords == typed, scored.score * (article.ref.system == home ? homeAdvantage : 1));
    });

    QList<Hit> hits;
    const Indexed &best = m_articles[ranked.first().article];
    if (const Denial *denial = best.isHouseRule || best.titleWords == typed ? nullptr : denialFor(query, home)) {
        const Indexed &nearest = m_articles[denial->article];
        hits << Hit{nearest.ref, nearest.title, {denial->answer}, true};
        ranked.removeIf([&](const Scored &scored) { return scored.article == denial->article; });
    }
    for (const Scored &scored : ranked.mid(0, limit - hits.size()))
        hits << Hit{m_articles[scored.article].ref, m_articles[scored.article].title,
                    makeSnippet(bestPassage(scored.article, query, matches), query)};
    return hits;
}

/// Of the rules that the game lacks, the one whose name is most of the query, and at least half; or null.
const SearchIndex::Denial *SearchIndex::denialFor(const Query &query, const QString &system) const
{
    const Denial *found = nullptr;
    int mostTerms = (query.termCount - 1) / 2;
    for (const Denial &denial : m_denials) {
        if (m_articles[denial.article].ref.system != system)
            continue;
        if (const int terms = std::popcount(query.termsNaming(denial.words)); terms > mostTerms) {
            found = &denial;
            mostTerms = terms;
        }
    }
    return found;
}

/// In order of passage.
QList<Match> SearchIndex::findMatches(const Query &query, const QString &system) const
{
    QList<Match> matches;
    for (int i = 0; i < query.readings.size(); ++i) {
        const Reading &reading = query.readings[i];
        QSqlQuery &select = reading.isPrefix ? m_prefixes : m_stems;
        select.addBindValue(u'"' + reading.text + (reading.isPrefix ? "\"*" : "\""));
        const QString rows = select.exec() && select.next() ? select.value(0).toString() : QString();
        select.finish();
        const qsizetype earlier = matches.size();
        for (const QStringView row : rows.tokenize(u',', Qt::SkipEmptyParts)) {
            const int passage = row.toInt();
            if (system.isEmpty() || m_articles[m_passages[passage].article].ref.system == system)
                matches << Match{passage, i};
        }
        // FTS5 walks its rows in order of id.
        std::ranges::inplace_merge(matches, matches.begin() + earlier, {}, &Match::passage);
    }
    return matches;
}

/// The summary is the answer, so another passage is shown only if it holds more of the query.
QString SearchIndex::bestPassage(int article, const Query &query, const QList<Match> &matches) const
{
    const auto own = std::ranges::equal_range(m_passages, article, {}, &Passage::article);
    const qsizetype first = own.begin() - m_passages.begin();
    QList<quint32> terms(std::ssize(own));
    for (auto match = std::ranges::lower_bound(matches, first, {}, &Match::passage);
         match != matches.end() && match->passage < first + terms.size(); ++match) {
        if (!m_texts[match->passage].isEmpty())
            terms[match->passage - first] |= query.readings[match->reading].terms;
    }
    const auto best = std::ranges::max_element(terms, {}, [](quint32 bits) { return std::popcount(bits); });
    return *best == 0 ? m_articles[article].summary : m_texts[first + (best - terms.begin())];
}

} // namespace fyrd
