#include "model/base/Tr.h"

#include "model/base/Language.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

namespace fyrd {

namespace {

QJsonValue translatedValue(const QJsonValue &value, const QByteArray &key)
{
    // The key is in the context because Qt may ignore a mere comment, and would then translate an id such as "points".
    if (value.isString())
        return QCoreApplication::translate(QByteArray("data." + key).constData(),
                                           value.toString().toUtf8().constData());
    if (value.isArray()) {
        QJsonArray array;
        for (const auto &element : value.toArray())
            array << translatedValue(element, key);
        return array;
    }
    if (!value.isObject())
        return value;
    QJsonObject object = value.toObject();
    for (auto entry = object.begin(); entry != object.end(); ++entry)
        *entry = translatedValue(*entry, entry.key().toUtf8());
    return object;
}

} // namespace

QByteArray translatedData(const QByteArray &json)
{
    if (Language::inUse() == Language::source)
        return json;
    return QJsonDocument(translatedValue(QJsonDocument::fromJson(json).object(), {}).toObject())
        .toJson(QJsonDocument::Compact);
}

} // namespace fyrd
