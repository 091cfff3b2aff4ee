#pragma once

#include "model/battle/SavedBattle.h"

#include <QStackedWidget>

class QLabel;

namespace fyrd {

class MarkdownView;

/// Tracks a battle at the table, on a copy of the open scenario.
class BattlePage : public QStackedWidget {
    Q_OBJECT

public:
    /// The battle is kept in \a file, and taken up from there.
    BattlePage(const Document &scenario, const QString &file, QWidget *parent = nullptr);
    ~BattlePage() override;

    SavedBattle &battle() { return m_battle; }

signals:
    void oddsRequested(const fyrd::Request &request);
    void articleRequested(const QString &article);
    void aftermathRequested(const fyrd::Scenario &played, std::optional<fyrd::Role> winner);
    void noticed(const QString &message);

private:
    QWidget *makeTracker();
    QWidget *makeBoardColumn();
    void refresh();
    void begin(const Scenario &scenario);
    void askToEnd();

    SavedBattle m_battle;
    QLabel *m_verdict;
    MarkdownView *m_victory;
};

} // namespace fyrd
