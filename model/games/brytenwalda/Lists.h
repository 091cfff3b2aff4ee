#pragma once

#include "model/game/GameFolder.h"
#include "model/game/Troop.h"
#include "model/games/brytenwalda/rules/Combatant.h"

namespace fyrd::brytenwalda {

inline constexpr auto conscriptTier = "conscript";

/// The tiers, the talents and the factions' troops: troops.json.
class Lists {
public:
    struct Tier : TroopPart {
        Profile profile;
    };

    explicit Lists(const GameFolder &folder);

    const QList<Tier> &tiers() const { return m_tiers; }
    const QList<TroopPart> &talents() const { return m_talents; }
    const QList<Troop> &troops() const { return m_troops; }

    /// The price is the tier's plus the talents'. An unknown tier has a conscript's values and costs nothing.
    Profile profile(const QString &tier, const QStringList &talents) const;
    Profile profile(const Troop &troop) const { return profile(troop.tier.id, idsOf(troop.talents)); }
    Troop build(const TroopDesign &design) const;

private:
    QList<Tier> m_tiers;
    QList<TroopPart> m_talents;
    QList<Troop> m_troops;
};

bool has(const Troop &troop, Talent talent);

} // namespace fyrd::brytenwalda
