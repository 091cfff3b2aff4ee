#pragma once

#include "model/battle/report/Replay.h"
#include "model/editing/TableModel.h"
#include "model/playtest/HeatGrid.h"

#include <QTimer>
#include <QWidget>

class QLabel;
class QPlainTextEdit;
class QSlider;

namespace fyrd {

class BoardView;

/// A board that is only looked at: under a heat map, or with a battle replayed on it by a slider.
class BattleMap : public QWidget {
    Q_OBJECT

public:
    /// The map follows the display unit of \a document.
    explicit BattleMap(const TableModel &document, QWidget *parent = nullptr);
    ~BattleMap() override;

    struct Heat {
        HeatGrid grid;
        QColor colour;
    };

    void showHeat(const Scenario &scenario, const QList<Heat> &layers);
    void showReplay(const Replay &replay);
    void showLastStep();
    /// Goes to the first step after which so many \a events have happened.
    void showAfter(qsizetype events);
    /// Shows the table as the present step left it, with \a strokes and \a story in place of the step's own.
    void annotate(const QList<TurnMap::Stroke> &strokes, const QString &story);
    /// The table that is shown.
    const Scenario &table() const { return m_shown.scenario(); }
    /// How many events of the replay have happened.
    qsizetype eventsShown() const;

signals:
    void stepChanged();

private:
    void showTable(Scenario scenario);
    void showStep();
    void play(bool on);

    ReadOnlyTable m_shown;
    std::optional<Replay> m_replay;
    BoardView *m_view;
    QWidget *m_controls;
    QSlider *m_slider;
    QLabel *m_turn;
    QLabel *m_score;
    QAction *m_play;
    QTimer m_clock;
    QPlainTextEdit *m_story;
};

} // namespace fyrd
