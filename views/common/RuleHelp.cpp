#include "RuleHelp.h"

#include "model/base/Roles.h"

#include <QAbstractItemView>
#include <QApplication>
#include <QComboBox>
#include <QHelpEvent>
#include <QModelIndex>
#include <QTextBrowser>
#include <QToolTip>

namespace fyrd {

namespace {

constexpr auto articleProperty = "fyrdArticle";
constexpr auto ownToolTipsProperty = "fyrdOwnToolTips";

QString ownArticle(const QWidget *widget)
{
    const auto *combo = qobject_cast<const QComboBox *>(widget);
    const QString chosen = combo ? combo->currentData(ArticleRole).toString() : QString();
    return chosen.isEmpty() ? widget->property(articleProperty).toString() : chosen;
}

QString articleUnder(const QWidget *widget, QPoint position)
{
    if (const auto *view = qobject_cast<const QAbstractItemView *>(widget->parent());
        view && view->viewport() == widget) {
        const QModelIndex index = view->indexAt(position);
        return index.data(Qt::ToolTipRole).isValid() ? QString()
                                                     : index.siblingAtColumn(0).data(ArticleRole).toString();
    }
    if (const auto *browser = qobject_cast<const QTextBrowser *>(widget->parent()))
        return browser->anchorAt(position);
    return widget->toolTip().isEmpty() && !widget->property(ownToolTipsProperty).toBool() ? ownArticle(widget)
                                                                                          : QString();
}

} // namespace

void setArticle(QWidget *widget, const QString &article)
{
    widget->setProperty(articleProperty, article);
}

void setArticle(QWidget *widget, const ArticleRef &article)
{
    setArticle(widget, article.id.isEmpty() ? QString() : article.path());
}

void keepOwnToolTips(QWidget *widget)
{
    widget->setProperty(ownToolTipsProperty, true);
}

QString articleAbout(const QWidget *widget)
{
    QString article;
    if (const auto *view = qobject_cast<const QAbstractItemView *>(widget))
        article = view->currentIndex().siblingAtColumn(0).data(ArticleRole).toString();
    for (; widget && article.isEmpty(); widget = widget->parentWidget())
        article = ownArticle(widget);
    return article;
}

RuleToolTips::RuleToolTips(Summariser summaryOf, QObject *parent)
    : QObject(parent)
    , m_summaryOf(std::move(summaryOf))
{
    QApplication::instance()->installEventFilter(this);
}

bool RuleToolTips::eventFilter(QObject *watched, QEvent *event)
{
    if (event->type() != QEvent::ToolTip || !watched->isWidgetType())
        return false;
    auto *widget = static_cast<QWidget *>(watched);
    const auto *help = static_cast<QHelpEvent *>(event);
    const QString summary = m_summaryOf(articleUnder(widget, help->pos()));
    if (!summary.isEmpty())
        QToolTip::showText(help->globalPos(), plainToolTip(summary), widget,
                           {help->pos() - QPoint(12, 8), QSize(24, 16)});
    return !summary.isEmpty();
}

} // namespace fyrd
