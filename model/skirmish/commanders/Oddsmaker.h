#pragma once

#include "model/engine/play/Survey.h"
#include "model/skirmish/battle/Rules.h"

#include <vector>

namespace fyrd::skirmish {

/// Remembers the exact odds that one commander has asked for. Its memory is fixed: a new answer takes an old one's
/// place.
class Oddsmaker {
public:
    Oddsmaker(const Battlefield &field, std::stop_token stop)
        : m_field(field)
        , m_stop(std::move(stop))
    {
    }

    Prospect prospectOf(Attack attack)
    {
        if (!(shoots(attack.order) ? m_field.style.shotsHeedDistance : m_field.style.chargesHeedDistance))
            attack.distance = 0;
        const Key key{keyOf(attack.actor), keyOf(attack.target),
                      quint64(attack.distance) << 8 | quint64(attack.cover) << 4 | quint64(attack.order)};
        Entry &entry = entryFor(key);
        if (entry.key != key)
            entry = {key, m_field.rules->prospectOf(attack, m_stop)};
        return entry.prospect;
    }

    double chanceToObey(const Fighter &unit, Order order)
    {
        const Key key{keyOf(unit), 0, quint64(order)};
        Entry &entry = entryFor(key);
        if (entry.key != key)
            entry = {key, {float(m_field.rules->chanceToObey(unit, order))}};
        return entry.prospect.obeys;
    }

private:
    struct Key {
        quint64 actor = 0;
        quint64 target = 0;
        quint64 rest = 0;

        bool operator==(const Key &) const = default;
    };

    struct Entry {
        Key key; ///< No real key is all noughts, since a fighter has wounds.
        Prospect prospect;
    };

    static constexpr int bits = 13;

    static quint64 keyOf(const Fighter &unit)
    {
        static_assert(maxUnitsInBattle <= 1 << 9 && Profile::mostWounds < 1 << 10);
        const int flags = unit.shaken | unit.moved << 1 | unit.uphill << 2 | unit.closeOrder << 3 | unit.evades << 4;
        return quint64(unit.effects) << 32 | quint64(unit.profile->kind) << 23 | quint64(unit.wounds) << 13
               | quint64(std::min(unit.wall, 63)) << 7 | quint64(unit.support + 1) << 5 | quint64(flags);
    }

    Entry &entryFor(const Key &key)
    {
        // These are large odd numbers, which spread every bit of a key into the top ones.
        return m_entries[(key.actor * 0x9e3779b97f4a7c15 + key.target * 0xbf58476d1ce4e5b9
                          + key.rest * 0x94d049bb133111eb)
                         >> (64 - bits)];
    }

    const Battlefield &m_field;
    std::stop_token m_stop;
    std::vector<Entry> m_entries = std::vector<Entry>(1 << bits);
};

} // namespace fyrd::skirmish
