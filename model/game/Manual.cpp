#include "Manual.h"

#include "model/base/Tr.h"
#include "model/reference/Words.h"

#include <QRegularExpression>
#include <QSet>

#include <algorithm>

namespace fyrd {

namespace {

/// An article stands in the first section that names it, and sections of one title are one.
QList<Section> loadContents(const GameFolder &folder, QStringList unplaced)
{
    const auto readSections = [](JsonReader &json) {
        return json.list("sections",
                         [](JsonReader &each) { return Section{each.text("title"), each.ids("articles")}; });
    };
    QList<Section> listed;
    for (const QList<Section> &inFile : folder.readJson("contents.json", readSections))
        listed += inFile;
    listed << Section{Tr::tr("House rules"), unplaced};

    QList<Section> sections;
    for (const Section &section : std::as_const(listed)) {
        for (const QString &id : section.articles) {
            if (!unplaced.removeOne(id))
                continue;
            const auto existing = std::ranges::find(sections, section.title, &Section::title);
            (existing == sections.end() ? sections.emplaceBack(Section{section.title}) : *existing).articles << id;
        }
    }
    return sections;
}

/// A house rule is on the subject of an absent rule if its title, a keyword, a question or a sentence holds all the
/// words of one of that rule's names or subjects.
void noteOverruling(QHash<QString, Questions> &byArticle, const QList<Article> &articles)
{
    if (std::ranges::none_of(articles, &Article::isHouseRule))
        return;
    const QSet<QString> fillers = fillerWords();
    QList<std::pair<AbsentRule *, QSet<QString>>> wordings;
    for (Questions &questions : byArticle) {
        for (AbsentRule &rule : questions.absent) {
            for (const QString &wording : rule.isHouseRule ? QStringList() : rule.names + rule.subjects)
                wordings.emplaceBack(&rule, stemsOf(wording, fillers));
        }
    }

    static const QRegularExpression sentenceEnd(R"([.!?]\s|\n\s*[\n|#*-])");
    for (const Article &article : articles) {
        if (!article.isHouseRule || wordings.isEmpty())
            continue;
        for (const QString &text : QStringList{article.title} + article.keywords + byArticle.value(article.id).asked
                                       + article.source.split(sentenceEnd)) {
            const QSet<QString> stems = stemsOf(text, fillers);
            for (const auto &[rule, wording] : std::as_const(wordings)) {
                if (stems.contains(wording) && !rule->overruledBy.endsWith(article.id))
                    rule->overruledBy << article.id;
            }
        }
    }
}

} // namespace

Manual Manual::load(const GameFolder &folder)
{
    Manual manual;
    folder.forEachFile("articles", "*.md", [&](const GameFolder::File &file) {
        return parseArticle(file.bytes).map([&](Article article) {
            article.system = folder.id();
            article.id = file.baseName;
            article.isHouseRule = file.isHouseRule;
            overlay(manual.articles, {article});
        });
    });
    manual.sections = loadContents(folder, idsOf(manual.articles));
    folder.forEachFile("diagrams", "*.svg", [&](const GameFolder::File &file) -> Result<> {
        manual.diagrams.insert("diagrams/" + file.baseName + ".svg", file.bytes);
        return {};
    });
    return manual;
}

QHash<QString, Questions> loadQuestions(const GameFolder &folder, const QList<Article> &articles)
{
    const auto readArticles = [](JsonReader &json) { return json.list("articles", Questions::read); };
    QHash<QString, Questions> byArticle;
    folder.forEachJson("questions.json", readArticles, [&](const QList<Questions> &inFile, bool isHouseRule) {
        for (Questions more : inFile) {
            for (AbsentRule &rule : more.absent)
                rule.isHouseRule = isHouseRule;
            Questions &questions = byArticle[more.article];
            questions
                = {more.article, questions.asked + more.asked, more.absent.isEmpty() ? questions.absent : more.absent};
        }
    });
    noteOverruling(byArticle, articles);
    return byArticle;
}

} // namespace fyrd
