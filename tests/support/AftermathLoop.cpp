#include "tests/support/Feud.h"
#include "tests/support/Fixtures.h"

#include <QCoreApplication>
#include <QTextStream>

// Enters an aftermath in a campaign and takes it back, over and over, for a test to kill.
int main(int argc, char *argv[])
{
    using namespace fyrd::test;
    const QCoreApplication application(argc, argv);
    fyrd::Result<fyrd::CampaignFile> file = fyrd::CampaignFile::open(systems(), QCoreApplication::arguments().value(1));
    if (!file)
        return 1;
    fyrd::Ledger after = file->ledger();
    if (!fight(after, firstFight()))
        return 1;
    QTextStream(stdout) << "ready" << Qt::endl;
    while (file->commit("A fight", after) && file->takeBack()) {}
    return 1;
}
