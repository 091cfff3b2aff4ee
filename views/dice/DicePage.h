#pragma once

#include "RollingPanel.h"
#include "model/dice/DiceLog.h"
#include "model/games/Systems.h"

#include <QJsonObject>
#include <QSplitter>
#include <QWidget>

class QLabel;
class QPlainTextEdit;
class QStackedWidget;
class QTreeWidget;

namespace fyrd {

/// Every game's play aids and roll tables, beside one log of what they rolled.
class DicePage : public QSplitter {
    Q_OBJECT
public:
    /// The log, and what the aids and tables remember, are kept in \a file.
    DicePage(const Systems &systems, const QString &file, QWidget *parent = nullptr);

    /// Goes to the game's first aid or table, unless one of its own is in front.
    void showGame(const QString &system);

signals:
    void articleRequested(const QString &article);
    void noticed(const QString &message);

private:
    struct Entry {
        QString owner; ///< The name under which the log's file keeps the panel's memory.
        QString summary;
        std::function<RollingPanel *(const QJsonObject &stored)> make;
        QWidget *panel = nullptr; ///< Made when it is first chosen, and then kept for what it remembers.
    };

    void list(const GameSystem &game);
    QWidget *makeLogColumn();
    void showEntry();
    void record(const QString &entry);
    void saveLog();
    void reportIfLost(const Result<> &kept);

    Roller m_dice{0};
    DiceLog m_file;
    QList<Entry> m_catalogue;
    QStringList m_entries;
    QTreeWidget *m_tree;
    QLabel *m_about;
    QStackedWidget *m_panels;
    QPlainTextEdit *m_log;
};

} // namespace fyrd
