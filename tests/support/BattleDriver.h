#pragma once

#include "model/battle/LiveBattle.h"
#include "tests/support/WindowDriver.h"

class QTextBrowser;

namespace fyrd::test {

/// Starts a refereed battle. The \a choices are those of the Who Plays dialog, by the names of its fields.
LiveBattle &beginRefereed(WindowDriver &fyrd, const Scenario &scenario, const QMap<QString, QString> &choices = {});
/// Waits until Fyrd has stopped thinking.
const Question &settled(const LiveBattle &battle);
/// The words of the label or the text browser of that accessible name, without their markup.
QString textOf(const WindowDriver &fyrd, const QString &name);
/// Clicks the last link that says \a text.
void clickLink(QTextBrowser *browser, const QString &text);

/// Six Gebur and their chieftain, "a", face six Aulue, "d", across 8 cm. Some bowmen, "e", are far off.
Scenario gebursAtBay();

} // namespace fyrd::test
