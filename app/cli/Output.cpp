#include "Output.h"

#include "model/base/Tr.h"

#include <QByteArrayView>
#include <QIODevice>

#include <cstdio>

namespace fyrd {

Output::Output()
{
    if (!m_file.open(fileno(stdout), QIODevice::WriteOnly | QIODevice::Unbuffered))
        keepFailure();
}

void Output::printLine(const QString &text)
{
    const QByteArray line = text.toUtf8() + '\n';
    for (QByteArrayView rest = line; m_result && !rest.isEmpty();) {
        if (const qint64 written = m_file.write(rest.data(), rest.size()); written > 0)
            rest = rest.sliced(written);
        else
            keepFailure();
    }
}

void Output::keepFailure()
{
    m_result = failure(Tr::tr("standard output can't be written (%1)").arg(m_file.errorString()));
}

} // namespace fyrd
