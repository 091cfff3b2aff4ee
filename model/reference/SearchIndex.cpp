#include "SearchIndex.h"

#include "model/base/Tr.h"

#include <QVariant>

#include <algorithm>
#include <bit>
#include <charconv>
#include <utility>
#include <vector>

namespace fyrd {

SearchIndex::SearchIndex(const QList<Entry> &entries, const QList<Slang> &glossary)
{
    for (const Slang &slang : glossary)
        m_vocabulary.add(slang);
    m_database.transaction([&]() -> Result<> {
        m_database.run(
            "CREATE VIRTUAL TABLE stems USING fts5(text, content='', columnsize=0, tokenize='porter ascii')");
        m_stems = m_database.prepare("INSERT INTO stems(rowid, text) VALUES(?, ?)");
        for (const Entry &entry : entries)
            add(entry);
        m_database.run("INSERT INTO stems(stems) VALUES('optimize')"); // One b-tree is quicker to search than several.
        return {};
    });
    // One row of ids is several times quicker to fetch than a row for each.
    m_stems = m_database.prepare("SELECT CAST(group_concat(rowid) AS BLOB) FROM stems WHERE stems MATCH ?");
}

void SearchIndex::add(const Entry &entry)
{
    m_articles << Indexed{entry.article,
                          entry.title,
                          entry.passages.value(0),
                          foldedWords(entry.title),
                          stemsOf(entry.title, m_fillers),
                          entry.isHouseRule};
    const auto vectorsIn
        = [this](const QStringList &texts) { return m_vocabulary.vectorsOf(foldedWords(texts.join(u' '))); };
    m_topics.emplaceBack(vectorsIn(QStringList(entry.title) + entry.keywords),
                         vectorsIn(entry.passages + entry.questions.asked));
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
            Denial &denial = m_denials.emplaceBack(Denial{int(m_articles.size() - 1), {}, rule});
            for (const QString &word : m_vocabulary.meaningful(foldedWords(name)))
                denial.stems << withoutEnding(word).toString();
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
    const QStringList meaningful = m_vocabulary.meaningful(words);
    const int passage = int(m_passages.size());
    m_stems.addBindValue(passage);
    m_stems.addBindValue(words.join(u' '));
    m_stems.exec();
    m_prefixes.add(passage, kind == PassageKind::Title ? words : meaningful);
    if (kind == PassageKind::Title || kind == PassageKind::Keyword)
        m_initials.add(passage, words);
    m_passages << Passage{int(m_articles.size() - 1), kind, std::max(1, int(meaningful.size()))};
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
    const QList<WordMatch> matches = findMatches(query, system);
    const auto searched = std::ranges::count_if(
        m_articles, [&](const Indexed &each) { return system.isEmpty() || each.ref.system == system; });

    QList<Scored> ranked = scoreArticles(query, m_passages, m_topics, matches, int(searched));
    if (ranked.isEmpty())
        return {};

    const QString home = !system.isEmpty() ? system : !favoured.isEmpty() ? favoured : m_articles.first().ref.system;
    constexpr double homeAdvantage = 1.25;
    const QStringList typed = foldedWords(text);
    const QSet<QString> stems = stemsOf(text, m_fillers);
    for (Scored &scored : ranked) {
        scored.score *= m_articles[scored.article].ref.system == home ? homeAdvantage : 1;
        scored.claim = claimOfTitle(scored.article, typed, stems, home);
    }
    std::ranges::stable_sort(ranked, std::greater(),
                             [](const Scored &scored) { return std::pair(scored.claim, scored.score); });
    // A club's own words have no vectors, so its article could lose to one that is about the rest of the query.
    if (ranked.first().claim == 0 && !ranked.first().hasEveryWord) {
        std::ranges::stable_partition(ranked, [&](const Scored &scored) {
            const Indexed &each = m_articles[scored.article];
            return scored.hasEveryWord && each.isHouseRule && !each.titleStems.isEmpty()
                   && stems.contains(each.titleStems);
        });
    }

    QList<Hit> hits;
    bool isWeak = ranked.first().isWeak && ranked.first().claim == 0;
    if (const Denial *denial = denialFor(query, home, ranked.first().article)) {
        const Indexed &best = m_articles[ranked.first().article];
        const Indexed &nearest = m_articles[denial->article];
        const bool isTitled = ranked.first().claim > 0;
        // Fyrd's own answer gives way to a title, to a house rule, and to another game that has the one word typed.
        const bool givesWay = denial->rule.isHouseRule
                                  ? isTitled && best.isHouseRule && &best != &nearest
                                  : isTitled || best.isHouseRule || (best.ref.system != home && query.termCount == 1);
        if (!denial->rule.overruledBy.isEmpty()) {
            isWeak = false;
            std::ranges::stable_partition(ranked, [&](const Scored &scored) {
                const ArticleRef &ref = m_articles[scored.article].ref;
                return scored.claim > 0 || (ref.system == home && denial->rule.overruledBy.contains(ref.id));
            });
        } else if (!givesWay) {
            hits << Hit{nearest.ref, nearest.title, {denial->rule.answer}, true};
            ranked.removeIf([&](const Scored &scored) { return scored.article == denial->article; });
        }
    }
    for (const Scored &scored : ranked.mid(0, limit - hits.size()))
        hits << Hit{m_articles[scored.article].ref, m_articles[scored.article].title,
                    makeSnippet(bestPassage(scored.article, query, matches), query)};
    if (!hits.isEmpty())
        hits.first().isWeak = isWeak && !hits.first().isDenial;
    return hits;
}

/// Stemming makes "Shielding" and "Shields" one word, but whoever types a whole title wants that article. A house rule
/// has the stronger claim within a game, and keeps a claim when only endings and fillers differ. 0 is no claim.
int SearchIndex::claimOfTitle(int article, const QStringList &typed, const QSet<QString> &stems,
                              const QString &home) const
{
    const Indexed &each = m_articles[article];
    const bool isAtHome = each.ref.system == home;
    if (each.titleWords == typed)
        return (isAtHome ? 4 : 2) + (each.isHouseRule ? 1 : 0);
    return each.isHouseRule && isAtHome && !stems.isEmpty() && each.titleStems == stems ? 1 : 0;
}

/// The absent rule whose name is most of the query, and at least half; or null. A club's own comes before Fyrd's, and
/// may be of the game of the \a best article as well as of \a home.
const SearchIndex::Denial *SearchIndex::denialFor(const Query &query, const QString &home, int best) const
{
    const Denial *found = nullptr;
    std::pair<bool, int> strongest;
    const QHash<QString, quint32> typed = query.termsByStem();
    for (const Denial &denial : m_denials) {
        const QString &system = m_articles[denial.article].ref.system;
        const bool applies = system == home || (denial.rule.isHouseRule && system == m_articles[best].ref.system);
        if (!applies || !std::ranges::all_of(denial.stems, [&](const QString &stem) { return typed.contains(stem); }))
            continue;
        quint32 named = 0;
        for (const QString &stem : denial.stems)
            named |= typed[stem];
        const std::pair strength(denial.rule.isHouseRule, std::popcount(named));
        if (named != 0 && 2 * strength.second >= query.termCount && strength > strongest) {
            found = &denial;
            strongest = strength;
        }
    }
    return found;
}

/// The passages come in order.
std::vector<int> SearchIndex::passagesWith(const Reading &reading) const
{
    if (reading.isPrefix)
        return (reading.text.size() > 2 ? m_prefixes : m_initials).find(reading.text);
    m_stems.addBindValue(QString(u'"' + reading.text + u'"'));
    const QByteArray rows = m_stems.exec() && m_stems.next() ? m_stems.value(0).toByteArray() : QByteArray();
    m_stems.finish();

    std::vector<int> passages;
    for (const char *next = rows.begin(); next < rows.end(); ++next)
        next = std::from_chars(next, rows.end(), passages.emplace_back()).ptr;
    return passages;
}

/// The matches come in order of passage.
QList<WordMatch> SearchIndex::findMatches(const Query &query, const QString &system) const
{
    std::vector<std::vector<WordMatch>> byReading(query.readings.size());
    for (int i = 0; i < query.readings.size(); ++i) {
        for (const int passage : passagesWith(query.readings[i])) {
            if (system.isEmpty() || m_articles[m_passages[passage].article].ref.system == system)
                byReading[i].push_back({passage, i});
        }
    }

    // A common word has thousands of matches, so the longest lists are merged last.
    std::ranges::stable_sort(byReading, {}, std::ranges::size);
    QList<WordMatch> matches;
    for (const std::vector<WordMatch> &more : byReading) {
        QList<WordMatch> merged(matches.size() + std::ssize(more));
        std::ranges::merge(std::as_const(matches), more, merged.begin(), {}, &WordMatch::passage, &WordMatch::passage);
        matches = std::move(merged);
    }
    return matches;
}

/// The summary is the answer, so another passage is shown only if it holds more of the query.
QString SearchIndex::bestPassage(int article, const Query &query, const QList<WordMatch> &matches) const
{
    const auto own = std::ranges::equal_range(m_passages, article, {}, &Passage::article);
    const qsizetype first = own.begin() - m_passages.begin();
    QList<quint32> terms(std::ssize(own));
    for (auto match = std::ranges::lower_bound(matches, first, {}, &WordMatch::passage);
         match != matches.end() && match->passage < first + terms.size(); ++match) {
        const Reading &reading = query.readings[match->reading];
        if (!m_texts[match->passage].isEmpty() && reading.kind != Reading::Kind::Relative)
            terms[match->passage - first] |= reading.terms;
    }
    const auto best = std::ranges::max_element(terms, {}, [](quint32 bits) { return std::popcount(bits); });
    return *best == 0 ? m_articles[article].summary : m_texts[first + (best - terms.begin())];
}

} // namespace fyrd
