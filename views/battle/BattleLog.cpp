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
    connect(this, &QTextBrowser::anchorClicked, this, [this](const QUrl &link) {
        if (!link.hasFragment())
            return emit articleRequested(link.toString());
        if (const qsizetype event = link.fragment().toLongLong(); !m_unfolded.remove(event))
            m_unfolded << event;
        const int top = verticalScrollBar()->value();
        m_followsEnd = top == verticalScrollBar()->maximum();
        typeset();
        verticalScrollBar()->setValue(m_followsEnd ? verticalScrollBar()->maximum() : top);
    });
    connect(verticalScrollBar(), &QScrollBar::rangeChanged, this, [this](int, int last) {
        if (m_followsEnd)
            verticalScrollBar()->setValue(last);
    });
}

void BattleLog::tell(const QList<ToldEvent> &events, const Scenario &shown)
{
    m_followsEnd = m_followsEnd || events.size() != m_events.size();
    m_unfolded.removeIf([&](qsizetype event) { return event >= events.size(); });
    m_events = events;
    m_shown = shown;
    typeset();
}

void BattleLog::typeset()
{
    QList<Paragraph> paragraphs;
    int turn = -1;
    for (qsizetype place = 0; place < m_events.size(); ++place) {
        const ToldEvent &event = m_events.at(place);
        const bool isUnfolded = m_unfolded.contains(place);
        if (std::exchange(turn, event.turn) != event.turn)
            paragraphs << Paragraph{"<big><b>" + titleOfTurn(turn).toHtmlEscaped() + "</b></big>", true};
        paragraphs << Paragraph{htmlOf(event, m_shown), event.opens && event.kind != EventKind::Initiative};
        if (!event.sums.isEmpty())
            paragraphs.last().html
                += u' '
                   + linkTo(u'#' + QString::number(place),
                            tr("Sums") + (isUnfolded ? QStringLiteral(u"\u00a0▾") : QStringLiteral(u"\u00a0▸")));
        for (const Sum &sum : isUnfolded ? event.sums : QList<Sum>())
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
