#pragma once

#include <QtGlobal>

namespace fyrd {

/// A line on standard error that fills as work is done, and is wiped at the end. It shows only on a terminal.
class ProgressBar {
public:
    ProgressBar();
    ~ProgressBar();
    Q_DISABLE_COPY_MOVE(ProgressBar)

    /// From 0 to 1.
    void show(double share);

private:
    bool m_isOnTerminal;
    qsizetype m_width = 0;
};

} // namespace fyrd
