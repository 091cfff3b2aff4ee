#pragma once

#include "model/editing/Autosave.h"
#include "model/editing/Document.h"
#include "model/editing/FileWatch.h"
#include "views/editor/NewScenarioDialog.h"

class QWidget;

namespace fyrd {

/// Everything that replaces or stores the document, with the questions that keep work from being lost.
class FileCommands : public QObject {
    Q_OBJECT
public:
    FileCommands(Document &document, const QString &autosaveFolder, QWidget *window);

    /// Whether the document may be dropped: it is unchanged, or the user has saved it or given it up.
    bool mayDiscard();
    void create(NewScenarioStart start = NewScenarioStart::Setup);
    /// Generates a fresh table for the present set-up, board and budget.
    void regenerate();
    void chooseFromGallery();
    void chooseAndOpen();
    void open(const QString &path);
    bool save();
    bool saveAs();
    void offerRecovery();

signals:
    void blankCreated();
    void noticed(const QString &message);

private:
    bool saveTo(const QString &path);
    bool load(const QString &path, const QString &headlineOfFailure);
    void offerReload();

    Document &m_document;
    QWidget *m_window;
    Autosave m_autosave;
    FileWatch m_watch;
    bool m_askingToReload = false;
};

} // namespace fyrd
