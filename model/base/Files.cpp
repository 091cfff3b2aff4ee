#include "Files.h"

#include "Tr.h"

#include <QDir>
#include <QFile>
#include <QFileInfo>
#include <QIODevice>
#include <QRegularExpression>
#include <QSaveFile>
#include <QTextStream>

#include <list>

namespace fyrd {

QString textOf(const QByteArray &bytes)
{
    return QTextStream(bytes).readAll().replace("\r\n", "\n").replace(u'\r', u'\n');
}

QString fileNameFor(const QString &title)
{
    static const QRegularExpression unsafe(R"([/\\:*?"<>|\x00-\x1f]|^[.\s]+)");
    const QString name = title.left(60).replace(unsafe, " ").simplified();
    return name.isEmpty() ? Tr::tr("Untitled") : name;
}

Result<QByteArray> readFile(const QString &path)
{

    const auto inFile = atPlace(QDir::toNativeSeparators(path));

    QFile file(path);
    if (!file.open(QIODevice::ReadOnly))
        return failure(inFile(Tr::tr("can't be read (%1)").arg(file.errorString())));
    // A pipe or a device has no size to ask for, so read one byte too many instead.
    const QByteArray bytes = file.read((file.size() > 0 ? std::min(file.size(), maxFileSize) : maxFileSize) + 1);
    if (bytes.size() > maxFileSize)
        return failure(inFile(Tr::tr("is larger than the limit of %1 MB").arg(maxFileSize >> 20)));
    return bytes;
}

Result<> writeFile(const QString &path, const QByteArray &bytes)
{
    return writeFiles({{path, bytes}});
}

Result<> writeFiles(const QList<std::pair<QString, QByteArray>> &files)
{
    const auto refusal = [](const QString &path, const QString &cause) {
        return failure(Tr::tr("%1: can't be written (%2)").arg(QDir::toNativeSeparators(path), cause));
    };
    std::list<QSaveFile> written;
    for (const auto &[path, bytes] : files) {
        if (const QFileInfo target(path); target.exists() && !target.isFile())
            return refusal(path, Tr::tr("it is not an ordinary file"));
        // Qt gives no cause for a buffer that it flushes in part, and in 6.4 commit() takes that for success.
        QSaveFile &file = written.emplace_back(path);
        if (!file.open(QIODevice::WriteOnly | QIODevice::Unbuffered))
            return refusal(path, file.errorString());
        // A write that stops short is no error, but the attempt to write the rest is.
        for (qint64 done = 0, size = 0; done < bytes.size(); done += size) {
            size = file.write(bytes.constData() + done, bytes.size() - done);
            if (size <= 0)
                return refusal(path, file.errorString());
        }
    }
    for (QSaveFile &file : written) {
        if (!file.commit())
            return refusal(file.fileName(), file.errorString());
    }
    return {};
}

} // namespace fyrd
