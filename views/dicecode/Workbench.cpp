#include "Workbench.h"

#include "ResultsView.h"
#include "model/support/Files.h"
#include "views/common/Actions.h"
#include "views/common/CodeEditor.h"
#include "views/common/DetailDelegate.h"
#include "views/common/Dialogs.h"

#include <QBoxLayout>
#include <QFileInfo>
#include <QInputDialog>
#include <QLabel>
#include <QListWidget>
#include <QProgressBar>
#include <QPushButton>
#include <QSettings>
#include <QToolButton>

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
    m_patience.setSingleShot(true);
    m_patience.setInterval(400);
    connect(&m_pause, &QTimer::timeout, this, [this] {
        save();
        run();
    });
    connect(&m_patience, &QTimer::timeout, m_busy, &QWidget::show);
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
    save();
}

QWidget *Workbench::makeLibrary()
{
    m_list->setAccessibleName(tr("Programs"));
    m_list->setItemDelegate(new DetailDelegate(m_list));
    m_list->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    m_needOwn = {makeAction(this, {"text", tr("Rename the Program…")}, [this] { rename(); }),
                 makeAction(this, {"delete", tr("Delete the Program…")}, [this] { remove(); })};
    auto *buttons = new QHBoxLayout;
    for (QAction *action : QList{makeAction(this, {"add", tr("New Program")}, [this] { add({}, {}); }),
                                 makeAction(this, {"open", tr("Add a Program from a File…")}, [this] { import(); })}
                               + m_needOwn)
        buttons->addWidget(buttonFor(action));
    buttons->addStretch();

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
    row->addWidget(buttonFor(makeAction(m_busy, {"close", tr("Cancel"), Qt::Key_Escape}, [this] { cancel(); }),
                             Qt::ToolButtonTextBesideIcon));
    m_busy->hide();

    auto *column = new QWidget;
    auto *layout = new QVBoxLayout(column);
    layout->addWidget(m_editor, 1);
    layout->addWidget(m_busy);
    layout->addWidget(m_fault);
    return column;
}

void Workbench::list(const QString &name)
{
    const QSignalBlocker blocker(m_list);
    const auto addHeading = [this](const QString &text) { (new QListWidgetItem(text, m_list))->setFlags({}); };
    const QStringList own = m_shelf.names();
    m_list->clear();
    if (!own.isEmpty())
        addHeading(tr("Your programs"));
    m_list->addItems(own);
    addHeading(tr("Examples"));
    const int firstExample = m_list->count();
    for (int i = 0; i < m_examples.size(); ++i)
        (new QListWidgetItem(m_examples[i].name, m_list))->setData(exampleRole, i);
    m_list->setCurrentRow(own.contains(name) ? 1 + int(own.indexOf(name)) : firstExample);
    for (QAction *action : std::as_const(m_needOwn))
        action->setEnabled(own.contains(name));
    QSettings().setValue(lastProgramKey, name);
}

void Workbench::showChosen()
{
    const QListWidgetItem *chosen = m_list->currentItem();
    if (!chosen)
        return;
    const QVariant example = chosen->data(exampleRole);
    const QString name = example.isValid() ? QString() : chosen->text();
    const Result<QString> source = example.isValid() ? m_examples[example.toInt()].source : m_shelf.read(name);
    if (!m_name.isEmpty())
        save();

    // One that can't be read is left alone: what is typed in its place becomes another program.
    m_name = source ? name : QString();
    m_source = source.value_or(QString());
    m_editor->setPlainText(m_source);
    m_source = m_editor->toPlainText();
    for (QAction *action : std::as_const(m_needOwn))
        action->setEnabled(!m_name.isEmpty());
    QSettings().setValue(lastProgramKey, m_name);
    run();
    if (!source)
        emit noticed(source.error());
}

void Workbench::followTyping()
{
    // Highlighting counts as a change too.
    if (m_editor->document()->isModified() && !m_pause.isActive())
        m_pause.start();
}

void Workbench::save()
{
    const QString source = m_editor->toPlainText();
    m_editor->document()->setModified(false);
    if (source == m_source)
        return;
    // An example stays as it is, and a changed one becomes the user's own.
    const bool isNew = m_name.isEmpty();
    const QString name = isNew ? m_shelf.unusedName(m_list->currentItem()->text()) : m_name;
    if (const Result<> written = m_shelf.write(name, source); !written) {
        emit noticed(tr("The program could not be saved. %1").arg(written.error()));
        return;
    }
    m_name = name;
    m_source = source;
    if (isNew)
        list(name);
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
            m_fault->setText(
                outputs ? QString()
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
        return m_patience.start();
    m_patience.stop();
    m_busy->hide();
}

void Workbench::add(const QString &name, const QString &source)
{
    save();
    const QString unused = m_shelf.unusedName(name);
    if (!reportFailure(this, tr("The program could not be added."), m_shelf.write(unused, source)))
        return;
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
    list({});
    showChosen();
}

} // namespace fyrd
