#include "CommandFinder.h"

#include "model/base/Roles.h"
#include "model/base/Tr.h"
#include "model/reference/Words.h"
#include "views/common/DetailDelegate.h"

#include <QAbstractButton>
#include <QCoreApplication>
#include <QDialog>
#include <QIcon>
#include <QKeyEvent>
#include <QLineEdit>
#include <QListWidget>
#include <QMenu>
#include <QMenuBar>
#include <QPixmap>
#include <QPointer>
#include <QToolButton>
#include <QVBoxLayout>

#include <algorithm>
#include <functional>

namespace fyrd {

namespace {

struct FoundCommand {
    QString name;
    QString path; ///< The menus that lead to it.
    QKeySequence shortcut;
    QIcon icon;
    std::function<void()> run;
};

QString withoutMnemonic(QString text)
{
    return text.replace("&&", "\n").remove(u'&').replace(u'\n', u'&');
}

void gatherActions(const QList<QAction *> &actions, const QString &path, QList<FoundCommand> &commands)
{
    for (QAction *action : actions) {
        const QString name = withoutMnemonic(action->text());
        if (QMenu *menu = action->menu(); menu && action->isVisible()) {
            emit menu->aboutToShow(); // Some menus fill themselves in, or enable their entries, only then.
            gatherActions(menu->actions(), path.isEmpty() ? name : path + " › " + name, commands);
        } else if (action->isVisible() && action->isEnabled() && !name.isEmpty()) {
            commands << FoundCommand{name, path, action->shortcut(), action->icon(), [target = QPointer(action)] {
                                         if (target)
                                             target->trigger();
                                     }};
        }
    }
}

QList<FoundCommand> commandsOf(QMainWindow &window)
{
    QList<FoundCommand> commands;
    gatherActions(window.menuBar()->actions(), {}, commands);
    const QList<QAction *> inMenus = [&] {
        QList<QAction *> all;
        for (const QMenu *menu : window.menuBar()->findChildren<QMenu *>())
            all += menu->actions();
        return all;
    }();
    for (QAbstractButton *button : window.centralWidget()->findChildren<QAbstractButton *>()) {
        const auto *tool = qobject_cast<QToolButton *>(button);
        QAction *action = tool ? tool->defaultAction() : nullptr;
        if (!button->isVisible() || !button->isEnabled() || button->text().isEmpty() || inMenus.contains(action))
            continue;
        commands << FoundCommand{withoutMnemonic(button->text()), Tr::tr("This page"),
                                 action ? action->shortcut() : QKeySequence(), button->icon(),
                                 [target = QPointer(button)] {
                                     if (target)
                                         target->click();
                                 }};
    }
    return commands;
}

/// How well the \a typed words fit: each must begin a word of the name, which counts for more, or of the path. 0 is no
/// fit.
int fitOf(const FoundCommand &command, const QStringList &typed)
{
    int fit = 1;
    for (const QString &word : typed) {
        const auto isBegun = [&](const QString &other) { return other.startsWith(word); };
        const QStringList name = foldedWords(command.name);
        if (std::ranges::any_of(name, isBegun))
            fit += isBegun(name.first()) ? 3 : 2;
        else if (std::ranges::none_of(foldedWords(command.path), isBegun))
            return 0;
    }
    return fit;
}

class CommandFinder final : public QDialog {
public:
    explicit CommandFinder(QMainWindow &window)
        : QDialog(&window)
        , m_commands(commandsOf(window))
    {
        setWindowTitle(Tr::tr("Find a Command"));
        m_words->setAccessibleName(windowTitle());
        m_words->setPlaceholderText(Tr::tr("What do you want to do?"));
        m_words->installEventFilter(this);
        m_list->setAccessibleName(Tr::tr("Commands that match"));
        m_list->setItemDelegate(new DetailDelegate(m_list));
        m_list->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
        m_list->setIconSize({16, 16});
        m_list->setSpacing(2);
        auto *layout = new QVBoxLayout(this);
        layout->addWidget(m_words);
        layout->addWidget(m_list);
        connect(m_words, &QLineEdit::textChanged, this, &CommandFinder::list);
        connect(m_words, &QLineEdit::returnPressed, this, &QDialog::accept);
        connect(m_list, &QListWidget::itemClicked, this, &QDialog::accept);
        connect(m_list, &QListWidget::itemActivated, this, &QDialog::accept);
        list();
        resize(84 * fontMetrics().averageCharWidth(), 24 * fontMetrics().lineSpacing());
    }

    /// Null if nothing fits.
    const FoundCommand *chosen() const { return m_list->currentRow() < 0 ? nullptr : &m_shown[m_list->currentRow()]; }

protected:
    bool eventFilter(QObject * /*watched*/, QEvent *event) override
    {
        const int key = event->type() == QEvent::KeyPress ? static_cast<QKeyEvent *>(event)->key() : 0;
        const bool scrolls
            = key == Qt::Key_Up || key == Qt::Key_Down || key == Qt::Key_PageUp || key == Qt::Key_PageDown;
        return scrolls && QCoreApplication::sendEvent(m_list, event);
    }

private:
    void list()
    {
        const auto fit
            = [typed = foldedWords(m_words->text())](const FoundCommand &command) { return fitOf(command, typed); };
        m_shown = m_commands;
        m_shown.removeIf([&](const FoundCommand &command) { return fit(command) == 0; });
        std::ranges::stable_sort(m_shown, std::greater(), fit);
        QPixmap blank(m_list->iconSize());
        blank.fill(Qt::transparent);
        m_list->clear();
        for (const FoundCommand &command : std::as_const(m_shown)) {
            auto *item = new QListWidgetItem(command.icon.isNull() ? blank : command.icon, command.name, m_list);
            item->setData(DetailRole, command.path);
            item->setData(FigureRole, command.shortcut.toString(QKeySequence::NativeText));
        }
        m_list->setCurrentRow(0);
    }

    QList<FoundCommand> m_commands;
    QList<FoundCommand> m_shown;
    QLineEdit *m_words = new QLineEdit;
    QListWidget *m_list = new QListWidget;
};

} // namespace

void findCommand(QMainWindow &window)
{
    std::function<void()> run;
    if (CommandFinder finder(window); finder.exec() == QDialog::Accepted && finder.chosen())
        run = finder.chosen()->run;
    if (run)
        run();
}

} // namespace fyrd
