#pragma once

#include "model/base/Background.h"
#include "model/games/Systems.h"

#include <QWidget>

namespace fyrd {

class FinishedBattlesModel;

/// The battles that have been kept, the latest first. The list is hidden while there are none.
class FinishedList : public QWidget {
    Q_OBJECT

public:
    FinishedList(const Systems &systems, QString folder);

    /// Reads the folder again, in the background.
    void refresh();

signals:
    void chosen(const QString &path);

private:
    const Systems &m_systems;
    QString m_folder;
    FinishedBattlesModel *m_battles;
    Background m_background;
};

} // namespace fyrd
