#pragma once

#include "Tweaks.h"

namespace fyrd {

/// A changed copy of a scenario that breaks no rule that the original kept.
class TweakedScenario {
public:
    /// Begins by mending what it can: a warband that lacks what its list needs, and units that are not deployed or
    /// stand where they may not.
    TweakedScenario(const GameSystem &game, const Scenario &original);

    /// Empty if a unit finds no room, or a rule is broken.
    std::optional<TweakedScenario> with(const QList<Tweak> &tweaks) const;

    const Scenario &scenario() const { return m_scenario; }
    /// A sentence for each change, and for each budget that was changed to suit.
    QStringList sentences() const;

private:
    void deployStragglers();
    void completeWarband(Role side);
    void fitBudgets();
    /// How many faults there are under each rule.
    QMap<QString, int> faults() const;
    int errorsInList(Role side) const;

    const GameSystem *m_game;
    Scenario m_original;
    Scenario m_scenario;
    QStringList m_changes;
};

} // namespace fyrd
