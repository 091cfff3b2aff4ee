#include "model/base/Files.h"
#include "model/scenario/ScenarioFile.h"
#include "tests/support/WindowDriver.h"
#include "views/houserules/HouseRulesDialog.h"
#include "views/plot/Plot.h"

#include <QApplication>
#include <QClipboard>
#include <QComboBox>
#include <QLabel>
#include <QLineEdit>
#include <QListWidget>
#include <QPlainTextEdit>
#include <QTableWidget>
#include <QTest>
#include <QTextBrowser>
#include <QTreeWidget>

namespace fyrd::test {

class HouseRulesEditorTest : public QObject {
    Q_OBJECT

    /// The editor, open on a folder of its own.
    struct Desk {
        explicit Desk(const QByteArray &troops = {})
        {
            if (!troops.isEmpty())
                writeHouseRule(path("brytenwalda/troops.json"), troops);
            club.emplace(path({}));
            editor.emplace(*club, fyrd.scenario(), nullptr);
            editor->show();
            QCoreApplication::processEvents();
        }

        QString path(const QString &file) const { return fyrd.folder.filePath("rules/" + file); }
        template<typename Widget>
        Widget *find(const QString &name) const
        {
            QCoreApplication::processEvents();
            return WindowDriver::find<Widget>(name, &*editor);
        }
        void open(const QString &row) const
        {
            const auto *tree = find<QTreeWidget>("Contents");
            const QRect place = tree->visualItemRect(tree->findItems(row, Qt::MatchRecursive).value(0));
            QTest::mouseClick(tree->viewport(), Qt::LeftButton, {}, place.center());
        }
        void type(const QString &field, const QString &text) const
        {
            WindowDriver::typeInto(find<QLineEdit>(field), text);
        }
        void press(const QString &button) const { fyrd.clickButton(button, &*editor); }
        void add(const QString &list, const QString &name) const
        {
            open(list);
            QTest::keyClicks(find<QLineEdit>("Name of a new one"), name);
            press("Add It");
        }

        WindowDriver fyrd;
        std::optional<Systems> club;
        std::optional<HouseRulesDialog> editor;
    };

    static constexpr auto wolves
        = "{'troops': [{'id': 'wolves', 'name': 'Wolves', 'tier': 'veteran', 'painted by': 'us'}], 'notes': 1}";

    static void makeGameFromTable(Desk &desk, const QString &name, const QString &table)
    {
        desk.fyrd.expectDialog([&](QWidget *dialog) {
            QTest::keyClicks(WindowDriver::find<QLineEdit>("Name", dialog), name);
            desk.fyrd.clickButton("OK", dialog);
        });
        desk.press("New Game");
        desk.open("Troops");
        QApplication::clipboard()->setText(table);
        desk.fyrd.expectDialog([&](QWidget *dialog) { desk.fyrd.clickButton("Import", dialog); });
        desk.press("Paste Troops");
    }

private slots:
    void aGameIsMadeFromNothing()
    {
        Desk desk;
        makeGameFromTable(desk, "Snow Fight", "Name\tPrice\tAim\nTots\t2\t5+\nTeens\t5\t3+");

        desk.add("Procedures", "Throw");
        auto *inputs = desk.find<QTableWidget>("Inputs");
        inputs->item(0, 0)->setText("Wind");
        inputs->item(0, 2)->setCheckState(Qt::Checked);
        auto *program = desk.find<QPlainTextEdit>("Dice program");
        program->selectAll();
        QTest::keyClicks(program, "output ATTACKER_MODELS d (d6 >= ATTACKER_AIM + WIND) named \"hits\"");
        QTRY_VERIFY(desk.find<QLabel>("Trial")->text().contains("Hits: 1.7 on average"));

        desk.add("Articles", "Throw");
        QTest::keyClicks(desk.find<QPlainTextEdit>("Text"), "Roll your **Aim**.");
        QTRY_COMPARE(desk.find<QTextBrowser>("Preview")->toPlainText(), "Throw\nRoll your Aim.");
        desk.press("Save");

        const Systems reloaded(desk.path({}));
        QCOMPARE(reloaded.problems(), QStringList());
        QVERIFY((*reloaded.game("snow-fight"))->hasBoard());
        QCOMPARE((*reloaded.procedure("snow-fight/throw"))->article, "throw");
        QVERIFY(desk.editor->needsReload());
    }

    void aGameIsMadePlayableWithoutCode()
    {
        Desk desk;
        makeGameFromTable(desk, "Snow", "Name,Price,Pace,Aim\nTots,2,8,5+\nTeens,5,12,3+");

        desk.open("Procedures");
        desk.fyrd.expectDialog([&](QWidget *dialog) {
            WindowDriver::choose(WindowDriver::find<QComboBox>("Hits on", dialog), "its Aim");
            QTRY_VERIFY(WindowDriver::find<QLabel>("Trial", dialog)->text().contains("1.7 on average"));
            desk.fyrd.clickButton("OK", dialog);
        });
        desk.press("Build a Roll");
        desk.open("How it is played");
        WindowDriver::choose(desk.find<QComboBox>("A unit moves by its"), "Pace");
        QTRY_VERIFY(desk.find<QListWidget>("Faults")->count() == 1);
        FYRD_VERIFY_CONTAINS(desk.find<QListWidget>("Faults")->item(0)->text(), "How it is played: “Melee”");
        WindowDriver::choose(desk.find<QComboBox>("Melee"), "Melee");
        desk.press("Save");

        const Systems reloaded(desk.path({}));
        QCOMPARE(reloaded.problems(), QStringList());
        QVERIFY((*reloaded.game("snow"))->generator());
    }

    void aFaultIsShownAtItsFieldAndUnknownKeysStay()
    {
        Desk desk(wolves);
        desk.open("Wolves");
        desk.type("Talents", "Ferocity, flying");
        QTRY_VERIFY(desk.find<QListWidget>("Faults")->item(0)->text().contains("Wolves: “Talents” must be one of"));
        const QList<QLabel *> labels = desk.editor->findChildren<QLabel *>();
        const auto fault = std::ranges::find_if(
            labels, [](const QLabel *label) { return label->isVisible() && label->text().contains("must be one of"); });
        QVERIFY(fault != labels.end());
        QTRY_VERIFY((*fault)->y() > desk.find<QLineEdit>("Talents")->y());

        desk.type("Talents", "Ferocity");
        desk.press("Save");
        const QJsonObject saved = parseJsonObject(readFile(desk.path("brytenwalda/troops.json")).value()).value();
        QCOMPARE(saved["troops"][0]["talents"][0].toString(), "ferocity");
        QCOMPARE(saved["troops"][0]["painted by"].toString(), "us");
        QCOMPARE(saved["notes"].toInt(), 1);
    }

    void outsideEditsAreNoticedAndNeverOverwrittenUnasked()
    {
        Desk desk(wolves);
        const auto renameOutside = [&](const char *name) {
            writeHouseRule(desk.path("brytenwalda/troops.json"), QByteArray(wolves).replace("Wolves", name));
        };
        desk.open("Wolves");
        renameOutside("Bears");
        QTRY_COMPARE(desk.find<QLineEdit>("Name")->text(), "Bears");

        desk.type("Name", "Boars");
        renameOutside("Stags");
        desk.fyrd.expectMessage("Cancel");
        desk.press("Save");
        QVERIFY(readFile(desk.path("brytenwalda/troops.json"))->contains("Stags"));
        desk.fyrd.expectMessage("Overwrite It");
        desk.press("Save");
        QVERIFY(readFile(desk.path("brytenwalda/troops.json"))->contains("Boars"));
    }

    void aStrangersGameWorksOnEveryPage()
    {
        WindowDriver fyrd;
        fyrd.window.open(dataPath("formats/carried-game-1.fyrd"));
        for (int page = 9; page > 0; --page)
            fyrd.press(Qt::CTRL | Qt::Key(Qt::Key_0 + page));
        fyrd.board->setFocus();
        fyrd.press(Qt::Key_A);
        fyrd.click(*fyrd.scenario().force(Role::Attacker)->units.first().position);
        const QPointF enemy = *fyrd.scenario().force(Role::Defender)->units.first().position;
        fyrd.pointAt(enemy);
        QTRY_VERIFY(fyrd.find<QLabel>("Odds badge")->isVisible());
        fyrd.click(enemy);
        QTRY_VERIFY(fyrd.find<QLabel>("Answer")->text().contains("on average"));
        fyrd.showTab("Sweep");
        QTRY_COMPARE_WITH_TIMEOUT(fyrd.find<Plot>("Sweep")->chart().positions.size(), Unit::maxModels, 60'000);
    }

    void aStrangersProgramsDontHoldUpTheExportDialog()
    {
        WindowDriver fyrd;
        fyrd.window.open(dataPath("formats/carried-game-1.fyrd"));
        const QString path = fyrd.folder.filePath("booklet.pdf");
        fyrd.expectDialog([&](QWidget *dialog) {
            const QAbstractButton *save = fyrd.buttonSaying("Export", dialog);
            QTRY_VERIFY(save->isEnabled());
            // Another copy has other odds, which can't have come before the event loop runs.
            WindowDriver::choose(WindowDriver::find<QComboBox>("For", dialog), "The attacker");
            QVERIFY(!save->isEnabled());
            WindowDriver::choose(WindowDriver::find<QComboBox>("For", dialog), "Both players: no secrets");
            QVERIFY(save->isEnabled());
            fyrd.clickButton("Export", dialog);
        });
        fyrd.expectFileDialog(path);
        fyrd.press(QKeySequence::Print);
        FYRD_VERIFY_CONTAINS(run("pdftotext", {path, "-"}).output, "Each row acts against each column");
    }
};

FYRD_SUITE(HouseRulesEditorTest);

} // namespace fyrd::test

#include "HouseRulesEditorTest.moc"
