#pragma once

#include "model/base/JsonReader.h"
#include "model/game/BattleAccount.h"
#include "model/game/Troop.h"
#include "model/odds/Input.h"

namespace fyrd::solo {

// The parts of the tribal clash that its odds and its play on the map share.

inline constexpr int roundsInMove = 3; ///< A duel's most in a move, and a unit combat's most in all.
inline constexpr int leadToStepBack = 2;
inline constexpr int decisiveLead = 3; ///< It wounds in a duel, and wins a unit combat.
inline constexpr int scoreToChallenge = 6;

enum class Health { Standing, Collapsed, Dead };

/// \a wounds are of any kind, and include the \a combatWounds.
constexpr Health healthOf(int combatWounds, int wounds)
{
    return combatWounds >= 3 || wounds >= 6 ? Health::Dead : wounds == 5 ? Health::Collapsed : Health::Standing;
}

/// An input that is worth so much for each tick or step.
struct Modifier {
    Input input;
    int worth = 1;
};

QList<Modifier> specialFactors();
QList<Modifier> testModifiers();
QList<Modifier> clashModifiers();
/// The terms of the \a modifiers that apply. \a times says how often each does, by its input's key.
QList<Sum::Term> termsOf(const QList<Modifier> &modifiers, const QHash<QString, int> &times);

/// What a counter is in the tribal clash.
struct Traits {
    /// Reads a counter's traits as its troop's figures.
    static QMap<QString, int> read(JsonReader &json);
    static Traits of(const Troop &troop);

    bool isChief = false;
    bool areForeigners = false; ///< Such a chief is a German one.
    bool areFanatics = false;
    int socialClass = 0; ///< 1 is the highest.
    int save = 0;
};

} // namespace fyrd::solo
