#include "ProgramShelf.h"

#include "model/support/Files.h"

#include <QDir>

namespace fyrd {

ProgramShelf::ProgramShelf(QString folder)
    : m_folder(std::move(folder))
{
}

QStringList ProgramShelf::names() const
{
    QStringList names;
    for (const QFileInfo &file :
         QDir(m_folder).entryInfoList({"*.dice"}, QDir::Files | QDir::CaseSensitive, QDir::Name | QDir::LocaleAware))
        names << file.completeBaseName();
    return names;
}

QString ProgramShelf::unusedName(const QString &wanted) const
{
    const QString stem = fileNameFor(wanted);
    const QStringList taken = names();
    QString name = stem;
    for (int number = 2; taken.contains(name, Qt::CaseInsensitive); ++number)
        name = stem + u' ' + QString::number(number);
    return name;
}

Result<QString> ProgramShelf::read(const QString &name) const
{
    return readFile(pathOf(name)).map(textOf);
}

Result<> ProgramShelf::write(const QString &name, const QString &source) const
{
    QDir().mkpath(m_folder);
    return writeFile(pathOf(name), source.toUtf8());
}

Result<> ProgramShelf::rename(const QString &name, const QString &newName) const
{
    QFile file(pathOf(name));
    return file.rename(pathOf(newName)) ? Result<>() : failure(file.errorString());
}

Result<> ProgramShelf::remove(const QString &name) const
{
    QFile file(pathOf(name));
    return file.remove() ? Result<>() : failure(file.errorString());
}

} // namespace fyrd
