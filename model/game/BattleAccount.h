#pragma once

#include "model/scenario/Scenario.h"

#include <QMap>

#include <functional>
#include <numeric>

namespace fyrd {

enum class EventKind { Initiative, Order, Check, Move, Reaction, Shot, Melee, Losses, Condition, Objective, End };
enum class MoveKind { Forward, March, Charge, Reform, MoveBack, Flee, Pursue, Push, Follow, Arrive, Run, Retreat };

inline constexpr EnumIds<EventKind, 11> eventKindIds{
    {"initiative", "order", "check", "move", "reaction", "shot", "melee", "losses", "condition", "objective", "end"}};
inline constexpr EnumIds<MoveKind, 12> moveKindIds{{"forward", "march", "charge", "re-form", "move-back", "flee",
                                                    "pursue", "push", "follow", "arrive", "run", "retreat"}};

/// A unit as an onlooker sees it.
struct UnitSnapshot {
    ItemId id;
    QPointF centre;
    double facing = 0;
    int models = 0; ///< 0 if it is not on the table.
    int front = 0;
    int modelsAway = 0; ///< Models that are yet to arrive, or have left by choice.
    bool engaged = false;
    bool fleeing = false;
    std::optional<int> wounds; ///< Those that are left, in a game that counts them.
    bool shaken = false;
};

/// Where each marker that is played for lies. One that has been taken off the table is absent.
using TokenPlaces = QMap<ItemId, QPointF>;

/// How a score or a value is made up.
struct Sum {
    struct Term {
        QString label;
        QString article;
        int value = 0;
    };

    QString title;
    QList<Term> terms;

    int total() const
    {
        return std::transform_reduce(terms.begin(), terms.end(), 0, std::plus(), std::mem_fn(&Term::value));
    }
};

struct ToldEvent {
    int turn = 0; ///< 0 before the first turn.
    EventKind kind = EventKind::Order;
    QString text;
    bool opens = false; ///< The event begins something new, and the events after it follow from it.
    ItemId unit;
    ItemId target;
    std::optional<MoveKind> how;
    bool isReaction = false;
    QList<int> dice;
    QList<UnitSnapshot> units; ///< The units that the event changed.
    TokenPlaces tokens;
    ItemId marker; ///< The token that the event is about. A side that doesn't know the token isn't told the event.
    bool reveals = false; ///< The unit's side has just learnt of the marker.
    std::optional<double> chance; ///< As a turn begins, the attacker's chance of winning, a draw counting half.
    std::optional<ByRole<int>> points; ///< The score, in a simulated battle that has one.
    // Only a referee gives these two.
    QString article;
    QList<Sum> sums;
};

/// One battle from start to finish, in words and places.
struct BattleAccount {
    QList<UnitSnapshot> start;
    TokenPlaces tokens;
    QList<ToldEvent> events;
    Conclusion conclusion;
    int turns = 0;

    void append(const BattleAccount &news)
    {
        if (!news.start.isEmpty()) {
            start = news.start;
            tokens = news.tokens;
        }
        events += news.events;
        turns = events.isEmpty() ? 0 : events.constLast().turn;
    }
};

struct ToldBattle {
    Scenario opening;
    BattleAccount account;
};

} // namespace fyrd
