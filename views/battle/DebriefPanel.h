#pragma once

#include "model/base/Background.h"
#include "model/battle/FinishedBattles.h"
#include "model/battle/report/Debrief.h"

#include <QWidget>

class QProgressBar;
class QPushButton;
class QTextBrowser;

namespace fyrd {

class Plot;

/// A finished battle's chances, luck and costliest orders, which it works out in the background.
class DebriefPanel : public QWidget {
    Q_OBJECT

public:
    explicit DebriefPanel(const Systems &systems);

    /// Begins on the debrief of \a battle, unless it has it already.
    void review(const FinishedBattle &battle);
    /// A reason may name a secret, so a battle that keeps some has none.
    void setShowsReasons(bool shows);
    /// Marks on the plot where so many of the battle's \a events have happened.
    void markAfter(qsizetype events);
    /// Empty until it is worked out.
    std::optional<Debrief> debrief() const;

    /// Calls the work off, if it is under way.
    void stop();

signals:
    /// The user wants to see the table after so many of the battle's \a events.
    void momentChosen(qsizetype events);
    void orderChosen(const fyrd::Debrief::Go &go);

private:
    void start();
    void refresh();

    const Systems &m_systems;
    std::shared_ptr<const Journal> m_journal;
    Result<Debrief> m_debrief = failure(QString());
    bool m_isWorking = false;
    bool m_showsReasons = true;
    QProgressBar *m_progress;
    QPushButton *m_button;
    Plot *m_plot;
    QTextBrowser *m_findings;
    Background m_background;
};

} // namespace fyrd
