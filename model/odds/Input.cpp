#include "Input.h"

#include "model/base/Abridged.h"
#include "model/base/Lookup.h"
#include "model/base/Numbers.h"
#include "model/base/Tr.h"

#include <QLocale>

#include <cmath>

namespace fyrd {

namespace {

constexpr qsizetype maxListLength = 50;

std::optional<double> numberFor(const Input &input, const QString &word)
{
    const auto number = parseNumber(word);
    const bool mustBeWhole = input.type() != InputType::Number;
    if (!number || *number < input.min || *number > input.max || (mustBeWhole && *number != std::floor(*number)))
        return std::nullopt;
    return number;
}

std::optional<QString> choiceFor(const Input &input, const QString &word)
{
    for (const Choice &choice : input.choices) {
        if (word.compare(choice.id, Qt::CaseInsensitive) == 0 || word.compare(choice.name, Qt::CaseInsensitive) == 0)
            return choice.id;
    }
    return std::nullopt;
}

template<typename Element, typename Parse>
std::optional<InputValue> listFor(const Input &input, const QString &text, Parse parseElement)
{
    QList<Element> list;
    for (const QString &word : withAsciiDigits(text).split(u',')) {
        if (word.trimmed().isEmpty())
            continue;
        const auto element = parseElement(input, word.trimmed());
        if (!element || list.size() == maxListLength)
            return std::nullopt;
        list << Element(*element);
    }
    return list;
}

std::optional<InputValue> valueFor(const Input &input, const QString &word)
{
    switch (input.type()) {
    case InputType::Flag:
        if (word == "true" || word == "yes" || word == "1")
            return true;
        if (word == "false" || word == "no" || word == "0")
            return false;
        break;
    case InputType::Integer:
        if (!word.isEmpty() && word == input.unlimitedWord)
            return Input::unlimited;
        if (const auto number = numberFor(input, word))
            return int(*number);
        break;
    case InputType::Number: return numberFor(input, word);
    case InputType::Choice: return choiceFor(input, word);
    case InputType::ChoiceList: return listFor<QString>(input, word, choiceFor);
    case InputType::IntegerList: return listFor<int>(input, word, numberFor);
    }
    return std::nullopt;
}

} // namespace

Result<InputValue> Input::parse(const QString &text) const
{
    if (isFreeText())
        return text.trimmed();
    if (const auto value = valueFor(*this, text.trimmed().toLower()))
        return *value;
    return failure(Tr::tr("%1 is “%2”, but must be %3").arg(key, abridged(text.simplified(), 80), accepts()));
}

QString Input::format(const InputValue &value) const
{
    QStringList words;
    switch (type()) {
    case InputType::Flag: return std::get<bool>(value) ? "true" : "false";
    case InputType::Integer:
        return std::get<int>(value) == unlimited ? unlimitedWord : QString::number(std::get<int>(value));
    case InputType::Number: return QString::number(std::get<double>(value), 'g', QLocale::FloatingPointShortest);
    case InputType::Choice: return std::get<QString>(value);
    case InputType::ChoiceList: words = std::get<QStringList>(value); break;
    case InputType::IntegerList:
        for (const int number : std::get<QList<int>>(value))
            words << QString::number(number);
    }
    return words.join(u',');
}

QString Input::accepts() const
{
    const QString low = formatNumber(min);
    const QString high = formatNumber(max);
    switch (type()) {
    case InputType::Flag: return Tr::tr("true or false");
    case InputType::Integer:
        return unlimitedWord.isEmpty() ? Tr::tr("a whole number from %1 to %2").arg(low, high)
                                       : Tr::tr("a whole number from %1 to %2, or %3").arg(low, high, unlimitedWord);
    case InputType::Number: return Tr::tr("a number from %1 to %2").arg(low, high);
    case InputType::Choice: return Tr::tr("one of: %1").arg(idsOf(choices).join(", "));
    case InputType::ChoiceList: return Tr::tr("a comma list of: %1").arg(idsOf(choices).join(", "));
    case InputType::IntegerList:
        return Tr::tr("a comma list of up to %1 whole numbers from %2 to %3")
            .arg(QString::number(maxListLength), low, high);
    }
    return {};
}

} // namespace fyrd
