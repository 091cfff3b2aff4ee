#pragma once

#include "model/dice/language/Report.h"

#include <QWidget>

class QComboBox;
class QLabel;
class QTreeView;

namespace fyrd {

class ChancesModel;
class Plot;

/// A program's outputs, as a plot and as a table.
class ResultsView : public QWidget {
    Q_OBJECT

public:
    ResultsView();

    void present(const QList<dicecode::Output> &outputs);

private:
    void redraw();

    QList<dicecode::Output> m_outputs;
    QComboBox *m_reading;
    QLabel *m_note;
    Plot *m_plot;
    QTreeView *m_table;
    ChancesModel *m_chances;
};

} // namespace fyrd
