// Takes the pictures of the window and of the web pages for the manual, into the folder that it is given.

#include "app/Style.h"
#include "app/Theme.h"
#include "model/base/Files.h"
#include "model/base/Language.h"
#include "model/output/web/WebPages.h"
#include "tests/support/BattleDriver.h"
#include "tests/support/Browser.h"
#include "tests/support/CountedBattle.h"
#include "tests/support/Feud.h"
#include "tests/support/WindowDriver.h"
#include "views/fairness/PricesDialog.h"
#include "views/houserules/HouseRulesDialog.h"
#include "views/houserules/ImportDialog.h"
#include "views/houserules/RollDialog.h"

#include <QApplication>
#include <QJsonArray>
#include <QLineEdit>
#include <QListWidget>
#include <QTimer>
#include <QTreeWidget>

namespace fyrd::test {

namespace {

QString pathOf(const QString &picture)
{
    return QApplication::arguments().value(1, ".") + u'/' + picture + ".png";
}

/// Work in the background has no common signal, so this waits until the window has stopped changing.
void photograph(QWidget &window, const QString &name)
{
    constexpr int stillFor = 1500; // Milliseconds.
    QImage picture;
    for (int tries = 0; tries < 20; ++tries) {
        QTest::qWait(stillFor);
        if (std::exchange(picture, window.grab().toImage()) == picture)
            break;
    }
    if (!picture.save(pathOf(name)))
        qFatal("%s can't be written", qUtf8Printable(pathOf(name)));
}

/// A new window, with a shipped scenario.
struct Scene : WindowDriver {
    explicit Scene(const QString &scenario) { window.document().replace(shipped(scenario)); }

    void showMeter()
    {
        for (QAction *action : window.findChildren<QAction *>()) {
            if (action->text().remove(u'&').contains("Meter"))
                action->trigger();
        }
    }

    QPointF placeOf(const QString &unit)
    {
        const Table table = window.document().table();
        return std::ranges::find(table.bodies, unit, &Table::Body::name)->centre();
    }

    void take(const QString &name) { photograph(window, name); }
};

void takeTheBoard()
{
    Scene scene("pitched-battle");
    scene.showMeter();
    scene.click(scene.placeOf("The Boar Helms"));
    scene.press(Qt::Key_A);
    QTest::qWait(8000); // A new reading of the meter would put the pointer's badge away.
    scene.pointAt(scene.placeOf("Valley Spears"));
    scene.take("window");
    scene.click(scene.placeOf("Valley Spears"));
    scene.take("odds");
    scene.press(Qt::CTRL | Qt::Key_2);
    scene.take("warbands");
    scene.press(Qt::CTRL | Qt::Key_1);
    scene.press(Qt::Key_S);
    scene.press(Qt::Key_Escape);
    scene.press(Qt::CTRL | Qt::Key_K);
    QTest::keyClicks(scene.find<QLineEdit>("Search the rules"), "run away");
    scene.take("rules");
}

void takeTheTerms()
{
    Scene scene("ford");
    scene.take("own");
    scene.press(Qt::CTRL | Qt::Key_3);
    scene.showTab("Victory");
    scene.take("goals");
}

void takeFairness()
{
    Scene scene("kidnapping");
    scene.press(Qt::CTRL | Qt::Key_5);
    scene.take("fairness");
}

void takeTheDice()
{
    Scene scene("ford");
    scene.press(Qt::CTRL | Qt::Key_7);
    WindowDriver::clickRow(scene.find<QListWidget>("Programs"), "Exploding sixes");
    scene.take("workbench");
    scene.press(Qt::CTRL | Qt::Key_T);
    for (int rolls = 0; rolls < 3; ++rolls)
        scene.clickButton("Roll");
    scene.take("dice");
}

void takeTheReferee()
{
    Scene scene("loot-and-plunder");
    LiveBattle &battle = beginRefereed(scene, shipped("loot-and-plunder"));
    const auto follow = [&](int lastTurn) {
        while (settled(battle).kind != Question::Kind::None && battle.now().standing().turn <= lastTurn)
            mustWork(battle.answer(battle.now().advice(CommanderKind::Green, 2, {}).reply));
    };
    battle.setSeating({.seed = 2});
    follow(2);
    scene.clickButton("Threats");
    scene.clickButton("Suggest");
    scene.take("battle");
    follow(scene.scenario().turns);
    scene.clickButton("Keep It, and Look Back");
    QTest::qWait(10'000);
    scene.take("debrief");
}

void takeTheConvoy()
{
    Scene scene("solo-convoy");
    scene.press(Qt::CTRL | Qt::Key_8);
    scene.clickButton("Play Solo");
    scene.clickButton("Real Dice");
    scene.board = scene.find<BoardView>("Battlefield");
    scene.drag(*scene.scenario().unit("a1")->position, inInches(18, 54));
    scene.clickButton("End the Move");
    for (const char *dice : {"611", "6"})
        QTest::keyClicks(scene.find<QLineEdit>("The dice rolled"), dice);
    scene.take("solo");
}

void takeTheImport()
{
    ImportDialog dialog(
        {.tables
         = {{"Border Wars.csv",
             "Unit name;Army;Pts;Size;Move;Fight;Armour;Special\n"
             "Pikemen;Scots;8;8;5\";4+;5+;Steady, slow in woods\nHighlanders;Scots;7;6-8;7\";3+;-;Wild\nENGLAND\n"
             "Billmen;English;8;8;6\";4+;5+\nBorder horse;English;14;4;10\";3+;5+;Scouts"}}},
        nullptr);
    dialog.offerGames(systems(), "Border Wars");
    dialog.resize(1000, 400);
    dialog.show();
    photograph(dialog, "import");

    GameDraft draft(systems(), "reivers");
    draft.startFrom(GameDraft::exampleGame(), "Reivers");
    draft.removeFile("procedures.json");
    QJsonObject system = draft.entriesOf({.file = "system.json"})->first().toObject();
    system.remove("play");
    draft.setEntry({.file = "system.json"}, 0, system);
    QTimer::singleShot(0, [] {
        QWidget *builder = QApplication::activeModalWidget();
        photograph(*builder, "roll");
        builder->close();
    });
    askForRoll(nullptr, draft);
}

void takeThePrices()
{
    PricesDialog dialog(**systems().game("coasts"), nullptr);
    dialog.show();
    const auto *troops = WindowDriver::find<QTreeWidget>("Troops", &dialog);
    if (!QTest::qWaitFor([&] { return troops->topLevelItemCount() > 0; }, 300'000))
        qFatal("The prices never came");
    photograph(dialog, "prices");
}

void takeTheCampaign()
{
    Scene scene("ford");
    CampaignFile file = feudAt(scene.folder.filePath("feud.fyrdcamp"));
    Ledger ledger = file.ledger();
    mustWork(fight(ledger, firstFight()));
    mustWork(file.commit("The first battle", ledger));
    scene.window.open(file.path());
    scene.take("campaign");
}

void takeTheHouseRules()
{
    const Scene scene("ford");
    createLiveHouseRules(scene.folder.filePath("house-rules"));
    const Systems club(scene.folder.filePath("house-rules"));
    HouseRulesDialog editor(club, shipped("ford"), nullptr);
    editor.show();
    auto *contents = WindowDriver::find<QTreeWidget>("Contents", &editor);
    QTest::qWait(1000);
    const QRect row = contents->visualItemRect(contents->findItems("Wolf coats", Qt::MatchRecursive).value(0));
    QTest::mouseClick(contents->viewport(), Qt::LeftButton, {}, row.center());
    photograph(editor, "house-rules");
}

void takeThePhone()
{
    const QTemporaryDir folder;
    const QString path = folder.filePath("ford.html");
    mustWork(scenarioPage(game(), shipped("ford"), {.reader = Reader::Players}, systems().glossary())
                 .and_then(std::bind_front(writeFile, path)));
    Browser browser;
    browser.open(path);
    const auto take = [&](const QString &name) {
        QTest::qWait(500);
        mustWork(writeFile(pathOf(name), QByteArray::fromBase64(
                                             browser.call("Page.captureScreenshot")["data"].toString().toLatin1())));
    };
    take("phone-1");
    browser.tap(".turns label:nth-child(2)");
    browser.tap(".casualties input");
    browser.tap("nav [href='#battle']");
    take("phone-2");
    browser.call("Emulation.setEmulatedMedia",
                 {{"features", QJsonArray{QJsonObject{{"name", "prefers-color-scheme"}, {"value", "dark"}}}}});
    browser.tap("nav [href='#odds']");
    take("phone-3");
    browser.tap("#query");
    browser.type("is there a cover save");
    take("phone-4");
}

} // namespace

} // namespace fyrd::test

int main(int argc, char *argv[]) // NOLINT(bugprone-exception-escape): a scene that can't be set should end the run
{
    using namespace fyrd::test;
    const QApplication application(argc, argv);
    const fyrd::Language english({});
    QApplication::setStyle(new fyrd::Style);
    fyrd::applyTheme(fyrd::Theme::Light);
    QApplication::setCursorFlashTime(0);
    for (const auto take : {takeTheBoard, takeTheTerms, takeFairness, takeTheDice, takeTheReferee, takeTheConvoy,
                            takeTheCampaign, takeTheHouseRules, takeTheImport, takeThePrices, takeThePhone})
        take();
}
