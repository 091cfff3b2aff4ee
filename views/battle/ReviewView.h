#pragma once

#include "model/battle/FinishedBattles.h"
#include "model/battle/report/Debrief.h"
#include "model/editing/Document.h"

#include <QWidget>

class QLabel;
class QTabWidget;

namespace fyrd {

class BattleLog;
class BattleMap;
class DebriefPanel;

/// A finished battle: its result, its replay, its debrief and its log, and what can be done with it.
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
    /// The user wants a new battle from the table after so many of this one's \a events.
    void playingOnRequested(qsizetype events);
    void closed();
    void noticed(const QString &message);

private:
    void refresh();
    /// The battle without its secrets, unless the user has asked for them.
    ToldBattle shown() const;
    bool keepsSecrets() const;
    /// How many of the battle's events, secret ones included, have happened on the map.
    qsizetype eventsShown() const;
    void showAfter(qsizetype events);
    void showOrder(const Debrief::Go &go);
    void exportReport();
    void discard();

    const Systems &m_systems;
    FinishedBattle m_battle;
    QLabel *m_verdict;
    QLabel *m_about;
    BattleMap *m_map;
    QList<qsizetype> m_places; ///< Those of the events that are shown, among all the battle's.
    QTabWidget *m_tabs;
    DebriefPanel *m_debrief;
    BattleLog *m_log;
    QAction *m_aftermath;
    QAction *m_secrets;
};

} // namespace fyrd
