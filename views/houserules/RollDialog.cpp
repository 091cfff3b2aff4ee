#include "RollDialog.h"

#include "ProgramPane.h"
#include "RollForm.h"
#include "model/base/Files.h"
#include "model/base/Tr.h"
#include "model/editing/houserules/DataLists.h"
#include "model/editing/houserules/RollPrograms.h"
#include "views/common/Dialogs.h"

#include <QFormLayout>
#include <QGridLayout>
#include <QLineEdit>
#include <QTabWidget>
#include <QTimer>

namespace fyrd {

namespace {

/// Each kind of roll, with its usual name, and whichever of the game's stats its names suggest.
QList<std::pair<QString, Roll>> startingRolls(const GameSystem &game)
{
    const auto stat = [&](Amount::Of of, const QStringList &names) {
        const QString id = findStat(game, names);
        return id.isEmpty() ? std::nullopt : std::optional(Amount{0, of, id});
    };
    using enum Amount::Of;
    const std::optional<Amount> fight = stat(Actor, {"fight", "melee", "combat", "ws", "attack"});
    const std::optional<Amount> save = stat(Target, {"save", "sv", "armour", "armor"});
    const std::optional<Amount> nerve
        = stat(Actor, {"morale", "courage", "nerve", "resolve", "bravery", "ld", "leadership"});
    return {
        {Tr::tr("Melee"), AttackRoll{.dice = stat(Actor, {"attacks"}).value_or(Amount{1}),
                                     .hitOn = fight.value_or(Amount{4}),
                                     .saveOn = save}},
        {Tr::tr("Shooting"), AttackRoll{.range = stat(Actor, {"range", "rng"}).value_or(Amount{18}),
                                        .hitOn = stat(Actor, {"shoot", "shooting", "aim", "bs"}).value_or(Amount{5}),
                                        .saveOn = save,
                                        .cover = 1}},
        {Tr::tr("2D6 test"), TestRoll{.needs = nerve.value_or(Amount{7})}},
        {Tr::tr("Roll under a stat"),
         TestRoll{.dice = 1, .sides = 10, .isUnder = true, .needs = nerve.value_or(Amount{7})}},
        {Tr::tr("Opposed roll"), OpposedRoll{.bonus = fight.value_or(Amount())}}};
}

} // namespace

bool askForRoll(QWidget *parent, GameDraft &draft)
{
    const std::shared_ptr<const LooseGame> before = draft.tryOut();
    QDialog dialog(parent);
    dialog.setWindowTitle(Tr::tr("Build a Roll"));
    auto *kinds = new QTabWidget;
    auto *name = new QLineEdit;
    auto *program = new ProgramPane({});
    kinds->setAccessibleName(Tr::tr("Kind of roll"));
    name->setAccessibleName(Tr::tr("Name"));

    QList<RollForm *> forms;
    const auto addTo = [&](GameDraft &target) {
        const QString typed = name->text().simplified();
        return addRoll(target, typed.isEmpty() ? name->placeholderText() : typed, forms[kinds->currentIndex()]->roll());
    };
    const auto tryOut = [&] {
        const auto *test = std::get_if<TestRoll>(&forms[kinds->currentIndex()]->roll());
        name->setPlaceholderText(
            test ? QStringList{Tr::tr("Morale"), Tr::tr("Activation"), Tr::tr("Rally")}.at(int(test->use))
                 : kinds->tabText(kinds->currentIndex()));
        GameDraft trial = draft;
        const int index = addTo(trial);
        const QJsonObject entry
            = trial.entriesOf({.file = "procedures.json", .key = proceduresKey})->at(index).toObject();
        program->showWritten(textOf(trial.files()[entry["program"].toString()]));
        program->tryOut(trial.tryOut(), entry);
    };
    QTimer pause;
    pause.setSingleShot(true);
    pause.setInterval(100);
    QObject::connect(&pause, &QTimer::timeout, &dialog, tryOut);
    for (const auto &[title, roll] : startingRolls(*before->game)) {
        RollForm *form = forms.emplaceBack(new RollForm(*before->game, roll));
        form->setContentsMargins(9, 9, 9, 9);
        kinds->addTab(form, title);
        QObject::connect(form, &RollForm::edited, &pause, qOverload<>(&QTimer::start));
    }
    QObject::connect(kinds, &QTabWidget::currentChanged, &pause, qOverload<>(&QTimer::start));
    // The first kind that the game lacks is the likeliest to be wanted.
    const std::optional<Result<PlayRecipe>> &play = before->game->catalogue().play;
    if (play && *play && !(*play)->melee.isEmpty())
        kinds->setCurrentIndex((*play)->shoot.isEmpty() ? 1 : 2);
    tryOut();

    auto *naming = new QFormLayout;
    naming->addRow(name->accessibleName(), name);
    auto *layout = new QGridLayout(&dialog);
    layout->addWidget(kinds, 0, 0);
    layout->addLayout(naming, 1, 0);
    layout->addWidget(program, 0, 1, 2, 1);
    layout->addWidget(acceptOrCancel(&dialog), 2, 0, 1, 2);
    layout->setColumnStretch(1, 1);
    dialog.resize(1180, 520);
    if (dialog.exec() != QDialog::Accepted)
        return false;
    addTo(draft);
    return true;
}

} // namespace fyrd
