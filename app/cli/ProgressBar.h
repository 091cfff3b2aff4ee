#pragma once

#include <QtGlobal>

namespace fyrd {

/// A line on standard error that fills as work is done, and is wiped at the end. It shows only on a terminal.
class ProgressBar {
public:
    explicit ProgressBar(qint64 total);
    ~ProgressBar();
    Q_DISABLE_COPY_MOVE(ProgressBar)

    void show(qint64 done);

private:
    qint64 m_total;
    bool m_isOnTerminal;
    qsizetype m_width = 0;
};

} // namespace fyrd
