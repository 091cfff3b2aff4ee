#include "model/engine/thinking/Network.h"

#include "model/base/JsonReader.h"
#include "model/base/Tr.h"

#include <QJsonArray>

namespace fyrd {

namespace {

constexpr float partsOfOne = 1024;

} // namespace

WeightLayer Network::add(const QString &name, int inputs)
{
    m_parts << Part{name, {int(m_rows.size()), inputs}};
    m_rows.resize(m_rows.size() + inputs);
    return m_parts.last().layer;
}

void Network::read(JsonReader &json)
{
    for (const auto &[name, layer] : std::as_const(m_parts)) {
        const QString text = json.texts(name).join(u' ');
        const QList<QStringView> numbers = QStringView(text).split(u' ');
        if (const int wanted = layer.inputs * networkWidth; numbers.size() != wanted) {
            json.fail(name, Tr::tr("must hold %1 numbers").arg(wanted));
            continue;
        }
        for (int index = 0; index < numbers.size(); ++index)
            m_rows[layer.first + index / networkWidth][index % networkWidth]
                = float(numbers[index].toInt()) / partsOfOne;
    }
}

QJsonObject Network::toJson() const
{
    QJsonObject json;
    for (const auto &[name, layer] : m_parts) {
        QJsonArray lines;
        for (const Row &row : rows().subspan(layer.first, layer.inputs)) {
            QStringList numbers;
            for (const float weight : row)
                numbers << QString::number(qRound(weight * partsOfOne));
            lines << numbers.join(u' ');
        }
        json[name] = lines;
    }
    return json;
}

} // namespace fyrd
