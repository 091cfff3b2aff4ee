#pragma once

#include "model/systems/GameSystem.h"

#include <QWidget>

namespace fyrd {

/// One play aid: its inputs, a button for each step, and what it remembers.
class AidPanel : public QWidget {
    Q_OBJECT
public:
    AidPanel(const GameSystem &game, qsizetype index, Roller &dice);

signals:
    void logged(const QString &entry);

private:
    PlayAid m_aid;
};

} // namespace fyrd
