#pragma once

#include "Wounding.h"
#include "model/counting/Umpire.h"

namespace fyrd::medieval {

/// A model of a unit, who rolls dice in a counted battle, and is asked whether he spends his points.
class Fighter {
public:
    Fighter(Umpire &umpire, const ItemId &unit);

    const ItemId &id() const { return m_id; }
    const QString &title() const { return m_title; }
    int points(const QString &pool) const;
    /// The Wounds that the model has left. A group's wounded model is the one that fights.
    int woundsLeft() const;

    /// Asks whether he spends \a cost points of \a pool for the \a gain, if he has them, and takes them if so.
    bool spends(const QString &pool, int cost, const QString &gain);
    /// Rolls so many \a dice, and returns how many reach \a needed. He may raise some with Might, until \a enough do.
    /// \a ones is given the number of dice that are left showing 1.
    int rollToReach(int dice, int needed, int enough, const Cue &cue, int *ones = nullptr);
    /// Returns the wounds that so many \a strikes deal.
    int strike(int strikes, WoundRoll roll, int enough);
    /// Takes \a wounds that Fate doesn't cancel, and no more than \a most.
    void suffer(int wounds, int most);

private:
    Umpire &m_umpire;
    ItemId m_id;
    QString m_title;
    Troop m_troop;
};

} // namespace fyrd::medieval
