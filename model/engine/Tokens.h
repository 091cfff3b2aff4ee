#pragma once

#include "Site.h"

namespace fyrd {

/// Units, tokens and goals are known by their place in a battle's lists. This is the place of none.
inline constexpr int nobody = -1;

/// What changes of a token in a battle.
struct Token {
    /// Of several tokens that are unsearched, one is the real one. That is rolled only when one is searched, so nobody
    /// can peek.
    enum class Status { Unsearched, Indoors, Loose, Carried, Removed };

    Status status = Status::Loose;
    QPointF place; ///< Out of date while the token is carried.
    int carrier = nobody;
    ByRole<bool> hiddenFrom;

    bool isOnGround() const { return status != Status::Carried && status != Status::Removed; }
    void dropAt(QPointF spot) { *this = {Status::Loose, spot, nobody, hiddenFrom}; }
    void giveTo(int unit) { *this = {Status::Carried, place, unit, hiddenFrom}; }
    void remove() { *this = {Status::Removed, place, nobody, hiddenFrom}; }
    bool operator==(const Token &) const = default;
};

/// What never changes of a token. A marker that a goal names is a token too, which nobody may take.
struct TokenRules {
    ItemId id; ///< Empty for a prize that has no marker.
    QString title; ///< Worded to fit into a sentence.
    double pace = never; ///< The farthest that the token's carrier moves in an activation.
    ByRole<bool> mayTake;
    bool isPrize = false; ///< The set-up is fought over the token. Whoever touches it takes it, and keeps it.
    std::optional<Site> building; ///< Where the token is while it is indoors. Only the attacker brings it out.
    double touch = TermLengths().touch;

    bool isPortable() const { return mayTake.attacker || mayTake.defender; }
    bool isOpenTo(const Token &token, Role side) const;
    /// Whether a free unit of \a side, standing at \a place, could search or take the token.
    bool isInReach(const Token &token, Role side, const Box &place) const;
};

} // namespace fyrd
