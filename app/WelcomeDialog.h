#pragma once

#include <QDialog>

namespace fyrd {

/// What a first start offers: the three main jobs, and three ways to begin.
class WelcomeDialog : public QDialog {
    Q_OBJECT

public:
    enum class Job { Design, LookUp, Odds, Gallery, Missions, Import, Manual };
    Q_ENUM(Job)

    explicit WelcomeDialog(QWidget *parent);

signals:
    void chosen(fyrd::WelcomeDialog::Job job);
};

} // namespace fyrd
