#include "tests/training/Gradient.h"

#include "model/engine/thinking/Row.h"

namespace fyrd::test {

namespace {

/// The slopes of the notions. Most are never reached, so each is cleared only when it first is.
class NotionSlopes {
public:
    explicit NotionSlopes(int notions)
        : m_places(notions, -1)
    {
        m_rows.reserve(notions);
    }

    const Row *find(int notion) const { return m_places[notion] < 0 ? nullptr : &m_rows[m_places[notion]]; }
    Row &operator[](int notion)
    {
        if (m_places[notion] < 0) {
            m_places[notion] = int(m_rows.size());
            m_rows.emplace_back();
        }
        return m_rows[m_places[notion]];
    }

private:
    std::vector<int> m_places;
    std::vector<Row> m_rows;
};

/// Adds to the row of each of the \a inputs that input times the \a slope.
[[gnu::always_inline]] inline void addToRows(Row *rows, std::span<const float> inputs, const Row &slope)
{
    // Most inputs are 0. Listing the others first spares a branch that can't be predicted.
    std::array<quint8, networkWidth + 1> present;
    size_t count = 0;
    for (size_t input = 0; input < inputs.size(); ++input) {
        present[count] = quint8(input);
        count += inputs[input] != 0 ? 1 : 0;
    }
    for (const size_t input : std::span(present).first(count))
        addTimes(rows[input], inputs[input], slope);
}

/// Adds \a times the \a slope, for the units whose \a sums are positive.
[[gnu::always_inline]] inline void addWhereActive(Row &__restrict total, float times, const Row &slope, const Row &sums)
{
    for (int unit = 0; unit < networkWidth; ++unit) {
        const float passed = times * slope[unit];
        total[unit] += sums[unit] > 0 ? passed : 0;
    }
}

/// Passes the slope of a step's result back to what went into it. The rows are all those of the step's layer.
FYRD_WIDE void passBack(const Workings &workings, const Workings::Step &step, const Row &resultsSlope,
                        NotionSlopes &slopes, Row *gradient, const Row *rows, const Row *turned)
{
    using enum Workings::Step::Kind;
    const Row &first = workings[Notion(step.first)];
    const Row &second = workings[Notion(step.second)];
    Row slope;
    copyRow(slope, resultsSlope);
    if (step.kind == Pool)
        return addWhereActive(slopes[step.first], step.shares.front(), slope, first);
    if (step.kind == Gather) {
        Row sums;
        copyRow(sums, first);
        addTimes(sums, 1, second);
        addRows(sums, rows, workings.featuresOf(step));
        for (int unit = 0; unit < networkWidth; ++unit)
            slope[unit] = sums[unit] > 0 ? slope[unit] : 0;
    }

    addTimes(slopes[step.first], 1, slope);
    if (step.kind == Gather || step.kind == Join)
        addTimes(slopes[step.second], 1, slope);
    if (step.kind == Gather || step.kind == WeighFeatures)
        addToRows(gradient, workings.featuresOf(step), slope);
    if (step.kind == WeighNotion) {
        Row active;
        rectify(active, second);
        addToRows(gradient, active, slope);
        Row passed{};
        addRows(passed, turned, slope);
        addWhereActive(slopes[step.second], 1, passed, second);
    }
}

FYRD_WIDE void passBackMatch(const Row &option, const Row &taste, float slope, Row &optionsSlope, Row &tastesSlope)
{
    addWhereActive(optionsSlope, slope, taste, option);
    addWhereActive(tastesSlope, slope, option, option);
}

} // namespace

Mirror::Mirror(const Network &network)
    : m_network(network)
    , m_turned(network.rows().size())
{
    for (const auto &[name, layer] : network.parts()) {
        for (int input = 0; layer.inputs == networkWidth && input < networkWidth; ++input) {
            for (int unit = 0; unit < networkWidth; ++unit)
                m_turned[layer.first + unit][input] = network.rows()[layer.first + input][unit];
        }
    }
}

void Mirror::addGradient(Gradient &gradient, const Workings &workings, std::span<float> slopes) const
{
    using enum Workings::Step::Kind;
    NotionSlopes notions(workings.notions());
    for (size_t index = slopes.size(); index-- > 0;) {
        const Workings::Step &step = workings.steps()[index];
        const int first = step.layer.first;
        if (step.kind == Blend) {
            slopes[step.first] += step.shares[0] * slopes[index];
            slopes[step.second] += step.shares[1] * slopes[index];
        } else if (step.kind == Match) {
            if (slopes[index] != 0)
                passBackMatch(workings[Notion(step.first)], workings[Notion(step.second)], slopes[index],
                              notions[step.first], notions[step.second]);
        } else if (const Row *slope = notions.find(step.result)) {
            passBack(workings, step, *slope, notions, &gradient[first], &m_network.rows()[first], &m_turned[first]);
        }
    }
}

} // namespace fyrd::test
