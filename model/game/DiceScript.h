#pragma once

#include "model/base/Result.h"
#include "model/dice/language/Program.h"
#include "model/odds/Odds.h"

#include <QStringList>

namespace fyrd {

/// The dice program of a procedure, and what its outputs mean.
struct DiceScript {
    /// The output that gives a place in the procedure's outcomes, from 1.
    static constexpr auto outcomeOutput = "outcome";
    /// The output in which an attack may give both sides' losses: the target's, and the actor's times jointBase.
    static constexpr auto jointOutput = "result";
    static constexpr int jointBase = 1'000;

    QString file;
    dicecode::Program program;
    QStringList sides;
    QList<Outcome> outcomes;
    bool isAttack = false; ///< The game's play names the procedure as its shot or its melee.

    /// The odds that a run's \a outputs stand for, with no summary or working.
    Result<Odds> oddsOf(const QList<dicecode::Output> &outputs) const;

    /// The output that gives the wounds that a side loses in an attack.
    QString lossesOutput(qsizetype side) const { return sides[side] + "Losses"; }
    /// The key of the input that adds a scenario's effects to one of a side's stats.
    static QString changeKey(const QString &side, const QString &stat) { return side + u'.' + stat + "Change"; }
};

/// "targetLosses" is "Target losses".
QString inWords(QString key);

} // namespace fyrd
