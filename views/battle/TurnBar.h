#pragma once

#include "model/editing/TableEditor.h"

#include <QWidget>

class QDoubleSpinBox;
class QHBoxLayout;
class QLabel;
class QToolButton;

namespace fyrd {

/// The turn, the initiative and the agreed end of a battle.
class TurnBar : public QWidget {
    Q_OBJECT

public:
    TurnBar(TableEditor &model, QAction *end);

private:
    void refresh();
    void addInitiative(QHBoxLayout &layout);
    void rollInitiative();
    void giveInitiative(Role role, const QString &text, const QString &skill = {});

    TableEditor &m_model;
    QLabel *m_turn;
    std::array<QToolButton *, 2> m_initiative{};
    QAction *m_seize;
    QDoubleSpinBox *m_share;

signals:
    void noticed(const QString &message);
};

} // namespace fyrd
