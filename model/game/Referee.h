#pragma once

#include "BattleRules.h"
#include "Replies.h"
#include "model/dice/Distribution.h"
#include "model/odds/Procedure.h"

#include <functional>

namespace fyrd {

/// What a battle is waiting for.
struct Question {
    enum class Kind { None, Order, Place, Choice, Dice };
    struct Option {
        QString id;
        QString name;
        QString odds; ///< How it would go, in a sentence; or empty.
    };

    Kind kind = Kind::None;
    Role side = Role::Attacker; ///< Who is to answer, or to roll.
    ItemId unit; ///< Empty if the side may pick any unit, or if the question is about none.
    QString text;
    QString article;

    QList<Option> options;
    bool isMinor = false; ///< One answer is nearly always right, so the players may not want to be asked.
    std::optional<QLineF> threat; ///< The charge that is to be reacted to.
    QList<QPointF> spots; ///< Where the centre of a unit that is being placed may go.
    int dice = 0;
    int faces = 6;
    bool takesFailures = false;
    /// If this is set, the players roll as their game says, and give a RollResult. It counts as one die.
    std::optional<Distribution> results;
    QStringList resultNames; ///< By value. Empty if the result is a count.
    QString command; ///< The id of the unit's command, or of the one with most still to do. Empty if the side has none.
    bool isSecret = false; ///< Fyrd rolls the dice, even for players who roll their own.
};

/// An order as a unit's player sees it.
struct OrderOffer {
    /// What the player has still to point at.
    enum class Needs { Nothing, Ground, Facing, Enemy, GroundAndEnemy };

    QString id;
    QString name;
    QString article;
    Needs needs = Needs::Nothing;
    std::optional<Refusal> refusal;
    QList<ItemId> supporters; ///< The friends who could join in.
};

/// What a player is pointing at, for a unit.
struct Intent {
    ItemId unit;
    QString order; ///< An offer's id; or empty for whatever suits the spot or the target.
    std::optional<QPointF> spot;
    ItemId target;
    int front = 0; ///< 0 keeps the present frontage.
    QList<ItemId> leftOut; ///< The supporters that are not to join in.
};

/// A reply that could be given, and what it would do.
struct Plan {
    struct Chance {
        QString of;
        double chance = 0;
    };
    /// What an enemy could do to the unit where it would end.
    struct Threat {
        QLineF line;
        bool isCharge = false;
        QString text;
    };

    Reply reply;
    std::optional<Refusal> refusal;
    ItemId unit;
    QString name; ///< The order's name.
    QString text; ///< "Gebur: march 10 cm towards the ford."
    QString measurements; ///< Where the move ends, as distances to measure with a tape.
    QString reason; ///< Only a commander's plan has a reason.
    QPolygonF outline; ///< Where the unit would stand, its front edge first.
    std::optional<QLineF> path;
    bool isCharge = false;
    std::optional<QLineF> shot;
    QList<Chance> odds; ///< The headline first.
    QString losses; ///< What each side may expect to lose, in a sentence.
    QString caveat; ///< What the odds take for granted.
    QString wayThere; ///< What it would take to make an attack that is refused.
    std::optional<QList<Threat>> threats; ///< Only a move that a player points at has them.
    std::optional<double> winningChance; ///< The side's own. Only a suggested order has one.
    std::optional<Request> request; ///< The same fight, for the Odds page. Only Referee::whatIf() gives it.
};

/// The ground that one side's units could attack from where they stand, as an outline for each.
struct ThreatenedGround {
    QList<QPolygonF> byCharges;
    QList<QPolygonF> byShots;
};

/// One activation, in hindsight.
struct Appraisal {
    double expected = 0; ///< The attacker's chance of winning after the order was given, and before its dice.
    double cost = 0; ///< How much less chance the order left its side than the better one. Noise may make it negative.
    Plan given;
    Plan better; ///< The same as the given one, if Fyrd knows none better.
};

/// A state of a unit that the players can turn on or off.
struct UnitSwitch {
    QString id;
    QString name;
    QString article;
    bool isOn = false;
};

/// What the table alone doesn't show.
struct BattleStanding {
    int turn = 0; ///< 0 before the first turn.
    int lastTurn = 0; ///< 0 if the battle goes on until the players end it.
    QList<QLineF> melees; ///< Between the centres of units that are engaged.
    QHash<ItemId, QString> remarks; ///< A word or two, for the units that need them.
    QStringList score;
    std::optional<Conclusion> conclusion;
};

/// Says by a command's id whether its units may be activated. An empty filter allows all.
using CommandFilter = std::function<bool(const QString &)>;

/// All that is stored of a moment, and that a referee needs in order to go on from it.
struct Snapshot {
    /// An activation that is waiting for a die or a choice.
    struct Activation {
        Scenario table; ///< The table before the activation began.
        QList<Reply> replies;
    };

    Scenario table;
    QJsonObject rules; ///< The figures in force that house rules can change, in the game's own form.
    std::optional<Activation> underWay;
};

class Referee;
using Moment = std::shared_ptr<const Referee>;

/// A battle at one moment. A referee is immutable: a reply gives a new one, so undoing is only going back to an earlier
/// one, and any thread may read it.
class Referee {
public:
    virtual ~Referee() = default;

    virtual const Question &question() const = 0;
    /// The scenario as it now stands, with its secrets.
    virtual Scenario table() const = 0;
    virtual BattleStanding standing() const = 0;
    /// The events since the moment before. The account has a start if the armies have just been deployed.
    virtual const BattleAccount &news() const = 0;
    /// The error says why the reply doesn't answer the question.
    virtual Result<Moment> after(const Reply &reply) const = 0;

    virtual Snapshot snapshot() const = 0;
    /// Rebuilds a stored moment of this battle. The table is the stored one, even if the rules have changed; this
    /// moment's rules apply from the next activation. The news is only what had to be done in order to go on.
    virtual Moment resumedAt(const Snapshot &snapshot) const = 0;

    /// What \a unit might do to the enemy \a target, whoever's go it is and however far apart they are. Empty for a
    /// game that Fyrd can't play.
    virtual QList<Plan> whatIf(const ItemId &unit, const ItemId &target) const = 0;

    // The rest is for a referee that enforces the rules.

    virtual QList<OrderOffer> ordersFor(const ItemId & /*unit*/) const { return {}; }
    /// The ground that the unit's centre can get to, at each pace that the order allows, the fastest first.
    virtual QList<QPolygonF> reachOf(const ItemId & /*unit*/, const QString & /*order*/) const { return {}; }
    /// What the intent might mean, the likeliest first. Some may be refused.
    virtual QList<Plan> plansFor(const Intent &) const { return {}; }
    /// What a commander would answer, knowing only what its side knows. The question mustn't be for dice. This may take
    /// a good part of a second.
    virtual Plan advice(CommanderKind, quint64 /*seed*/, const CommandFilter &) const { return {}; }

    /// The best few answers, the best first, on the same terms as advice().
    virtual QList<Plan> suggestions(quint64 /*seed*/, const CommandFilter &) const { return {}; }
    virtual ThreatenedGround groundThreatenedBy(Role) const { return {}; }

    // These two are for a moment between activations.

    /// The attacker's chance of winning, a draw counting half, as an onlooker who knows no secrets would judge it.
    virtual double winningChance() const { return 0.5; }
    /// Judges the activation that the \a replies played, of which the first is its order. An \a effort of 1 takes a
    /// tenth of a second.
    virtual Appraisal appraise(const QList<Reply> & /*replies*/, quint64 /*seed*/, double /*effort*/) const
    {
        return {};
    }

    /// Amendments are taken only between activations, when no roll is pending.
    virtual bool takesAmendments() const { return false; }
    virtual QList<UnitSwitch> switchesOf(const ItemId & /*unit*/) const { return {}; }
};

/// One activation between two units of a counted battle, wherever its map has them.
struct Fight {
    enum class Kind { Charge, Melee, Shot };

    ItemId unit;
    ItemId target;
    Kind kind = Kind::Charge;
    double distance = 5; ///< In centimetres, for a charge.
    std::optional<Role> uphill;
    bool targetHoldsWall = false;
};

} // namespace fyrd
