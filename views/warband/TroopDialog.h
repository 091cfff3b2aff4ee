#pragma once

#include "model/game/GameSystem.h"

#include <QDialog>

class QComboBox;
class QLabel;
class QLineEdit;
class QListWidget;

namespace fyrd {

/// Designs a troop from a tier and talents, at the price that the game's formula gives.
class TroopDialog : public QDialog {
    Q_OBJECT
public:
    TroopDialog(const GameSystem &game, const TroopDesign &design, QWidget *parent);

    TroopDesign design() const;

private:
    void listTalents(const QStringList &ticked);
    void showProfile();

    const GameSystem &m_game;
    TroopDesign m_original;
    QLineEdit *m_name;
    QComboBox *m_tier;
    QListWidget *m_talents;
    QLabel *m_profile;
};

} // namespace fyrd
