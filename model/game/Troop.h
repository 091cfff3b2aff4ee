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

    /// Points that a battle counts for each model, such as a hero's Might or a gun's salvoes.
    struct Pool {
        QString id; ///< Also the key of the count in a unit's state.
        QString name;
        QString article;
        int start = 0;
        int most = 0;

        /// Whether the pool only runs down, so that paper can count it with a box for each point.
        bool isSpent() const { return start == most; }
    };

    QString id;
    QString name;
    QString faction; ///< Empty for a custom troop, which any faction may field.
    QString article;
    TroopPart tier;
    QList<TroopPart> talents;
    QList<Stat> stats;
    QMap<QString, int> figures; ///< The numbers that a dice program may read, by id.
    int price = 0; ///< Per model.
    int wounds = 1; ///< The wounds that fell one model.
    int strength = 0; ///< A whole unit's strength, in a game where losses come off that and not off its models.
    QSizeF base; ///< The size of one model's base.
    bool mounted = false;
    bool shoots = false;
    bool roundBases = false;
    bool pricedWhole = false; ///< The price is a unit's, whatever its size.
    QString notes; ///< Plain text, which Fyrd shows and doesn't play.
    QList<Pool> pools;

    /// The total that losses come off: the unit's strength if it has one, or else its \a models.
    int strengthOf(int models) const { return strength > 0 ? strength : models; }
    /// The wounds of a whole unit of so many \a models, or else its strength.
    int woundsOf(int models) const { return strength > 0 ? strength : models * wounds; }
    /// Whether a unit's losses are counted as wounds or strength, and not in models.
    bool countsWounds() const { return strength > 0 || wounds > 1; }
    /// "M5 C2 D3 Q4".
    QString statLine() const;
    /// "M5 C2 D3 Q4 · Spearmen, Shields".
    QString profileLine() const;
    QStringList talentNames() const;
    /// Markdown links to the talents' articles.
    QString talentLinks() const;
};

} // namespace fyrd
