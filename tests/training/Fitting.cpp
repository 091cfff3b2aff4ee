#include "tests/training/Fitting.h"

#include <algorithm>
#include <cmath>
#include <numeric>
#include <utility>

namespace fyrd::test {

namespace {

template<typename Name>
void start(Network &network, DiceCup &dice, std::initializer_list<std::pair<Name, double>> direct)
{
    for (float &weight : network.weights())
        weight = float(dice.roll(201) - 101) / 400;
    // The second row is the hidden units' outputs, which start almost silent.
    for (float &weight : network.weights().subspan(Network::width, Network::width))
        weight /= 40;
    std::ranges::fill(network.directWeights(), 0);
    for (const auto &[name, weight] : direct)
        network.directWeights()[size_t(name)] = float(weight);
}

/// A battle that is as good as won teaches nothing, so getting on with the job has a small reward of its own, and
/// fidgeting a small cost.
double diligenceOf(std::span<const float> order)
{
    const auto of = [order](OfOrder name) { return order[size_t(name)]; };
    return 0.003
           * (of(OfOrder::ProgressOnJob) + of(OfOrder::DoesTheJob) + 0.5 * of(OfOrder::IsAtPlace)
              + 0.7 * of(OfOrder::ProgressToFight) + 2 * of(OfOrder::UrgentFight) + of(OfOrder::Charges)
              - of(OfOrder::FormsWall) - 0.25 * (of(OfOrder::Moves) + of(OfOrder::Marches) + of(OfOrder::Reforms)));
}

} // namespace

Weights firstWeights()
{
    using enum OfOrder;
    SeededCup dice(1);
    Weights weights;
    start<OfOrder>(weights.orders, dice,
                   {{ProgressOnJob, 3.5},
                    {ProgressToFight, 1.4},
                    {UrgentJob, 6},
                    {UrgentFight, 2.4},
                    {UrgentCharge, 3},
                    {IsAtPlace, 5},
                    {DoesTheJob, 9},
                    {ChargeGain, 3.2},
                    {JoinGain, 3.2},
                    {ShotGain, 2.5},
                    {Shoots, 0.8},
                    {Charges, 1.2},
                    {TargetBounty, 7},
                    {ThreatNow, -2.2},
                    {ThreatLater, -1.2},
                    {NextCharge, 0.9},
                    {NextChargeOnWaiting, 0.4},
                    {NextJoin, 0.9},
                    {NextBounty, 2},
                    {NextShot, 0.3},
                    {Fire, -0.7},
                    {IsOutOfCommand, -2},
                    {BeyondCommand, -1},
                    {Stragglers, -1.6},
                    {FormsWall, -1.3},
                    {NeedsNoCheck, 0.2},
                    {Uphill, 0.4},
                    {BehindWall, 0.5},
                    {NearFriend, 0.7},
                    {Wades, -0.5}});
    start<OfUnit>(weights.units, dice,
                  {{OfUnit::ChargeGain, 1},
                   {OfUnit::ChargeOnWaiting, 2.5},
                   {OfUnit::JoinGain, 3},
                   {OfUnit::ShotGain, 2},
                   {OfUnit::DangerNow, 1.3},
                   {OfUnit::Carries, 1.5},
                   {OfUnit::Fetches, 0.8}});
    start<OfJob>(weights.jobs, dice,
                 {{OfJob::Fights, -2},

                  {OfJob::Guards, -1.2},
                  {OfJob::Weight, 5},
                  {OfJob::Distance, -3},
                  {OfJob::IsTooLate, -4},
                  {OfJob::IsThere, 1.5},
                  {OfJob::IsAsBefore, 1.5},
                  {OfJob::IsFirst, 3.5},
                  {OfJob::Doers, -0.5},
                  {OfJob::Crowd, -1.5},
                  {OfJob::IsSpare, -6}});
    start<OfFlight>(
        weights.flight, dice,
        {{OfFlight::Flees, -2.5}, {OfFlight::Stake, -5}, {OfFlight::Urgency, -2}, {OfFlight::ChargersGain, 2}});
    start<OfSide>(weights.chance, dice, {{OfSide::Steady, 2}, {OfSide::Coming, 1.5}, {OfSide::LateLead, 1}});
    return weights;
}

Climber::Climber(Network &network)
    : m_network(network)
    , m_zero(network)
    , m_means(network.weights().size())
    , m_squares(network.weights().size())
{
    std::ranges::fill(m_zero.weights(), 0);
}

void Climber::climb(int count, double rate, const std::function<void(Network &, int)> &addGradient)
{
    // A batch takes every so-manyth example, so that it draws on every battle. It is always summed in two halves, so
    // the result doesn't depend on the number of cores.
    constexpr int batchSize = 600;
    // The results are noisy. The few direct weights can be learnt quickly, while the many hidden ones are held small.
    constexpr float directHaste = 6;
    constexpr float decay = 0.02F;
    const size_t firstDirect = m_network.weights().size() - m_network.directWeights().size();
    const int batches = std::max(1, count / batchSize);
    for (int batch = 0; batch < batches; ++batch) {
        std::array halves{m_zero, m_zero};
        inParallel(2, [&](int half) {
            for (int example = batch + half * batches; example < count; example += 2 * batches)
                addGradient(halves[half], example);
        });
        const std::span<float> weights = m_network.weights();
        for (size_t i = 0; i < weights.size(); ++i) {
            const float slope = halves[0].weights()[i] + halves[1].weights()[i];
            m_means[i] += 0.1F * (slope - m_means[i]);
            m_squares[i] += 0.005F * (slope * slope - m_squares[i]);
            const float step = m_means[i] / (std::sqrt(m_squares[i]) + 0.01F);
            weights[i] += float(rate) * (i >= firstDirect ? directHaste * step : step - decay * weights[i]);
        }
    }
}

void addGradient(Network &sum, const Lesson &lesson, double curiosity)
{
    const Network &network = *lesson.network;
    const size_t size = network.optionFeatures();
    const auto option = [&](size_t index) { return std::span(lesson.options).subspan(index * size, size); };
    const Network::Layer layer = network.layerFor(lesson.situation);

    std::vector<float> scores;
    scores.reserve(lesson.options.size() / size);
    for (size_t index = 0; index < lesson.options.size() / size; ++index)
        scores.push_back(network.score(layer, option(index)));
    const float best = std::ranges::max(scores);
    std::vector<float> chances(scores.size());
    std::ranges::transform(scores, chances.begin(), [best](float score) { return std::exp(score - best); });
    const float total = std::accumulate(chances.begin(), chances.end(), 0.0F);

    // What is known of every option needs no sampling: its reward for diligence, and for being rarely chosen.
    std::vector<double> rewards;
    double meanReward = 0;
    for (size_t index = 0; index < scores.size(); ++index) {
        chances[index] /= total;
        rewards.push_back((size == Features<OfOrder>::count ? diligenceOf(option(index)) : 0)
                          - curiosity * scores[index]);
        meanReward += chances[index] * rewards.back();
    }

    constexpr float negligible = 0.002F;
    std::vector<float> slopes;
    for (size_t index = 0; index < scores.size(); ++index) {
        const bool isChosen = std::cmp_equal(index, lesson.chosen);
        slopes.push_back(isChosen || chances[index] > negligible
                             ? float(lesson.advantage * (float(isChosen) - chances[index])
                                     + chances[index] * (rewards[index] - meanReward))
                             : 0);
    }
    sum.addGradient(network, lesson.situation, lesson.options, slopes);
}

void addGradient(Network &sum, const Network &network, const Moment &moment)
{
    const auto slope = float(moment.hindsight - moment.prospects.chance(network));
    sum.addGradient(network, moment.prospects.moment.values(), moment.prospects.bothWaysRound(),
                    std::array{slope, -slope});
}

} // namespace fyrd::test
