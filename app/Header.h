#pragma once

#include "Pages.h"

#include <QMap>
#include <QToolBar>

class QActionGroup;

namespace fyrd {

/// The band at the top of the window: its places, the pages of the present one, and a few commands, all in words.
class Header : public QToolBar {
    Q_OBJECT

public:
    explicit Header(QWidget *parent = nullptr);

    /// One for each page, for a menu.
    QList<QAction *> pageActions() const;
    void showPage(Page page);
    /// Adds a button on the right, which says \a words.
    void addCommand(QAction *action, const QString &words);

signals:
    void pageRequested(fyrd::Page page);

private:
    QAction *addButton(QAction *action, const char *kind);

    QActionGroup *m_places;
    QActionGroup *m_pages;
    QList<QAction *> m_pageButtons; ///< The tool bar's own actions, which hide a button and not its page's shortcut.
    QMap<Place, Page> m_lastPages;
};

} // namespace fyrd
