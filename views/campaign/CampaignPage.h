#pragma once

#include "model/campaign/CampaignFile.h"
#include "model/editing/Document.h"
#include "model/game/BattleAccount.h"

#include <QStackedWidget>

class QLabel;

namespace fyrd {

class ListingView;
class MarkdownView;
class Plot;
class RosterPanel;

/// The open campaign: its standings, battles, rosters, chronicle and plots. The page starts with the last one opened.
class CampaignPage : public QStackedWidget {
    Q_OBJECT

public:
    /// Warbands can be taken from \a scenario.
    explicit CampaignPage(const Document &scenario, QWidget *parent = nullptr);

    const std::optional<CampaignFile> &file() const { return m_file; }
    void create();
    void chooseAndOpen();
    void open(const QString &path);
    /// A campaign must be open.
    void exportSheet();
    /// Runs the aftermath of a battle as it was left, whoever fought it. Returns whether it was entered.
    bool runAftermath(Scenario played, std::optional<Conclusion> conclusion);

signals:
    void warbandFielded(fyrd::Role role, const fyrd::Warband &warband);
    /// The \a rivals command the warbands that Fyrd runs.
    void battleRequested(const fyrd::Scenario &scenario, fyrd::ByRole<std::optional<fyrd::CommanderKind>> rivals);
    void noticed(const QString &message);

private:
    QWidget *makeBooks(const QList<QAction *> &fileActions);
    QWidget *makeOverview();
    QWidget *makeTabs();
    void adopt(const CampaignFile &file);
    void refresh();
    void showRoster();
    void commit(const QString &title, const std::optional<Ledger> &changed);
    bool runAftermath(const BattleReport &report);

    void addWarband();
    void planBattle();
    void playBattle();
    void cancelBattle();
    /// Returns whether a campaign is open afterwards.
    bool askForCampaign();
    void renameCampaign();
    void takeBack();
    const CampaignBattle *plannedBattle() const;

    const Document &m_scenario;
    std::optional<CampaignFile> m_file;
    QLabel *m_title;
    ListingView *m_standings;
    ListingView *m_battles;
    RosterPanel *m_roster = nullptr;
    MarkdownView *m_chronicle;
    std::array<Plot *, 2> m_plots;
    QAction *m_takeBack = nullptr;
    QList<QAction *> m_needPlan;
    QList<QAction *> m_needWarband;
};

} // namespace fyrd
