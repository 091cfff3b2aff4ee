#pragma once

#include <QJsonObject>
#include <QJsonValue>
#include <QMap>
#include <QPointF>

namespace fyrd {

/// Carries the state of a play aid or a routine to or from JSON. Each lists its fields once, and that list serves both
/// ways. A stored value that is missing leaves the field as it is, and a number is brought into its range.
class Memory {
public:
    static constexpr int largest = 1'000'000;

    /// Starts empty, to be filled from the fields.
    Memory() = default;
    /// Fills the fields from \a stored.
    explicit Memory(QJsonObject stored);

    void keep(const char *key, bool &field);
    void keep(const char *key, int &field, int min = 0, int max = largest);
    void keep(const char *key, QList<int> &field, int min = 0, int max = largest);
    void keep(const char *key, QMap<QString, int> &field);
    void keep(const char *key, QMap<QString, QPointF> &field);
    void keep(const char *key, QString &field);
    void keep(const char *key, QStringList &field);
    void keep(const char *key, QPointF &field);

    template<typename Enum>
        requires std::is_enum_v<Enum>
    void keep(const char *key, Enum &field, Enum last)
    {
        int number = int(field);
        keep(key, number, 0, int(last));
        field = Enum(number);
    }

    const QJsonObject &json() const { return m_json; }

private:
    /// Gives what the field should now hold.
    QJsonValue exchange(const char *key, const QJsonValue &field);

    QJsonObject m_json;
    bool m_recalling = false;
};

} // namespace fyrd
