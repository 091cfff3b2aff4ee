#pragma once

#include "model/base/JsonReader.h"

#include <QMap>
#include <QSet>

#include <functional>

namespace fyrd {

/// What came of reading the games' folders.
struct ReadingLog {
    QStringList problems; ///< Each names its file and the place in it.
    QSet<QString> filesRead;
};

/// The files of a game's folder, by their paths within it, in lower case.
using GameFiles = QMap<QString, QByteArray>;

/// A game's data: one folder, or several laid over one another. A broken file is reported and skipped.
class GameFolder {
public:
    /// Each of \a roots may hold a folder called \a id; with no \a id, the roots themselves are read. Later roots
    /// override earlier ones. Roots that aren't resources are house rules, as are the files \a inMemory, which come
    /// last.
    GameFolder(QString id, QStringList roots, ReadingLog *log, GameFiles inMemory = {});

    /// Whether \a name is a bare file name that can't lead to another folder, and is allowed on any system.
    static bool isPlainName(const QString &name);
    /// Whether a game could have a file at \a path, which is then safe to write within its folder.
    static bool isGameFile(const QString &path);
    /// Every file of the game's house rules that passes isGameFile().
    GameFiles houseRuleFiles() const;
    /// Logs a fault that is found after \a file has been read.
    void report(const QString &file, const QString &problem) const;

    QString id() const { return m_id; }

    /// Gives \a use the value that \a read makes of each sound copy of a JSON file, the overriding one last, and
    /// whether that copy is a house rule.
    template<typename Read, typename Use, typename T = std::invoke_result_t<Read, JsonReader &>>
    void forEachJson(const QString &name, Read read, Use use) const
    {
        forEachFile({}, name, [&](const File &file) {
            QStringList ignoredKeys;
            return JsonReader::read(file.bytes, read, &ignoredKeys).and_then([&](const T &value) {
                use(value, file.isHouseRule);
                return file.isHouseRule ? checkAllWasUsed(file.bytes, ignoredKeys) : Result<>();
            });
        });
    }

    /// The values that forEachJson() gives.
    template<typename Read, typename T = std::invoke_result_t<Read, JsonReader &>>
    QList<T> readJson(const QString &name, Read read) const
    {
        QList<T> values;
        forEachJson(name, read, [&](const T &value, bool /*isHouseRule*/) { values << value; });
        return values;
    }

    /// Reads the list \a key in each copy of a JSON file. A faulty entry is reported, and the others are kept.
    template<typename Read, typename T = std::invoke_result_t<Read, JsonReader &>>
    QList<T> readEntries(const QString &name, const QString &key, Read read) const
    {
        QList<T> values;
        forEachEntry(name, key, [&](const QJsonObject &entry, QStringList *ignoredKeys) {
            return JsonReader::read(entry, read, ignoredKeys).map([&](const T &value) { values << value; });
        });
        return values;
    }

    struct File {
        QString name; ///< The name and the base name are in lower case.
        QString baseName;
        QByteArray bytes;
        bool isHouseRule = false;
    };
    void forEachFile(const QString &subfolder, const QString &pattern,
                     const std::function<Result<>(const File &)> &use) const;

private:
    void forEachEntry(const QString &name, const QString &key,
                      const std::function<Result<>(const QJsonObject &, QStringList *)> &use) const;
    /// Names the keys that mean nothing, or else the first entry of a list that a later one with its id replaces.
    static Result<> checkAllWasUsed(const QByteArray &json, const QStringList &ignoredKeys);
    QString m_id;
    QStringList m_roots;
    ReadingLog *m_log;
    GameFiles m_inMemory;
};

/// Adds \a additions to \a list; each replaces any element with the same id.
template<typename T>
void overlay(QList<T> &list, const QList<T> &additions)
{
    for (const T &addition : additions) {
        if (T *existing = findById(list, addition.id))
            *existing = addition;
        else
            list << addition;
    }
}

} // namespace fyrd
