#include "ProgressBar.h"

#include <QTextStream>

#include <unistd.h>

namespace fyrd {

ProgressBar::ProgressBar(qint64 total)
    : m_total(total)
    , m_isOnTerminal(isatty(STDERR_FILENO) != 0)
{
}

ProgressBar::~ProgressBar()
{
    if (m_width > 0)
        QTextStream(stderr) << '\r' << QString(m_width, u' ') << '\r';
}

void ProgressBar::show(qint64 done)
{
    if (!m_isOnTerminal)
        return;
    constexpr qint64 cells = 30;
    const QString line = QString("[%1] %2/%3")
                             .arg(QString(done * cells / m_total, u'#').leftJustified(cells, u'.'))
                             .arg(done)
                             .arg(m_total);
    m_width = line.size();
    QTextStream(stderr) << '\r' << line;
}

} // namespace fyrd
