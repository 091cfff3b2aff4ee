#pragma once

#include "model/base/Progress.h"
#include "model/table/Pairings.h"

namespace fyrd {

/// The odds of every unit against every enemy, at full strength.
struct UnitOdds {
    /// One side's units, as rows, against the other's.
    struct Matrix {
        struct Row {
            qsizetype actor = 0; ///< An index into the acting side's contenders.
            QList<Answer> answers; ///< One for each of the other side's contenders.
        };

        qsizetype side = 0; ///< The acting side's index in Pairings::sides.
        QList<Row> rows; ///< Units that can act against no enemy are left out.
    };

    /// Something that units do to each other, such as to charge.
    struct Action {
        qsizetype kind = 0; ///< An index into Pairings::kinds.
        QString name;
        QString terms; ///< A sentence on what the odds take for granted, if they take anything.
        QString success; ///< What the chance of success is the chance of.
        QList<Matrix> matrices;
        bool hasReactions = false; ///< Each answer names the target's best reaction.
    };

    /// With a club's dice programs, this may take a minute. If it is called off, there are no actions.
    explicit UnitOdds(const Table &table, const Progress &progress = {});

    Pairings pairings;
    QList<Action> actions; ///< There are none without two forces.
};

} // namespace fyrd
