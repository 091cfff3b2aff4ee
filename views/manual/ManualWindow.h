#pragma once

#include "UserManual.h"
#include "model/reference/SearchThread.h"

#include <QDialog>
#include <QFutureWatcher>

class QLineEdit;
class QListWidget;

namespace fyrd {

class MarkdownView;

/// The manual: its contents or the hits of a search, beside a page.
class ManualWindow : public QDialog {
    Q_OBJECT

public:
    explicit ManualWindow(QWidget *parent);

    /// \a link is as UserManual describes. One that has only a heading is to the page that is open.
    void openLink(const QString &link);

private:
    void search();
    void showHits();
    void list(const QString &title, const QString &link);
    void display(const QString &link);

    UserManual m_manual = UserManual::load();
    SearchThread m_index;
    QFutureWatcher<Result<QList<Hit>>> m_search;
    QStringList m_history;
    QString m_file;
    QLineEdit *m_query;
    QListWidget *m_list;
    MarkdownView *m_page;
    QAction *m_back;
};

} // namespace fyrd
