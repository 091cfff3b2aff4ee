#include "tests/training/Fitting.h"

#include "model/dice/DiceCup.h"
#include "model/engine/thinking/Row.h"

#include <cmath>

namespace fyrd::test {

namespace {

using Square = std::array<Row, networkWidth>;

/// Makes all the singular values of the rows about 1, by Newton and Schulz's iteration with Jordan's coefficients.
FYRD_WIDE void orthogonalise(std::span<Row> rows)
{
    float size = 1e-20F;
    for (const Row &row : rows) {
        for (const float value : row)
            size += value * value;
    }
    for (Row &row : rows) {
        for (float &value : row)
            value /= std::sqrt(size);
    }
    for (int pass = 0; pass < 5; ++pass) {
        Square gram{};
        for (int unit = 0; unit < networkWidth; ++unit) {
            for (const Row &row : rows)
                addTimes(gram[unit], row[unit], row);
        }
        Square factor{};
        for (int unit = 0; unit < networkWidth; ++unit) {
            Row squared{};
            addRows(squared, gram.data(), gram[unit]);
            addTimes(factor[unit], 2.0315F, squared);
            addTimes(factor[unit], -4.775F, gram[unit]);
            factor[unit][unit] += 3.4445F;
        }
        for (Row &row : rows) {
            Row product{};
            addRows(product, factor.data(), row);
            copyRow(row, product);
        }
    }
}

} // namespace

brytenwalda::Weights firstWeights()
{
    SeededCup dice(1);
    brytenwalda::Weights weights;
    for (const auto &[name, layer] : weights.network.parts()) {
        const bool isTaste = name.endsWith("taste", Qt::CaseInsensitive) && !name.startsWith("chance");
        const float spread = layer.inputs == 1 ? 0.1F : layer.inputs == networkWidth ? 0.5F : 1;
        const float widest = isTaste ? 0 : spread / std::sqrt(float(layer.inputs));
        for (Row &row : weights.network.rows().subspan(layer.first, layer.inputs)) {
            for (float &weight : row)
                weight = widest * float(dice.roll(2001) - 1001) / 1000;
        }
    }
    return weights;
}

Climber::Climber(Network &network)
    : m_network(network)
    , m_means(network.rows().size())
    , m_squares(network.rows().size())
{
}

void Climber::climb(const Gradient &gradient, float rate)
{
    constexpr float memory = 0.002F;
    constexpr float forgetting = 0.1F;
    constexpr float decay = 0.02F;
    // The calm keeps a feature that is rarely seen from taking great strides.
    constexpr float calm = 0.01F;
    m_warmth += memory * (1 - m_warmth);
    const std::span<Row> weights = m_network.rows();
    Gradient steps(weights.size());
    for (size_t row = 0; row < weights.size(); ++row) {
        for (int unit = 0; unit < networkWidth; ++unit) {
            const float slope = gradient[row][unit];
            m_means[row][unit] += forgetting * (slope - m_means[row][unit]);
            m_squares[row][unit] += memory * (slope * slope - m_squares[row][unit]);
            steps[row][unit] = m_means[row][unit] / (std::sqrt(m_squares[row][unit] / m_warmth) + calm);
        }
    }

    for (const auto &[name, layer] : m_network.parts()) {
        // This brings an orthogonal step back to about the size that it had.
        constexpr float regrowth = 1.6F;
        if (layer.inputs > 1)
            orthogonalise(std::span(steps).subspan(layer.first, layer.inputs));
        for (int row = layer.first; row < layer.first + layer.inputs; ++row) {
            for (float &weight : weights[row])
                weight *= 1 - rate * decay;
            addTimes(weights[row], layer.inputs > 1 ? rate * regrowth : rate, steps[row]);
        }
    }
}

} // namespace fyrd::test
