#include "ProgramShelf.h"

#include "model/base/Files.h"

#include <QDir>
#include <QFile>
#include <QFileInfo>

#include <algorithm>

namespace fyrd {

ProgramShelf::ProgramShelf(QString folder)
    : m_folder(std::move(folder))
{
}

QStringList ProgramShelf::names() const
{
    QStringList names = unsaved();
    for (const QFileInfo &file : QDir(m_folder).entryInfoList({"*.dice"}, QDir::Files | QDir::CaseSensitive))
        names << file.completeBaseName();
    names.removeDuplicates();
    std::ranges::sort(names,
                      [](const QString &one, const QString &other) { return one.localeAwareCompare(other) < 0; });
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

Result<QString> ProgramShelf::onDisk(const QString &name) const
{
    return readFile(pathOf(name)).map(textOf);
}

Result<QString> ProgramShelf::read(const QString &name)
{
    if (m_unsaved.contains(name))
        return m_unsaved.value(name);
    return onDisk(name).map([&](const QString &source) { return m_seen[name] = source; });
}

bool ProgramShelf::hasChangedOutside(const QString &name) const
{
    return QFileInfo::exists(pathOf(name)) && (!m_seen.contains(name) || onDisk(name) != m_seen[name]);
}

QStringList ProgramShelf::pathsOnDisk(const QString &name) const
{
    QStringList paths{m_folder, pathOf(name)};
    paths.removeIf([](const QString &path) { return !QFileInfo::exists(path); });
    return paths;
}

ProgramShelf::Saving ProgramShelf::save()
{
    Saving saving;
    for (QString name : unsaved()) {
        const QString source = m_unsaved.value(name);
        if (hasChangedOutside(name) && onDisk(name) != source) {
            const QString free = saving.setApart[name] = unusedName(name);
            m_unsaved.remove(std::exchange(name, free));
            change(name, source);
        }
        QDir().mkpath(m_folder);
        if (const Result<> written = writeFile(pathOf(name), source.toUtf8()); written) {
            m_seen[name] = textOf(source.toUtf8());
            m_unsaved.remove(name);
        } else if (saving.result) {
            saving.result = written;
        }
    }
    return saving;
}

Result<> ProgramShelf::rename(const QString &name, const QString &newName)
{
    if (QFile file(pathOf(name)); (file.exists() || !m_unsaved.contains(name)) && !file.rename(pathOf(newName)))
        return failure(file.errorString());
    m_seen.remove(newName);
    if (m_seen.contains(name))
        m_seen.insert(newName, m_seen.take(name));
    if (m_unsaved.contains(name))
        m_unsaved.insert(newName, m_unsaved.take(name));
    return {};
}

Result<> ProgramShelf::remove(const QString &name)
{
    if (QFile file(pathOf(name)); file.exists() && !file.remove())
        return failure(file.errorString());
    m_seen.remove(name);
    m_unsaved.remove(name);
    return {};
}

} // namespace fyrd
