#include "NewGameDialog.h"

#include "model/base/Tr.h"
#include "model/editing/houserules/DataValues.h"
#include "model/editing/importing/StartingGames.h"
#include "views/common/Dialogs.h"

#include <QComboBox>
#include <QFormLayout>
#include <QLineEdit>
#include <QPushButton>

namespace fyrd {

std::optional<GameDraft> askForNewGame(QWidget *parent, const Systems &systems, const Scenario &open,
                                       const QStringList &taken)
{
    QDialog dialog(parent);
    dialog.setWindowTitle(Tr::tr("New Game"));
    auto *name = new QLineEdit;
    auto *start = new QComboBox;
    QDialogButtonBox *buttons = acceptOrCancel(&dialog);
    name->setAccessibleName(Tr::tr("Name"));
    start->setAccessibleName(Tr::tr("Start from"));
    start->addItems({Tr::tr("An empty game"), Tr::tr("An example, with troops and odds")});
    QList<std::function<GameFiles()>> starts{[] { return GameDraft::emptyGame(); }, GameDraft::exampleGame};
    for (const auto &[description, makeFiles] : startingGames(systems)) {
        start->addItem(description);
        starts << makeFiles;
    }
    const int carried = start->count();
    const auto followName
        = [=] { buttons->button(QDialogButtonBox::Ok)->setEnabled(!name->text().trimmed().isEmpty()); };
    QObject::connect(name, &QLineEdit::textChanged, &dialog, followName);
    followName();
    if (!open.carriedGame.isEmpty()) {
        start->addItem(Tr::tr("The game that the open scenario has brought"));
        starts << [&open] { return open.carriedGame; };
        start->setCurrentIndex(carried);
        name->setText(systems.gameOf(open).catalogue().name);
    }

    auto *form = new QFormLayout(&dialog);
    form->addRow(name->accessibleName(), name);
    form->addRow(start->accessibleName(), start);
    form->addRow(buttons);
    if (dialog.exec() != QDialog::Accepted)
        return std::nullopt;
    // A game that a scenario has brought keeps its id if it can, so that its scenarios use it.
    GameDraft draft(systems, idFor(start->currentIndex() == carried ? open.system : name->text(), taken));
    draft.startFrom(starts[start->currentIndex()](), name->text().simplified());
    return draft;
}

} // namespace fyrd
