#pragma once

#include "model/engine/play/CommonState.h"
#include "model/game/Referee.h"

namespace fyrd {

/// What every moment of a refereed battle shares: the battlefield, and the names of the things on it.
struct CommonRefereedBattle {
    /// Something that a player can find on a real table.
    struct Landmark {
        QString name;
        QPointF place;
    };

    CommonRefereedBattle(const GameSystem &game, const Scenario &scenario);
    virtual ~CommonRefereedBattle() = default;

    virtual const CommonField &field() const = 0;
    /// Returns nobody if there is no such unit.
    int indexOf(const ItemId &unit) const { return field().indexOf(unit); }
    ItemId idOf(int unit) const { return unit == nobody ? ItemId() : field().roster[unit].id; }
    const QString &titleOf(int unit) const { return field().roster[unit].title; }
    QString length(double centimetres) const { return formatDistance(centimetres, field().lengthUnit); }

    const GameSystem &game;
    Scenario scenario;
    QList<Obstacle> pieces; ///< In the table's order.
    QList<Landmark> landmarks;
    bool isOneFight = false; ///< Nothing is played after the first activation.
};

} // namespace fyrd
