#pragma once

#include "model/playtest/Playtest.h"

#include <QTreeWidget>

namespace fyrd {

/// What became of each unit.
class UnitsTable : public QTreeWidget {
    Q_OBJECT

public:
    explicit UnitsTable(QWidget *parent = nullptr);

    /// Where a figure differs from that in \a pinned, the pinned one follows in brackets.
    void showResults(const Playtest &test, const std::optional<Playtest> &pinned);
};

} // namespace fyrd
