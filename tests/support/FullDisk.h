#pragma once

#include <QScopeGuard>

#include <csignal>
#include <sys/resource.h>
#include <tuple>

namespace fyrd::test {

/// No file can grow while \a work runs.
template<typename Work>
auto onFullDisk(Work work)
{
    rlimit before{};
    getrlimit(RLIMIT_FSIZE, &before);
    const auto handler = std::signal(SIGXFSZ, SIG_IGN);
    const rlimit none{0, before.rlim_max};
    setrlimit(RLIMIT_FSIZE, &none);
    const auto restore = qScopeGuard([&] {
        setrlimit(RLIMIT_FSIZE, &before);
        std::ignore = std::signal(SIGXFSZ, handler);
    });
    return work();
}

} // namespace fyrd::test
