#include "tests/training/Fitting.h"

#include "model/base/SmallList.h"

#include <algorithm>
#include <cmath>
#include <numeric>
#include <utility>

namespace fyrd::test {

namespace {

template<typename Name>
void start(Policy &policy, std::initializer_list<std::pair<Name, double>> usual)
{
    for (const auto &[name, weight] : usual)
        policy.weights.row(0)[size_t(name)] = float(weight);
}

/// A battle that is as good as won teaches nothing, so getting on with the job has a small reward of its own, and
/// fidgeting a small cost.
double diligenceOf(std::span<const float> order)
{
    const auto of = [order](OfOrder name) { return order[size_t(name)]; };
    constexpr double reward = 0.0012;
    return reward
           * (of(OfOrder::ProgressOnJob) + of(OfOrder::DoesTheJob) + 0.5 * of(OfOrder::IsAtPlace)
              + 0.7 * of(OfOrder::ProgressToFight) + 2 * of(OfOrder::UrgentFight) + of(OfOrder::Charges)
              - 0.25 * (of(OfOrder::FormsWall) + of(OfOrder::Moves) + of(OfOrder::Marches) + of(OfOrder::Reforms)));
}

} // namespace

Weights firstWeights()
{
    using enum OfOrder;
    SeededCup dice(1);
    Weights weights;
    start<OfOrder>(weights.orders, {{ProgressOnJob, 3.5},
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
                                    {FormsWall, -0.6},
                                    {StrandedJobs, -3},
                                    {AddedThreat, -1},
                                    {AddedFire, -1},
                                    {FireNow, -1},
                                    {NeedsNoCheck, 0.2},
                                    {Uphill, 0.4},
                                    {BehindWall, 0.5},
                                    {NearFriend, 0.7},
                                    {Wades, -0.5},
                                    {HeadsOff, 2},
                                    {TargetErrand, 2},
                                    {CoversPost, 1},
                                    {StakeAtRiskNow, -1},
                                    {TargetMenaceNow, 0.5}});
    start<OfUnit>(weights.units, {{OfUnit::ChargeGain, 1},
                                  {OfUnit::ChargeOnWaiting, 2.5},
                                  {OfUnit::JoinGain, 3},
                                  {OfUnit::ShotGain, 2},
                                  {OfUnit::DangerNow, 1.3},
                                  {OfUnit::Carries, 1.5},
                                  {OfUnit::Fetches, 0.8}});
    start<OfJob>(weights.jobs, {{OfJob::Fights, -2},
                                {OfJob::Guards, -1.2},
                                {OfJob::Weight, 5},
                                {OfJob::Distance, -3},
                                {OfJob::IsTooLate, -4},
                                {OfJob::IsThere, 1.5},
                                {OfJob::IsAsBefore, 1.5},
                                {OfJob::IsFirst, 3.5},
                                {OfJob::Doers, -0.5},
                                {OfJob::Crowd, -1.5},
                                {OfJob::MoreWorkers, 2},
                                {OfJob::FromLeader, -1},
                                {OfJob::Strands, -2},
                                {OfJob::IsSpare, -6}});
    start<OfQuarry>(weights.quarries, {{OfQuarry::Stays, -6},
                                       {OfQuarry::Distance, -4},
                                       {OfQuarry::Detour, -4},
                                       {OfQuarry::HasNoRoom, -4},
                                       {OfQuarry::FromPost, -2},
                                       {OfQuarry::Gain, 1.4},
                                       {OfQuarry::ShotGain, 2.2},
                                       {OfQuarry::IsEngaged, 0.6},
                                       {OfQuarry::IsFleeing, -3.8},
                                       {OfQuarry::Bounty, 3.5},
                                       {OfQuarry::Errand, 2}});
    start<OfFlight>(
        weights.flight,
        {{OfFlight::Flees, -2.5}, {OfFlight::Stake, -5}, {OfFlight::Urgency, -2}, {OfFlight::ChargersGain, 2}});
    for (float &weight : weights.chance.weights.all())
        weight = float(dice.roll(201) - 101) / 400;
    return weights;
}

Climber::Climber(WeightList &weights)
    : m_weights(weights)
    , m_zero(weights)
    , m_means(weights.all().size())
    , m_squares(weights.all().size())
{
    std::ranges::fill(m_zero.all(), 0);
}

void Climber::climb(int count, const Pace &pace, const std::function<void(WeightList &, int)> &addGradient)
{
    // A batch takes every so-manyth example, so that it draws on every battle. It is always summed in two halves, so
    // the result doesn't depend on the number of cores.
    constexpr int batchSize = 1200;
    constexpr float memory = 0.002F;
    // The calm keeps a feature that is rarely seen from taking great strides.
    constexpr double calm = 0.05;
    const int batches = std::max(1, count / batchSize);
    for (int batch = 0; batch < batches; ++batch) {
        std::array halves{m_zero, m_zero};
        inParallel(2, [&](int half) {
            for (int example = batch + half * batches; example < count; example += 2 * batches)
                addGradient(halves[half], example);
        });
        m_warmth += memory * (1 - m_warmth);
        const std::span<float> weights = m_weights.all();
        for (size_t i = 0; i < weights.size(); ++i) {
            const float slope = halves[0].all()[i] + halves[1].all()[i];
            m_means[i] += 0.2F * (slope - m_means[i]);
            m_squares[i] += memory * (slope * slope - m_squares[i]);
            const double step = m_means[i] / (std::sqrt(m_squares[i] / m_warmth) + calm);
            if (std::cmp_less(i, m_weights.width())) {
                weights[i] += float(pace.firstRowsRate * step);
                continue;
            }
            const double moved = weights[i] + pace.rate * (step - pace.decay * weights[i]);
            weights[i] = float(moved - std::clamp(moved, -pace.rate * pace.pull, pace.rate * pace.pull));
        }
    }
}

void addGradient(WeightList &sum, const Lesson &lesson, double curiosity)
{
    const size_t size = lesson.policy->weights.width();
    const size_t count = lesson.options.size() / size;
    const auto option = [&](size_t index) { return std::span(lesson.options).subspan(index * size, size); };
    const Policy::Tastes tastes = lesson.policy->tastesIn(lesson.situation);
    SmallList<float, 40> scores;
    float best = std::numeric_limits<float>::lowest();
    for (size_t index = 0; index < count; ++index)
        best = std::max(best, scores.emplace_back(weightedSum(option(index), tastes)));
    SmallList<float, 40> chances;
    for (const float score : std::as_const(scores))
        chances << std::exp(score - best);
    const float total = std::accumulate(chances.begin(), chances.end(), 0.0F);

    // What is known of every option needs no sampling: its reward for diligence, and for being rarely chosen.
    SmallList<double, 40> rewards;
    double meanReward = 0;
    for (int index = 0; index < chances.size(); ++index) {
        chances[index] /= total;
        rewards << (size == Features<OfOrder>::count ? diligenceOf(option(index)) : 0) - curiosity * scores[index];
        meanReward += chances[index] * rewards.back();
    }
    constexpr float negligible = 0.001F;
    Policy::Tastes slopes{};
    for (int index = 0; index < chances.size(); ++index) {
        const bool isChosen = index == lesson.chosen;
        const auto slope = float(lesson.advantage * (float(isChosen) - chances[index])
                                 + chances[index] * (rewards[index] - meanReward));
        for (size_t feature = 0; (isChosen || chances[index] > negligible) && feature < size; ++feature)
            slopes[feature] += slope * option(index)[feature];
    }
    sum.addToRows(0, std::array{1.0F}, slopes);
    sum.addToRows(1, lesson.situation, slopes);
}

void addGradient(WeightList &sum, const Network &network, const Moment &moment)
{
    const auto slope = float(moment.hindsight - moment.prospects.chance(network));
    const auto features = moment.prospects.bothWaysRound();
    network.addGradient(sum, moment.prospects.moment.values(), std::span(features).first(features.size() / 2), slope);
    network.addGradient(sum, moment.prospects.moment.values(), std::span(features).last(features.size() / 2), -slope);
}

} // namespace fyrd::test
