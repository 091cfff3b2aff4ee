#pragma once

#include "model/systems/GameFolder.h"
#include "model/systems/Troop.h"

#include <bitset>

namespace fyrd::brytenwalda {

enum class Talent {
    Temperance,
    Scouts,
    Ferocity,
    Brutality,
    Impetuous,
    Shields,
    Spearmen,
    Pikemen,
    AssaultMissiles,
    ThrowingWeapons,
    Bows,
    Cavalry
};
inline constexpr EnumIds<Talent, 12> talentIds{{"temperance", "scouts", "ferocity", "brutality", "impetuous", "shields",
                                                "spearmen", "pikemen", "assault-missiles", "throwing-weapons", "bows",
                                                "cavalry"}};

struct Profile {
    int movement = 0; ///< In centimetres.
    int combat = 0;
    int defence = 0;
    int quality = 0;
    int price = 0;
    std::bitset<talentIds.ids.size()> talents;

    bool has(Talent talent) const { return talents[std::size_t(talent)]; }
    /// In centimetres; 0 without missile weapons.
    int range() const { return has(Talent::Bows) ? 30 : has(Talent::ThrowingWeapons) ? 15 : 0; }
    /// How far it marches, charges or flees.
    int doubleMove() const { return 2 * movement; }
};

struct HeroCount {
    int chieftains = 0;
    int warriors = 0;
    int scholars = 0;

    static HeroCount in(const QList<Hero> &heroes);
    int total() const { return chieftains + warriors + scholars; }
};

inline constexpr auto conscriptTier = "conscript";
inline constexpr std::array unitSizes{3, 6, 9, 12};
inline constexpr int maxFront = 5;
inline constexpr int maxHeroesInUnit = 2;
inline constexpr int maxCharacters = 6;
inline constexpr int maxWarriors = 5;
inline constexpr int maxScholars = 2;

/// In centimetres, for a warband with these skills.
inline double commandRadius(const QStringList &skills)
{
    return skills.contains("battle-standard") ? 45 : 30;
}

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
