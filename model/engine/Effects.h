#pragma once

#include "Site.h"

namespace fyrd {

/// What a scenario's effects add to a unit, all told.
struct ActiveEffects {
    static constexpr int mostMarked = 32; ///< The effects that have a bit in inForce.

    int combat = 0;
    int defence = 0;
    int quality = 0;
    int morale = 0;
    double movement = 0; ///< In centimetres, as is the sight.
    double sight = never;
    unsigned forbidden = 0; ///< A bit for each of the game's orders, in the order of PlayRules::allOrders().
    quint32 inForce = 0; ///< A bit for each of the scenario's first effects.
    double pace = never; ///< What a token that the unit carries limits its moves to.

    bool isBurdened() const { return pace != never; }

    bool operator==(const ActiveEffects &) const = default;
};

/// A scenario's effects, ready to be asked about its units.
class Effects {
public:
    /// What an effect may depend on, apart from where the unit stands.
    struct Occasion {
        int unit = 0; ///< The unit's index among the table's bodies.
        int turn = 1;
        bool carrying = false;
        double pace = never; ///< That of the token that the unit carries.
    };

    Effects() = default;
    explicit Effects(const Table &table);

    /// Makes later questions quicker, as Area::chart() does.
    void chart();

    bool isEmpty() const { return m_rules.empty() && !m_hasSlowTokens; }
    ActiveEffects activeAt(const Box &place, const Occasion &occasion) const;
    /// The effects that activeAt() adds up, as indices into the scenario's list.
    QList<int> inForceAt(const Box &place, const Occasion &occasion) const;

private:
    struct Rule {
        int effect = 0;
        ActiveEffects effects;
        std::vector<bool> units;
        std::optional<Site> site;
        bool carrying = false;
        int from = 1;
        int until = 0;

        bool appliesAt(const Box &place, const Occasion &occasion) const;
    };

    std::vector<Rule> m_rules;
    bool m_hasSlowTokens = false;
};

/// The editor counts as the first turn. In a counted battle, a unit carries a token that lies on it.
Effects::Occasion occasionOf(const Table &table, const Table::Body &body);

} // namespace fyrd
