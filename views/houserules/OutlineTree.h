#pragma once

#include "model/editing/houserules/DraftOutline.h"

#include <QTreeWidget>

namespace fyrd {

/// A draft's lists and articles, with a mark on each entry that has a fault.
class OutlineTree : public QTreeWidget {
    Q_OBJECT

public:
    OutlineTree();

    void showOutline(const DraftOutline &outline, DraftOutline::Place current);

signals:
    void chosen(fyrd::DraftOutline::Place place);
};

} // namespace fyrd
