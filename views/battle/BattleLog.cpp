#include "BattleLog.h"

#include "model/battle/report/BattleText.h"
#include "model/output/drawing/Colours.h"

#include <QScrollBar>
#include <QTextBlock>
#include <QTextBlockFormat>
#include <QTextCursor>

namespace fyrd {

namespace {

QString htmlOf(const Sum &sum)
{
    QString terms;
    for (const Sum::Term &term : sum.terms) {
        const QString sign = term.value < 0    ? QStringLiteral(" − ")
                             : terms.isEmpty() ? QString()
                                               : QStringLiteral(" + ");
        terms += sign + QString::number(std::abs(term.value)) + "&nbsp;" + linkTo(term.article, term.label);
    }
    return QStringLiteral("%1 <b>%2</b> = %3").arg(sum.title.toHtmlEscaped(), QString::number(sum.total()), terms);
}

QString htmlOf(const ToldEvent &event, const Scenario &shown)
{
    QString html = event.text.toHtmlEscaped();
    if (event.kind == EventKind::End || event.kind == EventKind::Melee || event.kind == EventKind::Shot
        || event.kind == EventKind::Losses)
        html = "<b>" + html + "</b>";
    if (const Force *force = event.opens ? shown.forceOf(event.unit) : nullptr)
        html.prepend(
            QStringLiteral("<span style=\"color:%1\">■</span> ").arg(colourOf(force->role).lighter(120).name()));
    if (!event.dice.isEmpty())
        html += " [" + describeDice(event.dice).replace(u' ', "&nbsp;") + u']';
    if (!event.article.isEmpty())
        html += u' ' + linkTo(event.article, BattleLog::tr("Rule"));
    return html;
}

} // namespace

QString linkTo(const QString &article, const QString &text)
{
    return article.isEmpty()
               ? text.toHtmlEscaped()
               : QStringLiteral("<a href=\"%1\">%2</a>").arg(article.toHtmlEscaped(), text.toHtmlEscaped());
}

BattleLog::BattleLog(QWidget *parent)
    : QTextBrowser(parent)
{
    setAccessibleName(tr("Log"));
    setOpenLinks(false);
    document()->setUndoRedoEnabled(false);
    connect(this, &QTextBrowser::anchorClicked, this,
            [this](const QUrl &link) { emit articleRequested(link.toString()); });
    connect(verticalScrollBar(), &QScrollBar::rangeChanged, this,
            [this](int, int last) { verticalScrollBar()->setValue(last); });
}

void BattleLog::tell(const QList<ToldEvent> &events, const Scenario &shown)
{
    QList<Paragraph> paragraphs;
    int turn = -1;
    for (const ToldEvent &event : events) {

        if (std::exchange(turn, event.turn) != event.turn)
            paragraphs << Paragraph{"<big><b>" + titleOfTurn(turn).toHtmlEscaped() + "</b></big>", true};
        paragraphs << Paragraph{htmlOf(event, shown), event.opens && event.kind != EventKind::Initiative};
        for (const Sum &sum : event.sums)
            paragraphs << Paragraph{.html = htmlOf(sum), .isIndented = true};
    }

    // Only what has changed is set again, so that a step of a long battle costs no more than one of a short.
    const qsizetype kept = std::ranges::mismatch(paragraphs, m_paragraphs).in1 - paragraphs.begin();
    QTextCursor cursor(document());
    cursor.beginEditBlock();
    if (kept > 0) {
        const QTextBlock last = document()->findBlockByNumber(int(kept) - 1);
        cursor.setPosition(last.position() + last.length() - 1);
    }
    cursor.movePosition(QTextCursor::End, QTextCursor::KeepAnchor);
    cursor.removeSelectedText();
    for (qsizetype i = kept; i < paragraphs.size(); ++i) {
        QTextBlockFormat format;
        format.setTopMargin(paragraphs[i].opens ? 7 : 0);
        format.setLeftMargin(paragraphs[i].isIndented ? 28 : 0);
        format.setTextIndent(paragraphs[i].isIndented ? -14 : 0);
        if (i > 0)
            cursor.insertBlock(format, {});
        cursor.insertHtml(paragraphs[i].html);
    }
    cursor.endEditBlock();
    m_paragraphs = paragraphs;
}

} // namespace fyrd
