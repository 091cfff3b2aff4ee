#pragma once

#include "model/odds/Procedure.h"

#include <array>

namespace fyrd::raid {

enum class Roll { Fumble, Failure, Success, Critical };

/// A d20 against a skill. A success's value is what it opposes with; any other roll's is 0.
struct SkillRoll {
    SkillRoll(int skill, int die);
    /// What this roll adds to the skill modifier, if it is a roll of the battle skill.
    int modifier() const { return std::array{-2, -1, 1, 2}[int(result)]; }

    Roll result = Roll::Failure;
    int value = 0;
};

struct Skill {
    QString name;
    int value = 0;
};

/// A raid as it stands once its size, enemy and events are known.
struct Situation {
    explicit Situation(const Request &request);

    /// Takes a d20 and the skill modifier, and applies every multiplier.
    int lossPercent(int die, int modifier) const;

    int battle = 0;
    int enemyBattle = 20;
    int glory = 0;
    int knights = 0;
    int lineage = 0;
    int levy = 0;
    int knightsDieOn = 0;
    double casualties = 1;
    QList<Skill> skills; ///< The skills that are to be rolled.
    QList<Working::Line> reasons;
};

/// The inputs that a Situation reads. Sizes and enemies are in the order of their D6.
QList<Input> situationInputs();
int eventCountOf(const QString &size);
QString eventName(int roll);

} // namespace fyrd::raid
