#pragma once

#include "Result.h"

#include <QByteArray>

namespace fyrd {

inline constexpr qint64 maxFileSize = qint64(16) << 20;

/// Refuses anything over maxFileSize. The error starts with the path.
Result<QByteArray> readFile(const QString &path);

/// Replaces the file whole or not at all, and refuses a pipe or a device. The error starts with the path.
Result<> writeFile(const QString &path, const QByteArray &bytes);

} // namespace fyrd
