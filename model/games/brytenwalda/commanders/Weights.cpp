#include "model/games/brytenwalda/commanders/Weights.h"

#include "model/base/Files.h"
#include "model/base/JsonReader.h"

#include <QJsonDocument>

namespace fyrd::brytenwalda {

namespace {

/// Calls \a visit with the key and the list of each part.
void forEachList(auto &weights, const auto &visit)
{
    visit("jobs", weights.jobs.weights);
    visit("units", weights.units.weights);
    visit("quarries", weights.quarries.weights);
    visit("orders", weights.orders.weights);
    visit("flight", weights.flight.weights);
    visit("chance", weights.chance.weights);
}

} // namespace

Result<Weights> Weights::read(const QByteArray &bytes)
{
    return JsonReader::read(bytes, [](JsonReader &json) {
        Weights weights;
        forEachList(weights, [&](const char *key, WeightList &list) { list.read(json.object(key)); });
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
    QJsonObject json;
    forEachList(*this, [&](const char *key, const WeightList &list) { json[key] = list.toJson(); });
    return QJsonDocument(json).toJson();
}

} // namespace fyrd::brytenwalda
