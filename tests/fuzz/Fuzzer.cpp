#include "tests/fuzz/Targets.h"

#include <QCoreApplication>

namespace {

fyrd::test::FuzzTarget *target = nullptr; // never deleted: libFuzzer ends the process from within

} // namespace

// NOLINTBEGIN(readability-identifier-naming): libFuzzer chooses these names
extern "C" int LLVMFuzzerInitialize(int *argc, char ***argv)
{
    new QCoreApplication(*argc, *argv);
    target = new fyrd::test::FuzzTarget(
        fyrd::test::fuzzTarget(*new fyrd::Systems, qEnvironmentVariable("FYRD_FUZZ_TARGET")));
    return 0;
}

extern "C" int LLVMFuzzerTestOneInput(const char *data, std::size_t size)
{
    if (const QString broken = (*target)(QByteArray(data, qsizetype(size))); !broken.isEmpty())
        qFatal("%s", qUtf8Printable(broken));
    return 0;
}
// NOLINTEND(readability-identifier-naming)
