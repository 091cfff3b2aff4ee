#pragma once

#include "model/battle/BattleTable.h"

#include <QWidget>

class QDoubleSpinBox;
class QHBoxLayout;
class QLabel;
class QToolButton;

namespace fyrd {

/// The turn, the initiative and the agreed end of a battle; or, in a game that Fyrd runs, the routines that move it on.
class TurnBar : public QWidget {
    Q_OBJECT

public:
    TurnBar(BattleTable &model, QAction *end);

private:
    void refresh();
    void refreshRoutines();
    void addTurnControls(QHBoxLayout &layout);
    void addInitiative(QHBoxLayout &layout);
    void rollInitiative();
    void giveInitiative(Role role, const QString &text, const QString &skill = {});

    BattleTable &m_model;
    QLabel *m_turn;
    std::array<QToolButton *, 2> m_initiative{};
    QAction *m_seize = nullptr;
    QDoubleSpinBox *m_share = nullptr;
    QHBoxLayout *m_routines = nullptr; ///< Null if the players move the battle on by themselves.

signals:
    void noticed(const QString &message);
};

} // namespace fyrd
