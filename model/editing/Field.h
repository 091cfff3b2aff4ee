#pragma once

#include "model/scenario/Scenario.h"

#include <functional>

namespace fyrd {

/// One value somewhere in a scenario, for a form to show and change.
template<typename T>
struct Field {
    std::function<T(const Scenario &)> get;
    std::function<void(Scenario &, const T &)> set;
};

/// Makes fields of one part of a scenario. \a Find takes a scenario, const or not, and gives the part or null.
template<typename Find>
class Part {
public:
    explicit Part(Find find)
        : m_find(std::move(find))
    {
    }

    template<typename Get, typename Set>
    auto field(const Get &get, const Set &set) const
    {
        using T = std::decay_t<decltype(get(*m_find(std::declval<const Scenario &>())))>;
        return Field<T>{[find = m_find, get](const Scenario &scenario) {
                            const auto *part = find(scenario);
                            return part ? T(get(*part)) : T();
                        },
                        [find = m_find, set](Scenario &scenario, const T &value) {
                            if (auto *part = find(scenario))
                                set(*part, value);
                        }};
    }

    template<typename Owner, typename T>
    Field<T> field(T Owner::*member) const
    {
        return field([member](const Owner &part) { return part.*member; },
                     [member](Owner &part, const T &value) { part.*member = value; });
    }

    /// An element of one of this part's lists.
    template<typename Owner, typename Element>
    auto element(QList<Element> Owner::*list, qsizetype index) const
    {
        return fyrd::Part([find = m_find, list, index](auto &scenario) {
            auto *part = find(scenario);
            return part && index < (part->*list).size() ? &(part->*list)[index] : nullptr;
        });
    }

    /// An edit of the part, which does nothing once it is gone.
    template<typename Change>
    std::function<void(Scenario &)> edit(const Change &change) const
    {
        return [find = m_find, change](Scenario &scenario) {
            if (auto *part = find(scenario))
                change(*part);
        };
    }

private:
    Find m_find;
};

inline auto wholeScenario()
{
    return Part([](auto &scenario) { return &scenario; });
}

inline auto forcePart(Role role)
{
    return Part([role](auto &scenario) { return scenario.force(role); });
}

inline auto unitPart(const ItemId &id)
{
    return Part([id](auto &scenario) { return scenario.unit(id); });
}

inline auto piecePart(const ItemId &id)
{
    return Part([id](auto &scenario) { return findById(scenario.terrain, id); });
}

inline auto zonePart(const ItemId &id)
{
    return Part([id](auto &scenario) { return findById(scenario.zones, id); });
}

inline auto arrivalPart(const ItemId &id)
{
    return Part([id](auto &scenario) {
        auto *unit = scenario.unit(id);
        return unit && unit->arrives ? &*unit->arrives : nullptr;
    });
}

inline auto markerPart(const ItemId &id)
{
    return Part([id](auto &scenario) { return findById(scenario.markers, id); });
}

/// An optional enum as its id, or as the empty string.
template<typename Enum, std::size_t Count>
Field<QString> byId(const Field<std::optional<Enum>> &field, const EnumIds<Enum, Count> &ids)
{
    return {[=](const Scenario &scenario) {
                const std::optional<Enum> value = field.get(scenario);
                return value ? ids(*value) : QString();
            },
            [=](Scenario &scenario, const QString &id) { field.set(scenario, ids.parse(id)); }};
}

/// An enum as its id, for a list of choices.
template<typename Enum, std::size_t Count>
Field<QString> byId(const Field<Enum> &field, const EnumIds<Enum, Count> &ids)
{
    return {[=](const Scenario &scenario) { return ids(field.get(scenario)); },
            [=](Scenario &scenario, const QString &id) { field.set(scenario, *ids.parse(id)); }};
}

} // namespace fyrd
