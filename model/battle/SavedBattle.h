#pragma once

#include "FinishedBattles.h"
#include "model/editing/Document.h"

#include <QLockFile>

namespace fyrd {

/// The battle in progress, if there is one, whether it is refereed or only tracked. Every step is on the disk, with
/// the undo history, before the next is taken.
class SavedBattle : public QObject {
    Q_OBJECT

public:
    SavedBattle(const Systems &systems, QString path);

    /// Takes up the battle that the file holds, if it exists. One that can't be read is left alone.
    Result<> resume();
    bool isOn() const { return m_proceedings || m_document.scenario().battle; }
    /// It holds something worth showing only while a battle is tracked.
    Document &document() { return m_document; }
    /// Null unless a battle is refereed.
    const std::shared_ptr<Proceedings> &proceedings() const { return m_proceedings; }
    QUndoStack &undoStack() { return m_proceedings ? m_proceedings->undoStack() : m_document.undoStack(); }
    /// Where the finished battles are kept.
    QString archive() const;

    /// Whether the file holds a battle that is neither this one nor that of a window which is still open.
    bool findsAbandonedBattle();
    /// In place of any battle in progress, whose file is kept beside the new one. Without \a seating it is only
    /// tracked.
    Result<> begin(const Scenario &scenario, const std::optional<Seating> &seating = {});
    /// Goes on from the table as it stands, only tracking it.
    void dismissReferee();
    /// Puts it among the finished battles. If that fails, it is still on.
    Result<FinishedBattle> end();
    /// Takes \a battle from among the finished ones, and goes on with it.
    Result<> reopen(const FinishedBattle &battle);

signals:
    /// A battle has begun or ended, or has lost its referee.
    void replaced();
    void failed(const QString &reason);
    /// It was taken up, but only as a table to be tracked, with nothing to undo.
    void journalLost(const QString &reason);

private:
    /// Only one Fyrd at a time may keep the file.
    Result<> lock();
    void takeUp(const BattleFile &file);
    Result<> retraceRefereed(const Scenario &table, const Journal &journal);
    Result<> retraceTracked(const Scenario &table, const Journal &journal);
    void track(const History &history);
    void referee(std::shared_ptr<Proceedings> proceedings, const QJsonObject &opening);
    Scenario table() const;
    Journal journal();
    void write();
    void setAside() const;

    QString m_path;
    QLockFile m_lock;
    Document m_document;
    std::shared_ptr<Proceedings> m_proceedings;
    QJsonObject m_opening; ///< Of a refereed battle.
    // The tracked states that were last written, and the changes between them, which are slow to work out.
    QList<Scenario> m_writtenStates;
    QList<TrackedStep> m_writtenSteps;
    bool m_isReplacing = false;
};

} // namespace fyrd
