#pragma once

#include "model/systems/Systems.h"

#include <QSplitter>

class QLabel;
class QPlainTextEdit;
class QStackedWidget;
class QTreeWidget;

namespace fyrd {

/// Every game's play aids and roll tables, beside one log of what they rolled.
class PlayPage : public QSplitter {
    Q_OBJECT
public:
    explicit PlayPage(const Systems &systems, QWidget *parent = nullptr);

    const QStringList &log() const { return m_entries; }
    void setLog(const QStringList &entries);

signals:
    void articleRequested(const QString &article);

private:
    struct Entry {
        QString summary;
        std::function<QWidget *()> make;
        QWidget *panel = nullptr; ///< Made when it is first chosen, and then kept for what it remembers.
    };

    void list(const GameSystem &game);
    QWidget *makeLogColumn();
    void showEntry();
    void record(const QString &entry);
    void saveLog();

    Roller m_dice{0};
    QList<Entry> m_catalogue;
    QStringList m_entries;
    QTreeWidget *m_tree;
    QLabel *m_about;
    QStackedWidget *m_panels;
    QPlainTextEdit *m_log;
};

} // namespace fyrd
