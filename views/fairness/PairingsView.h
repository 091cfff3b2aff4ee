#pragma once

#include "model/base/Background.h"
#include "model/editing/Document.h"
#include "model/table/Pairings.h"

#include <QWidget>

class QComboBox;
class QLabel;

namespace fyrd {

class Plot;

/// The exact chances of the scenario's own units against each other, worked out only while the view is visible.
class PairingsView : public QWidget {
    Q_OBJECT

public:
    explicit PairingsView(const Document &document, QWidget *parent = nullptr);

protected:
    void showEvent(QShowEvent *event) override;

private:
    void refresh();

    const Document &m_document;
    QComboBox *m_choice;
    Plot *m_plot;
    QLabel *m_note;
    Background m_background;
};

} // namespace fyrd
