#pragma once

#include "model/dicecode/Examples.h"
#include "model/play/ProgramShelf.h"
#include "model/support/Background.h"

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

signals:
    void noticed(const QString &message);

private:
    QWidget *makeLibrary();
    QWidget *makeEditorColumn();
    /// Lists the programs again, with \a name as the current one if it is among the user's.
    void list(const QString &name);
    void showChosen();
    void followTyping();
    void save();
    void run();
    void cancel();
    void setBusy(bool isBusy);

    void add(const QString &name, const QString &source);
    void import();
    void rename();
    void remove();

    ProgramShelf m_shelf;
    QList<dicecode::Example> m_examples = dicecode::examples();
    QString m_name; ///< Of the user's program that is shown; empty for an example.
    QString m_source; ///< As it was last saved, or shown.
    QListWidget *m_list;
    CodeEditor *m_editor;
    QLabel *m_fault;
    QWidget *m_busy;
    ResultsView *m_results;
    QList<QAction *> m_needOwn;
    QTimer m_pause; ///< In the typing, after which the program is run.
    QTimer m_patience; ///< After which a run shows that it is under way.
    Background m_background;
};

} // namespace fyrd
