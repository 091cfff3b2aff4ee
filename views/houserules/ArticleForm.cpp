#include "ArticleForm.h"

#include "EntryForm.h"
#include "model/base/Files.h"
#include "model/reference/Markdown.h"
#include "views/common/MarkdownView.h"

#include <QPlainTextEdit>
#include <QVBoxLayout>

namespace fyrd {

ArticleForm::ArticleForm(const GameSystem &game, QString id, const QByteArray &file)
    : m_id(std::move(id))
    , m_text(new QPlainTextEdit)
    , m_preview(new MarkdownView)
{
    // All of a file that can't be read is shown as its text, so that nothing of it is lost.
    const Article article = parseArticle(file).value_or(Article{.source = textOf(file)});
    m_front = {{"title", article.title}, {"keywords", article.keywords.join(", ")}, {"odds", article.procedure}};
    auto *form
        = new EntryForm({{"title", tr("Title")},
                         {.key = "keywords", .label = tr("Keywords"), .hint = tr("Other words that should find it")},
                         {"odds",
                          tr("Odds"),
                          DataField::Kind::Choice,
                          choicesFrom(game.procedures()),
                          {},
                          tr("None", "of procedures")}},
                        m_front);
    m_text->setAccessibleName(tr("Text"));
    m_text->setPlaceholderText(tr("Markdown: **bold**, *italic*, # headings, - lists, and [links](article-id). The "
                                  "first paragraph is the summary."));
    m_text->setTabChangesFocus(true);
    m_text->setPlainText(article.source);
    m_preview->setAccessibleName(tr("Preview"));
    connect(form, &EntryForm::edited, this, [this](const QJsonObject &front) {
        m_front = front;
        tell();
    });
    connect(m_text, &QPlainTextEdit::textChanged, this, &ArticleForm::tell);

    auto *left = new QWidget;
    auto *layout = new QVBoxLayout(left);
    layout->setContentsMargins({});
    layout->addWidget(form);
    layout->addWidget(m_text, 1);
    addWidget(left);
    addWidget(m_preview);
    setSizes({1000, 1000});
    setFocusProxy(m_text);
}

void ArticleForm::tell()
{
    emit edited(articleFile(m_front.value("title").toString(), m_front.value("keywords").toString(),
                            m_front.value("odds").toString(), m_text->toPlainText()));
}

void ArticleForm::preview(const GameSystem &game)
{
    m_preview->display("# " + escapeMarkdown(m_front.value("title").toString()) + "\n\n"
                           + game.markdown({.id = m_id, .source = m_text->toPlainText()}),
                       game.diagrams());
}

} // namespace fyrd
