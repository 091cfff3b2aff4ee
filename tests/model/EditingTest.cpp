#include "model/base/Files.h"
#include "model/dice/Roller.h"
#include "model/editing/Autosave.h"
#include "model/editing/ClubPieces.h"
#include "model/editing/Edits.h"
#include "model/editing/FileWatch.h"
#include "model/editing/Fragments.h"
#include "model/editing/ListModels.h"
#include "model/editing/Palette.h"
#include "model/table/Costs.h"
#include "model/table/Kinds.h"
#include "tests/support/Fixtures.h"

#include <QAbstractItemModelTester>
#include <QCoreApplication>
#include <QDir>
#include <QProcess>
#include <QSignalSpy>
#include <QTemporaryDir>

namespace fyrd::test {

class EditingTest : public QObject {
    Q_OBJECT

    static void editAtRandom(Scenario &scenario, Roller &dice, const QList<PaletteEntry> &palette)
    {
        const QList<ItemId> ids = dice.shuffled(scenario.itemIds()).mid(0, dice.roll(2));
        const QPointF spot(dice.between(0, 60), dice.between(0, 60));
        switch (dice.roll(10)) {
        case 1: return moveItems(scenario, ids, spot / 10);
        case 2: return turnItems(scenario, ids, dice.between(0, 360), middleOf(scenario, ids));
        case 3: return mirrorItems(scenario, ids, Qt::Horizontal, middleOf(scenario, ids));
        case 4: return removeItems(scenario, ids);
        case 5: return setLocked(scenario, ids, dice.chance(0.3));
        case 6: return restack(scenario, ids, Restack(dice.roll(4) - 1));
        case 7: return withdrawUnits(scenario, ids);
        case 8: insertItems(scenario, extractItems(scenario, ids), {2, 2}); return;
        default:
            if (const Stamp stamp = dice.pick(palette).stamp)
                stamp(scenario, spot);
        }
    }

    static void retitle(Document &document, const QString &title)
    {
        document.edit("Title", [&](Scenario &scenario) { scenario.title = title; });
    }

private slots:
    void undoAndRedoGiveBackTheVeryBytes()
    {
        for (const char *name : {"legal", "river", "inches", "swap-drops-building-on-unit"}) {
            const QTemporaryDir folder;
            Document document(systems(), sample(name));
            const auto savedBytes = [&] {
                return document.save(folder.filePath("s.fyrd"))
                    .and_then([&] { return readFile(document.path()); })
                    .value();
            };
            ItemsModel items(document);
            FindingsModel findings;
            PaletteModel troops;
            connect(&document, &Document::edited, &findings, [&] { findings.setRows(document.findings()); });
            const std::array testers{QAbstractItemModelTester(&items), QAbstractItemModelTester(&findings),
                                     QAbstractItemModelTester(&troops)};
            troops.setEntries(troopPalette(game(), document.scenario()));

            const QList<PaletteEntry> palette
                = terrainPalette(game(), {}) + markerPalette(game()) + troopPalette(game(), document.scenario());
            const QByteArray start = savedBytes();
            Roller dice(21);
            while (document.undoStack().count() < 200)
                document.edit("Edit",
                              document.onBoard([&](Scenario &scenario) { editAtRandom(scenario, dice, palette); }));
            const QByteArray end = savedBytes();
            QVERIFY(start != end);
            document.undoStack().setIndex(0);
            QCOMPARE(savedBytes(), start);
            document.undoStack().setIndex(200);
            QCOMPARE(savedBytes(), end);
        }
    }

    void aFailedSaveKeepsTheWork()
    {
        const QTemporaryDir folder;
        Document document(systems(), sample("legal"));
        FYRD_VERIFY_OK(document.save(folder.filePath("s.fyrd")));
        const QByteArray old = *readFile(document.path());
        document.edit("Spoil", [](Scenario &scenario) { scenario.board.width = 0; });
        FYRD_VERIFY_CONTAINS(errorOf(document.save(document.path())), "board.width");
        document.undoStack().undo();
        retitle(document, "Kept");
        FYRD_VERIFY_CONTAINS(errorOf(document.save(folder.filePath("absent/s.fyrd"))), "can't be written");
        QVERIFY(document.isModified());
        QCOMPARE(*readFile(document.path()), old);
    }

    /// Plays the doomed process when the next test runs it.
    void autosavesWithoutBeingAsked()
    {
        const QTemporaryDir own;
        const bool doomed = qEnvironmentVariableIsSet("FYRD_TEST_AUTOSAVE");
        Document document(systems(), sample("legal"));
        const Autosave autosave(document, qEnvironmentVariable("FYRD_TEST_AUTOSAVE", own.path()),
                                std::chrono::milliseconds(1));
        retitle(document, "Unsaved");
        QVERIFY(QSignalSpy(&autosave, &Autosave::written).wait());
        if (doomed)
            QTest::qWait(60'000);
    }

    void aKilledProcesssWorkIsRecovered()
    {
        const QTemporaryDir folder;
        QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
        environment.insert("FYRD_TEST_AUTOSAVE", folder.path());
        QProcess doomed;
        doomed.setProcessEnvironment(environment);
        doomed.start(QCoreApplication::applicationFilePath(), {"EditingTest", "autosavesWithoutBeingAsked"});
        QTRY_COMPARE_WITH_TIMEOUT(QDir(folder.path()).entryList({"*.fyrd"}).size(), 1, 30'000);

        Document document(systems(), sample("river"));
        Autosave autosave(document, folder.path());
        QVERIFY(autosave.findRecoverable().isEmpty()); // its owner still lives
        doomed.kill();
        QVERIFY(doomed.waitForFinished());

        const QList<Recoverable> found = autosave.findRecoverable();
        QCOMPARE(found.size(), 1);
        autosave.recover(found.first());
        Scenario expected = sample("legal");
        expected.title = "Unsaved";
        QVERIFY(document.scenario() == expected);
        QVERIFY(document.isModified());
    }

    void aChangeOnDiskIsNoticedButNotOurOwn()
    {
        const QTemporaryDir folder;
        Document document(systems(), sample("legal"));
        const FileWatch watch(document);
        QSignalSpy noticed(&watch, &FileWatch::changedOnDisk);
        FYRD_VERIFY_OK(document.save(folder.filePath("s.fyrd")));
        retitle(document, "Ours");
        FYRD_VERIFY_OK(document.save(document.path()));
        QVERIFY(!noticed.wait(600));
        FYRD_VERIFY_OK(writeFile(document.path(), serialise(sample("river"))));
        QVERIFY(noticed.wait());
    }

    void aWarbandTravelsWithItsCustomTroops()
    {
        Scenario from = sample("legal");
        from.customTroops << TroopDesign{unusedTroopId(from), "Wolf coats", "veteran", {"ferocity"}};
        from.force(Role::Attacker)->units[0].troop = from.customTroops[0].id;
        Scenario to = sample("river");
        to.customTroops << TroopDesign{unusedTroopId(to), "Slingers", "conscript", {"bows"}};

        insertWarband(game(), to, Role::Defender,
                      parseWarband(serialise(extractWarband(from, Role::Attacker))).value());
        QCOMPARE(troopOf(game(), to, to.force(Role::Defender)->units[0]).name, "Wolf coats");
        QCOMPARE(costOf(game(), to, *to.force(Role::Defender)), costOf(game(), from, *from.force(Role::Attacker)));
        FYRD_VERIFY_OK(systems().readScenario(serialise(to)));
    }

    void theClubsPiecesAreKept()
    {
        const QTemporaryDir folder;
        const TerrainKind barrow{.id = "barrow", .name = "Barrow", .going = Going::Difficult, .size = {8, 6}};
        const ClubPieces pieces(game(), folder.filePath("new"));
        FYRD_VERIFY_OK(pieces.add({.kind = "barrow", .size = {22, 13.5}}, barrow));
        FYRD_VERIFY_OK(pieces.add({.kind = "hill", .size = {9, 9}}, *findById(game().catalogue().terrain, "hill")));
        QCOMPARE(pieces.load()->at(0).piece.size, QSizeF(22, 13.5));

        // A piece of a custom kind brings its kind to a scenario that lacks it.
        Scenario scenario = sample("legal");
        const QList<PaletteEntry> palette = terrainPalette(game(), pieces.load().value());
        palette[palette.size() - 2].stamp(scenario, {30, 30});
        FYRD_VERIFY_OK(systems().accepts(scenario));
        QCOMPARE(kindOf(game(), scenario, scenario.terrain.last()).name, "Barrow");

        FYRD_VERIFY_OK(pieces.remove(0));
        QCOMPARE(pieces.load()->size(), 1);
    }
};

FYRD_SUITE(EditingTest);

} // namespace fyrd::test

#include "EditingTest.moc"
