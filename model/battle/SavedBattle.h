#pragma once

#include "FinishedBattles.h"
#include "LiveBattle.h"

#include <QLockFile>

namespace fyrd {

/// The battle in progress, if there is one, and its file. Every step is written, with the undo history, before the
/// next is taken.
class SavedBattle : public QObject {
    Q_OBJECT

public:
    SavedBattle(const Systems &systems, QString path);

    /// Takes up the battle that the file holds, if it exists. A file that can't be read is left alone.
    Result<> resume();
    bool isOn() const { return m_live != nullptr; }
    bool isRefereed() const { return isOn() && table().battle->notes; }
    /// Null unless a battle is on.
    const std::shared_ptr<LiveBattle> &live() const { return m_live; }
    /// The table as it stands. A battle must be on.
    Scenario table() const { return m_live->now().table(); }
    QUndoStack &undoStack() { return isOn() ? m_live->undoStack() : m_nothingToUndo; }
    /// Where the finished battles are kept.
    QString archive() const;

    /// Why the file lacks the latest steps; or empty, if it has them all.
    const QString &whyUnsaved() const { return m_whyUnsaved; }
    void save();

    /// Whether the file holds a battle that is neither this one nor that of a window which is still open.
    bool findsAbandonedBattle();
    /// Begins a battle in place of any that is on, whose file is kept beside the new one. Without \a seating, Fyrd
    /// only keeps count.
    Result<> begin(const Scenario &scenario, const std::optional<Seating> &seating = {});
    /// Switches to only keeping count. That is a step like any other, and can be undone.
    void dismissReferee();
    /// Puts the battle among the finished ones. If that fails, it is still on.
    /// Players who only keep count may have \a agreed on the result.
    Result<FinishedBattle> end(const std::optional<Conclusion> &agreed = {});
    /// Goes on from the present step of \a journal, as a new battle.
    Result<> playOn(const Journal &journal);
    /// Goes on with the battle in another file, which is left as it is.
    Result<> takeUpCopy(const QString &path);
    /// Takes \a battle from among the finished ones, and goes on with it.
    Result<> reopen(const FinishedBattle &battle);

signals:
    /// A battle has begun or ended, or has lost or regained its referee.
    void replaced();
    void whyUnsavedChanged();
    /// The battle was taken up, but not quite as it was left.
    void resumedWithChange(const QString &headline, const QString &detail);

private:
    /// Only one Fyrd at a time may keep the file.
    Result<> lock();
    /// Writes the file anew, and keeps what it held beside it. A failure changes neither.
    Result<> replaceFile(const QByteArray &bytes);
    Result<> start(const Moment &first, const std::optional<Seating> &seating, const Scenario &opening);
    Result<> takeUp(const BattleFile &file);
    Result<> goOnWith(Journal journal, const BattleFile &file);
    void setLive(std::shared_ptr<LiveBattle> live);
    void setWhyUnsaved(const QString &reason);

    const Systems &m_systems;
    QString m_path;
    QLockFile m_lock;
    std::shared_ptr<LiveBattle> m_live;
    QUndoStack m_nothingToUndo;
    QString m_whyUnsaved;
    bool m_wasRefereed = false;
};

} // namespace fyrd
