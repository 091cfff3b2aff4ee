#include "Help.h"

#include "views/manual/ManualWindow.h"

#include <QApplication>
#include <QKeyEvent>

#include <array>

namespace fyrd {

Help::Help(QWidget *window, std::function<QString()> linkOfPage)
    : QObject(window)
    , m_window(window)
    , m_linkOfPage(std::move(linkOfPage))
{
    QApplication::instance()->installEventFilter(this);
}

void Help::show(const QString &link)
{
    // Only a child of a modal dialog can be used while that is open.
    QWidget *owner = QApplication::activeModalWidget() ? QApplication::activeModalWidget() : m_window;
    if (m_manual && m_manual->parentWidget() != owner)
        m_manual->deleteLater();
    if (!m_manual || m_manual->parentWidget() != owner)
        m_manual = new ManualWindow(owner);
    m_manual->show();
    m_manual->openLink(link);
    m_manual->raise();
    m_manual->activateWindow();
}

void Help::showForFocus()
{
    constexpr std::array<std::pair<const char *, const char *>, 8> linksByClass{
        {{"fyrd::EvenDialog", "fairness.md#make-it-even"},
         {"fyrd::ExportDialog", "printing.md"},
         {"fyrd::GalleryDialog", "games.md"},
         {"fyrd::HouseRulesDialog", "own-games.md"},
         {"fyrd::ImportDialog", "importing.md"},
         {"fyrd::NewScenarioDialog", "own-scenarios.md#missions"},
         {"fyrd::PricesDialog", "own-battles.md"},
         {"fyrd::ReferencePanel", "search.md"}}};
    const QWidget *focus
        = QApplication::activeModalWidget() ? QApplication::activeModalWidget() : QApplication::focusWidget();
    for (const QWidget *widget = focus; widget; widget = widget->parentWidget()) {
        for (const auto &[name, link] : linksByClass) {
            if (widget->inherits(name))
                return show(link);
        }
    }
    show(m_linkOfPage());
}

bool Help::eventFilter(QObject *watched, QEvent *event)
{
    if (event->type() != QEvent::KeyPress || watched != QApplication::activeModalWidget()
        || !static_cast<QKeyEvent *>(event)->matches(QKeySequence::HelpContents))
        return false;
    showForFocus();
    return true;
}

} // namespace fyrd
