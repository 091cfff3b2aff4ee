#pragma once

#include "model/base/Result.h"

#include <QJsonObject>

#include <array>
#include <span>
#include <vector>

namespace fyrd {

class JsonReader;

/// Numbers that describe something to a Network. \a Name is an enum of what they stand for, which ends in Count.
/// Each is of the order of 1, and 0 where it doesn't apply.
template<typename Name>
class Features {
public:
    static constexpr int count = int(Name::Count);

    float operator[](Name name) const { return m_values[size_t(name)]; }
    void set(Name name, double value) { m_values[size_t(name)] = float(value); }
    void add(Name name, double value) { m_values[size_t(name)] += float(value); }
    /// Keeps the greater of the present value and \a value.
    void raise(Name name, double value) { set(name, value > (*this)[name] ? value : (*this)[name]); }
    std::span<const float> values() const { return m_values; }

private:
    std::array<float, count> m_values{};
};

/// Scores the options that there are in a situation. It has one hidden layer of rectified units, and each of an
/// option's features also adds to the score directly. It only adds and multiplies, in a fixed order, so its scores are
/// the same whatever compiled it.
class Network {
public:
    static constexpr int width = 32;
    using Layer = std::array<float, width>;

    /// Every weight starts at 0.
    Network(int situationFeatures, int optionFeatures);

    /// Fails unless the weights are for this network's features.
    void read(JsonReader json);
    /// The weights are rounded to whole 4096ths, which a float holds exactly.
    QJsonObject toJson() const;

    /// Works out what the situation adds to the hidden layer, which is the same for all its options.
    Layer layerFor(std::span<const float> situation) const;
    float score(const Layer &situation, std::span<const float> option) const;

    // These are for fitting the weights.
    int optionFeatures() const { return m_optionFeatures; }
    std::span<float> weights() { return m_weights; }
    std::span<float> directWeights() { return std::span(m_weights).last(m_optionFeatures); }
    /// Adds to this network's weights the gradient, in those of \a network, of the options' scores times their \a
    /// slopes. The \a options lie end to end.
    void addGradient(const Network &network, std::span<const float> situation, std::span<const float> options,
                     std::span<const float> slopes);

private:
    // The weights are rows of the layer's width: the biases, the outputs, a row for each of the situation's features,
    // and one for each of an option's. The direct weights come last.
    static constexpr int outputRow = 1;
    static constexpr int situationRow = 2;

    int optionRow() const { return situationRow + m_situationFeatures; }
    const float *row(int index) const { return &m_weights[size_t(index) * width]; }
    void addRows(Layer &layer, int firstRow, std::span<const float> features) const;
    void addToRows(int firstRow, std::span<const float> features, const Layer &slopes);

    int m_situationFeatures = 0;
    int m_optionFeatures = 0;
    std::vector<float> m_weights;
};

} // namespace fyrd
