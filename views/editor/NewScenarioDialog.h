#pragma once

#include "model/games/Systems.h"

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
    /// \a unit applies to \a game. Any other game's board is shown in that game's own unit.
    NewScenarioDialog(const Systems &systems, const GameSystem &game, LengthUnit unit, QWidget *parent = nullptr);

    /// Valid once the dialog is accepted.
    const Scenario &scenario() const { return *m_scenario; }
    bool isGenerated() const;

    void accept() override;

private:
    void useGame(const GameSystem &game, LengthUnit unit);
    void useBoard(int index);
    void useUnit(LengthUnit unit);
    void followBudget();
    Scenario blank() const;
    void rebuild();

    const GameSystem *m_game = nullptr; ///< Null while the fields are being filled in for another game.
    LengthUnit m_unit = LengthUnit::Centimetre;
    Result<Scenario> m_scenario;
    QComboBox *m_setup;
    QComboBox *m_usual;
    QComboBox *m_units;
    QLabel *m_about;
    QDoubleSpinBox *m_width;
    QDoubleSpinBox *m_depth;
    QDoubleSpinBox *m_budget;
    QCheckBox *m_generate;
    QCheckBox *m_even;
    QDoubleSpinBox *m_seed;
    QLabel *m_picture;
    QDialogButtonBox *m_buttons;
};

} // namespace fyrd
