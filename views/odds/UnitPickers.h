#pragma once

#include "model/table/Table.h"

#include <QWidget>

class QComboBox;

namespace fyrd {

/// Sets one of a scenario's units against another.
class UnitPickers : public QWidget {
    Q_OBJECT

public:
    struct Pick {
        Table::Body body;
        QString title; ///< No other unit has it.
    };

    explicit UnitPickers(QWidget *parent = nullptr);

    /// Lists the units, and keeps those that are picked if they are still there. Hides itself if none could fight.
    void offer(const Table &table);
    /// Forgets what was picked, so that the next offer picks each side's first unit.
    void clear();
    /// Picks the units that have these \a titles, where any has.
    void follow(const QStringList &titles);
    /// The unit and its enemy; or nothing, if there are none to pick.
    std::optional<std::pair<Pick, Pick>> picked() const;
    QWidget *lastField() const;

signals:
    void chosen();

private:
    QList<Pick> m_units;
    std::array<QComboBox *, 2> m_boxes;
};

} // namespace fyrd
