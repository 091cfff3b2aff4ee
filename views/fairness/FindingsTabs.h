#pragma once

#include "model/editing/Document.h"
#include "model/playtest/Playtest.h"

#include <QTabWidget>

class QLabel;

namespace fyrd {

class Plot;
class UnitsTable;

/// The charts and the tables that say why a scenario plays as it does.
class FindingsTabs : public QTabWidget {
    Q_OBJECT

public:
    explicit FindingsTabs(const Document &document, QWidget *parent = nullptr);

    void showResults(const Playtest &test, const std::optional<Playtest> &pinned);

private:
    Plot *m_endings;
    QWidget *m_goalsTab;
    Plot *m_goals;
    Plot *m_scores;
    Plot *m_chances;
    QLabel *m_drama;
    UnitsTable *m_units;
};

} // namespace fyrd
