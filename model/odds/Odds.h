#pragma once

#include "model/dice/Distribution.h"

#include <QList>
#include <QString>

#include <optional>
#include <tl/expected.hpp>

namespace fyrd {

/// How an outcome feels to the side that acts.
enum class Fortune { Disaster = -2, Setback, Neutral, Success, Triumph };

struct Outcome {
    QString key;
    QString label;
    Fortune fortune = Fortune::Neutral;
    double chance = 0;
};

/// Something counted, such as one side's losses.
struct Tally {
    QString key;
    QString label;
    Distribution distribution;
    bool ofActingSide = false;
    std::optional<double> meanPrice; ///< The price of the expected loss.
    bool isPercent = false;
    QString currency; ///< Request::solve() fills this in.
};

/// How an answer was reached: a heading over lines that each point to their rule.
struct Working {
    struct Line {
        QString label;
        QString value;
        QString article;
    };
    QString heading;
    QList<Line> lines;
};

struct Odds {
    QString summary; ///< The answer in a sentence or two.
    QList<Outcome> outcomes; ///< They exclude one another and sum to 1.
    QList<Tally> tallies;
    QList<Working> working;
    QList<QList<Outcome>> rounds; ///< How the outcomes of a fight stand after each round.
    QString bestReaction; ///< The name of the choice that the opponent was found to do best with, if he was left one.

    double chanceOf(const QString &outcomeKey) const;
    const Tally *tally(const QString &key) const;
    /// The chance of any outcome better than neutral.
    double successChance() const;
    /// The chance of any outcome worse than neutral.
    double setbackChance() const;
    /// The mean Fortune, from -2 to 2.
    double balance() const;
};

/// Why the rules, or an input's range, don't allow a request.
struct Refusal {
    QString reason;
    QString article;
    bool isFault = false; ///< The rules allow it, but the dice program that should work it out has failed.
};

/// A sentence that names Odds::bestReaction; or nothing, if there is none.
QString describeReaction(const Odds &odds);

/// What stands in a grid in place of the odds.
QString wordsForNoOdds(bool isFault);

using Answer = tl::expected<Odds, Refusal>;

inline tl::unexpected<Refusal> refuse(QString reason, QString article)
{
    return tl::unexpected(Refusal{std::move(reason), std::move(article)});
}

} // namespace fyrd
