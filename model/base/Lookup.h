#pragma once

#include <QList>
#include <QStringList>

#include <algorithm>
#include <array>
#include <optional>

namespace fyrd {

/// The element of \a list whose `id` is \a id, or null.
template<typename List>
auto *findById(List &list, const QString &id)
{
    const auto found = std::ranges::find_if(list, [&](const auto &element) { return element.id == id; });
    return found == list.end() ? nullptr : &*found;
}

template<typename List>
QStringList idsOf(const List &list)
{
    QStringList ids;
    for (const auto &element : list)
        ids << element.id;
    return ids;
}

/// How an enum is spelt in files and on the command line, in the order of its enumerators.
template<typename Enum, std::size_t Count>
struct EnumIds {
    std::array<const char *, Count> ids;

    QString operator()(Enum value) const { return QString::fromLatin1(ids.at(std::size_t(value))); }
    QStringList all() const { return {ids.begin(), ids.end()}; }

    std::optional<Enum> parse(const QString &id) const
    {
        for (std::size_t i = 0; i < Count; ++i) {
            if (id.compare(QLatin1String(ids[i]), Qt::CaseInsensitive) == 0)
                return Enum(i);
        }
        return std::nullopt;
    }
};

} // namespace fyrd
