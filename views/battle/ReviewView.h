#pragma once

#include "model/battle/FinishedBattles.h"
#include "model/editing/Document.h"

#include <QWidget>

class QLabel;

namespace fyrd {

class BattleLog;
class BattleMap;

/// A finished battle: its result, its replay and its log, and what can be done with it.
class ReviewView : public QWidget {
    Q_OBJECT

public:
    /// The view follows the display unit of \a scenario.
    explicit ReviewView(const Document &scenario);

    void review(const FinishedBattle &battle);
    const FinishedBattle &battle() const { return m_battle; }

signals:
    void aftermathRequested();
    void reopeningRequested();
    void closed();
    void noticed(const QString &message);

private:
    void refresh();
    /// The battle without its secrets, unless the user has asked for them.
    ToldBattle shown() const;
    void exportReport();
    void discard();

    const Systems &m_systems;
    FinishedBattle m_battle;
    QLabel *m_verdict;
    QLabel *m_about;
    BattleMap *m_map;
    BattleLog *m_log;
    QAction *m_aftermath;
    QAction *m_secrets;
};

} // namespace fyrd
