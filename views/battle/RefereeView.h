#pragma once

#include "model/battle/BattleTable.h"

#include <QWidget>

class QLabel;

namespace fyrd {

class BattleLog;
class BoardView;
class CommandTool;
class FiguresPanel;
class MarkdownView;
class OrdersPanel;
class OverrideTool;
class PromptPanel;
class SidePanel;
class WhatIfTool;

/// A refereed battle: the two sides, the board, what is waited for, the selected unit's orders, and the log.
class RefereeView : public QWidget {
    Q_OBJECT

public:
    RefereeView(const Systems &systems, std::shared_ptr<LiveBattle> live);
    ~RefereeView() override;

signals:
    void articleRequested(const QString &article);
    void noticed(const QString &message);
    void oddsRequested(const fyrd::Request &request);
    void roomRequested();
    void endRequested();
    void dismissalRequested();

private:
    QLayout *makeTopRow();
    QWidget *makeDesk();
    void refresh();
    void refreshHeader(const BattleStanding &standing);
    void selectWhoIsAsked();
    void followSelection();
    /// Takes up the tool whose button is down, if any is.
    void takeTool(QAction *toggled);
    void showThreats();

    std::shared_ptr<LiveBattle> m_live;
    BattleTable m_shown;
    BoardView *m_board;
    CommandTool *m_command;
    OverrideTool *m_override;
    WhatIfTool *m_whatIf;
    QAction *m_suggest = nullptr;
    QAction *m_supposing = nullptr;
    QAction *m_threats = nullptr;
    QAction *m_overriding = nullptr;

    QLabel *m_turn;
    QLabel *m_score;
    ByRole<SidePanel *> m_sides;
    PromptPanel *m_prompt;
    FiguresPanel *m_figures;
    OrdersPanel *m_orders;
    BattleLog *m_log;
    MarkdownView *m_terms;
};

} // namespace fyrd
