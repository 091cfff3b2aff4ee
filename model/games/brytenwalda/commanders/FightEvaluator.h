#pragma once

#include "model/games/brytenwalda/battle/Battlefield.h"
#include "model/games/brytenwalda/odds/Fighter.h"

namespace fyrd::brytenwalda {

/// What a unit is worth to a commander, in solidus. The gains of charges and shots are in the same coin.
inline double worthOf(const Combatant &unit)
{
    // A troop that no list prices still fights, and the chieftain's command is worth more than he costs.
    return unit.models * std::max(20, unit.profile.price) + 40 * unit.heroes.total() + 60 * unit.heroes.chieftains;
}

/// The chance that \a unit passes \a check, leaving Bold aside.
double chanceAt(const std::optional<QualityCheck> &check, const Combatant &unit);

/// A unit in a fight that is only being thought about.
struct EvaluatedUnit {
    int index; ///< The unit's index in the battle's state.
    const Formation &unit;
    Vantage vantage;
};

/// What one unit would gain by attacking another on open ground, in solidus.
struct MatchUp {
    float charge = 0;
    float chargeOnMarch = 0;
    float shot = 0;
    float shotAtShieldwall = 0;
};

/// All that a match-up depends on, of one unit.
quint64 signatureOf(int index, const Formation &unit);

/// Says what a charge or a shot would gain on average: the enemy's losses less one's own. Answers are cached, and never
/// depend on what was asked before.
class FightEvaluator {
public:
    explicit FightEvaluator(const Battlefield &field);

    /// The whole melee, against a target that makes its standingReaction().
    double charge(const EvaluatedUnit &charger, const EvaluatedUnit &target);
    /// What a charge by \a joiner adds to the melee that \a target is in.
    double join(const BattleState &state, int joiner, int target);
    /// What the side of \a unit gains if its melee goes on.
    double fightOn(const BattleState &state, int unit);
    double shot(const EvaluatedUnit &shooter, const EvaluatedUnit &target, int bonus = 0);

    /// The \a signatures are those of the two units.
    const MatchUp &matchUp(const EvaluatedUnit &attacker, const EvaluatedUnit &target,
                           std::pair<quint64, quint64> signatures)
    {
        const quint64 question = signatures.first + 3 * signatures.second;
        KnownMatchUp &known = m_matchUps[question >> (64 - matchUpBits)];
        if (known.question != question)
            known = {question, workOut(attacker, target)};
        return known.answer;
    }

private:
    struct Memory {
        quint64 question = 0;
        double answer = 0;
    };

    struct KnownMatchUp {
        quint64 question = 0;
        MatchUp answer;
    };
    static constexpr int matchUpBits = 13;

    MatchUp workOut(const EvaluatedUnit &attacker, const EvaluatedUnit &target);
    template<typename Work>
    double remembered(quint64 question, Work work);

    const Battlefield &m_field;
    std::vector<Memory> m_memories;
    std::vector<KnownMatchUp> m_matchUps;
};

} // namespace fyrd::brytenwalda
