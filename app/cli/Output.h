#pragma once

#include "model/base/Result.h"

#include <QFile>

namespace fyrd {

/// Writes standard output a line at a time, and keeps the cause of its first failure, such as a full disk.
class Output {
public:
    Output();

    void printLine(const QString &text);
    const Result<> &result() const { return m_result; }

private:
    void keepFailure();

    QFile m_file;
    Result<> m_result;
};

} // namespace fyrd
