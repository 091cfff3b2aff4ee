#pragma once

#include "model/editing/importing/GameImport.h"
#include "model/editing/importing/ImportFiles.h"

#include <QDialog>

class QComboBox;
class QFormLayout;
class QLabel;
class QListWidget;
class QTabWidget;

namespace fyrd {

class TablePreview;

/// Shows what some files or a pasted table hold, and what would be left out, before any of it is taken.
class ImportDialog : public QDialog {
    Q_OBJECT

public:
    ImportDialog(ImportFiles files, QWidget *parent);

    /// Adds a box for the game to import into, which may be a new one. It starts at the game called \a name.
    void offerGames(const Systems &systems, const QString &name);
    QString gameName() const;
    QString gameId() const;
    /// Matches the tables' columns with a game's troops. offerGames() does this itself.
    void matchWith(const DataList &form);

    /// What the user has accepted.
    const QList<ImportedGame> &contents() const { return m_contents; }

private:
    void sumUp();

    ImportFiles m_files;
    QList<ImportedGame> m_contents;
    QList<TablePreview *> m_previews;
    QStringList m_faults; ///< Why any of the tables can't be read.
    QFormLayout *m_top;
    QComboBox *m_games = nullptr;
    QLabel *m_summary;
    QTabWidget *m_tables;
    QListWidget *m_skipped;
    QPushButton *m_accept;
};

} // namespace fyrd
