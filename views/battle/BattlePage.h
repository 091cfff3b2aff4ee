#pragma once

#include "model/battle/SavedBattle.h"
#include "model/editing/Document.h"

#include <QWidget>

class QStackedWidget;

namespace fyrd {

class FinishedList;

class ReviewView;
class RoomScreen;
class StartScreen;

/// Referees a battle or keeps count of one, on a copy of the open scenario, and keeps the finished ones.
class BattlePage : public QWidget {
    Q_OBJECT

public:
    /// The battle is kept in \a file, and taken up from there.
    BattlePage(const Document &scenario, const QString &file, QWidget *parent = nullptr);

    ~BattlePage() override;

    SavedBattle &battle() { return m_battle; }
    /// Goes on with the battle that the file holds a copy of.
    void open(const QString &path);
    /// Asks who plays, and begins. If there are any \a rivals, they and a player for any other side are offered.
    void referee(Scenario scenario, ByRole<std::optional<CommanderKind>> rivals = {});
    /// Opens the second window, for a projector or a television.
    void showRoom();
    /// Notes that the battle under review has been entered in a campaign.
    void noteAftermath();
    /// Asks the user, if closing the page would lose steps that could not be saved. Returns whether it may close.
    bool mayClose();

signals:
    void oddsRequested(const fyrd::Request &request);
    void articleRequested(const QString &article);
    /// There is no \a conclusion if the players have still to say who won.
    void aftermathRequested(const fyrd::Scenario &played, std::optional<fyrd::Conclusion> conclusion);
    void noticed(const QString &message);
    /// Emitted when another battle, with its own undo stack, takes over.
    void battleReplaced();

private:
    StartScreen *makeStartScreen();
    void showBattle();
    void showView(QWidget *view);
    void review(const Result<FinishedBattle> &battle, const QString &headlineOfFailure);
    /// Returns whether a new battle may begin.
    bool mayStartBattle();
    QWidget *makeUnsavedWarning();
    /// Returns whether a copy was saved.
    bool saveElsewhere();
    void askForAftermath();
    void endBattle();
    void playOnAfter(qsizetype events);

    const Document &m_scenario;
    SavedBattle m_battle;
    QStackedWidget *m_views;
    FinishedList *m_finished;
    StartScreen *m_start;
    // These views are made when they are first wanted.
    QWidget *m_battleView = nullptr;
    ReviewView *m_review = nullptr;
    RoomScreen *m_room = nullptr;
};

} // namespace fyrd
