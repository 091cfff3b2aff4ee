#pragma once

#include "model/battle/SavedBattle.h"
#include "model/editing/Document.h"

#include <QWidget>

class QLabel;

namespace fyrd {

class BoardView;
class ScaleRuler;

/// A window for a projector or a television. It shows the battle that is on, or else the open scenario, and only
/// what both sides may see.
class RoomScreen : public QWidget {
    Q_OBJECT

public:
    RoomScreen(const Document &scenario, SavedBattle &battle, QWidget *parent);
    ~RoomScreen() override;

protected:
    void showEvent(QShowEvent *event) override;

private:
    QWidget *makeSidebar();
    void followBattle();
    void refresh();
    void showBattle(const LiveBattle &live);
    void holdScale();

    const Document &m_scenario;
    SavedBattle &m_battle;
    ReadOnlyTable m_shown;
    BoardView *m_board;
    ScaleRuler *m_ruler;
    QAction *m_trueScale = nullptr;

    QLabel *m_turn;
    QLabel *m_go;
    QLabel *m_dice;
    QLabel *m_roll;
    QLabel *m_score;
};

} // namespace fyrd
