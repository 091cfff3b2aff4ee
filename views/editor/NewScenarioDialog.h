#pragma once

#include "model/base/Background.h"
#include "model/editing/Document.h"
#include "model/games/Missions.h"
#include "model/games/Systems.h"

#include <QDialog>

class QCheckBox;
class QComboBox;
class QDialogButtonBox;
class QDoubleSpinBox;
class QLabel;
class QListWidget;

namespace fyrd {

enum class NewScenarioStart { Setup, Mission };

/// Asks for a set-up or a mission, a board and a budget, and shows the bare or the generated table that they give.
class NewScenarioDialog : public QDialog {
    Q_OBJECT
public:
    /// Starts from the game and the unit of length of the \a open scenario, whose warbands can be brought along. Any
    /// other game's board is shown in that game's own unit.
    explicit NewScenarioDialog(const Document &open, QWidget *parent = nullptr);

    /// Chooses the first mission, if the game has any.
    void showMissions();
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
    /// Null if a set-up is chosen.
    const Mission *mission() const;
    void listBattles(const GameSystem &game);
    void rebuild();

    const Document &m_open;
    QList<Mission> m_missions;

    const GameSystem *m_game = nullptr; ///< Null while the fields are being filled in for another game.
    LengthUnit m_unit = LengthUnit::Centimetre;
    Result<Scenario> m_scenario;
    QListWidget *m_battles; ///< The game's set-ups, and then its missions.
    QComboBox *m_usual;
    QComboBox *m_units;
    QLabel *m_about;
    QDoubleSpinBox *m_width;
    QDoubleSpinBox *m_depth;
    QDoubleSpinBox *m_budget;
    QCheckBox *m_bring;
    QCheckBox *m_generate;
    QCheckBox *m_even;
    QDoubleSpinBox *m_seed;
    QLabel *m_picture;
    QDialogButtonBox *m_buttons;
    Background m_painter;
};

} // namespace fyrd
