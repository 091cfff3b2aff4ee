#pragma once

#include "views/campaign/RosterDialogs.h"

#include <QWidget>

class QLabel;

namespace fyrd {

class ListingView;

/// A warband's roster, with all that can be bought for it or done to it.
class RosterPanel : public QWidget {
    Q_OBJECT

public:
    /// \a extras get buttons beside the heading.
    explicit RosterPanel(const QList<QAction *> &extras = {});

    /// An unknown \a warband shows an empty roster.
    void display(const Ledger &ledger, const QString &warband);

signals:
    /// The receiver must store the change, and call display().
    void changed(const QString &title, const fyrd::Ledger &ledger);

private:
    std::optional<RosterCommand::Subject> subject() const;
    void enableWhatApplies();
    void run(const RosterCommand &command);

    std::optional<Ledger> m_ledger;
    QString m_warband;
    QList<std::pair<RosterCommand, QAction *>> m_commands;
    QLabel *m_name;
    QLabel *m_about;
    ListingView *m_roster;
};

} // namespace fyrd
