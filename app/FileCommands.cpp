#include "FileCommands.h"

#include "RecentFiles.h"
#include "model/base/Abridged.h"
#include "model/base/Files.h"
#include "model/games/CarriedGame.h"
#include "views/common/Dialogs.h"
#include "views/common/Recovery.h"
#include "views/common/WarbandFiles.h"
#include "views/editor/GalleryDialog.h"
#include "views/editor/Generating.h"

#include <QApplication>
#include <QFileInfo>
#include <QMessageBox>
#include <QPushButton>
#include <QRandomGenerator>
#include <QScopedValueRollback>

namespace fyrd {

namespace {

QString scenarioFilter()
{
    return FileCommands::tr("Fyrd scenario (*.fyrd)");
}

QString headlineOf(const Recoverable &work)
{
    return work.scenario
               ? FileCommands::tr("Fyrd stopped before “%1” was saved.").arg(abridged(work.scenario->title, 80))
               : FileCommands::tr("Fyrd stopped before some work was saved, and its copy can't be opened.");
}

QStringList detailsOf(const Recoverable &work)
{
    QStringList paragraphs;
    if (!work.scenario)
        paragraphs << FileCommands::tr(
            "Mend the copy, or bring back the house rules that it needs, and start Fyrd again.")
                   << work.scenario.error();
    if (work.originalHasChanged)
        paragraphs << FileCommands::tr("%1 has changed since, so they will open as a separate scenario.")
                          .arg(QFileInfo(work.originalPath).fileName());
    return paragraphs;
}

/// Commits a number that has been typed but not yet entered.
void finishTyping()
{
    if (QWidget *focused = QApplication::focusWidget()) {
        focused->clearFocus();
        focused->setFocus();
    }
}

} // namespace

FileCommands::FileCommands(Document &document, const QString &autosaveFolder, QWidget *window)
    : m_document(document)
    , m_window(window)
    , m_autosave(document, autosaveFolder)
    , m_watch(document)
{
    connect(&m_autosave, &Autosave::failed, this,
            [this](const QString &reason) { emit noticed(tr("Autosave failed. %1").arg(reason)); });
    connect(&m_watch, &FileWatch::changedOnDisk, this, &FileCommands::offerReload);
    connect(&m_watch, &FileWatch::removedFromDisk, this, [this] {
        m_document.undoStack().resetClean();
        emit noticed(tr("The file is no longer on the disk. Save to keep the scenario."));
    });
    connect(&document, &Document::fileChanged, this, [this] {
        if (!m_document.path().isEmpty() && !m_document.isModified())
            rememberFile(m_document.path());
    });
}

bool FileCommands::mayDiscard()
{
    finishTyping();
    if (!m_document.isModified())
        return true;
    PlainMessageBox box(m_window, QMessageBox::Question,
                        tr("Save the changes to “%1”?").arg(abridged(m_document.scenario().title, 80)));
    box.setStandardButtons(QMessageBox::Save | QMessageBox::Discard | QMessageBox::Cancel);
    box.setDefaultButton(QMessageBox::Save);
    const int answer = box.exec();
    return answer == QMessageBox::Discard || (answer == QMessageBox::Save && save());
}

void FileCommands::create(NewScenarioStart start)
{
    NewScenarioDialog dialog(m_document, m_window);
    if (start == NewScenarioStart::Mission)
        dialog.showMissions();
    if (dialog.exec() != QDialog::Accepted || !mayDiscard())
        return;
    m_document.replace(dialog.scenario());
    if (!dialog.isGenerated())
        emit blankCreated();
}

void FileCommands::regenerate()
{
    // A new table is another scenario, which must not take the place of this one in its file.
    const bool hasFile = !m_document.path().isEmpty();
    if (hasFile && !mayDiscard())
        return;
    const GameSystem &game = m_document.game();
    const Scenario &present = m_document.committed();
    const int budget = present.forces.isEmpty() ? game.catalogue().usualBudget : present.forces.first().budget;
    const quint32 seed = QRandomGenerator::global()->bounded(100'000);
    Scenario blank = game.newScenario(game.setupOf(present), {present.board.rect().size(), budget});
    blank.board.unit = present.board.unit;
    blank.rulings = present.rulings;
    const std::optional<Scenario> generated = generateScenario(m_window, game, blank, seed);
    if (!generated)
        return;
    if (hasFile) {
        const QString file = QFileInfo(m_document.path()).fileName();
        m_document.replace(*generated);
        emit noticed(
            tr("Generated from seed %1, as a new scenario. %2 is as you saved it.").arg(QString::number(seed), file));
        return;
    }
    m_document.select({});
    m_document.edit(tr("Generate a table"), [&](Scenario &scenario) { scenario = *generated; });
    emit noticed(tr("Generated from seed %1. Undo brings back what you had.").arg(seed));
}

void FileCommands::chooseFromGallery()
{
    GalleryDialog dialog(m_document.systems(), m_window);
    if (dialog.exec() == QDialog::Accepted && mayDiscard())
        m_document.replace(dialog.scenario());
}

void FileCommands::chooseAndOpen()
{
    if (const QString path = askWhatToOpen(m_window, tr("Open a Scenario"), scenarioFilter()); !path.isEmpty())
        open(path);
}

void FileCommands::open(const QString &path)
{
    if (mayDiscard())
        load(path, tr("The scenario could not be opened."));
}

bool FileCommands::load(const QString &path, const QString &headlineOfFailure)
{
    return reportFailure(m_window, headlineOfFailure, m_document.open(path).map([this](const QStringList &repricings) {
        reportRepricings(m_window, repricings);
        if (const QString note = noteOnCarriedGame(m_document.systems(), m_document.committed()); !note.isEmpty())
            emit noticed(note);
    }));
}

bool FileCommands::save()
{
    return m_document.path().isEmpty() ? saveAs() : saveTo(m_document.path());
}

bool FileCommands::saveAs()
{
    const QString suggestion
        = m_document.path().isEmpty() ? fileNameFor(m_document.scenario().title) + ".fyrd" : m_document.path();
    const QString path = askWhereToSave(m_window, tr("Save the Scenario"), suggestion, {scenarioFilter()});
    return !path.isEmpty() && saveTo(path);
}

bool FileCommands::saveTo(const QString &path)
{
    finishTyping();
    if (!reportFailure(m_window, tr("The scenario was not saved. Your changes are still here."), m_document.save(path)))
        return false;
    emit noticed(tr("Saved %1").arg(QFileInfo(path).fileName()));
    return true;
}

void FileCommands::offerRecovery()
{
    for (const Recoverable &work : m_autosave.findRecoverable()) {
        const Recovery choice
            = askAboutRecovery(m_window, headlineOf(work), work.savedAt, detailsOf(work), work.scenario.has_value());
        if (choice == Recovery::Recover)
            return m_autosave.recover(work);
        if (choice == Recovery::Discard)
            Autosave::discard(work);
    }
}

void FileCommands::offerReload()
{
    if (m_askingToReload)
        return;
    if (QApplication::activeModalWidget()) // The dialog may be reading the document.
        return QTimer::singleShot(500, this, &FileCommands::offerReload);
    const QScopedValueRollback guard(m_askingToReload, true);
    PlainMessageBox box(m_window, QMessageBox::Question,
                        tr("Something else has changed %1.").arg(QFileInfo(m_document.path()).fileName()),
                        m_document.isModified() ? tr("Reloading it drops your unsaved changes.") : QString());
    const QPushButton *reload = box.addButton(tr("&Reload"), QMessageBox::DestructiveRole);
    box.setDefaultButton(box.addButton(tr("&Keep Mine"), QMessageBox::RejectRole));
    box.exec();
    if (box.clickedButton() != reload || !load(m_document.path(), tr("The scenario could not be reloaded.")))
        m_document.undoStack().resetClean();
}

} // namespace fyrd
