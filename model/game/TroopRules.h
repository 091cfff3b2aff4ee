#pragma once

#include "Troop.h"

namespace fyrd {

/// How a game's troops are made, and which of them there are. Every game with a board offers this.
class TroopRules {
public:
    virtual ~TroopRules() = default;

    virtual const QList<Troop> &troops() const = 0;
    /// Parts that the game doesn't know are left out.
    virtual Troop build(const TroopDesign &design) const = 0;
    /// The sizes in which a troop may be fielded, the usual one first.
    virtual QList<int> unitSizes(const Troop &troop) const = 0;
    /// The articles on how to play that a game between these troops needs.
    virtual QStringList basicRules(const QList<Troop> &fielded) const = 0;
};

/// The parts from which players may design troops of their own.
class DesignRules {
public:
    virtual ~DesignRules() = default;

    virtual QList<TroopPart> tiers() const = 0;
    virtual QList<TroopPart> talents() const = 0;
    /// The talents that a troop of this tier may take, at their prices there.
    virtual QList<TroopPart> talentsFor(const QString &tier) const = 0;
};

} // namespace fyrd
