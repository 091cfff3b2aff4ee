#include "model/base/Files.h"
#include "tests/fuzz/Targets.h"
#include "tests/support/Fixtures.h"

#include <QDir>

namespace fyrd::test {

class FuzzFindsTest : public QObject {
    Q_OBJECT

private slots:
    void noneBreaksItsReader()
    {
        for (const QString name : {"scenario", "query", "odds", "dice", "import"}) {
            const FuzzTarget target = fuzzTarget(systems(), name);
            const QFileInfoList files = QDir(dataPath("fuzz/" + name)).entryInfoList(QDir::Files);
            QVERIFY(!files.isEmpty());
            for (const QFileInfo &file : files)
                QCOMPARE(file.fileName() + target(readFile(file.filePath()).value()), file.fileName());
        }
    }
};

FYRD_SUITE(FuzzFindsTest);

} // namespace fyrd::test

#include "FuzzFindsTest.moc"
