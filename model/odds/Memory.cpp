#include "Memory.h"

#include <QJsonArray>

#include <algorithm>

namespace fyrd {

Memory::Memory(QJsonObject stored)
    : m_json(std::move(stored))
    , m_recalling(true)
{
}

QJsonValue Memory::exchange(const char *key, const QJsonValue &field)
{
    if (!m_recalling || !m_json.contains(key))
        m_json.insert(key, field);
    return m_json.value(key);
}

void Memory::keep(const char *key, bool &field)
{
    field = exchange(key, field).toBool();
}

void Memory::keep(const char *key, int &field, int min, int max)
{
    field = std::clamp(exchange(key, field).toInt(), min, max);
}

void Memory::keep(const char *key, QList<int> &field, int min, int max)
{
    QJsonArray numbers;
    for (const int number : std::exchange(field, {}))
        numbers << number;
    for (const auto &number : exchange(key, numbers).toArray())
        field << std::clamp(number.toInt(), min, max);
}

void Memory::keep(const char *key, QMap<QString, int> &field)
{
    QJsonObject numbers;
    for (const auto &[name, number] : field.asKeyValueRange())
        numbers[name] = number;
    numbers = exchange(key, numbers).toObject();
    field.clear();
    for (const QString &name : numbers.keys())
        field.insert(name, std::clamp(numbers[name].toInt(), 0, largest));
}

void Memory::keep(const char *key, QMap<QString, QPointF> &field)
{
    QJsonObject points;
    for (const auto &[name, point] : field.asKeyValueRange())
        points[name] = QJsonArray{point.x(), point.y()};
    points = exchange(key, points).toObject();
    field.clear();
    for (const QString &name : points.keys())
        field.insert(name, {points.value(name)[0].toDouble(), points.value(name)[1].toDouble()});
}

void Memory::keep(const char *key, QString &field)
{
    field = exchange(key, field).toString();
}

void Memory::keep(const char *key, QStringList &field)
{
    field = exchange(key, QJsonArray::fromStringList(field)).toVariant().toStringList();
}

void Memory::keep(const char *key, QPointF &field)
{
    const QJsonValue pair = exchange(key, QJsonArray{field.x(), field.y()});
    field = {pair[0].toDouble(), pair[1].toDouble()};
}

} // namespace fyrd
