#pragma once

#include "model/editing/houserules/DraftCopy.h"
#include "model/editing/houserules/DraftOutline.h"

#include <QDialog>
#include <QFileSystemWatcher>
#include <QTimer>

class QComboBox;
class QLabel;
class QListWidget;
class QScrollArea;

namespace fyrd {

class OutlineTree;

/// Edits the house rules of any game, and makes new games. What it saves comes into play when the rules are reloaded.
class HouseRulesDialog : public QDialog {
    Q_OBJECT

public:
    /// Opens at the game of the \a open scenario.
    HouseRulesDialog(const Systems &systems, Scenario open, QWidget *parent);
    ~HouseRulesDialog() override;

    /// From now on unsaved changes are copied to \a folder, against a crash. An \a abandoned draft is opened, and taken
    /// over.
    void keepCopiesIn(const QString &folder, const std::optional<AbandonedDraft> &abandoned);

    /// Whether any file has changed, here or outside.
    bool needsReload() const { return m_needsReload; }
    void reject() override;

protected:
    /// Enter belongs to the forms, and closes nothing.
    void keyPressEvent(QKeyEvent *event) override;

private:
    using Place = DraftOutline::Place;

    void chooseGame();
    void startGame();
    void edit(const GameDraft &draft);
    /// Reads the draft as a game, and shows its entries and its faults.
    void check();
    void readDraft();
    void showDraft();

    void go(Place place);
    QWidget *makeListPage();
    QWidget *makeEntryPage();
    QWidget *makeArticlePage();
    void touch();

    void add(const QString &name);
    void remove();
    void paste();
    void buildRoll();
    void noticeOutsideEdits();
    bool save();
    /// Returns whether the draft may be left.
    bool mayLeaveDraft();

    const Systems &m_systems;
    Scenario m_open;
    GameDraft m_draft;
    std::optional<DraftCopy> m_copy;
    std::optional<DraftOutline> m_outline;
    Place m_place;
    bool m_needsReload = false;

    QComboBox *m_games;
    OutlineTree *m_tree;
    QScrollArea *m_page;
    QListWidget *m_faultList;
    QLabel *m_status;
    QAction *m_add;
    QAction *m_remove;
    QTimer m_pause; ///< Waits for a pause in the typing, after which the draft is checked.
    QFileSystemWatcher m_watcher;
    std::function<void()> m_followCheck; ///< Updates the current page after each check.
};

} // namespace fyrd
