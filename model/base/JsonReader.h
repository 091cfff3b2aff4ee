#pragma once

#include "Lookup.h"
#include "Result.h"

#include <QJsonArray>
#include <QJsonObject>
#include <QPolygonF>

#include <type_traits>

namespace fyrd {

/// The error gives the line of a syntax fault.
Result<QJsonObject> parseJsonObject(const QByteArray &bytes);

/// Reads typed values out of a JSON object, and keeps the first fault with its place: "terrain[2].width must be...".
/// After a fault it returns harmless defaults, so that a reader can be written as if nothing could go wrong.
/// Each key can be read once. A key with a fallback is optional, and null counts as absent.
class JsonReader {
public:
    struct Range {
        double min = -1e6;
        double max = 1e6;
        bool excludesMin = false;
    };
    static constexpr Range anyNumber{-1e6, 1e6, false};
    static constexpr Range aboveZero{0, 1e6, true};
    static constexpr qsizetype maxTextLength = 200'000;
    static constexpr qsizetype maxPoints = 2'000;

    /// Runs \a readRoot on the document, and gives its value or the first fault. \a ignoredKeys, if given, gets the
    /// place of each key that nothing read, in the root or in an entry of a list.
    template<typename Read, typename T = std::invoke_result_t<Read, JsonReader &>>
    static Result<T> read(const QJsonObject &object, Read readRoot, QStringList *ignoredKeys = nullptr)
    {
        Verdict verdict{.ignoredKeys = ignoredKeys};
        JsonReader root(object, {}, &verdict);
        T value = readRoot(root);
        root.noteIgnoredKeys();
        if (root.failed())
            return failure(verdict.fault);
        return value;
    }
    template<typename Read, typename T = std::invoke_result_t<Read, JsonReader &>>
    static Result<T> read(const QByteArray &bytes, Read readRoot, QStringList *ignoredKeys = nullptr)
    {
        return parseJsonObject(bytes).and_then(
            [&](const QJsonObject &object) { return read(object, readRoot, ignoredKeys); });
    }

    bool has(const QString &key) const;
    bool flag(const QString &key);
    QString text(const QString &key, const std::optional<QString> &fallback = std::nullopt);
    QString optionalText(const QString &key) { return text(key, QString()); }
    QStringList texts(const QString &key);
    /// Text that names something of a game's, so its letter case doesn't matter: it comes back in lower case.
    QString id(const QString &key);
    QStringList ids(const QString &key);
    double number(const QString &key, Range range = anyNumber, std::optional<double> fallback = std::nullopt);
    int integer(const QString &key, int min, int max, std::optional<int> fallback = std::nullopt);
    /// A lone number counts as a list of one.
    QList<int> integers(const QString &key, int min, int max);
    QPolygonF points(const QString &key, qsizetype atLeast);
    JsonReader object(const QString &key);

    template<typename Enum, std::size_t Count>
    Enum choice(const QString &key, const EnumIds<Enum, Count> &ids,
                std::type_identity_t<std::optional<Enum>> fallback = std::nullopt)
    {
        if (fallback && !has(key))
            return *fallback;
        const auto value = ids.parse(take(key).toString().trimmed());
        if (!value)
            fail(key, mustBeOneOf(ids.all()));
        return value.value_or(Enum());
    }

    template<typename Enum, std::size_t Count>
    std::optional<Enum> optionalChoice(const QString &key, const EnumIds<Enum, Count> &ids)
    {
        return has(key) ? std::optional(choice(key, ids)) : std::nullopt;
    }

    /// An optional list of objects, each turned into a value by \a readElement.
    template<typename Read, typename T = std::invoke_result_t<Read, JsonReader &>>
    QList<T> list(const QString &key, Read readElement, qsizetype limit = 5'000)
    {
        QList<T> values;
        const QJsonArray elements = array(key, limit);
        for (qsizetype i = 0; i < elements.size() && !failed(); ++i) {
            JsonReader element = child(elements[i], QStringLiteral("%1[%2]").arg(key).arg(i));
            values << readElement(element);
            element.noteIgnoredKeys();
        }
        return values;
    }

    /// The keys that nothing has read.
    QJsonObject unread() const { return m_object; }

    /// \a complaint continues a sentence that starts with the key's place.
    void fail(const QString &key, const QString &complaint);
    bool failed() const { return !m_verdict->fault.isEmpty(); }
    static QString mustBeOneOf(const QStringList &ids);

private:
    /// What the readers of one document share.
    struct Verdict {
        QString fault;
        QStringList *ignoredKeys = nullptr;
    };

    JsonReader(QJsonObject object, QString prefix, Verdict *verdict);
    void noteIgnoredKeys() const;

    QJsonValue take(const QString &key) { return m_object.take(key); }
    QJsonArray array(const QString &key, qsizetype limit);
    JsonReader child(const QJsonValue &value, const QString &key);

    QJsonObject m_object;
    QString m_prefix;
    Verdict *m_verdict;
};

} // namespace fyrd
