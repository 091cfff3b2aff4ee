#pragma once

#include "MainWindow.h"
#include "model/base/Language.h"

namespace fyrd {

/// The games and the window that shows them. Reloading the house rules, or a change of language, makes both anew,
/// around the same work.
class Workspace : public QObject {
    Q_OBJECT
public:
    Workspace(QString dataFolder, QString houseRules);

    MainWindow &window() { return *m_window; }
    /// Shows which house-rule files couldn't be read, if any.
    void reportProblems();
    /// Offers the house rules that a crash left unsaved. The window may afterwards be replaced.
    void offerDraftRecovery();

private:
    void openWindow(std::unique_ptr<Systems> systems);
    void createHouseRules();
    /// Returns whether there is a new window.
    bool reload();
    /// A game that the editor has just made opens on its board, if that disturbs no unsaved work.
    void reloadAndShowNewGame();

    Language m_language{wantedLanguages()};
    QString m_dataFolder;
    QString m_houseRules;
    std::unique_ptr<Systems> m_systems;
    std::unique_ptr<MainWindow> m_window;
};

} // namespace fyrd
