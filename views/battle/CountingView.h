#pragma once

#include "model/battle/BattleTable.h"

#include <QWidget>

class QLabel;

namespace fyrd {

class BoardView;
class MarkdownView;
class Tool;

/// A counted battle: the players move, roll and judge, and Fyrd keeps count.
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
    void refresh();

    BattleTable m_model;
    QLabel *m_verdict;
    MarkdownView *m_victory;
};

} // namespace fyrd
