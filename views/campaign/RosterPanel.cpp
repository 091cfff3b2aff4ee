#include "RosterPanel.h"

#include "ListingView.h"
#include "views/common/Actions.h"
#include "views/common/RuleHelp.h"

#include <QLabel>
#include <QMenu>
#include <QToolButton>
#include <QVBoxLayout>

namespace fyrd {

RosterPanel::RosterPanel(const QList<QAction *> &extras)
    : m_name(headingLabel({}, 1.3))
    , m_about(plainLabel())
    , m_roster(new ListingView(tr("Roster")))
{
    m_about->setAccessibleName(tr("Treasury"));

    auto *buttons = new QHBoxLayout;
    QAction *more = makeAction(this, {"more", tr("More"), {}, false});
    more->setMenu(new QMenu(this));
    for (const RosterCommand &command : rosterCommands()) {
        QAction *action = makeAction(this, {{}, command.title + u'…', {}, false}, [this, command] { run(command); });
        m_commands.emplaceBack(command, action);
        m_roster->addAction(action);
        if (command.isCommon)
            buttons->addWidget(buttonFor(action, Qt::ToolButtonTextOnly));
        else
            more->menu()->addAction(action);
    }
    buttons->addWidget(buttonFor(more, Qt::ToolButtonTextOnly));
    buttons->addStretch();
    m_roster->setContextMenuPolicy(Qt::ActionsContextMenu);
    connect(m_roster, &ListingView::currentIdChanged, this, &RosterPanel::enableWhatApplies);

    auto *layout = new QVBoxLayout(this);
    layout->addLayout(headingRow(m_name, extras));
    layout->addWidget(m_about);
    layout->addWidget(m_roster);
    layout->addLayout(buttons);
}

void RosterPanel::display(const Ledger &ledger, const QString &warband)
{
    m_ledger = ledger;
    m_warband = warband;
    const CampaignWarband *found = findById(ledger.campaign().warbands, warband);
    setArticle(this, ArticleRef{ledger.game().id(), ledger.rules().recruitingArticle});
    m_name->setText(found ? found->name : tr("No warbands yet"));
    m_about->setText(found ? describeWarband(ledger, *found)
                           : tr("Add one from the open scenario or from a file, or start one with a purse."));
    m_roster->typesetListing(listRoster(ledger, found ? *found : CampaignWarband()));
    enableWhatApplies();
}

std::optional<RosterCommand::Subject> RosterPanel::subject() const
{
    const CampaignWarband *warband = m_ledger ? findById(m_ledger->campaign().warbands, m_warband) : nullptr;
    if (!warband)
        return std::nullopt;
    return RosterCommand::Subject{*m_ledger, *warband, findById(warband->units, m_roster->currentId()),
                                  findById(warband->heroes, m_roster->currentId())};
}

void RosterPanel::enableWhatApplies()
{
    const std::optional<RosterCommand::Subject> chosen = subject();
    for (const auto &[command, action] : std::as_const(m_commands))
        action->setEnabled(chosen && command.applies(*chosen));
}

void RosterPanel::run(const RosterCommand &command)
{
    const RosterCommand::Subject chosen = subject().value();
    ChangeDialog dialog(this, command.title, chosen.ledger);
    if (const std::optional<Ledger> result = dialog.ask(command.prepare(dialog, chosen)))
        emit changed(command.title, *result);
}

} // namespace fyrd
