#pragma once

#include "model/base/Background.h"
#include "model/editing/Document.h"
#include "model/playtest/Playtest.h"

#include <QWidget>

class QComboBox;
class QLabel;

namespace fyrd {

class BattleMap;

/// The board, with a choice of heat maps and of typical wins to replay.
class FairnessMap : public QWidget {
    Q_OBJECT

public:
    explicit FairnessMap(const Document &document, QWidget *parent = nullptr);

    void showResults(const Playtest &test);

signals:
    void replayChosen(bool isReplay);

private:
    enum class Subject { Passages, AttackersPassages, DefendersPassages, Falls, AttackersWin, DefendersWin };

    void refresh();
    void showTypicalWin(Role side);

    const Systems &m_systems;
    std::optional<Playtest> m_test;
    bool m_isReplaying = false; ///< A win of this run is on show, or is being played again for it.
    QComboBox *m_subject;
    QLabel *m_key;
    BattleMap *m_map;
    Background m_background;
};

} // namespace fyrd
