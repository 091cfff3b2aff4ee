#pragma once

#include "model/editing/Document.h"

#include <QLockFile>

namespace fyrd {

/// The battle in progress, if there is one. Every step is on the disk before the next is taken.
class SavedBattle : public QObject {
    Q_OBJECT

public:
    SavedBattle(const Systems &systems, QString path);

    /// Takes up the battle that the file holds, if it exists. One that can't be read is left alone.
    Result<> resume();
    bool isOn() const { return m_document.scenario().battle.has_value(); }
    /// Only while the battle is on does it hold anything worth showing.
    Document &document() { return m_document; }

    /// Whether the file holds a battle that is neither this one nor that of a window which is still open.
    bool findsAbandonedBattle();
    /// In place of any battle in progress. The last one's file is kept beside the new one.
    Result<> begin(const Scenario &scenario);
    void end();

signals:
    void failed(const QString &reason);

private:
    /// Only one Fyrd at a time may keep the file.
    Result<> lock();
    void write();
    void setAside() const;

    QString m_path;
    QLockFile m_lock;
    Document m_document;
};

} // namespace fyrd
