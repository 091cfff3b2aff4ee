#include "model/output/print/Packing.h"

#include <algorithm>
#include <numeric>
#include <optional>

namespace fyrd {

namespace {

struct Space {
    qsizetype sheet = 0;
    QRectF rect;
};

struct Fit {
    qsizetype space = 0;
    bool turned = false;
    std::pair<qsizetype, double> cost; ///< The sheet, then the slack on the tighter side.
};

std::optional<Fit> snuggest(const QList<Space> &spaces, QSizeF size)
{
    constexpr double roundingError = 1e-6;
    std::optional<Fit> best;
    for (qsizetype i = 0; i < spaces.size(); ++i) {
        for (const bool turned : {false, true}) {
            const QSizeF slack = spaces[i].rect.size() - (turned ? size.transposed() : size);
            const Fit fit{i, turned, {spaces[i].sheet, std::min(slack.width(), slack.height())}};
            if (fit.cost.second > -roundingError && (!best || fit.cost < best->cost))
                best = fit;
        }
    }
    return best;
}

} // namespace

// Largest first, each into a corner of a free rectangle, whose remainder one straight cut parts in two.
QList<Placement> pack(const QList<QSizeF> &sizes, QSizeF sheet, double gap)
{
    QList<qsizetype> order(sizes.size());
    std::iota(order.begin(), order.end(), 0);
    std::ranges::stable_sort(order, std::greater(), [&](qsizetype i) { return sizes[i].width() * sizes[i].height(); });

    const QSizeF margin(gap, gap);
    QList<Placement> placements(sizes.size());
    QList<Space> spaces;
    qsizetype sheets = 0;
    for (const qsizetype i : std::as_const(order)) {
        std::optional<Fit> fit = snuggest(spaces, sizes[i] + margin);
        if (!fit) {
            spaces << Space{sheets++, {{}, sheet + margin}};
            fit = snuggest(spaces, sizes[i] + margin);
        }
        const auto [number, free] = spaces.takeAt(fit->space);
        const QRectF used(free.topLeft(), (fit->turned ? sizes[i].transposed() : sizes[i]) + margin);
        placements[i] = {number, used.topLeft(), fit->turned};

        const bool cutAcross = free.width() - used.width() < free.height() - used.height();
        const QRectF right(used.topRight(), QPointF(free.right(), cutAcross ? used.bottom() : free.bottom()));
        const QRectF below(used.bottomLeft(), QPointF(cutAcross ? free.right() : used.right(), free.bottom()));
        for (const QRectF &rest : {right, below}) {
            if (std::min(rest.width(), rest.height()) > gap)
                spaces << Space{number, rest};
        }
    }
    return placements;
}

} // namespace fyrd
