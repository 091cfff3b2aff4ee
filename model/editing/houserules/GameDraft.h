#pragma once

#include "model/games/Systems.h"

#include <QJsonArray>

namespace fyrd {

/// One game's house rules as they are being edited. It changes only the keys that it is told to, and touches the disk
/// only to save.
class GameDraft {
public:
    /// Something that is wrong, and where.
    struct Fault {
        QString text; ///< The fault as it would be reported.
        QString file;
        QString list; ///< The key of the list at fault. This, the entry and the field are set only if known.
        int entry = -1;
        QString field;
        QString complaint; ///< What is said of the place: "must be a number".
    };

    /// The files that differ from what was read. An added file is only in `after`, and a removed one only in `before`.
    struct Changes {
        GameFiles before;
        GameFiles after;
    };

    /// Starts with the files in the game's folder, if there are any.
    GameDraft(const Systems &systems, QString id);

    /// The least that a game with a board needs.
    static GameFiles emptyGame(LengthUnit unit = LengthUnit::Centimetre);
    static GameFiles exampleGame();
    /// Starts a new game from \a files, dropping any that is not a game's file.
    void startFrom(const GameFiles &files, const QString &name);

    const QString &id() const { return m_id; }
    const GameFiles &files() const { return m_files; }
    bool isModified() const { return m_files != m_saved; }
    Changes changes() const;
    /// Makes another draft's changes. A file that has since changed on the disk is then one of the conflicts().
    void takeUp(const Changes &changes);
    /// The game as the draft now has it.
    std::shared_ptr<const LooseGame> tryOut() const { return m_systems->tryOut(m_id, m_files); }
    static QList<Fault> faultsOf(const LooseGame &game);

    /// \a path must be a game's file.
    void setFile(const QString &path, const QByteArray &bytes) { m_files[path] = bytes; }
    void removeFile(const QString &path) { m_files.remove(path); }

    /// Fails if the list's file isn't JSON. The functions that edit entries must not be called for such a list.
    Result<QJsonArray> entriesOf(const DataList &list) const;
    /// Fails if any of the game's JSON files isn't JSON.
    Result<> checkSyntax() const;
    void setEntries(const DataList &list, const QJsonArray &entries);
    void setEntry(const DataList &list, int index, const QJsonObject &entry);
    /// Returns the new entry's index. A new procedure is given a program.
    int addEntry(const DataList &list, const QString &name);
    /// A procedure's program goes with it, and a stat is taken from every troop.
    void removeEntry(const DataList &list, int index);

    /// Where a \a file of the game is on the disk, or would be.
    QString pathOf(const QString &file) const;
    /// Returns the draft's existing files and folders, to be watched for changes.
    QStringList pathsOnDisk() const;
    /// Takes in the files that have changed on the disk and not here. Returns whether there were any.
    bool takeOutsideEdits();
    /// The files that have changed both on the disk and here.
    QStringList conflicts() const;
    /// Drops the draft's own changes to the conflicts().
    void yieldConflicts();
    /// Writes every changed file, or none. Past some hundreds, the articles go first, in batches.
    Result<> save();

private:
    GameFiles onDisk() const;

    Result<QJsonObject> rootOf(const QString &file) const;

    const Systems *m_systems;
    QString m_id;
    GameFiles m_saved; ///< The files as they were last read or written.
    GameFiles m_files;
};

} // namespace fyrd
