#pragma once

#include "model/dice/RollTable.h"

#include <QWidget>

#include <functional>

class QCheckBox;

namespace fyrd {

/// A roll table's modifiers: a box to tick for each, or a count for one that can apply several times.
class ModifierBoxes : public QWidget {
    Q_OBJECT
public:
    /// \a table must outlive the widget.
    explicit ModifierBoxes(const RollTable &table);

    int total() const;

signals:
    void changed();

private:
    QWidget *makeTick(const RollTable::Modifier &modifier);
    QWidget *makeCount(const RollTable::Modifier &modifier);

    QList<std::function<int()>> m_worths; ///< What each modifier adds now.
    QList<std::pair<const RollTable::Modifier *, QCheckBox *>> m_ticks;
};

} // namespace fyrd
