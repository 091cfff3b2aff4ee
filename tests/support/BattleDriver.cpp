#include "tests/support/BattleDriver.h"

#include "tests/support/Skirmish.h"
#include "views/battle/BattlePage.h"

#include <QComboBox>
#include <QCoreApplication>
#include <QLabel>
#include <QTest>
#include <QTextBrowser>
#include <QTextCursor>
#include <QTextDocument>
#include <QTextDocumentFragment>

namespace fyrd::test {

LiveBattle &beginRefereed(WindowDriver &fyrd, const Scenario &scenario, const QMap<QString, QString> &choices)
{
    fyrd.window.document().replace(scenario);
    fyrd.press(Qt::CTRL | Qt::Key_8);
    fyrd.expectDialog([&](QWidget *dialog) {
        for (const auto &[name, choice] : choices.asKeyValueRange())
            WindowDriver::choose(WindowDriver::find<QComboBox>(name, dialog), choice);
        fyrd.clickButton("OK", dialog);
    });
    fyrd.clickButton("Play with the Referee");
    QCoreApplication::processEvents();
    fyrd.board = fyrd.find<BoardView>("Battlefield");
    return *fyrd.window.battlePage().battle().live();
}

const Question &settled(const LiveBattle &battle)
{
    if (!QTest::qWaitFor([&] { return !battle.isThinking(); }, 60'000))
        qFatal("The commander never answered");
    return battle.now().question();
}

QString textOf(const WindowDriver &fyrd, const QString &name)
{
    const QFrame *widget = fyrd.find<QFrame>(name);
    if (const auto *label = qobject_cast<const QLabel *>(widget))
        return label->textFormat() == Qt::RichText ? QTextDocumentFragment::fromHtml(label->text()).toPlainText()
                                                   : label->text();
    return qobject_cast<const QTextBrowser *>(widget)->toPlainText();
}

void clickLink(QTextBrowser *browser, const QString &text)
{
    QTextCursor cursor = browser->document()->find(text, browser->document()->characterCount() - 1,
                                                   QTextDocument::FindBackward | QTextDocument::FindCaseSensitively);
    if (cursor.isNull())
        qFatal("No link says %s", qUtf8Printable(text));
    cursor.setPosition(cursor.selectionStart() + 1);
    browser->setTextCursor(cursor);
    QTest::mouseClick(browser->viewport(), Qt::LeftButton, {}, browser->cursorRect(cursor).center());
}

Scenario gebursAtBay()
{
    return openTable({withHero(unitAt("a", "gebur", {30, 40}))},
                     {unitAt("d", "aulue", {30, 29}), unitAt("e", "helwyr", {8, 5})});
}

} // namespace fyrd::test
