#include "CampaignPage.h"

#include "AftermathWizard.h"
#include "BattleFields.h"
#include "EnrolDialog.h"
#include "ListingView.h"
#include "RosterPanel.h"
#include "SidesDialog.h"
#include "model/base/Abridged.h"
#include "model/base/Files.h"
#include "model/base/Roles.h"
#include "model/campaign/CampaignSheet.h"
#include "model/campaign/Matchmaking.h"
#include "model/campaign/Muster.h"
#include "model/reference/Markdown.h"
#include "views/common/Actions.h"
#include "views/common/Dialogs.h"
#include "views/common/MarkdownView.h"
#include "views/common/StartScreen.h"
#include "views/common/Waiting.h"
#include "views/plot/Plot.h"

#include <QAction>
#include <QDir>
#include <QKeySequence>
#include <QLabel>
#include <QLineEdit>
#include <QPushButton>
#include <QRandomGenerator>
#include <QSettings>
#include <QSplitter>
#include <QTabWidget>
#include <QToolButton>
#include <QVBoxLayout>

#include <ranges>

namespace fyrd {

namespace {

constexpr auto lastCampaignKey = "campaign/last";

QString campaignFilter()
{
    return CampaignPage::tr("Fyrd campaign (*.fyrdcamp)");
}

/// Lists the latest step first.
QString chronicleOf(const CampaignHistory &history)
{
    QString text;
    for (const CampaignStep &step : history.steps | std::views::reverse) {
        if (!step.chronicle.isEmpty())
            text += "\n### "
                    + escapeMarkdown(step.title + " · "
                                     + QLocale().toString(step.madeAt.toLocalTime().date(), QLocale::ShortFormat))
                    + u'\n';
        for (const QString &line : step.chronicle)
            text += "- " + escapeMarkdown(line) + u'\n';
    }
    return text;
}

} // namespace

CampaignPage::CampaignPage(const Document &scenario, QWidget *parent)
    : QStackedWidget(parent)
    , m_scenario(scenario)
    , m_title(headingLabel({}, 1.5))
    , m_standings(new ListingView(tr("Standings")))
    , m_battles(new ListingView(tr("Battles")))
    , m_chronicle(new MarkdownView)
    , m_plots{new Plot(tr("Strength")), new Plot(tr("Treasury"))}
{
    const QList<QAction *> fileActions{makeAction(this, {"new", tr("New Campaign…")}, [this] { create(); }),
                                       makeAction(this, {"open", tr("Open…")}, [this] { chooseAndOpen(); })};
    auto *start = new StartScreen(tr("Keep a campaign"),
                                  tr("Follow warbands from battle to battle: their treasuries, heroes, losses and "
                                     "skills. Every change is saved at once, and can be taken back."),
                                  fileActions);
    addWidget(start);
    addWidget(makeBooks(fileActions));
    setFocusProxy(start);

    if (const QString last = QSettings().value(lastCampaignKey).toString(); QFile::exists(last)) {
        if (const Result<CampaignFile> file = CampaignFile::open(scenario.systems(), last))
            adopt(*file);
        else
            start->setProblem(file.error());
    }
}

QWidget *CampaignPage::makeBooks(const QList<QAction *> &fileActions)
{
    m_takeBack = makeAction(this, {"undo", tr("Take Back…"), QKeySequence::Undo}, [this] { takeBack(); });
    auto *columns = new QSplitter;
    columns->addWidget(makeOverview());
    columns->addWidget(makeTabs());
    columns->setChildrenCollapsible(false);
    columns->setSizes({4200, 5800});

    auto *books = new QWidget;
    auto *layout = new QVBoxLayout(books);
    layout->addLayout(
        headingRow(m_title, QList{m_takeBack, makeAction(this, {"text", tr("Rename…")}, [this] { renameCampaign(); }),
                                  makeAction(this, {"print", tr("Campaign Sheet…")}, [this] { exportSheet(); })}
                                + fileActions));
    layout->addWidget(columns, 1);
    return books;
}

QWidget *CampaignPage::makeOverview()
{
    m_needPlan = {makeAction(this, {"remove", tr("Call Off")}, [this] { cancelBattle(); }),
                  makeAction(this, {"forward", tr("Play…")}, [this] { playBattle(); })};
    m_needPlan.last()->setToolTip(
        tr("Plays the planned battle with the referee. Fyrd can take the side of an absent player, or both."));
    QAction *plan = makeAction(this, {"add", tr("Plan…")}, [this] { planBattle(); });
    QAction *aftermath = makeAction(this, {"battle", tr("Aftermath…")},
                                    [this] { runAftermath({plannedBattle() ? *plannedBattle() : CampaignBattle()}); });
    m_needWarband << plan << aftermath;
    connect(m_standings, &ListingView::currentIdChanged, this, &CampaignPage::showRoster);
    connect(m_battles, &ListingView::currentIdChanged, this, [this] {
        for (QAction *action : std::as_const(m_needPlan))
            action->setEnabled(plannedBattle());
    });

    auto *overview = new QWidget;
    auto *layout = new QVBoxLayout(overview);
    layout->setContentsMargins(0, 0, 6, 0);
    layout->addLayout(headingRow(headingLabel(tr("Standings")),
                                 {makeAction(this, {"add", tr("Add a Warband…")}, [this] { addWarband(); })}));
    layout->addWidget(m_standings, 2);
    layout->addLayout(headingRow(headingLabel(tr("Battles")), QList{plan} + m_needPlan << aftermath));
    layout->addWidget(m_battles, 3);
    return overview;
}

QWidget *CampaignPage::makeTabs()
{
    QList<QAction *> fielding;
    for (const auto &[role, text] :
         {std::pair(Role::Attacker, tr("Field as Attacker")), {Role::Defender, tr("Field as Defender")}}) {
        fielding << makeAction(this, {"table", text}, [this, role = role] {
            const Ledger ledger = m_file->ledger();
            emit warbandFielded(role, muster(ledger, *ledger.campaign().warbandOf(m_standings->currentId())));
        });
        fielding.last()->setToolTip(tr("Puts this warband in the open scenario, in place of that side's."));
    }
    m_needWarband << fielding;
    m_roster = new RosterPanel(fielding);
    connect(m_roster, &RosterPanel::changed, this, &CampaignPage::commit);
    m_chronicle->setAccessibleName(tr("Chronicle"));

    auto *plots = new QWidget;
    auto *layout = new QVBoxLayout(plots);
    for (Plot *plot : m_plots)
        layout->addWidget(plot);

    auto *tabs = new QTabWidget;
    tabs->addTab(m_roster, tr("Roster"));
    tabs->addTab(m_chronicle, tr("Chronicle"));
    tabs->addTab(plots, tr("Plots"));
    return tabs;
}

void CampaignPage::create()
{
    const QList<const GameSystem *> games = m_scenario.systems().all();
    const GameSystem &game = m_scenario.game().campaignRules()
                                 ? m_scenario.game()
                                 : **std::ranges::find_if(games, &GameSystem::campaignRules);
    if (const QString path = askWhereToSave(this, tr("New Campaign"), tr("Campaign"), {campaignFilter()});
        !path.isEmpty())
        reportFailure(this, tr("The campaign could not be made."),
                      CampaignFile::create(m_scenario.systems(), path, game, QFileInfo(path).completeBaseName())
                          .map([this](const CampaignFile &file) { adopt(file); }));
}

void CampaignPage::chooseAndOpen()
{
    if (const QString path = askWhatToOpen(this, tr("Open a Campaign"), campaignFilter()); !path.isEmpty())
        open(path);
}

void CampaignPage::open(const QString &path)
{
    reportFailure(
        this, tr("The campaign could not be opened. Its file was left as it is."),
        CampaignFile::open(m_scenario.systems(), path).map([this](const CampaignFile &file) { adopt(file); }));
}

void CampaignPage::adopt(const CampaignFile &file)
{
    m_file = file;
    QSettings().setValue(lastCampaignKey, file.path());
    setCurrentIndex(1);
    setFocusProxy(m_standings);
    refresh();
}

void CampaignPage::refresh()
{
    const Ledger ledger = m_file->ledger();
    m_title->setText(ledger.campaign().title);
    m_title->setToolTip(plainToolTip(QDir::toNativeSeparators(m_file->path())));
    m_standings->typesetListing(listStandings(ledger));
    m_battles->typesetListing(listBattles(ledger));
    m_chronicle->display(chronicleOf(m_file->history()));
    const std::array<Chart, 2> charts = campaignCharts(ledger.game(), m_file->history());
    for (const int i : {0, 1})
        m_plots[i]->setChart(charts[i]);
    m_takeBack->setEnabled(m_file->canTakeBack());
    for (QAction *action : std::as_const(m_needWarband))
        action->setEnabled(!ledger.campaign().warbands.isEmpty());
}

void CampaignPage::showRoster()
{
    m_roster->display(m_file->ledger(), m_standings->currentId());
}

void CampaignPage::commit(const QString &title, const std::optional<Ledger> &changed)
{
    if (changed && reportFailure(this, tr("The change was not entered."), m_file->commit(title, *changed)))
        refresh();
}

const CampaignBattle *CampaignPage::plannedBattle() const
{
    const CampaignBattle *battle = findById(m_file->history().present.battles, m_battles->currentId());
    return battle && !battle->isPlayed() ? battle : nullptr;
}

bool CampaignPage::askForCampaign()
{
    PlainMessageBox box(this, QMessageBox::Question, tr("An aftermath is entered in a campaign, and none is open."));
    const QPushButton *fresh = box.addButton(tr("&New Campaign…"), QMessageBox::AcceptRole);
    const QPushButton *existing = box.addButton(tr("&Open One…"), QMessageBox::AcceptRole);
    box.addButton(QMessageBox::Cancel);
    box.exec();
    if (box.clickedButton() == fresh)
        create();
    else if (box.clickedButton() == existing)
        chooseAndOpen();
    return m_file.has_value();
}

bool CampaignPage::runAftermath(Scenario played, std::optional<Conclusion> conclusion)
{
    if (!m_file && !askForCampaign())
        return false;
    const auto isKnown = [this](const Force &force) {
        return findById(m_file->history().present.warbands, force.campaignId) != nullptr;
    };
    if (!std::ranges::all_of(played.forces, isKnown)) {
        const std::optional<Ledger> changed = askWhoFought(this, m_file->ledger(), played);
        commit(tr("Add a warband"), changed);
        if (!changed || changed->campaign() != m_file->history().present)
            return false;
    }
    Result<BattleReport> report = reportOf(m_file->ledger(), played, conclusion ? conclusion->winner : std::nullopt);
    if (report && conclusion && !conclusion->winner)
        report->battle.result = BattleResult::Drawn;
    return reportFailure(this, tr("Open this battle's campaign first. The battle is kept."),
                         report.map([](const BattleReport &) {}))
           && runAftermath(*report);
}

bool CampaignPage::runAftermath(const BattleReport &report)
{
    if (AftermathWizard(*m_file, report, this).exec() != QDialog::Accepted)
        return false;
    refresh();
    return true;
}

void CampaignPage::addWarband()
{
    const std::optional<Ledger> changed = askToEnrol(this, m_file->ledger(), m_scenario);
    commit(tr("Add a warband"), changed);
    if (changed)
        m_standings->setCurrentId(changed->campaign().warbands.last().id);
}

void CampaignPage::planBattle()
{
    ChangeDialog dialog(this, tr("Plan a battle"), m_file->ledger());
    auto *fields = new BattleFields(m_file->ledger(), {});
    dialog.add(fields);
    const std::optional<Ledger> changed
        = dialog.ask([fields](Ledger &ledger) { return ledger.plan(fields->battle()); });
    commit(dialog.windowTitle(), changed);
    if (changed)
        m_battles->setCurrentId(changed->campaign().battles.last().id);
}

void CampaignPage::playBattle()
{
    const CampaignBattle planned = *plannedBattle();
    Result<Scenario> scenario;
    const auto lay = [&](const Progress &) {
        scenario
            = scenarioFor(m_file->ledger(), planned, m_scenario.committed(), QRandomGenerator::global()->generate());
    };
    const auto rivalOf = [this](const QString &id) {
        const CampaignWarband *warband = findById(m_file->history().present.warbands, id);
        return warband ? warband->rival : std::nullopt;
    };
    if (waitFor(this, tr("Laying out the table…"), lay)
        && reportFailure(this, tr("The battle could not be begun."), scenario.map([](const Scenario &) {})))
        emit battleRequested(*scenario, {rivalOf(planned.attacker), rivalOf(planned.defender)});
}

void CampaignPage::cancelBattle()
{
    if (Ledger ledger = m_file->ledger(); ledger.cancel(m_battles->currentId()))
        commit(tr("Call off a battle"), ledger);
}

void CampaignPage::renameCampaign()
{
    ChangeDialog dialog(this, tr("Rename the campaign"), m_file->ledger());
    QLineEdit *name = dialog.text(tr("Name"), m_title->text());
    name->selectAll();
    commit(dialog.windowTitle(), dialog.ask([name](Ledger &ledger) { return ledger.rename({}, name->text()); }));
}

void CampaignPage::takeBack()
{
    const CampaignStep &last = m_file->history().steps.last();
    PlainMessageBox box(this, QMessageBox::Question, tr("Take back “%1”?").arg(last.title),
                        abridged(last.chronicle, 12).join(u'\n'));
    const QPushButton *confirm = box.addButton(tr("&Take Back"), QMessageBox::DestructiveRole);
    box.setDefaultButton(box.addButton(QMessageBox::Cancel));
    box.exec();
    if (box.clickedButton() == confirm && reportFailure(this, tr("Nothing was taken back."), m_file->takeBack()))
        refresh();
}

void CampaignPage::exportSheet()
{
    const QString path = askWhereToSave(this, tr("Export the Campaign Sheet"), fileNameFor(m_title->text()),
                                        {tr("PDF document (*.pdf)")});
    const auto write = [&] {
        return planCampaignSheet(m_file->game(), m_file->history(), paperOfLocale())
            .and_then([](const Printout &sheet) { return toPdf(sheet); })
            .and_then(std::bind_front(writeFile, path));
    };
    if (!path.isEmpty() && reportFailure(this, tr("Nothing was exported."), write()))
        emit noticed(tr("Exported %1").arg(QDir::toNativeSeparators(path)));
}

} // namespace fyrd
