#pragma once

#include "model/playtest/balance/Playtester.h"

#include <QWidget>

class QLabel;

namespace fyrd {

class FairnessMap;
class FindingsTabs;
class ShareBar;

/// Shows who wins the open scenario, how and why. Battles are played only while the page is visible.
class FairnessPage : public QWidget {
    Q_OBJECT

public:
    explicit FairnessPage(Document &document, QWidget *parent = nullptr);

    const Playtester &playtester() const { return m_playtester; }

protected:
    void showEvent(QShowEvent *event) override;
    void hideEvent(QHideEvent *event) override;

private:
    QLayout *makeSummary();
    QLayout *makeFooter();
    void pin(bool on);
    void refresh();

    Document &m_document;
    Playtester m_playtester;
    std::optional<Playtest> m_pinned;
    QAction *m_makeEven;
    QAction *m_pin;
    QLabel *m_headline;
    QWidget *m_results;
    ShareBar *m_bar;
    QLabel *m_result;
    ShareBar *m_pinnedBar;
    QLabel *m_pinnedResult;
    QLabel *m_opinions;
    QLabel *m_advice;
    FairnessMap *m_map;
    FindingsTabs *m_findings;
    QLabel *m_disclaimer;
};

} // namespace fyrd
