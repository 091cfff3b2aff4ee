#pragma once

#include "model/base/Result.h"

#include <QStringList>

#include <functional>
#include <limits>
#include <variant>

namespace fyrd {

class SideOf;

enum class InputType { Flag, Integer, Number, Choice, ChoiceList, IntegerList };

/// One alternative for each InputType, in the same order.
using InputValue = std::variant<bool, int, double, QString, QStringList, QList<int>>;

struct Choice {
    QString id;
    QString name;
    QString article;
    QString group; ///< Choices of one group are listed together.
    int price = 0; ///< The price of one model, where the choice is a troop.
};

/// Makes a choice of each element of \a list, from its id, its name and any article.
template<typename List>
QList<Choice> choicesFrom(const List &list)
{
    QList<Choice> choices;
    for (const auto &element : list) {
        choices << Choice{element.id, element.name};
        if constexpr (requires { element.article; })
            choices.last().article = element.article;
    }
    return choices;
}

/// One thing that a procedure needs to know. Forms, the command line and validation are all built from these.
struct Input {
    /// The value of an integer input that was given its unlimitedWord.
    static constexpr int unlimited = std::numeric_limits<int>::max();

    QString key;
    QString label;
    QString article;
    InputValue fallback; ///< The default, which also sets the type. An empty Choice makes the input optional.
    double min = 0;
    double max = 0;
    QList<Choice> choices;
    QString group; ///< The heading that the input stands under, such as "Attacker".
    QString unit;
    QString unlimitedWord; ///< Accepted in place of an integer, such as "all".
    QString blankLabel; ///< What a form shows for the empty choice, or for the unlimited word.
    QString replacedBy; ///< The key of an input that may not be given together with this one.

    bool hidden = false; ///< Accepted, but of no use to this procedure, so a form leaves it out.
    bool rare = false; ///< A form shows the input only if it was opened with a value other than the default.
    /// The key of a Choice that narrows this ChoiceList, and the choices that a form offers for each of its values.
    QString narrowedBy;
    std::function<QStringList(const QString &)> offered;

    /// Gives the profile that a side's inputs come to, which a form shows beneath the side's troop.
    std::function<QString(const SideOf &)> profile;

    InputType type() const { return InputType(fallback.index()); }
    /// A Choice without choices takes any text.
    bool isFreeText() const { return type() == InputType::Choice && choices.isEmpty(); }
    bool isNumeric() const { return type() == InputType::Integer || type() == InputType::Number; }

    Result<InputValue> parse(const QString &text) const;
    /// The inverse of parse().
    QString format(const InputValue &value) const;
    /// What parse() accepts, as a phrase: "a whole number from 1 to 12".
    QString accepts() const;
};

} // namespace fyrd
