#pragma once

#include "model/battle/BattleTable.h"

#include <QScrollArea>

class QGridLayout;

namespace fyrd {

/// Large buttons for all that can befall the selected unit.
class UnitPanel : public QScrollArea {
    Q_OBJECT

public:
    explicit UnitPanel(BattleTable &model);

private:
    void rebuild();
    void refresh();
    void addArrival(QGridLayout &grid);
    void addStrength(QGridLayout &grid, const Unit &unit, const Troop &troop);
    void addPools(QGridLayout &grid, const Unit &unit, const Troop &troop);
    void addFights(QGridLayout &grid);
    void addBlindControls(QGridLayout &grid);
    void addOrders(QGridLayout &grid, const Troop &troop);
    void addConditions(QGridLayout &grid, const Troop &troop);
    void addSkills(QGridLayout &grid, const Unit &unit);
    /// A button that is down while \a holds, and calls \a set in an undoable step.
    QWidget *toggle(const QString &text, const QString &article, const std::function<bool(const Unit &)> &holds,
                    const std::function<void(Unit &, bool)> &set);
    void change(const QString &text, const std::function<void(Unit &)> &edit);

    BattleTable &m_model;
    ItemId m_unit;
    QList<std::function<void(const Unit &)>> m_followers;
};

} // namespace fyrd
