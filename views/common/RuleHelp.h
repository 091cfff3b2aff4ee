#pragma once

#include "model/reference/Article.h"

#include <QObject>
#include <QWidget>

#include <functional>

namespace fyrd {

/// Says which article is about \a widget and its children. Rows of a model say so with ArticleRole.
void setArticle(QWidget *widget, const QString &article);
/// An \a article with no id leaves the widget without one.
void setArticle(QWidget *widget, const ArticleRef &article);
/// Lets \a widget give tooltips of its own, so that its article is only for F1.
void keepOwnToolTips(QWidget *widget);

/// The article about a widget's current row, or else about the widget; or nothing.
QString articleAbout(const QWidget *widget);

/// Gives an article's summary as the tooltip of every row, widget and link that names one and has no other tooltip.
class RuleToolTips : public QObject {
public:
    using Summariser = std::function<QString(const QString &article)>;
    RuleToolTips(Summariser summaryOf, QObject *parent);

    bool eventFilter(QObject *watched, QEvent *event) override;

private:
    Summariser m_summaryOf;
};

} // namespace fyrd
