#pragma once

#include "RollingPanel.h"
#include "model/game/GameSystem.h"

#include <QJsonObject>
#include <QWidget>

class QLabel;

namespace fyrd {

class InputForm;

/// One play aid: its inputs, a button for each step, what it remembers, and its rule.
class AidPanel : public RollingPanel {
    Q_OBJECT

public:
    AidPanel(const GameSystem &game, qsizetype index, Roller &dice, const QJsonObject &stored);

private:
    QWidget *makeRule(const GameSystem &game);
    void showState(const QString &problem);

    PlayAid m_aid;
    InputForm *m_form = nullptr;
    QLabel *m_status;
    QLabel *m_problem;
};

} // namespace fyrd
