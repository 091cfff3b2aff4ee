#include "ProgressBar.h"

#include <QString>
#include <QTextStream>

#include <unistd.h>

namespace fyrd {

ProgressBar::ProgressBar()
    : m_isOnTerminal(isatty(STDERR_FILENO) != 0)
{
}

ProgressBar::~ProgressBar()
{
    if (m_width > 0)
        QTextStream(stderr) << '\r' << QString(m_width, u' ') << '\r';
}

void ProgressBar::show(double share)
{
    if (!m_isOnTerminal)
        return;
    constexpr int cells = 30;
    const QString line = QString("[%1] %2%")
                             .arg(QString(int(share * cells), u'#').leftJustified(cells, u'.'))
                             .arg(int(100 * share), 3);
    m_width = line.size();
    QTextStream(stderr) << '\r' << line;
}

} // namespace fyrd
