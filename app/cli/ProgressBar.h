#pragma once

#include "model/base/Progress.h"

namespace fyrd {

/// A line on standard error that fills as work is done, and is wiped at the end. It shows only on a terminal.
class ProgressBar {
public:
    ProgressBar();
    ~ProgressBar();
    Q_DISABLE_COPY_MOVE(ProgressBar)

    /// Work that reports to the result, from 0 to 1, fills the bar. Ctrl+C stops the work by ending the program.
    Progress progress()
    {
        return {.report = [this](double share) { show(share); }};
    }

private:
    void show(double share);

    bool m_isOnTerminal;
    qsizetype m_width = 0;
};

} // namespace fyrd
