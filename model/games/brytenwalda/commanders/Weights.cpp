#include "model/games/brytenwalda/commanders/Weights.h"

#include "model/base/Files.h"
#include "model/base/JsonReader.h"

#include <QJsonDocument>

namespace fyrd::brytenwalda {

Result<Weights> Weights::read(const QByteArray &bytes)
{
    return JsonReader::read(bytes, [](JsonReader &json) {
        Weights weights;
        weights.network.read(json);
        return weights;
    });
}

const Weights &Weights::shipped()
{
    static const Weights weights = readFile(":/commanders/brytenwalda.json").and_then(read).value();
    return weights;
}

QByteArray Weights::toJson() const
{
    return QJsonDocument(network.toJson()).toJson();
}

} // namespace fyrd::brytenwalda
