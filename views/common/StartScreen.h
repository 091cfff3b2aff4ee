#pragma once

#include <QWidget>

class QLabel;
class QVBoxLayout;

namespace fyrd {

/// What a page shows until it has something to work on: what it is for, and how to begin.
class StartScreen : public QWidget {
public:
    StartScreen(const QString &heading, const QString &about, const QList<QAction *> &actions);

    void addBelow(QWidget *widget);
    /// Shows why the page couldn't take up where it left off.
    void setProblem(const QString &problem);
    void setAbout(const QString &about);

protected:
    /// Passes the focus on to the first button.
    void focusInEvent(QFocusEvent *event) override;

private:
    QLabel *m_about;
    QLabel *m_problem;
    QLayout *m_buttons = nullptr;
    QVBoxLayout *m_lines;
};

} // namespace fyrd
