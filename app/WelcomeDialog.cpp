#include "WelcomeDialog.h"

#include "views/common/Actions.h"
#include "views/common/Icons.h"

#include <QCommandLinkButton>
#include <QDialogButtonBox>
#include <QGridLayout>
#include <QLabel>

namespace fyrd {

WelcomeDialog::WelcomeDialog(QWidget *parent)
    : QDialog(parent)
{
    setWindowTitle(tr("Welcome"));
    auto *layout = new QGridLayout(this);
    layout->setContentsMargins(20, 16, 20, 14);
    layout->setSpacing(8);
    layout->setSizeConstraint(QLayout::SetFixedSize);
    layout->addWidget(headingLabel(tr("Welcome to Fyrd"), 1.9), 0, 0, 1, 2);
    layout->addWidget(headingLabel(tr("What would you like to do?")), 1, 0);
    layout->addWidget(headingLabel(tr("Or start from")), 1, 1);

    const auto choose = [this](Job job) {
        accept();
        emit chosen(job);
    };
    const auto offer = [&](Job job, const char *icon, const QString &title, const QString &about) {
        constexpr int inColumn = 3;
        auto *button = new QCommandLinkButton(title, about);
        button->setIcon(themedIcon(icon));
        button->setIconSize({26, 26});
        button->setFixedWidth(50 * fontMetrics().averageCharWidth());
        connect(button, &QPushButton::clicked, this, [=] { choose(job); });
        layout->addWidget(button, 2 + int(job) % inColumn, int(job) / inColumn);
    };
    offer(Job::Design, "table", tr("Design and print a scenario"),
          tr("Lay out a table, learn whether it is fair, and print it."));
    offer(Job::LookUp, "search", tr("Look up a rule"), tr("Ask in your own words. Ctrl+K does this from anywhere."));
    offer(Job::Odds, "odds", tr("See the odds"), tr("The exact chances of a charge or a shot."));
    offer(Job::Gallery, "gallery", tr("The gallery"), tr("Finished scenarios, ready to play or to change."));
    offer(Job::Missions, "pin", tr("A mission"), tr("A cattle raid, an escort and more, for any warbands."));
    offer(Job::Import, "open", tr("Your own game"), tr("Bring its troops from a spreadsheet, or from BattleScribe."));

    auto *buttons = new QDialogButtonBox;
    connect(buttons->addButton(tr("&Show Me How"), QDialogButtonBox::HelpRole), &QPushButton::clicked, this,
            [=] { choose(Job::Manual); });
    buttons->addButton(tr("Just &Look Around"), QDialogButtonBox::RejectRole);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    layout->addWidget(buttons, 5, 0, 1, 2);
}

} // namespace fyrd
