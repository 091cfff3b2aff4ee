#include "SeatingDialog.h"

#include "model/base/Abridged.h"
#include "model/base/Tr.h"
#include "model/battle/FinishedBattles.h"
#include "model/table/Names.h"
#include "views/common/Actions.h"
#include "views/common/Dialogs.h"
#include "views/common/NumberBox.h"

#include <QCheckBox>
#include <QComboBox>
#include <QFormLayout>
#include <QLabel>
#include <QRandomGenerator>
#include <QSettings>

namespace fyrd {

namespace {

constexpr auto asksKey = "referee/asksMinorChoices";
constexpr auto waitsKey = "referee/waitsForPlayers";
constexpr const auto &seats = Seating::seats;
/// Whether each side rolls its own dice, in the order of the choices.
constexpr std::array<ByRole<bool>, 4> rollers{{{false, false}, {true, true}, {true, false}, {false, true}}};

QString diceKey(Role role)
{
    return "referee/" + roleIds(role) + "TypesDice";
}

QString seatKey(Role role)
{
    return "referee/" + roleIds(role);
}

} // namespace

Seating usualSeating()
{
    const QSettings settings;
    const auto commanderOf = [&](Role role) { return commanderIds.parse(settings.value(seatKey(role)).toString()); };
    return {{commanderOf(Role::Attacker), commanderOf(Role::Defender)},
            {settings.value(diceKey(Role::Attacker)).toBool(), settings.value(diceKey(Role::Defender)).toBool()},
            settings.value(asksKey).toBool(),
            settings.value(waitsKey, true).toBool(),
            QRandomGenerator::global()->generate()};
}

std::optional<Seating> askForSeating(QWidget *parent, const GameSystem &game, const Scenario &scenario, Seating seating,
                                     int *breakingShare)
{
    QDialog dialog(parent);
    dialog.setWindowTitle(Tr::tr("Who Plays"));
    auto *form = new QFormLayout(&dialog);
    form->addRow(headingLabel(abridged(scenario.title.simplified(), 80), 1.2));
    const auto addChoice
        = [&](const QString &name, const QString &label, const QStringList &choices, qsizetype chosen) {
              auto *combo = new QComboBox;
              combo->setAccessibleName(name);
              combo->addItems(choices);
              combo->setCurrentIndex(int(chosen));
              QLabel *caption = plainLabel(label);
              caption->setWordWrap(false);
              form->addRow(caption, combo);
              return combo;
          };
    const auto addFlag = [&](const QString &text, bool isOn) {
        auto *box = new QCheckBox(text);
        box->setChecked(isOn);
        form->addRow(box);
        return box;
    };

    // A side has a seat for each of its commands, or else just one.
    ByRole<QList<std::pair<QString, QComboBox *>>> sides;
    for (const Role role : {Role::Attacker, Role::Defender}) {
        const auto addSeat = [&](const QString &name, const QString &title, const QString &command) {
            const qsizetype seat
                = (std::ranges::find(seats, seating.commanderOf(role, command)) - seats.begin()) % std::ssize(seats);
            const QString label = title.isEmpty() ? nameOf(role) : nameOf(role) + ": " + abridged(title, 40);
            sides[role].emplaceBack(command, addChoice(name, label,
                                                       {nameOfSeat(seats[0]), nameOfSeat(seats[1]),
                                                        nameOfSeat(seats[2]), nameOfSeat(seats[3])},
                                                       seat));
        };
        const Force *force = scenario.force(role);
        for (const Command &command : force ? force->commands : QList<Command>())
            addSeat(command.title(), command.title(), command.id);
        if (sides[role].isEmpty())
            addSeat(nameOf(role), force ? titleOf(game, *force).simplified() : QString(), {});
    }
    const QComboBox *dice = addChoice(Tr::tr("Who rolls"), Tr::tr("Who rolls"),
                                      {Tr::tr("Fyrd"), Tr::tr("We do, and type the dice"),
                                       Tr::tr("The attacker does, and Fyrd rolls for the defender"),
                                       Tr::tr("The defender does, and Fyrd rolls for the attacker")},
                                      std::ranges::find(rollers, seating.typesDice) - rollers.begin());
    NumberBox *share = breakingShare ? new NumberBox(0, 100, 0, "%") : nullptr;
    if (share) {
        share->setAccessibleName(Tr::tr("Ends at losses of"));
        share->setSpecialValueText(Tr::tr("no limit"));
        share->setSingleStep(5);
        form->addRow(share->accessibleName(), share);
    }
    const QCheckBox *waits
        = addFlag(Tr::tr("&Say where to put the figures, and wait while I move them"), seating.waitsForPlayers);
    const QCheckBox *asks = addFlag(Tr::tr("&Ask me about pursuit and re-rolls too"), seating.asksMinorChoices);
    form->addRow(acceptOrCancel(&dialog));
    if (dialog.exec() != QDialog::Accepted)
        return std::nullopt;

    QSettings settings;
    for (const Role role : {Role::Attacker, Role::Defender}) {
        QMap<QString, CommanderKind> byFyrd;
        for (const auto &[command, combo] : std::as_const(sides[role])) {
            if (const std::optional<CommanderKind> seat = seats.at(combo->currentIndex()))
                byFyrd[command] = *seat;
        }
        const std::optional<CommanderKind> commander = seating.commanders[role]
            = byFyrd.size() == sides[role].size() ? std::optional(byFyrd.first()) : std::nullopt;
        byFyrd.removeIf([&](const auto &seat) { return seat.value() == commander; });
        seating.commands[role] = byFyrd;
        settings.setValue(diceKey(role), seating.typesDice[role] = rollers.at(dice->currentIndex())[role]);
        settings.setValue(seatKey(role), commander ? commanderIds(*commander) : QString());
    }

    settings.setValue(asksKey, seating.asksMinorChoices = asks->isChecked());
    settings.setValue(waitsKey, seating.waitsForPlayers = waits->isChecked());
    if (share)
        *breakingShare = int(share->value());
    return seating;
}

} // namespace fyrd
