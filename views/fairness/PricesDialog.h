#pragma once

#include "model/base/Background.h"
#include "model/playtest/balance/Valuation.h"

#include <QDialog>

class QComboBox;
class QDialogButtonBox;
class QLabel;
class QProgressBar;
class QTreeWidget;

namespace fyrd {

class Plot;

/// Estimates what each troop of a game is worth, and shows that against its price.
class PricesDialog : public QDialog {
    Q_OBJECT

public:
    /// The game must be one that can be played. The \a plan gives the effort.
    explicit PricesDialog(const GameSystem &game, QWidget *parent = nullptr, ValuationPlan plan = {});

private:
    void start();
    void showResult(const Result<Valuations> &result);

    const GameSystem &m_game;
    ValuationPlan m_plan;
    QComboBox *m_faction;
    QLabel *m_verdict;
    QProgressBar *m_progress;
    QWidget *m_results;
    Plot *m_plot;
    QTreeWidget *m_table;
    QLabel *m_method;
    QDialogButtonBox *m_buttons;
    Background m_background;
};

} // namespace fyrd
