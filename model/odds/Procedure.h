#pragma once

#include "Input.h"
#include "Odds.h"

#include <QHash>

#include <functional>
#include <memory>
#include <stop_token>

namespace fyrd {

class Request;
struct DiceScript;

/// Studies that solve thousands of requests leave out the summary, the working and the rounds.
enum class Detail { NumbersOnly, Explained };

/// A piece of a game's rules that has odds: declared inputs in, outcomes and distributions out.
struct Procedure {
    /// The keys of the inputs that choose one side's troop and its number of models.
    struct Side {
        QString troop;
        QString models; ///< Empty if the procedure doesn't count them.
    };

    /// The value of the opponentsChoice that stands for whichever of the others has the lowest Odds::balance().
    static constexpr auto bestChoice = "best";

    QString system;
    QString id;
    QString name;
    QString article;
    QString successLabel; ///< What Odds::successChance() is the chance of.
    QList<Input> inputs;
    QList<Side> sides; ///< With two, every troop can be matched against every other.
    QString opponentsChoice; ///< The key of a Choice that the other player makes.
    QHash<QString, InputValue> example; ///< What a form opens with.
    std::function<Answer(const Request &, Detail)> solver; ///< Safe to call from any thread.
    QString currency; ///< What the game's prices are in.
    std::shared_ptr<const DiceScript> script; ///< The user's dice program that the solver runs, which may take seconds.
    QString range; ///< A scripted procedure's reach on the board: a number, a stat's id, or empty for any distance.
    bool onlyCounts = false; ///< Its only outcomes are whether its first tally is above 0.

    QString path() const { return system + u'/' + id; }
    bool isScripted() const { return script != nullptr; }
    const Input *input(const QString &key) const;
};

/// Values for a procedure's inputs. The procedure must outlive it.
class Request {
public:
    explicit Request(const Procedure &procedure, QHash<QString, InputValue> given = {});

    const Procedure &procedure() const { return *m_procedure; }

    /// Takes a key and a value as a person or a script spelt them.
    Result<> parse(const QString &key, const QString &text);
    /// Takes what arguments() gave, and passes over any that the procedure no longer accepts.
    void restore(const QStringList &arguments);
    /// The key must be declared, and the value of its type. Inputs that it replaces are dropped.
    void set(const QString &key, const InputValue &value);

    InputValue value(const QString &key) const;
    template<typename T>
    T get(const QString &key) const
    {
        return std::get<T>(value(key));
    }
    /// Whether another input stands in for this one, as a troop does for a tier.
    bool isReplaced(const Input &input) const;
    /// "key=value" for each input that differs from its default, in the declared order.
    QStringList arguments() const;

    /// A copy whose procedure, if it is slow, gives up with a refusal once \a stop is requested.
    Request withStop(std::stop_token stop) const;
    const std::stop_token &stop() const { return m_stop; }
    /// Makes a slow procedure give up far sooner, as when the user waits for a grid of hundreds of requests.
    void setHurried() { m_isHurried = true; }
    bool isHurried() const { return m_isHurried; }
    Answer solve(Detail detail = Detail::Explained) const;
    /// Gives each side's values to the other, as far as the other can use them. The procedure must have two sides.
    Request withSidesSwapped() const;

    /// What the two sides are called, if they are units of a scenario. A side that gets another troop loses its name.
    const QStringList &names() const { return m_names; }
    void setNames(const QString &first, const QString &second) { m_names = {first, second}; }
    /// "Hearth guard against Aulue"; or nothing, unless the procedure has two sides with troops.
    QString title() const;

private:
    const Procedure *m_procedure;
    QHash<QString, InputValue> m_given;
    QStringList m_names{QString(), QString()};
    std::stop_token m_stop;
    bool m_isHurried = false;
};

} // namespace fyrd
