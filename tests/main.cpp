#include "model/base/Language.h"
#include "tests/support/Suite.h"

#include <QApplication>

// usage: fyrd_tests SUITE [Qt Test's arguments]
int main(int argc, char *argv[])
{
    const QApplication application(argc, argv);
    const fyrd::Language english({});

    const QStringList arguments = QApplication::arguments().mid(1);
    const fyrd::test::SuiteMaker make = fyrd::test::suites().value(arguments.value(0));
    if (!make) {
        qCritical().noquote() << "Name a suite:" << fyrd::test::suites().keys().join(u' ');
        return 2;
    }
    return QTest::qExec(make().get(), arguments);
}
