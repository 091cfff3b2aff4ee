#include "WorkingView.h"

#include "model/reference/Article.h"
#include "model/reference/Markdown.h"
#include "views/common/MarkdownView.h"

#include <QTextLength>
#include <QTextTable>
#include <QTextTableFormat>
#include <QVBoxLayout>

namespace fyrd {

WorkingView::WorkingView()
    : m_text(new MarkdownView)
{
    m_text->setAccessibleName(tr("Working"));
    (new QVBoxLayout(this))->addWidget(m_text);
    connect(m_text, &QTextBrowser::anchorClicked, this,
            [this](const QUrl &link) { emit articleRequested(link.toString()); });
}

void WorkingView::present(const Request &request, const Odds &odds)
{
    QStringList tables;
    for (const Working &working : odds.working) {
        QList<QStringList> rows{{escapeMarkdown(working.heading), QString(QChar::Nbsp)}};
        for (const Working::Line &line : working.lines) {
            const QString article = ArticleRef{request.procedure().system, line.article}.path();
            rows << QStringList{line.article.isEmpty() ? escapeMarkdown(line.label) : markdownLink(line.label, article),
                                escapeMarkdown(line.value)};
        }
        tables << markdownGrid(rows);
    }
    m_text->display(tables.join("\n\n"));

    // The tables get the same width, so that they read as one.
    for (QTextFrame *frame : m_text->document()->rootFrame()->childFrames()) {
        if (auto *table = qobject_cast<QTextTable *>(frame)) {
            QTextTableFormat format = table->format();
            format.setWidth(QTextLength(QTextLength::PercentageLength, 100));
            format.setColumnWidthConstraints(
                {QTextLength(QTextLength::PercentageLength, 65), QTextLength(QTextLength::PercentageLength, 35)});
            table->setFormat(format);
        }
    }
}

} // namespace fyrd
