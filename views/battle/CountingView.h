#pragma once

#include "model/battle/BattleTable.h"

#include <QWidget>

class QLabel;

namespace fyrd {

class BattleLog;
class BoardView;
class MarkdownView;
class PromptPanel;
class SidePanel;
class Tool;

/// A counted battle: the players move and judge, and Fyrd keeps count and runs the game's routines.
class CountingView : public QWidget {
    Q_OBJECT

public:
    CountingView(const Systems &systems, std::shared_ptr<LiveBattle> live);
    ~CountingView() override;

signals:
    void oddsRequested(const fyrd::Request &request);
    void articleRequested(const QString &article);
    void noticed(const QString &message);
    void endRequested();

private:
    /// The odds are the referee's, in a game that has one.
    Tool *makeOddsTool(BoardView &board);
    QWidget *makeBoardColumn();
    QAction *makePlacingMenu();
    QWidget *makeUnitColumn();
    void refresh();

    BattleTable m_model;
    QLabel *m_verdict;
    MarkdownView *m_victory;
    BattleLog *m_log;
    ByRole<SidePanel *> m_sides;
    QWidget *m_unit = nullptr;
    PromptPanel *m_prompt = nullptr;
    qsizetype m_eventsShown = 0;
};

} // namespace fyrd
