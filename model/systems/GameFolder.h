#pragma once

#include "model/support/JsonReader.h"

#include <functional>

namespace fyrd {

/// A game's data: one folder, or several laid over one another. A broken file is reported and skipped.
class GameFolder {
public:
    /// Each of \a roots may hold a folder called \a id. Later ones override earlier ones. Those that aren't resources
    /// are house rules.
    GameFolder(QString id, QStringList roots, QStringList *problems);

    QString id() const { return m_id; }

    /// The value that \a read makes of each sound copy of a JSON file, the overriding one last.
    template<typename Read, typename T = std::invoke_result_t<Read, JsonReader &>>
    QList<T> readJson(const QString &name, Read read) const
    {
        QList<T> values;
        forEachFile({}, name, [&](const File &file) {
            return JsonReader::read(file.bytes, read).and_then([&](const T &value) {
                values << value;
                return file.isHouseRule ? checkIdsDiffer(file.bytes) : Result<>();
            });
        });
        return values;
    }

    struct File {
        QString baseName; ///< In lower case.
        QByteArray bytes;
        bool isHouseRule = false;
    };
    void forEachFile(const QString &subfolder, const QString &pattern,
                     const std::function<Result<>(const File &)> &use) const;

private:
    /// Names the first entry of a list that a later one with the same id replaces.
    static Result<> checkIdsDiffer(const QByteArray &json);
    QString m_id;
    QStringList m_roots;
    QStringList *m_problems;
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
