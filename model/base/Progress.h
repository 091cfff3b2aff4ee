#pragma once

#include <QtGlobal>

#include <functional>
#include <stop_token>

namespace fyrd {

/// How a caller follows work that may take seconds, and calls it off. Work that can't tell how far it has got takes
/// only the stop token.
struct Progress {
    std::stop_token stop;
    std::function<void(double)> report = [](double) {}; ///< The work calls this with the share that is done.

    bool isStopped() const { return stop.stop_requested(); }
    /// The progress of one of \a count equal parts of the work, counted from 0.
    Progress part(qsizetype index, qsizetype count) const
    {
        return {stop, [=, report = report](double share) { report((double(index) + share) / double(count)); }};
    }
};

} // namespace fyrd
