#pragma once

#include <QJsonObject>

#include <span>
#include <vector>

namespace fyrd {

class JsonReader;

/// Numbers that were fitted, in rows. What uses them only adds and multiplies, in a fixed order, so its results are the
/// same whatever compiled it.
class WeightList {
public:
    /// Every weight starts at 0.
    WeightList(int rows, int width)
        : m_width(width)
        , m_weights(size_t(rows) * width)
    {
    }

    /// Fails unless there are as many as this list has.
    void read(JsonReader json);
    /// The weights are rounded to whole 4096ths, which a float holds exactly.
    QJsonObject toJson() const;

    int width() const { return m_width; }
    std::span<float> all() { return m_weights; }
    std::span<const float> row(int index) const
    {
        return std::span(m_weights).subspan(size_t(index) * m_width, m_width);
    }
    std::span<float> row(int index) { return all().subspan(size_t(index) * m_width, m_width); }

    /// Adds to \a sums each of the \a features times its row, the first of which is \a firstRow.
    void addRows(std::span<float> sums, int firstRow, std::span<const float> features) const;
    /// Adds to each feature's row the feature times \a slopes.
    void addToRows(int firstRow, std::span<const float> features, std::span<const float> slopes);

private:
    int m_width;
    std::vector<float> m_weights;
};

/// There must be as many \a weights as \a values, or more.
float weightedSum(std::span<const float> values, std::span<const float> weights);

} // namespace fyrd
