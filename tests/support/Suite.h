#pragma once

#include <QMap>
#include <QObject>
#include <QString>
#include <QTest>

#include <memory>

namespace fyrd::test {

using SuiteMaker = std::unique_ptr<QObject> (*)();

inline QMap<QString, SuiteMaker> &suites()
{
    static QMap<QString, SuiteMaker> byName;
    return byName;
}

/// Define one of these beside a suite, so that the test program can run it by its name.
template<typename Suite>
struct Registration {
    explicit Registration(const char *name) noexcept
    {
        suites().insert(name, []() -> std::unique_ptr<QObject> { return std::make_unique<Suite>(); });
    }
};

/// Empty if \a text contains \a part, and otherwise a complaint.
inline QString lackOf(const QString &text, const QString &part)
{
    return text.contains(part) ? QString() : part + " is not in: " + text.left(2000);
}

} // namespace fyrd::test

#define FYRD_SUITE(Suite) const fyrd::test::Registration<Suite> registered##Suite(#Suite)

/// Fails with the error of a Result that has one.
#define FYRD_VERIFY_OK(expression) QCOMPARE(fyrd::test::errorOf(expression), QString())
#define FYRD_VERIFY_CONTAINS(text, part)                                                                               \
    do {                                                                                                               \
        const QString lackInText = fyrd::test::lackOf(text, part);                                                     \
        QVERIFY2(lackInText.isEmpty(), qUtf8Printable(lackInText));                                                    \
    } while (false)
