#pragma once

#include "model/battle/LiveBattle.h"

#include <QFrame>

class QHBoxLayout;
class QLabel;
class QLineEdit;
class QToolButton;

namespace fyrd {

/// What a battle is waiting for, with the means to give it: a choice, the dice, or the word that the figures have been
/// moved.
class PromptPanel : public QFrame {
    Q_OBJECT

public:
    /// \a whenOver is offered once nothing more is asked.
    PromptPanel(LiveBattle &live, QAction *whenOver);

    /// A question about a unit that is not in \a shown doesn't give it away.
    void refresh(const Scenario &shown);

signals:
    void articleRequested(const QString &article);
    /// Emitted when the panel no longer needs the keyboard.
    void focusReleased();

protected:
    /// Adds a stripe in the colour of the side that is asked.
    void paintEvent(QPaintEvent *event) override;

private:
    QToolButton *addButton(const QString &text, const QKeySequence &key, const std::function<void()> &run);
    // These two add their buttons, and return HTML to go with them.
    QString askToChoose(const Question &question);
    QString offerProposals();
    void askForDice(const Question &question);
    void askForResult(const Question &question);
    void readResult(bool isEntered);
    void readDice(bool isEntered);
    void complain(const QString &fault);
    void give(const Reply &reply);

    LiveBattle &m_live;
    QAction *m_whenOver;
    QLabel *m_headline;
    QLabel *m_detail;
    QLineEdit *m_dice;
    QHBoxLayout *m_buttons;
};

} // namespace fyrd
