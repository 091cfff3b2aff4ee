#pragma once

#include <QString>

#include <tl/expected.hpp>

namespace fyrd {

/// A value, or a message for the user that names the cause.
template<typename T = void>
using Result = tl::expected<T, QString>;

inline tl::unexpected<QString> failure(QString message)
{
    return tl::unexpected(std::move(message));
}

/// Makes a function for Result::map_error() that puts the place, such as a file's name, before the cause.
inline auto atPlace(const QString &place)
{
    return [place](const QString &cause) -> QString { return place + ": " + cause; };
}

} // namespace fyrd
