#pragma once

#include "Result.h"

#include <QByteArray>
#include <QList>

namespace fyrd {

inline constexpr qint64 maxFileSize = qint64(16) << 20;

/// Refuses anything over maxFileSize. The error starts with the path.
Result<QByteArray> readFile(const QString &path);

/// Decodes UTF-8, unless a byte-order mark says otherwise. Every line then ends in "\n".
QString textOf(const QByteArray &bytes);

/// \a title, without the characters that a file's name can't hold.
QString fileNameFor(const QString &title);

/// Replaces the file whole or not at all, and refuses a pipe or a device. The error starts with the path.
Result<> writeFile(const QString &path, const QByteArray &bytes);
/// Writes each path's bytes as writeFile() does. No file is replaced until all have been written.
Result<> writeFiles(const QList<std::pair<QString, QByteArray>> &files);

} // namespace fyrd
