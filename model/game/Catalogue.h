#pragma once

#include "GameFolder.h"
#include "PlayRecipe.h"
#include "model/odds/Input.h"
#include "model/scenario/Scenario.h"

namespace fyrd {

enum class MarkerLook { Cross, Figure, Text, Pin, Flag, Query, Arrow, Cattle, Cart, Captive, Chest, Blind, Card };

struct MarkerKind {
    QString id;
    QString name;
    QString article;
    MarkerLook look = MarkerLook::Pin;
    double ring = 0; ///< The radius of a circle that is drawn round the marker.

    /// A marker's diameter on the map, in centimetres. A picture needs more room than a sign does, and a blind stands
    /// for a unit.
    static constexpr double sizeOf(MarkerLook look)
    {
        return look >= MarkerLook::Blind ? 6 : look >= MarkerLook::Cattle ? 3 : 2.2;
    }

    /// Whether the marker exists only to show its text, like a place's name or a note.
    bool isWriting() const { return look == MarkerLook::Text || look == MarkerLook::Pin; }
    /// Whether the marker goes on the real table, and so has a number in print.
    bool goesOnTable() const { return look != MarkerLook::Text && look != MarkerLook::Arrow; }
};

struct HeroKind {
    QString id;
    QString name;
    QString article;
    int price = 0;
    int horsePrice = 0; ///< 0 if the hero may not ride.
    bool leads = false;
};

/// A faction's id is also its article's id.
struct Faction {
    QString id;
    QString name;
    QMap<QString, QString> heroTitles; ///< By hero kind.
    QStringList troops; ///< The faction's troop list, in a game whose factions share troops; otherwise empty.
};

/// A set-up's id is also its article's id. The texts are what a new scenario starts with.
struct Setup {
    QString id;
    QString name;
    int turns = 0;
    QString objectiveKind; ///< The usual terrain kind of its objective; empty if it has none.
    QString specialRules;
    QString victory;
    bool hasFixedLength = false; ///< The victory text names the last turn.
    QString endings; ///< The rarer ways in which the set-up ends, which are printed after its victory text.
    QString prizeKind; ///< The kind of marker that the set-up is fought over, under rules of its own.
    double zoneDepth = 0; ///< Each side deploys within this of its edge, in the game's unit; 0 for no zones.
};

struct BoardSize {
    QSizeF size;
    int budget = 0;
};

/// A ruling that players may switch. The first reading is the default.
struct RulingSwitch {
    QString id;
    QString name;
    QString article;
    QList<Choice> readings;
};

/// A game's system.json.
struct Catalogue {
    static constexpr qsizetype maxStats = 30;

    QString name;
    QString credit;
    QString currency;
    int usualBudget = 0; ///< The default budget of a generated scenario.
    LengthUnit unit = LengthUnit::Centimetre;
    QStringList quickReference; ///< The articles whose summaries make up the quick-reference sheet.
    QStringList tokens; ///< The words on the tokens that are printed with the templates.
    QList<BoardSize> boards;
    QList<TerrainKind> terrain;
    QList<MarkerKind> markers;
    QList<HeroKind> heroes;
    QList<Faction> factions;
    QList<Setup> setups;
    QList<RulingSwitch> switches;
    QList<Choice> stats; ///< The stats that troops have, in a game that is only data.
    std::optional<Result<PlayRecipe>> play; ///< Empty if the game says nothing of how it is played.

    static Catalogue load(const GameFolder &folder);

    bool hasPrices() const { return !currency.isEmpty(); }
    TermLengths termLengths() const { return TermLengths::in(unit); }
    /// \a chosen, with every other switch at its default.
    Rulings rulingsInForce(Rulings chosen = {}) const;
    /// The smallest board that suits a budget.
    BoardSize boardFor(int budget) const;
};

} // namespace fyrd
