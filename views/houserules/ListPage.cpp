#include "ListPage.h"

#include "model/editing/houserules/DataLists.h"
#include "model/game/TroopRules.h"
#include "model/games/Systems.h"
#include "views/common/Actions.h"

#include <QAction>
#include <QBoxLayout>
#include <QLabel>
#include <QLineEdit>
#include <QToolButton>

namespace fyrd {

ListPage::ListPage(const GameSystem &game, const DataList &list)
{
    auto *name = new QLineEdit;
    name->setAccessibleName(tr("Name of a new one"));
    name->setPlaceholderText(name->accessibleName());
    QAction *adding = makeAction(name, {"add", tr("Add It")});
    const auto addNamed = [this, name] { emit addRequested(name->text().simplified()); };
    connect(adding, &QAction::triggered, this, addNamed);
    connect(name, &QLineEdit::returnPressed, this, addNamed);
    auto *row = new QHBoxLayout;
    row->addWidget(name, 1);
    row->addWidget(buttonFor(adding));
    row->addStretch(1);

    auto *layout = new QVBoxLayout(this);
    layout->addWidget(headingLabel(list.title, 1.3));
    if (list.key == proceduresKey) {
        QAction *building = makeAction(this, {"odds", tr("Build a Roll…")}, [this] { emit rollRequested(); });
        building->setEnabled(game.troopRules() && !game.troopRules()->troops().isEmpty());
        layout->addWidget(
            plainLabel(building->isEnabled()
                           ? tr("Describe an attack or a test in a few sentences, and Fyrd writes its dice program.")
                           : tr("Add some troops, and Fyrd can then write the dice programs for you.")));
        layout->addWidget(buttonFor(building));
        layout->addSpacing(16);
        layout->addWidget(plainLabel(tr("Or write a program of your own.")));
    }
    layout->addLayout(row);
    if (Systems::isBuiltIn(game.id()))
        layout->addWidget(
            plainLabel(tr("Only your own are listed. To replace one of Fyrd's, give yours its English name.")));
    if (const std::optional<DataList> troops = game.troopList(); troops && troops->key == list.key) {
        QStringList headings;
        for (const DataField &field : list.fields)
            headings << field.label;
        layout->addSpacing(16);
        layout->addWidget(
            plainLabel(tr("Or copy rows of a spreadsheet, with headings such as these: %1.").arg(headings.join(", "))));
        QAction *pasting = makeAction(this, {"paste", tr("Paste Troops")});
        connect(pasting, &QAction::triggered, this, &ListPage::pasteRequested);
        layout->addWidget(buttonFor(pasting));
    }
    layout->addStretch();
    setFocusProxy(name);
}

} // namespace fyrd
