#pragma once

#include <QJsonArray>
#include <QJsonObject>
#include <QList>

namespace fyrd {

/// Sets the keys that aren't at their defaults, on top of those that a file brought along.
class JsonWriter {
public:
    explicit JsonWriter(QJsonObject unknownKeys)
        : m_object(std::move(unknownKeys))
    {
    }

    JsonWriter &set(const QString &key, const QJsonValue &value)
    {
        m_object.insert(key, value);
        return *this;
    }

    JsonWriter &setUnless(const QString &key, const QJsonValue &value, const QJsonValue &fallback)
    {
        return value == fallback ? *this : set(key, value);
    }
    JsonWriter &text(const QString &key, const QString &value) { return setUnless(key, value, QString()); }
    JsonWriter &flag(const QString &key, bool value) { return setUnless(key, value, false); }
    JsonWriter &ids(const QString &key, const QStringList &values)
    {
        return setUnless(key, QJsonArray::fromStringList(values), QJsonArray());
    }

    template<typename T, typename Write>
    JsonWriter &list(const QString &key, const QList<T> &values, Write write)
    {
        QJsonArray array;
        for (const T &value : values)
            array << write(value);
        return setUnless(key, array, QJsonArray());
    }

    QJsonObject object() const { return m_object; }

private:
    QJsonObject m_object;
};

} // namespace fyrd
