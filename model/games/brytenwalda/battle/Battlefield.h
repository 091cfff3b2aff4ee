#pragma once

#include "BattleState.h"

namespace fyrd::brytenwalda {

/// A unit as it comes to a battle.
struct Recruit {
    Formation fresh;
    int heroesPrice = 0;

    /// The unit's price in solidus, with \a left models. Its heroes fall with the last model.
    int priceWith(int left) const { return left > 0 ? left * fresh.profile.price + heroesPrice : 0; }
    int price() const { return priceWith(fresh.models); }
};

struct Battlefield : CommonField {
    std::vector<Recruit> recruits; ///< In the order of the roster.
    Role deploysFirst = Role::Defender;
    int leastToRout = 0; ///< An attacker who routs the enemy only draws, unless he has a steady unit of this size.
    MeleeStat meleeStat = MeleeStat::Combat;
    ShotChecks shotChecks = ShotChecks::EveryModel;
    BattleState opening;

    /// What each side began with, in solidus, as far as \a state knows.
    ByRole<int> worth(const BattleState &state) const
    {
        ByRole<int> sums;
        for (int unit = 0; unit < state.count(); ++unit)
            sums[roster[unit].side] += state.records[unit].isUnknown ? 0 : recruits[unit].price();
        return sums;
    }
    Position positionOf(const BattleState &state) const
    {
        return {ground, {state.units.data(), size_t(state.count())}};
    }
};

UnitFacts factsOf(const Battlefield &field, const BattleState &state, int unit);

} // namespace fyrd::brytenwalda
