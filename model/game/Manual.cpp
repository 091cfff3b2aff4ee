#include "Manual.h"

#include "model/support/Tr.h"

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

QHash<QString, Questions> loadQuestions(const GameFolder &folder)
{
    const auto readArticles = [](JsonReader &json) { return json.list("articles", Questions::read); };
    QHash<QString, Questions> byArticle;
    for (const QList<Questions> &inFile : folder.readJson("questions.json", readArticles)) {
        for (const Questions &more : inFile) {
            Questions &questions = byArticle[more.article];
            questions
                = {more.article, questions.asked + more.asked, more.absent.isEmpty() ? questions.absent : more.absent};
        }
    }
    return byArticle;
}

} // namespace fyrd
