#include "ImportFiles.h"

#include "ScribeGame.h"
#include "model/base/Files.h"
#include "model/base/Tr.h"

#include <QDir>
#include <QFileInfo>

namespace fyrd {

namespace {

QStringList tablePatterns()
{
    return {"*.csv", "*.tsv", "*.txt"};
}

} // namespace

QStringList ImportFiles::patterns()
{
    return QStringList{"*.ros", "*.rosz", "*.cat", "*.catz", "*.gst", "*.gstz", "*.zip"} + tablePatterns();
}

bool ImportFiles::isImportable(const QString &path)
{
    return QDir::match(patterns(), QFileInfo(path).fileName());
}

Result<ImportFiles> ImportFiles::read(const QStringList &paths, const Progress &progress)
{
    ImportFiles files;
    QList<ScribeFile> scribed;
    qint64 total = 0;
    for (qsizetype index = 0; index < paths.size(); ++index) {
        const QString &path = paths[index];
        const auto inFile = atPlace(QDir::toNativeSeparators(path));
        const Result<QByteArray> bytes = readFile(path);
        if (!bytes || progress.isStopped())
            return failure(bytes ? QString() : bytes.error());
        if (!isImportable(path))
            return failure(inFile(Tr::tr("can't be imported: its name must be like %1").arg(patterns().join(", "))));
        if (QDir::match(tablePatterns(), QFileInfo(path).fileName())) {
            files.tables << Table{path, textOf(*bytes)};
            total += bytes->size();
        } else if (const Result<QList<ScribeFile>> read = readScribeFiles(*bytes)) {
            scribed += *read;
            for (const ScribeFile &file : *read)
                total += file.size;
        } else {
            return failure(inFile(read.error()));
        }
        if (total > maxTotalSize)
            return failure(Tr::tr("the files hold more than the limit of %1 MB between them").arg(maxTotalSize >> 20));
        progress.report(double(index + 1) / double(paths.size()));
    }
    if (scribed.isEmpty())
        return files;
    return gameScribedIn(scribed).map([&](const ImportedGame &game) {
        files.scribed = game;
        return files;
    });
}

} // namespace fyrd
