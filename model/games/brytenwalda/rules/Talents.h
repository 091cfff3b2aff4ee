#pragma once

#include "model/base/Lookup.h"

#include <array>

namespace fyrd::brytenwalda {

// The talents and what they do. A new one needs a name here, its effect below, and an entry in troops.json.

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

class Talents {
public:
    constexpr bool has(Talent talent) const { return (m_bits & bitOf(talent)) != 0; }
    constexpr void add(Talent talent) { m_bits |= bitOf(talent); }
    constexpr void add(Talents others) { m_bits |= others.m_bits; }

    /// How far such troops shoot, in centimetres; 0 without missile weapons.
    constexpr int range() const { return has(Talent::Bows) ? 30 : has(Talent::ThrowingWeapons) ? 15 : 0; }
    constexpr double movement(double onFoot) const { return has(Talent::Cavalry) ? 10 : onFoot; }
    constexpr bool secondRankFights() const { return has(Talent::Spearmen) || has(Talent::Pikemen); }

    bool operator==(const Talents &) const = default;

private:
    static constexpr quint64 bitOf(Talent talent) { return quint64(1) << int(talent); }

    quint64 m_bits = 0;
};

/// Something that changes a unit's values in a round of melee.
struct Modifier {
    const char *label; ///< Marked for translation.
    const char *article;
    int score = 0;
    int defence = 0;
    int morale = 0;
};

struct TalentInMelee {
    enum class Acts { Always, InTheTurnOfACharge, OnTheEnemy, OnTheEnemyInTheFirstRound };

    Talent talent;
    Acts acts;
    Modifier modifier;
};

inline constexpr std::array talentsInMelee{
    TalentInMelee{Talent::Cavalry,
                  TalentInMelee::Acts::InTheTurnOfACharge,
                  {QT_TRANSLATE_NOOP("fyrd::Tr", "Cavalry charging"), "cavalry", +1}},
    TalentInMelee{
        Talent::Ferocity, TalentInMelee::Acts::Always, {QT_TRANSLATE_NOOP("fyrd::Tr", "Ferocity"), "ferocity", +1}},
    TalentInMelee{
        Talent::Bows, TalentInMelee::Acts::Always, {QT_TRANSLATE_NOOP("fyrd::Tr", "Archers in melee"), "bows", -1, -1}},
    TalentInMelee{Talent::Brutality,
                  TalentInMelee::Acts::OnTheEnemy,
                  {QT_TRANSLATE_NOOP("fyrd::Tr", "The enemy's Brutality"), "brutality", 0, 0, -2}},
    TalentInMelee{Talent::AssaultMissiles,
                  TalentInMelee::Acts::OnTheEnemyInTheFirstRound,
                  {QT_TRANSLATE_NOOP("fyrd::Tr", "The enemy's assault missiles"), "assault-missiles", 0, 0, -1}},
};

} // namespace fyrd::brytenwalda
