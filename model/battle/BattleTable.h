#pragma once

#include "LiveBattle.h"
#include "model/editing/TableEditor.h"

namespace fyrd {

/// The table of a battle that is on, without the secrets that its players may not see. An edit is a reply that only
/// a Scorekeeper takes.
class BattleTable final : public TableEditor {
    Q_OBJECT

public:
    BattleTable(const Systems &systems, std::shared_ptr<LiveBattle> live);

    LiveBattle &live() const { return *m_live; }
    /// The whole table, with its secrets.
    const Scenario &committed() const override { return m_whole; }
    /// The battle so far, with no more secrets than the table shows.
    ToldBattle told() const;
    void setShowsSecrets(bool shows);
    /// Runs one of the game's routines, or says why not by refused().
    void run(const GivenOrder &routine);

private:
    void takeStep(const QString &text, const Scenario &next, const QString &mergeKey) override;
    Scenario visiblePartOf(const Scenario &scenario) const override;
    void follow();

    std::shared_ptr<LiveBattle> m_live;
    Scenario m_opening;
    Scenario m_whole;
    bool m_showsSecrets = false;
};

} // namespace fyrd
