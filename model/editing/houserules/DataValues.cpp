#include "DataValues.h"

#include "model/base/Numbers.h"
#include "model/base/Tr.h"

#include <QJsonArray>
#include <QRegularExpression>

#include <algorithm>

namespace fyrd {

namespace {

/// Gamers write a roll as 4+, a distance as 6" or 15 cm, and a price as 12 pts.
QJsonValue numberFrom(const QString &text)
{
    static const QRegularExpression trimming(R"(\s*(\+|"|”|cm|in|pts?\.?|points?)$)",
                                             QRegularExpression::CaseInsensitiveOption);
    if (isDash(text))
        return QJsonValue::Undefined;
    const std::optional<double> number = parseNumber(QString(text).remove(trimming));
    return number ? QJsonValue(*number) : text;
}

/// Reads "5, 10" and "5-10".
QJsonArray numbersFrom(const QString &text)
{
    static const QRegularExpression between(R"([,;/\s]+)");
    static const QRegularExpression range(R"(\A(\d{1,3})\s*[-–]\s*(\d{1,3})\z)");
    QJsonArray list;
    const QRegularExpressionMatch bounds = range.match(text);
    for (int number = bounds.captured(1).toInt(); bounds.hasMatch() && number <= bounds.captured(2).toInt(); ++number)
        list << number;
    for (const QString &part : list.isEmpty() ? text.split(between, Qt::SkipEmptyParts) : QStringList())
        list << numberFrom(part);
    return list;
}

QJsonValue statFrom(const QString &text)
{
    static const QRegularExpression whole(R"(\A(-?\d{1,6})([.,]0{1,2})?\z)");
    const QRegularExpressionMatch match = whole.match(withAsciiDigits(text));
    return isDash(text)       ? QJsonValue(QJsonValue::Undefined)
           : match.hasMatch() ? QJsonValue(match.captured(1).toInt())
                              : text;
}

QString choiceFrom(const DataField &field, const QString &text)
{
    const auto match = std::ranges::find_if(field.choices, [&](const Choice &choice) {
        return text.compare(choice.id, Qt::CaseInsensitive) == 0 || text.compare(choice.name, Qt::CaseInsensitive) == 0;
    });
    return match == field.choices.end() ? text : match->id;
}

} // namespace

QJsonValue valueFrom(const DataField &field, const QString &text)
{

    static const QRegularExpression betweenWords(R"(\s*[,;]\s*)");
    const QString typed = text.trimmed();
    if (typed.isEmpty())
        return QJsonValue::Undefined;
    QJsonArray list;
    switch (field.kind) {
    case DataField::Kind::Number: return numberFrom(typed);
    case DataField::Kind::Choice: return choiceFrom(field, typed);
    case DataField::Kind::Flag:
        return QStringList{"0", "-", "n", "no", "false", Tr::tr("false", "in a spreadsheet")}.contains(
                   typed, Qt::CaseInsensitive)
                   ? QJsonValue(QJsonValue::Undefined)
                   : true;
    case DataField::Kind::Stat: return statFrom(typed);
    case DataField::Kind::Numbers: return numbersFrom(typed);
    case DataField::Kind::Words:
        for (const QString &part : typed.split(betweenWords, Qt::SkipEmptyParts))
            list << choiceFrom(field, part);
        return list;
    default: return typed;
    }
}

QString textFrom(const QJsonValue &value)
{
    if (!value.isArray())
        return value.isDouble() ? formatNumber(value.toDouble(), 6) : value.toVariant().toString();
    QStringList parts;
    for (const auto &each : value.toArray())
        parts << textFrom(each);
    return parts.join(", ");
}

QJsonValue valueAt(const QJsonObject &entry, const QString &key)
{
    return key.contains(u'.') ? valueAt(entry[key.section(u'.', 0, 0)].toObject(), key.section(u'.', 1)) : entry[key];
}

void setValueAt(QJsonObject &entry, const QString &key, const QJsonValue &value)
{
    if (!key.contains(u'.')) {
        entry.insert(key, value);
        return;
    }
    const QString outer = key.section(u'.', 0, 0);
    QJsonObject inner = entry.value(outer).toObject();
    setValueAt(inner, key.section(u'.', 1), value);
    entry.insert(outer, inner.isEmpty() ? QJsonValue(QJsonValue::Undefined) : inner);
}

QString idFor(const QString &name, const QStringList &taken)
{
    QSet<QString> ids;
    for (const QString &id : taken)
        ids << id.toLower();
    return claimId(name, ids);
}

QString claimId(const QString &name, QSet<QString> &taken)
{
    static const QRegularExpression others("[^a-z0-9]+");
    static const QRegularExpression accents(R"(\p{M}|['’])");
    QString plain = name.left(40).toLower().normalized(QString::NormalizationForm_KD).remove(accents);
    plain.replace(u'ð', "th").replace(u'þ', "th").replace(u'æ', "ae").replace(u'ß', "ss");
    QString stem = plain.split(others, Qt::SkipEmptyParts).join(u'-');
    if (stem.isEmpty() || stem.front().isDigit())
        stem.prepend(u'x');
    QString id = stem;
    for (int number = 2; taken.contains(id); ++number)
        id = stem + u'-' + QString::number(number);
    taken << id;
    return id;
}

QString foldedName(const QString &name)
{
    static const QRegularExpression punctuation(R"([\s_./:()'’-]+)");
    const QString folded = name.toCaseFolded().replace(punctuation, " ").simplified();
    return folded.isEmpty() ? name : folded;
}

bool isDash(const QString &text)
{
    return text.size() == 1 && QStringView(u"-–—−").contains(text.front());
}

} // namespace fyrd
