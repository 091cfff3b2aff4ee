#pragma once

#include "model/playtest/balance/Playtester.h"

#include <QWidget>

class QLabel;

namespace fyrd {

class ShareBar;

/// Shows who wins the scenario on the board. Battles are played only while the meter is visible.
class FairnessMeter : public QWidget {
    Q_OBJECT

public:
    explicit FairnessMeter(const Document &document, QWidget *parent = nullptr);

    const Playtester &playtester() const { return m_playtester; }
    /// Even if wanted, the meter is hidden for a game that Fyrd can't play.
    void setWanted(bool wanted);

signals:
    void detailsRequested();

protected:
    void showEvent(QShowEvent *event) override;
    void hideEvent(QHideEvent *event) override;

private:
    void refresh();

    const Document &m_document;
    Playtester m_playtester;
    bool m_isWanted = false;
    QLabel *m_verdict;
    ShareBar *m_bar;
};

} // namespace fyrd
