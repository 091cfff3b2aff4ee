#pragma once

#include "Row.h"

#include <QJsonObject>
#include <QList>

#include <span>
#include <vector>

namespace fyrd {

class JsonReader;

/// Some of a network's rows of weights: one for each input.
struct WeightLayer {
    int first = 0;
    int inputs = 0;
};

/// Numbers that were fitted, in named layers. Workings does the sums with them.
class Network {
public:
    struct Part {
        QString name;
        WeightLayer layer;
    };

    /// Every weight starts at 0.
    WeightLayer add(const QString &name, int inputs);

    /// Fails unless every layer has as many weights as it should.
    void read(JsonReader &json);
    /// The weights are rounded to whole 1024ths, which a float holds exactly.
    QJsonObject toJson() const;

    const QList<Part> &parts() const { return m_parts; }
    std::span<Row> rows() { return m_rows; }
    std::span<const Row> rows() const { return m_rows; }

private:
    QList<Part> m_parts;
    std::vector<Row> m_rows;
};

} // namespace fyrd
