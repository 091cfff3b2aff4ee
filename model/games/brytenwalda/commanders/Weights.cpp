#include "model/games/brytenwalda/commanders/Weights.h"

#include "model/base/Files.h"
#include "model/base/JsonReader.h"

#include <QJsonDocument>

namespace fyrd::brytenwalda {

namespace {

constexpr std::array<std::pair<const char *, Network Weights::*>, 5> networks{{{"jobs", &Weights::jobs},
                                                                               {"units", &Weights::units},
                                                                               {"orders", &Weights::orders},
                                                                               {"flight", &Weights::flight},
                                                                               {"chance", &Weights::chance}}};

} // namespace

Result<Weights> Weights::read(const QByteArray &bytes)
{
    return JsonReader::read(bytes, [](JsonReader &json) {
        Weights weights;
        for (const auto &[key, network] : networks)
            (weights.*network).read(json.object(key));
        return weights;
    });
}

Weights Weights::shipped()
{
    return readFile(":/commanders/brytenwalda.json").and_then(read).value();
}

QByteArray Weights::toJson() const
{
    QJsonObject json;
    for (const auto &[key, network] : networks)
        json[key] = (this->*network).toJson();
    return QJsonDocument(json).toJson();
}

} // namespace fyrd::brytenwalda
