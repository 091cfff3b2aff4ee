#pragma once

#include "RollingPanel.h"
#include "model/game/GameSystem.h"

#include <QJsonObject>

class QCheckBox;
class QDoubleSpinBox;
class QLabel;
class QTreeWidget;

namespace fyrd {

class ModifierBoxes;

/// One roll table, with the chance of each row under the modifiers that are ticked.
class RollTablePanel : public RollingPanel {
    Q_OBJECT
public:
    RollTablePanel(const GameSystem &game, const RollTable &table, Roller &dice, const QJsonObject &stored);

private:
    int modifier() const;
    void roll();
    void showChances();
    void remember(Memory &memory);
    void store();

    const GameSystem &m_game;
    const RollTable &m_table;
    Roller &m_dice;
    QSet<qsizetype> m_drawn;
    QTreeWidget *m_rows;
    ModifierBoxes *m_modifiers;
    QDoubleSpinBox *m_other;
    QDoubleSpinBox *m_realDice;
    QCheckBox *m_noRepeats;
    QLabel *m_result;
};

} // namespace fyrd
