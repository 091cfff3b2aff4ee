#pragma once

#include "model/game/GameSystem.h"

#include <QWidget>

namespace fyrd {

/// Adds an entry to one of a game's lists by its name, or troops from the clipboard.
class ListPage : public QWidget {
    Q_OBJECT

public:
    ListPage(const GameSystem &game, const DataList &list);

signals:
    void addRequested(const QString &name);
    void pasteRequested();
    void rollRequested();
};

} // namespace fyrd
