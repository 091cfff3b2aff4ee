#include "OddsText.h"

#include "model/base/Lookup.h"
#include "model/base/Numbers.h"
#include "model/base/Tr.h"

#include <QJsonArray>
#include <QLocale>

namespace fyrd {

namespace {

constexpr EnumIds<InputType, 6> inputTypeIds{{"flag", "integer", "number", "choice", "choice-list", "integer-list"}};

QString asTyped(const QJsonValue &value)
{
    if (value.isDouble())
        return QString::number(value.toDouble(), 'g', QLocale::FloatingPointShortest);
    if (!value.isArray())
        return value.toVariant().toString();
    QStringList words;
    for (const auto &element : value.toArray())
        words << asTyped(element);
    return words.join(u',');
}

QString chanceColumn(double chance)
{
    return formatChance(chance).rightJustified(9);
}

} // namespace

QJsonObject toJson(const Odds &odds)
{
    QJsonObject outcomes;
    for (const Outcome &outcome : odds.outcomes)
        outcomes[outcome.key] = outcome.chance;
    QJsonObject distributions;
    for (const Tally &tally : odds.tallies) {
        QJsonObject chances;
        tally.distribution.forEach([&](int value, double chance) { chances[QString::number(value)] = chance; });
        distributions[tally.key] = chances;
    }
    return {{"outcomes", outcomes}, {"distributions", distributions}};
}

QJsonObject toJson(const Procedure &procedure)
{
    QJsonArray inputs;
    for (const Input &input : procedure.inputs) {
        QJsonObject object{{"key", input.key},
                           {"type", inputTypeIds(input.type())},
                           {"label", input.label},
                           {"default", input.format(input.fallback)},
                           {"article", input.article}};
        if (input.max > input.min) {
            object["min"] = input.min;
            object["max"] = input.max;
        }
        if (!input.choices.isEmpty())
            object["choices"] = QJsonArray::fromStringList(idsOf(input.choices));
        inputs << object;
    }
    return {{"procedure", procedure.path()}, {"name", procedure.name}, {"inputs", inputs}};
}

Result<> parseInputs(Request &request, const QJsonObject &inputs)
{
    for (auto input = inputs.begin(); input != inputs.end(); ++input) {
        if (input.value().isObject() || input.value().isNull())
            return failure(Tr::tr("%1 must be text, a number, true or false").arg(input.key()));
        if (auto parsed = request.parse(input.key(), asTyped(input.value())); !parsed)
            return parsed;
    }
    return {};
}

QString describeMean(const Tally &tally)
{
    const QString mean = formatNumber(tally.distribution.mean(), 1);
    return tally.meanPrice
               ? Tr::tr("%1 on average, worth %2 %3")
                     .arg(mean, formatNumber(*tally.meanPrice, *tally.meanPrice < 10 ? 2 : 0), tally.currency)
               : Tr::tr("%1 on average").arg(mean);
}

QString toPlainText(const Odds &odds)
{
    QStringList lines{odds.summary, {}};
    for (const Outcome &outcome : odds.outcomes) {
        if (outcome.chance > 0)
            lines << chanceColumn(outcome.chance) + "  " + outcome.label;
    }
    for (const Tally &tally : odds.tallies) {
        lines << QString() << tally.label + ": " + describeMean(tally)
              << Tr::tr("exactly").rightJustified(13) + Tr::tr("at least").rightJustified(9);
        tally.distribution.forEach([&](int value, double chance) {
            lines << QString::number(value).rightJustified(4) + chanceColumn(chance)
                         + chanceColumn(tally.distribution.atLeast(value));
        });
    }
    return lines.join(u'\n');
}

QString toPlainText(const Procedure &procedure)
{
    QStringList lines{procedure.path() + "  " + procedure.name};
    for (const Input &input : procedure.inputs) {
        const QString fallback = input.format(input.fallback);
        lines << "  " + input.key.leftJustified(26) + u' ' + input.label + ": " + input.accepts()
                     + (fallback.isEmpty() ? QString() : " [" + fallback + u']');
    }
    return lines.join(u'\n');
}

} // namespace fyrd
