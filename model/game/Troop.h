#pragma once

#include "model/scenario/Scenario.h"

namespace fyrd {

/// A tier or a talent: what troops are designed from.
struct TroopPart {
    QString id;
    QString name;
    QString article;
    int price = 0;
};

/// A troop as palettes, rosters and the board need it, whatever its game.
struct Troop {
    struct Stat {
        QString label; ///< A column's heading, such as "M".
        QString value;
    };

    QString id;
    QString name;
    QString faction; ///< Empty for a custom troop, which any faction may field.
    QString article;
    TroopPart tier;
    QList<TroopPart> talents;
    QList<Stat> stats;
    QMap<QString, int> figures; ///< What a dice program may read of it, by id.
    int price = 0; ///< Of one model.
    int wounds = 1; ///< That it takes to fell one model.
    int strength = 0; ///< Of a whole unit, in a game where losses come off that and not off its models.
    QSizeF base; ///< Of one model.
    bool mounted = false;
    bool shoots = false;
    bool roundBases = false;
    bool pricedWhole = false; ///< The price is a unit's, whatever its size.

    /// What losses come off in a unit of so many models.
    int strengthOf(int models) const { return strength > 0 ? strength : models; }
    /// "M5 C2 D3 Q4".
    QString statLine() const;
    /// "M5 C2 D3 Q4 · Spearmen, Shields".
    QString profileLine() const;
    QStringList talentNames() const;
    /// As Markdown.
    QString talentLinks() const;
};

} // namespace fyrd
