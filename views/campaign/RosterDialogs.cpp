#include "RosterDialogs.h"

#include "model/base/Tr.h"
#include "model/battle/FinishedBattles.h"
#include "model/campaign/Rival.h"
#include "model/table/Kinds.h"
#include "views/common/Actions.h"
#include "views/common/Form.h"

#include <QCheckBox>
#include <QComboBox>
#include <QDoubleSpinBox>
#include <QLabel>
#include <QLineEdit>

namespace fyrd {

namespace {

using Subject = RosterCommand::Subject;

QString memberOf(const Subject &subject)
{
    return subject.unit ? subject.unit->id : subject.hero ? subject.hero->id : subject.warband.id;
}

/// Offers the warband and all its units and heroes, starting at the chosen one.
QComboBox *askWho(ChangeDialog &dialog, const Subject &subject)
{
    QList<Choice> choices;
    for (const QString &id :
         QStringList{subject.warband.id} + idsOf(subject.warband.heroes) + idsOf(subject.warband.units))
        choices << Choice{id, id == subject.warband.id ? Tr::tr("The whole warband") : subject.ledger.nameOf(id)};
    QComboBox *who = dialog.choice(Tr::tr("Who"), choices);
    who->setCurrentIndex(who->findData(memberOf(subject)));
    return who;
}

LedgerChange prepareReinforce(ChangeDialog &dialog, const Subject &subject)
{
    const QDoubleSpinBox *men = dialog.number(Tr::tr("Men"), 1, subject.ledger.rules().largestUnit, 1);
    return [=, id = subject.unit->id](Ledger &ledger) { return ledger.reinforce(id, int(men->value())); };
}

LedgerChange prepareRaise(ChangeDialog &dialog, const Subject &subject)
{
    QList<Choice> troops;
    for (const Troop &each : subject.ledger.troopsFor(subject.warband))
        troops << Choice{each.id, QStringLiteral("%1 (%2)").arg(each.name, QString::number(each.price)), each.article};
    const CampaignRules &rules = subject.ledger.rules();
    const QComboBox *troop = dialog.choice(Tr::tr("Troop"), troops);
    const QDoubleSpinBox *men
        = dialog.number(Tr::tr("Men"), rules.smallestNewUnit, rules.largestUnit, rules.smallestNewUnit);
    const QLineEdit *name = dialog.text(Tr::tr("Name"));
    return [=, id = subject.warband.id](Ledger &ledger) {
        return ledger.raise(id, chosenId(troop), int(men->value()), name->text());
    };
}

LedgerChange prepareHire(ChangeDialog &dialog, const Subject &subject)
{
    QComboBox *kind = dialog.choice(Tr::tr("Hero"), choicesFrom(subject.ledger.game().catalogue().heroes));
    kind->setCurrentIndex(subject.ledger.isLeaderless(subject.warband) ? 0 : 1);
    const QLineEdit *name = dialog.text(Tr::tr("Name"));
    const QCheckBox *mounted = dialog.flag(Tr::tr("Mounted"));
    return [=, id = subject.warband.id](Ledger &ledger) {
        return ledger.hire(id, {chosenId(kind), name->text(), mounted->isChecked()});
    };
}

LedgerChange prepareLearn(ChangeDialog &dialog, const Subject &subject)
{
    QComboBox *who = askWho(dialog, subject);
    QComboBox *skill = dialog.choice(Tr::tr("Skill"), {});
    QLabel *effect = plainLabel();
    dialog.add(effect);
    QObject::connect(skill, &QComboBox::currentIndexChanged, effect,
                     [=] { effect->setText(skill->currentData(Qt::ToolTipRole).toString()); });
    const auto listSkills = [=, ledger = subject.ledger] {
        skill->clear();
        for (const Skill &each : ledger.skillsFor(chosenId(who))) {
            skill->addItem(each.name, each.id);
            skill->setItemData(skill->count() - 1, each.effect, Qt::ToolTipRole);
        }
        effect->setText(skill->currentData(Qt::ToolTipRole).toString());
    };
    QObject::connect(who, &QComboBox::currentIndexChanged, skill, listSkills);
    listSkills();
    return [=](Ledger &ledger) { return ledger.learn(chosenId(who), chosenId(skill)); };
}

LedgerChange prepareRename(ChangeDialog &dialog, const Subject &subject)
{
    QComboBox *who = askWho(dialog, subject);
    QLineEdit *name = dialog.text(Tr::tr("Name"), subject.ledger.nameOf(chosenId(who)));
    QObject::connect(who, &QComboBox::currentIndexChanged, name,
                     [=, ledger = subject.ledger] { name->setText(ledger.nameOf(chosenId(who))); });
    name->selectAll();
    name->setFocus();
    return [=](Ledger &ledger) { return ledger.rename(chosenId(who), name->text()); };
}

LedgerChange prepareJoin(ChangeDialog &dialog, const Subject &subject)
{
    QList<Choice> units;
    for (const CampaignUnit &each : subject.warband.units)
        units << Choice{each.id, QString::number(each.models) + " × " + subject.ledger.nameOf(each.id)};
    const QComboBox *unit = dialog.choice(Tr::tr("Unit"), units);
    return [=, id = subject.hero->id](Ledger &ledger) { return ledger.join(id, chosenId(unit)); };
}

LedgerChange prepareRansom(ChangeDialog &dialog, const Subject &subject)
{
    const RansomTerms terms = ransomTermsFor(subject.ledger, *subject.hero);
    const QDoubleSpinBox *amount = dialog.number(Tr::tr("Ransom"), 0, CampaignWarband::maxTreasury,
                                                 terms.asked.value_or(terms.offered.value_or(0)));
    return [=, id = subject.hero->id](Ledger &ledger) { return ledger.ransom(id, int(amount->value())); };
}

LedgerChange prepareExecute(ChangeDialog & /*dialog*/, const Subject &subject)
{
    return [id = subject.hero->id](Ledger &ledger) { return ledger.execute(id); };
}

LedgerChange prepareSucceed(ChangeDialog &dialog, const Subject &subject)
{
    const QComboBox *heir = dialog.choice(Tr::tr("Heir"), heirsOf(subject.ledger, subject.warband));
    const QLineEdit *name = dialog.text(Tr::tr("The new hero's name"));
    return [=, id = subject.warband.id](Ledger &ledger) { return ledger.succeed(id, chosenId(heir), name->text()); };
}

LedgerChange prepareTreasury(ChangeDialog &dialog, const Subject &subject)
{
    const QDoubleSpinBox *amount
        = dialog.number(Tr::tr("Add, or take away"), -CampaignWarband::maxTreasury, CampaignWarband::maxTreasury, 0);
    const QLineEdit *reason = dialog.text(Tr::tr("Reason"));
    return [=, id = subject.warband.id](Ledger &ledger) {
        return ledger.adjustTreasury(id, int(amount->value()), reason->text());
    };
}

LedgerChange prepareEntrust(ChangeDialog &dialog, const Subject &subject)
{
    QList<Choice> seats;
    for (const std::optional<CommanderKind> seat : Seating::seats)
        seats << Choice{seat ? commanderIds(*seat) : QString(), nameOfSeat(seat)};
    QComboBox *who = dialog.choice(Tr::tr("Run by"), seats);
    who->setCurrentIndex(who->findData(commanderIds(subject.warband.rival.value_or(CommanderKind::Steady))));
    dialog.add(
        plainLabel(Tr::tr("Fyrd fights the warband's battles, spends its treasury, and answers for its captives.")));
    return [=, id = subject.warband.id](Ledger &ledger) {
        const std::optional<CommanderKind> rival = commanderIds.parse(chosenId(who));
        return ledger.entrust(id, rival).map([&] {
            if (rival)
                settleAffairs(ledger, id);
        });
    };
}

LedgerChange prepareDismiss(ChangeDialog &dialog, const Subject &subject)
{
    const QComboBox *who = askWho(dialog, subject);
    return [=](Ledger &ledger) { return ledger.dismiss(chosenId(who)); };
}

} // namespace

QList<RosterCommand> rosterCommands()
{
    const auto always = [](const Subject &) { return true; };
    const auto captive = [](const Subject &subject) { return subject.hero && subject.hero->captive; };
    return {
        {Tr::tr("Recruit Men"), true, [](const Subject &subject) { return subject.unit != nullptr; }, prepareReinforce},
        {Tr::tr("Raise a Unit"), true, always, prepareRaise},
        {Tr::tr("Hire a Hero"), true, always, prepareHire},
        {Tr::tr("Buy a Skill"), true, always, prepareLearn},
        {Tr::tr("Who Runs It"), true, always, prepareEntrust},
        {Tr::tr("Rename"), false, always, prepareRename},
        {Tr::tr("Join Another Unit"), false,
         [](const Subject &subject) {
             return subject.hero && subject.hero->isFit() && !subject.warband.units.isEmpty();
         },
         prepareJoin},
        {Tr::tr("Ransom the Captive"), false, captive, prepareRansom},
        {Tr::tr("Put the Captive to Death"), false, captive, prepareExecute},
        {Tr::tr("Choose a New Leader"), false,
         [](const Subject &subject) { return subject.ledger.isLeaderless(subject.warband); }, prepareSucceed},
        {Tr::tr("Adjust the Treasury"), false, always, prepareTreasury},
        {Tr::tr("Dismiss"), false, always, prepareDismiss}};
}

QList<Choice> heirsOf(const Ledger &ledger, const CampaignWarband &warband)
{
    QList<Choice> heirs;
    for (const QString &id : ledger.heirsOf(warband))
        heirs << Choice{id, id.isEmpty() ? Tr::tr("A newcomer") : ledger.nameOf(id)};
    return heirs;
}

} // namespace fyrd
