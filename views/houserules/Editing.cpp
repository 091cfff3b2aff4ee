#include "Editing.h"

#include "HouseRulesDialog.h"
#include "model/base/Abridged.h"
#include "model/base/Tr.h"
#include "model/editing/Document.h"
#include "model/games/CarriedGame.h"
#include "views/common/Dialogs.h"
#include "views/common/Recovery.h"

#include <QPushButton>

namespace fyrd {

namespace {

QString draftsFolderIn(const QString &dataFolder)
{
    return dataFolder + "/drafts";
}

std::optional<AbandonedDraft> askWhichToRecover(QWidget *parent, const Systems &systems, const QString &dataFolder)
{
    for (const AbandonedDraft &abandoned : DraftCopy::findAbandoned(systems, draftsFolderIn(dataFolder))) {
        const Recovery choice
            = askAboutRecovery(parent,
                               Tr::tr("Fyrd stopped before your house rules for “%1” were saved.")
                                   .arg(abridged(abandoned.draft.tryOut()->game->catalogue().name, 80)),
                               abandoned.keptAt, {}, true);
        if (choice == Recovery::Recover)
            return abandoned;
        if (choice == Recovery::Discard)
            DraftCopy::discard(abandoned);
    }
    return std::nullopt;
}

bool runEditor(QWidget *parent, const Document &document, const QString &dataFolder,
               const std::optional<AbandonedDraft> &abandoned)
{
    HouseRulesDialog editor(document.systems(), document.committed(), parent);
    editor.keepCopiesIn(draftsFolderIn(dataFolder), abandoned);
    editor.exec();
    return editor.needsReload();
}

} // namespace

bool editHouseRules(QWidget *parent, const Document &document, const QString &dataFolder)
{
    return runEditor(parent, document, dataFolder, askWhichToRecover(parent, document.systems(), dataFolder));
}

bool recoverHouseRules(QWidget *parent, const Document &document, const QString &dataFolder)
{
    const std::optional<AbandonedDraft> abandoned = askWhichToRecover(parent, document.systems(), dataFolder);
    return abandoned && runEditor(parent, document, dataFolder, abandoned);
}

void offerOwnCopyOfGame(QWidget *parent, Document &document)
{
    const QStringList lacking = lackingInOwnCopy(document.systems(), document.committed());
    QStringList details{Tr::tr("Saving the scenario will then put your copy in place of the one that it carries. "
                               "Its undo history starts afresh.")};
    if (!lacking.isEmpty())
        details << Tr::tr("Your copy lacks: %1").arg(abridged(lacking.join(", "), 600));
    PlainMessageBox box(parent, QMessageBox::Question, Tr::tr("Use your own copy of this scenario's game?"),
                        details.join("\n\n"));
    const QPushButton *use = box.addButton(Tr::tr("&Use Mine"), QMessageBox::DestructiveRole);
    box.setDefaultButton(box.addButton(QMessageBox::Cancel));
    box.exec();
    if (box.clickedButton() == use)
        document.restore({.states = {underOwnCopy(document.committed())}}, document.path());
}

} // namespace fyrd
