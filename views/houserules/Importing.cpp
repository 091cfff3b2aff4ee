#include "Importing.h"

#include "ImportDialog.h"
#include "model/base/Abridged.h"
#include "model/base/Tr.h"
#include "views/common/Dialogs.h"
#include "views/common/Waiting.h"

#include <QApplication>
#include <QClipboard>
#include <QFileInfo>

namespace fyrd {

namespace {

/// Shows whatever was left out that the dialog, with its \a contents, could not foresee.
void reportSurprises(QWidget *parent, QStringList skipped, const QList<ImportedGame> &contents)
{
    for (const ImportedGame &game : contents)
        skipped.removeIf([&](const QString &sentence) { return game.skipped.contains(sentence); });
    if (skipped.isEmpty())
        return;
    constexpr qsizetype mostShown = 10;
    PlainMessageBox box(parent, QMessageBox::Information, Tr::tr("The import is done, but for this:"),
                        abridged(skipped, mostShown).join(u'\n'));
    if (skipped.size() > mostShown)
        box.setDetailedText(skipped.join(u'\n'));
    box.exec();
}

} // namespace

std::optional<Imported> importFiles(QWidget *parent, const Systems &systems, const GameSystem &open, QStringList paths)
{
    const QString headline = Tr::tr("Nothing was imported.");
    if (systems.houseRulesFolder().isEmpty()) {
        reportFailure(parent, headline, failure(Tr::tr("House rules are turned off.")));
        return std::nullopt;
    }
    if (paths.isEmpty())
        paths = askWhichToOpen(parent, Tr::tr("Import"),
                               Tr::tr("BattleScribe files and tables (%1)").arg(ImportFiles::patterns().join(u' ')));
    Result<ImportFiles> files;
    if (paths.isEmpty()
        || !waitFor(parent, Tr::tr("Reading the files…"),
                    [&](const Progress &progress) { files = ImportFiles::read(paths, progress); })
        || !reportFailure(parent, headline, files.map([](const ImportFiles &) {})))
        return std::nullopt;

    const QString scribed = files->scribed ? files->scribed->name : QString();
    const bool isClubs = !Systems::isBuiltIn(open.id());
    ImportDialog dialog(*files, parent);
    dialog.offerGames(systems, !scribed.isEmpty() ? scribed
                               : isClubs          ? open.catalogue().name
                                                  : QFileInfo(paths.first()).completeBaseName());
    if (dialog.exec() != QDialog::Accepted)
        return std::nullopt;

    GameImport job(systems, dialog.gameId(), dialog.gameName());
    std::optional<Result<>> done;
    waitFor(parent, Tr::tr("Importing…"), [&](const Progress &progress) {
        Result<> added;
        for (const ImportedGame &game : dialog.contents())
            added = added.and_then([&] { return job.add(game); });
        if (!progress.isStopped())
            done = added.and_then([&] { return job.save(); });
    });
    if (!done || !reportFailure(parent, headline, *done))
        return std::nullopt;
    reportSurprises(parent, job.report().skipped, dialog.contents());
    return Imported{dialog.gameId(), job.report()};
}

std::optional<int> pasteTroops(QWidget *parent, GameDraft &draft)
{
    ImportDialog dialog({.tables = {{Tr::tr("The clipboard"), QApplication::clipboard()->text()}}}, parent);
    dialog.matchWith(draft.tryOut()->game->troopList().value_or(DataList()));
    if (dialog.exec() != QDialog::Accepted)
        return std::nullopt;
    const Result<ImportReport> report = pasteInto(draft, dialog.contents().first());
    if (!reportFailure(parent, Tr::tr("Nothing was imported."), report.map([](const ImportReport &) {})))
        return std::nullopt;
    reportSurprises(parent, report->skipped, dialog.contents());
    return report->troops;
}

} // namespace fyrd
