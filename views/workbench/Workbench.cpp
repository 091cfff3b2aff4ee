#include "Workbench.h"

#include "ResultsView.h"
#include "model/base/Files.h"
#include "views/common/Actions.h"
#include "views/common/CodeEditor.h"
#include "views/common/DetailDelegate.h"
#include "views/common/Dialogs.h"

#include <QBoxLayout>
#include <QEvent>
#include <QFileInfo>
#include <QGridLayout>
#include <QInputDialog>
#include <QLabel>
#include <QLineEdit>
#include <QListWidget>
#include <QProgressBar>
#include <QPushButton>
#include <QSettings>
#include <QTextCursor>
#include <QToolButton>
#include <QVariant>

#include <algorithm>

namespace fyrd {

namespace {

constexpr auto lastProgramKey = "dice/program";
/// The place of a row's program among the examples. The user's own have none.
constexpr int exampleRole = Qt::UserRole + 20;

} // namespace

Workbench::Workbench(const QString &folder, QWidget *parent)
    : QSplitter(parent)
    , m_shelf(folder)
    , m_list(new QListWidget)
    , m_editor(new CodeEditor)
    , m_saveProblem(plainLabel())
    , m_fault(new QLabel)
    , m_busy(new QWidget)
    , m_results(new ResultsView)
{
    addWidget(makeLibrary());
    addWidget(makeEditorColumn());
    addWidget(m_results);
    setChildrenCollapsible(false);
    setSizes({1700, 3700, 4600});
    setFocusProxy(m_editor);

    m_pause.setSingleShot(true);
    m_pause.setInterval(150);
    m_busyDelay.setSingleShot(true);
    m_busyDelay.setInterval(400);
    connect(&m_pause, &QTimer::timeout, this, [this] {
        save();
        run();
    });
    m_retry.setSingleShot(true);
    m_retry.setInterval(2000);
    m_settling.setSingleShot(true);
    m_settling.setInterval(200);
    connect(&m_retry, &QTimer::timeout, this, &Workbench::save);
    connect(&m_settling, &QTimer::timeout, this, &Workbench::takeOutsideEdits);
    for (const auto signal : {&QFileSystemWatcher::fileChanged, &QFileSystemWatcher::directoryChanged})
        connect(&m_watcher, signal, &m_settling, qOverload<>(&QTimer::start));
    connect(&m_busyDelay, &QTimer::timeout, m_busy, &QWidget::show);
    connect(m_editor, &QPlainTextEdit::textChanged, this, &Workbench::followTyping);
    connect(m_list, &QListWidget::currentRowChanged, this, &Workbench::showChosen);
    list(QSettings().value(lastProgramKey).toString());
    showChosen();
}

Workbench::~Workbench()
{
    m_editor->disconnect(this);
    m_list->disconnect(this);
    disconnect(this, &Workbench::noticed, nullptr, nullptr); // Whoever listens may be half gone.
    store();
}

void Workbench::showEvent(QShowEvent *event)
{
    window()->installEventFilter(this);
    QSplitter::showEvent(event);
}

bool Workbench::eventFilter(QObject *watched, QEvent *event)
{
    if (event->type() != QEvent::Close || mayClose())
        return QSplitter::eventFilter(watched, event);
    event->ignore();
    return true;
}

bool Workbench::mayClose()
{
    save();
    return std::ranges::all_of(m_shelf.unsaved(), [this](const QString &name) { return mayDrop(name); });
}

bool Workbench::mayDrop(const QString &name)
{
    const QByteArray source = m_shelf.read(name).value_or(QString()).toUtf8();
    PlainMessageBox box(this, QMessageBox::Warning, tr("The dice program “%1” could not be saved.").arg(name),
                        m_failure);
    const QPushButton *copy = box.addButton(tr("&Save a Copy…"), QMessageBox::AcceptRole);
    const QPushButton *discard = box.addButton(QMessageBox::Discard);
    box.setDefaultButton(box.addButton(QMessageBox::Cancel));
    box.exec();
    if (box.clickedButton() != copy)
        return box.clickedButton() == discard;
    const QString path = askWhereToSave(this, tr("Save a Copy"), name + ".dice", {tr("Dice program (*.dice)")});
    return !path.isEmpty() && reportFailure(this, tr("The copy was not saved."), writeFile(path, source));
}

QWidget *Workbench::makeLibrary()
{
    m_list->setAccessibleName(tr("Programs"));
    m_list->setItemDelegate(new DetailDelegate(m_list));
    m_list->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    m_needOwn = {makeAction(this, {"text", tr("Rename…")}, [this] { rename(); }),
                 makeAction(this, {"delete", tr("Delete…")}, [this] { remove(); })};
    auto *buttons = new QGridLayout;
    for (QAction *action : QList{makeAction(this, {"add", tr("New")}, [this] { add({}, {}); }),
                                 makeAction(this, {"open", tr("Open…")}, [this] { import(); })}
                               + m_needOwn) {
        QToolButton *button = buttonFor(action);
        button->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Fixed);
        buttons->addWidget(button, buttons->count() / 2, buttons->count() % 2);
    }

    auto *library = new QWidget;
    auto *layout = new QVBoxLayout(library);
    layout->addLayout(buttons);
    layout->addWidget(m_list);
    return library;
}

QWidget *Workbench::makeEditorColumn()
{
    m_editor->setPlaceholderText(tr("Type a roll, such as 10d6 or 3D6+2, or a program in AnyDice's language."));
    m_fault->setAccessibleName(tr("Fault"));
    m_fault->setTextFormat(Qt::RichText);
    m_fault->setWordWrap(true);
    m_fault->setAlignment(Qt::AlignTop);
    m_fault->setMinimumHeight(3 * fontMetrics().lineSpacing());
    connect(m_fault, &QLabel::linkActivated, m_editor, &CodeEditor::goToFault);

    auto *progress = new QProgressBar;
    progress->setAccessibleName(tr("Working it out"));
    progress->setRange(0, 0);
    auto *row = new QHBoxLayout(m_busy);
    row->setContentsMargins({});
    row->addWidget(progress, 1);
    row->addWidget(buttonFor(makeAction(m_busy, {"close", tr("Cancel"), Qt::Key_Escape}, [this] { cancel(); })));
    m_busy->hide();

    auto *column = new QWidget;
    auto *layout = new QVBoxLayout(column);
    m_saveProblem->setAccessibleName(tr("Saving"));
    m_saveProblem->hide();
    layout->addWidget(m_saveProblem);
    layout->addWidget(m_editor, 1);
    layout->addWidget(m_busy);
    layout->addWidget(m_fault);
    return column;
}

QStringList Workbench::ownPrograms() const
{
    // A program that something else has deleted stays for as long as it is shown.
    const QStringList names = m_shelf.names();
    return m_name.isEmpty() || names.contains(m_name) ? names : names + QStringList{m_name};
}

void Workbench::list(const QString &name)
{
    const QSignalBlocker blocker(m_list);
    const auto addHeading = [this](const QString &text) { (new QListWidgetItem(text, m_list))->setFlags({}); };
    m_listed = ownPrograms();
    m_list->clear();
    if (!m_listed.isEmpty())
        addHeading(tr("Your programs"));
    m_list->addItems(m_listed);
    addHeading(tr("Examples"));
    const int firstExample = m_list->count();
    for (int i = 0; i < m_examples.size(); ++i)
        (new QListWidgetItem(m_examples[i].name, m_list))->setData(exampleRole, i);
    m_list->setCurrentRow(m_listed.contains(name) ? 1 + int(m_listed.indexOf(name)) : firstExample + m_example);
    for (QAction *action : std::as_const(m_needOwn))
        action->setEnabled(m_listed.contains(name));
    QSettings().setValue(lastProgramKey, name);
}

void Workbench::followShelf()
{
    if (ownPrograms() != m_listed)
        list(m_name);
    if (const QStringList watched = m_watcher.files() + m_watcher.directories(); !watched.isEmpty())
        m_watcher.removePaths(watched);
    if (const QStringList paths = m_shelf.pathsOnDisk(m_name); !paths.isEmpty())
        m_watcher.addPaths(paths);
}

void Workbench::showChosen()
{
    const QListWidgetItem *chosen = m_list->currentItem();
    if (!chosen)
        return;
    m_setApart.clear();
    store();

    const QVariant example = chosen->data(exampleRole);
    m_example = example.toInt();
    m_title = chosen->text();
    const Result<QString> source = example.isValid() ? m_examples[m_example].source : m_shelf.read(m_title);
    // A program that can't be read is left alone: what is typed in its place becomes another program.
    m_name = source && !example.isValid() ? m_title : QString();
    m_editor->setPlainText(source.value_or(QString()));
    m_source = m_editor->toPlainText();
    for (QAction *action : std::as_const(m_needOwn))
        action->setEnabled(!m_name.isEmpty());
    QSettings().setValue(lastProgramKey, m_name);
    run();
    if (!source)
        emit noticed(source.error());
    QTimer::singleShot(0, this, &Workbench::followShelf); // The list is in the middle of the click.
}

void Workbench::takeOutsideEdits()
{
    const bool isSaved = m_editor->toPlainText() == m_source && !m_shelf.unsaved().contains(m_name);
    if (!m_name.isEmpty() && isSaved && m_shelf.hasChangedOutside(m_name)) {
        if (const Result<QString> source = m_shelf.read(m_name)) {
            QTextCursor all(m_editor->document());
            all.select(QTextCursor::Document);
            all.insertText(*source);
            m_source = m_editor->toPlainText();
            emit noticed(tr("Something else has changed “%1”, and it has been read again.").arg(m_name));
        }
    }
    followShelf();
}

void Workbench::followTyping()
{
    // Highlighting counts as a change too.
    if (m_editor->document()->isModified() && !m_pause.isActive())
        m_pause.start();
}

void Workbench::store()
{
    m_editor->document()->setModified(false);
    if (const QString source = m_editor->toPlainText(); source != m_source) {
        // An example stays as it is, and a changed one becomes the user's own.
        if (m_name.isEmpty())
            m_name = m_shelf.unusedName(m_title);
        m_shelf.change(m_name, m_source = source);
    }
    const ProgramShelf::Saving saving = m_shelf.save();
    for (const auto &[name, newName] : saving.setApart.asKeyValueRange())
        m_setApart << tr("Something else has changed “%1” too, so yours is now “%2”.").arg(name, newName);
    m_name = saving.setApart.value(m_name, m_name);
    m_failure = saving.result ? QString() : saving.result.error();

    QStringList warnings = m_setApart;
    if (!saving.result) {
        warnings
            << tr("Not saved yet: %1. Fyrd keeps your typing, and goes on trying.").arg(m_shelf.unsaved().join(", "))
                   + u'\n' + m_failure;
        m_retry.start();
    }
    m_saveProblem->setText("⚠ " + warnings.join("\n⚠ "));
    m_saveProblem->setVisible(!warnings.isEmpty());
}

void Workbench::save()
{
    store();
    followShelf();
}

void Workbench::run()
{
    setBusy(true);
    m_background.run([this, source = m_editor->toPlainText()](const Background::Job &job) {
        const auto outputs = dicecode::Program::parse(source).and_then(
            [&](const dicecode::Program &program) { return program.run({}, job.stop()); });
        job.post([this, outputs] {
            setBusy(false);
            m_editor->markFault(outputs ? std::nullopt : std::optional(outputs.error()));
            const QString warning = outputs ? dicecode::warningAbout(*outputs).toHtmlEscaped() : QString();
            m_fault->setText(
                outputs ? warning
                        : QStringLiteral("⚠ <a href=\"#\">%1</a> %2")
                              .arg(tr("Line %1, column %2:").arg(outputs.error().line).arg(outputs.error().column),
                                   outputs.error().message.toHtmlEscaped()));
            // The last results stay in sight, but greyed, while a line is half typed.
            m_results->setEnabled(outputs.has_value());
            if (outputs)
                m_results->present(*outputs);
        });
    });
}

void Workbench::cancel()
{
    m_background.stop();
    setBusy(false);
    m_results->setEnabled(false);
    m_fault->setText(tr("It was cancelled. It runs again when you change it.").toHtmlEscaped());
}

void Workbench::setBusy(bool isBusy)
{
    if (isBusy)
        return m_busyDelay.start();
    m_busyDelay.stop();
    m_busy->hide();
}

void Workbench::add(const QString &name, const QString &source)
{
    save();
    const QString unused = m_shelf.unusedName(name);
    m_shelf.change(unused, source);
    list(unused);
    showChosen();
    m_editor->setFocus();
}

void Workbench::import()
{
    const QString path = askWhatToOpen(this, tr("Add a Program"), tr("Dice program (*.dice *.txt)"));
    if (!path.isEmpty())
        reportFailure(this, tr("The program could not be added."), readFile(path).map([&](const QByteArray &bytes) {
            add(QFileInfo(path).completeBaseName(), textOf(bytes));
        }));
}

void Workbench::rename()
{
    save();
    const QString wanted
        = QInputDialog::getText(this, tr("Rename the Program"), tr("Name"), QLineEdit::Normal, m_name).simplified();
    if (wanted.isEmpty() || wanted == m_name)
        return;
    const QString name = wanted.compare(m_name, Qt::CaseInsensitive) == 0 ? wanted : m_shelf.unusedName(wanted);
    if (reportFailure(this, tr("The program could not be renamed."), m_shelf.rename(m_name, name)))
        list(m_name = name);
}

void Workbench::remove()
{
    save();
    PlainMessageBox box(this, QMessageBox::Question, tr("Delete “%1” for good?").arg(m_name));
    const QPushButton *confirm = box.addButton(tr("&Delete"), QMessageBox::DestructiveRole);
    box.setDefaultButton(box.addButton(QMessageBox::Cancel));
    box.exec();
    if (box.clickedButton() != confirm
        || !reportFailure(this, tr("The program could not be deleted."), m_shelf.remove(m_name)))
        return;
    m_name.clear();
    m_example = 0;
    list({});
    showChosen();
}

} // namespace fyrd
