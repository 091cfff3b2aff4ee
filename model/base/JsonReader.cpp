#include "JsonReader.h"

#include "Abridged.h"
#include "Numbers.h"
#include "Tr.h"

#include <QJsonDocument>

#include <cmath>

namespace fyrd {

Result<QJsonObject> parseJsonObject(const QByteArray &bytes)
{
    if (bytes.trimmed().isEmpty())
        return failure(Tr::tr("is empty"));
    QJsonParseError error;
    const QJsonDocument document = QJsonDocument::fromJson(bytes, &error);
    if (error.error != QJsonParseError::NoError) {
        const qsizetype line = bytes.left(error.offset).count('\n') + 1;
        return failure(Tr::tr("is not valid JSON in UTF-8: %1 on line %2").arg(error.errorString()).arg(line));
    }
    if (!document.isObject())
        return failure(Tr::tr("must be a JSON object"));
    return document.object();
}

JsonReader::JsonReader(QJsonObject object, QString prefix, Verdict *verdict)
    : m_object(std::move(object))
    , m_prefix(std::move(prefix))
    , m_verdict(verdict)
{
}

void JsonReader::noteIgnoredKeys() const
{
    if (!m_verdict->ignoredKeys)
        return;
    for (const QString &key : m_object.keys()) {
        if (has(key))
            *m_verdict->ignoredKeys << m_prefix + abridged(key, 80);
    }
}

bool JsonReader::has(const QString &key) const
{
    const QJsonValue value = m_object.value(key);
    return !value.isUndefined() && !value.isNull();
}

bool JsonReader::flag(const QString &key)
{
    if (has(key) && !m_object.value(key).isBool())
        fail(key, Tr::tr("must be true or false"));
    return take(key).toBool();
}

QString JsonReader::text(const QString &key, const std::optional<QString> &fallback)
{
    if (fallback && !has(key))
        return *fallback;
    const QJsonValue value = take(key);
    if (!value.isString())
        fail(key, value.isUndefined() ? Tr::tr("is missing") : Tr::tr("must be text"));
    QString text = value.toString();
    if (text.size() > maxTextLength)
        fail(key, Tr::tr("is longer than the limit of %L1 characters").arg(maxTextLength));
    return text.replace("\r\n", "\n");
}

QStringList JsonReader::texts(const QString &key)
{
    QStringList texts;
    for (const auto &value : array(key, maxPoints)) {
        if (!value.isString())
            fail(key, Tr::tr("must be a list of texts"));
        texts << value.toString();
    }
    return texts;
}

QString JsonReader::id(const QString &key)
{
    const QString id = text(key).trimmed().toLower();
    if (id.isEmpty())
        fail(key, Tr::tr("must not be empty"));
    return id;
}

QStringList JsonReader::ids(const QString &key)
{
    QStringList ids = texts(key);
    for (QString &id : ids)
        id = id.trimmed().toLower();
    return ids;
}

double JsonReader::number(const QString &key, Range range, std::optional<double> fallback)
{
    if (fallback && !has(key))
        return *fallback;
    const double value = take(key).toDouble(qQNaN());
    if ((range.excludesMin ? value > range.min : value >= range.min) && value <= range.max)
        return value;
    if (range.excludesMin && !(value > range.max))
        fail(key, Tr::tr("must be a number above %1").arg(formatNumber(range.min)));
    else
        fail(key, Tr::tr("must be a number from %1 to %2").arg(formatNumber(range.min), formatNumber(range.max)));
    return range.max;
}

int JsonReader::integer(const QString &key, int min, int max, std::optional<int> fallback)
{
    if (fallback && !has(key))
        return *fallback;
    const double value = take(key).toDouble(qQNaN());
    if (value >= min && value <= max && value == std::floor(value))
        return int(value);
    fail(key, Tr::tr("must be a whole number from %1 to %2").arg(min).arg(max));
    return min;
}

QList<int> JsonReader::integers(const QString &key, int min, int max)
{
    if (!m_object.value(key).isArray())
        return has(key) ? QList{integer(key, min, max)} : QList<int>();
    QList<int> numbers;
    for (const auto &each : array(key, maxPoints)) {
        const QString place = QStringLiteral("%1[%2]").arg(key).arg(numbers.size());
        numbers << JsonReader({{place, each}}, m_prefix, m_verdict).integer(place, min, max);
    }
    return numbers;
}

QPolygonF JsonReader::points(const QString &key, qsizetype atLeast)
{
    QPolygonF points;
    for (const auto &value : array(key, maxPoints)) {
        const QJsonArray pair = value.toArray();
        const QPointF point(pair.at(0).toDouble(qQNaN()), pair.at(1).toDouble(qQNaN()));
        const bool inRange = std::abs(point.x()) <= anyNumber.max && std::abs(point.y()) <= anyNumber.max;
        if (pair.size() != 2 || !inRange) {
            fail(QStringLiteral("%1[%2]").arg(key).arg(points.size()),
                 Tr::tr("must be two numbers, [x, y], each from %1 to %2")
                     .arg(formatNumber(anyNumber.min), formatNumber(anyNumber.max)));
            break;
        }
        points << point;
    }
    if (points.size() < atLeast)
        fail(key, Tr::tr("must have at least %1 points").arg(atLeast));
    return failed() ? QPolygonF(atLeast) : points;
}

JsonReader JsonReader::object(const QString &key)
{
    return child(take(key), key);
}

void JsonReader::fail(const QString &key, const QString &complaint)
{
    if (!failed())
        m_verdict->fault = m_prefix + key + u' ' + complaint;
}

QString JsonReader::mustBeOneOf(const QStringList &ids)
{
    return Tr::tr("must be one of: %1").arg(ids.join(", "));
}

QJsonArray JsonReader::array(const QString &key, qsizetype limit)
{
    if (has(key) && !m_object.value(key).isArray())
        fail(key, Tr::tr("must be a list"));
    const QJsonArray array = take(key).toArray();
    if (array.size() > limit)
        fail(key, Tr::tr("has more than the limit of %L1 entries").arg(limit));
    return failed() ? QJsonArray() : array;
}

JsonReader JsonReader::child(const QJsonValue &value, const QString &key)
{
    if (!value.isObject())
        fail(key, value.isUndefined() ? Tr::tr("is missing") : Tr::tr("must be an object"));
    return {value.toObject(), m_prefix + key + u'.', m_verdict};
}

} // namespace fyrd
