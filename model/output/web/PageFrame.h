#pragma once

#include "Html.h"

#include <QJsonObject>
#include <QStringList>

namespace fyrd {

/// One HTML file that needs nothing else: its sections, a bar that leads to them, and a search of them.
class PageFrame {
public:
    PageFrame(QString title, QString subtitle);

    /// \a id is the section's anchor, and \a label is for the bar. An empty section is left out.
    void addSection(const char *id, const QString &label, const Html &content);
    /// Adds a script of resources/web, which finds \a data under its own name.
    void addScript(const QString &name, const QJsonObject &data = {});
    void setCredit(const QString &credit) { m_credit = credit; }

    QByteArray bytes() const;

private:
    QString m_title;
    QString m_subtitle;
    QString m_credit;
    Html m_links;
    Html m_sections;
    QStringList m_scripts;
    QJsonObject m_data;
};

/// A short name for \a identity in a browser's storage, which doesn't show what it was made from.
QString storageKey(const QString &identity);

/// The button shows only where scripts run.
Html scriptButton(const char *action, const QString &label);

} // namespace fyrd
