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

private:
    QLabel *m_problem;
    QVBoxLayout *m_lines;
};

} // namespace fyrd
