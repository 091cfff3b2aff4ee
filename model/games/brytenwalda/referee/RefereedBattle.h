#pragma once

#include "model/game/Referee.h"
#include "model/games/brytenwalda/PreparedBattlefield.h"
#include "model/games/brytenwalda/battle/Secrets.h"

namespace fyrd::brytenwalda {

/// What every moment of a refereed battle shares: the battlefield, and the names of the things on it.
struct RefereedBattle {
    /// Something that a player can find on a real table.
    struct Landmark {
        QString name;
        QPointF place;
    };

    RefereedBattle(const GameSystem &game, const Scenario &scenario, Battlefield field);

    const Battlefield &field() const { return prepared.field(); }
    /// The weights for chances that the players are told. A table's own odds would give away its secrets.
    const Weights &advisersWeights() const
    {
        return hasSecrets(field()) ? Weights::shipped() : prepared.calibratedWeights();
    }
    /// Returns nobody if there is no such unit.
    int indexOf(const ItemId &unit) const;
    ItemId idOf(int unit) const { return unit == nobody ? ItemId() : field().roster[unit].id; }
    const QString &titleOf(int unit) const { return field().roster[unit].title; }
    QString length(double centimetres) const { return formatDistance(centimetres, field().lengthUnit); }
    /// Puts into words an objection to something that \a unit would do to \a target.
    Refusal refusalOf(const Objection &objection, const BattleState &state, int unit, int target = nobody) const;

    const GameSystem &game;
    Scenario scenario;
    PreparedBattlefield prepared;
    QList<Obstacle> pieces; ///< In the table's order.
    QList<Landmark> landmarks;
    bool isOneFight = false; ///< Nothing is played after the first activation.
};

} // namespace fyrd::brytenwalda
