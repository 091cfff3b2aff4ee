#include "model/support/Tr.h"

#include "model/support/Language.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

namespace fyrd {

namespace {

QJsonValue translatedValue(const QJsonValue &value, const QByteArray &key)
{
    if (value.isString())
        return QCoreApplication::translate("data", value.toString().toUtf8().constData(), key.constData());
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
