#pragma once

#include "model/base/Background.h"
#include "model/dice/language/Examples.h"
#include "model/dice/language/ProgramShelf.h"

#include <QFileSystemWatcher>
#include <QSplitter>
#include <QTimer>

class QListWidget;
class QLabel;

namespace fyrd {

class CodeEditor;
class ResultsView;

/// Dice programs: a library of them, an editor, and the results as they are typed. Every change is saved.
class Workbench : public QSplitter {
    Q_OBJECT

public:
    /// The user's programs are kept in \a folder.
    explicit Workbench(const QString &folder, QWidget *parent = nullptr);
    ~Workbench() override;

    /// Whether nothing would be lost: every program is saved, or the user has copied it elsewhere or given it up.
    bool mayClose();

signals:
    void noticed(const QString &message);

protected:
    void showEvent(QShowEvent *event) override;
    /// Keeps the window open unless mayClose().
    bool eventFilter(QObject *watched, QEvent *event) override;

private:
    QWidget *makeLibrary();
    QWidget *makeEditorColumn();
    /// Lists the programs again, with \a name as the current one if it is among the user's.
    void list(const QString &name);
    QStringList ownPrograms() const;
    /// Brings the list, and the files that are watched, up to date.
    void followShelf();
    void showChosen();
    void followTyping();
    /// Puts the typing on the shelf, and writes whatever is unsaved there.
    void store();
    /// Calls store(), and then followShelf().
    void save();
    bool mayDrop(const QString &name);
    void takeOutsideEdits();
    void run();
    void cancel();
    void setBusy(bool isBusy);

    void add(const QString &name, const QString &source);
    void import();
    void rename();
    void remove();

    ProgramShelf m_shelf;
    QList<dicecode::Example> m_examples = dicecode::examples();
    QString m_name; ///< The name of the user's program that is shown; empty for an example.
    QString m_source; ///< The program's text as it was last shown, or put on the shelf.
    QString m_title; ///< The title of the row that was chosen.
    int m_example = 0; ///< The example that is shown, if none of the user's programs is.
    QStringList m_listed; ///< The user's programs, as the list has them.
    QStringList m_setApart; ///< A sentence for each program that has had to take a new name.
    QString m_failure; ///< Why the last save failed, if it did.
    QListWidget *m_list;
    CodeEditor *m_editor;
    QLabel *m_saveProblem; ///< Says what has gone wrong with saving.
    QLabel *m_fault;
    QWidget *m_busy;
    ResultsView *m_results;
    QList<QAction *> m_needOwn;
    QTimer m_pause; ///< Waits for a pause in the typing, after which the program is run.
    QTimer m_busyDelay; ///< Delays the sign that a run is under way.
    QTimer m_retry; ///< Tries a failed save again.
    QTimer m_settling; ///< Gives whatever is writing a file time to finish.
    QFileSystemWatcher m_watcher;
    Background m_background;
};

} // namespace fyrd
