#pragma once

#include "Network.h"

namespace fyrd {

/// What a network makes of something: one row of sums in the workings. Where one notion feeds another, its negative
/// sums count as 0.
enum class Notion : int { Blank };

/// How much something is liked, as a logarithm.
struct Liking {
    float instinct = 0; ///< The part that was set by hand.
    float learnt = 0;
    int step = -1; ///< The step that found the learnt part, if steps are noted.

    float total() const { return instinct + learnt; }
};

/// A network's sums for one decision. They are only additions and multiplications in a fixed order, so their results
/// are the same whatever compiled them.
class Workings {
public:
    /// One of the calls below, as it was made. Fitting goes back through these.
    struct Step {
        enum class Kind { WeighFeatures, WeighNotion, Join, Gather, Pool, Match, Blend };

        Kind kind;
        int result = 0; ///< This and the operands are notions, but Blend's are steps.
        int first = 0;
        int second = 0;
        WeightLayer layer;
        std::array<float, 2> shares{};
        size_t features = 0; ///< Where the step's features begin among all that were noted.
    };

    /// The \a network must outlive the workings.
    explicit Workings(const Network &network);

    /// Forgets every notion and step, but for those that were kept.
    void begin();
    /// Keeps all that has been worked out so far from begin(), until it is released.
    void keep();
    void release();

    /// Returns \a base, and what the \a layer makes of the input.
    Notion weigh(Notion base, WeightLayer layer, std::span<const float> features);
    Notion weigh(Notion base, WeightLayer layer, Notion input);
    /// Returns a new notion, which is the sum of the two.
    Notion join(Notion one, Notion other = Notion::Blank);
    /// Adds to \a pool what is made of the way that \a one stands to each of the \a others, which has its lane of the
    /// \a features. Those that are blank are passed over. The pool must be a new notion that has not yet fed another.
    void gather(Notion pool, Notion one, std::span<const Notion> others, WeightLayer layer,
                std::span<const Lanes> features);
    /// Adds a \a share of \a part to such a \a pool.
    void pool(Notion pool, Notion part, float share);
    /// How well \a option suits \a taste, whose negative sums count as they are.
    Liking match(Notion option, Notion taste);
    /// Returns the sum of a share of each.
    Liking blend(Liking one, float share, Liking other, float othersShare);

    const Row &operator[](Notion notion) const { return m_rows[size_t(notion)]; }
    int notions() const { return m_extent.notions; }
    std::span<const Step> steps() const { return m_steps; }
    std::span<const float> featuresOf(const Step &step) const
    {
        return std::span(m_features).subspan(step.features, step.layer.inputs);
    }

    bool notesSteps = false; ///< Only fitting the weights needs this.

private:
    struct Extent {
        int notions = 1;
        size_t steps = 0;
        size_t features = 0;
    };

    Notion newNotion();
    Row &rowOf(Notion notion) { return m_rows[size_t(notion)]; }
    /// Returns the step's number.
    int note(Step step, std::span<const float> features = {});

    const Network &m_network;
    std::vector<Row> m_rows;
    std::vector<Step> m_steps;
    std::vector<float> m_features;
    Extent m_extent;
    Extent m_kept;
};

} // namespace fyrd
