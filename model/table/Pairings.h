#pragma once

#include "ReachRules.h"

namespace fyrd {

/// The units of one side that would have the same odds.
struct Contender {
    Table::Body body;
    QStringList skills; ///< The skills' names, sorted.
    QStringList tags;
    QStringList names;

    /// "A1, A2 Gebur ×6+1★".
    QString title() const;
    int strength() const { return body.type.strengthOf(body.models); }
    void setStrength(int left)
    {
        body.modelsAtStart = std::max(body.modelsAtStart, body.models);
        (body.type.strength > 0 ? body.type.strength : body.models) = left;
    }
};

/// Who may meet whom on a table, and how.
struct Pairings {
    explicit Pairings(const Table &table);

    QList<QList<Contender>> sides;
    QList<Engagement> kinds; ///< One of each that the game offers. There are none without two forces.
    QStringList caveats;
};

/// \a kind is a place in Pairings::kinds.
Answer oddsOf(const Table &table, const Contender &actor, const Contender &target, qsizetype kind);

} // namespace fyrd
