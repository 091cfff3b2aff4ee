#pragma once

#include "model/systems/GameSystem.h"

#include <QDialog>

class QCheckBox;
class QComboBox;
class QDialogButtonBox;
class QDoubleSpinBox;
class QLabel;

namespace fyrd {

/// Asks for a set-up, a board and a budget, and shows the bare or the generated table that they give.
class NewScenarioDialog : public QDialog {
    Q_OBJECT
public:
    NewScenarioDialog(const GameSystem &game, LengthUnit unit, bool generated, QWidget *parent = nullptr);

    /// Once the dialog is accepted.
    const Scenario &scenario() const { return *m_scenario; }
    bool isGenerated() const;

private:
    void rebuild();

    const GameSystem &m_game;
    LengthUnit m_unit;
    Result<Scenario> m_scenario;
    QComboBox *m_setup;
    QLabel *m_about;
    QDoubleSpinBox *m_width;
    QDoubleSpinBox *m_depth;
    QDoubleSpinBox *m_budget;
    QCheckBox *m_generate;
    QDoubleSpinBox *m_seed;
    QLabel *m_picture;
    QDialogButtonBox *m_buttons;
};

} // namespace fyrd
