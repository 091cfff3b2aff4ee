#include "HouseRulesDialog.h"

#include "ArticleForm.h"
#include "EntryPage.h"
#include "Importing.h"
#include "ListPage.h"
#include "NewGameDialog.h"
#include "OutlineTree.h"
#include "RollDialog.h"
#include "model/base/Abridged.h"
#include "model/base/Tr.h"
#include "model/editing/houserules/DataValues.h"
#include "model/games/CarriedGame.h"
#include "views/common/Actions.h"
#include "views/common/Dialogs.h"
#include "views/common/Icons.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QDir>
#include <QGridLayout>
#include <QKeyEvent>
#include <QLabel>
#include <QListWidget>
#include <QModelIndex>
#include <QPushButton>
#include <QScrollArea>
#include <QToolButton>

namespace fyrd {

HouseRulesDialog::HouseRulesDialog(const Systems &systems, Scenario open, QWidget *parent)
    : QDialog(parent)
    , m_systems(systems)
    , m_open(std::move(open))
    , m_draft(systems, m_open.carriedGame.isEmpty() || fitsOwnCopy(systems, m_open) ? systems.gameOf(m_open).id()
                                                                                    : systems.first().id())
    , m_games(new QComboBox)
    , m_tree(new OutlineTree)
    , m_page(new QScrollArea)
    , m_faultList(new QListWidget)
    , m_status(plainLabel())
    , m_add(makeAction(this, {"add", tr("Add"), QKeySequence::New},
                       [this] {
                           go({m_place.list});
                           m_page->widget()->setFocus();
                       }))
    , m_remove(makeAction(this, {"remove", tr("Remove")}, [this] { remove(); }))
{
    setWindowTitle(tr("House Rules") + "[*]");
    m_games->setAccessibleName(tr("Game"));
    m_games->setSizeAdjustPolicy(QComboBox::AdjustToContents);
    for (const GameSystem *game : systems.all())
        m_games->addItem(abridged(game->catalogue().name, 60), game->id());
    // A game that is too broken to be in play is the one that most needs editing.
    for (const QString &name : QDir(systems.houseRulesFolder()).entryList(QDir::Dirs | QDir::NoDotAndDotDot)) {
        if (m_games->findData(name.toLower()) < 0)
            m_games->addItem(name, name.toLower());
    }
    m_page->setWidgetResizable(true);
    m_faultList->setAccessibleName(tr("Faults"));
    m_faultList->setFixedHeight(4 * fontMetrics().lineSpacing());
    m_status->setAccessibleName(tr("Status"));
    m_pause.setSingleShot(true);
    m_pause.setInterval(250);

    auto *buttons = new QDialogButtonBox(QDialogButtonBox::Save | QDialogButtonBox::Close);
    buttons->button(QDialogButtonBox::Save)->setShortcut(QKeySequence::Save);
    auto *top = new QHBoxLayout;
    top->addWidget(m_games);
    top->addWidget(buttonFor(makeAction(this, {"new", tr("New Game…")}, [this] { startGame(); })));
    top->addStretch();
    auto *entryButtons = new QHBoxLayout;
    entryButtons->addWidget(buttonFor(m_add));
    entryButtons->addWidget(buttonFor(m_remove));
    entryButtons->addStretch();
    auto *bottom = new QHBoxLayout;
    bottom->addWidget(m_status, 1);
    bottom->addWidget(buttons);
    auto *layout = new QGridLayout(this);
    layout->addLayout(top, 0, 0, 1, 2);
    layout->addWidget(m_tree, 1, 0, 2, 1);
    layout->addWidget(m_page, 1, 1);
    layout->addWidget(m_faultList, 2, 1);
    layout->addLayout(entryButtons, 3, 0);
    layout->addLayout(bottom, 3, 1);
    layout->setColumnStretch(0, 1);
    layout->setColumnStretch(1, 5);
    layout->setRowStretch(1, 1);
    resize(1280, 690);

    connect(buttons, &QDialogButtonBox::accepted, this, &HouseRulesDialog::save);
    connect(buttons, &QDialogButtonBox::rejected, this, &HouseRulesDialog::reject);
    connect(m_games, &QComboBox::activated, this, &HouseRulesDialog::chooseGame);
    connect(m_tree, &OutlineTree::chosen, this, &HouseRulesDialog::go);
    for (const auto signal : {&QListWidget::clicked, &QListWidget::activated})
        connect(m_faultList, signal, this, [this](const QModelIndex &row) {
            go(m_outline->placeOf(m_outline->faults[row.row()]).value_or(m_place));
        });
    connect(&m_pause, &QTimer::timeout, this, &HouseRulesDialog::check);
    // Waits a little, since whatever is writing may not have finished.
    for (const auto signal : {&QFileSystemWatcher::fileChanged, &QFileSystemWatcher::directoryChanged})
        connect(&m_watcher, signal, this,
                [this] { QTimer::singleShot(200, this, &HouseRulesDialog::noticeOutsideEdits); });
    edit(m_draft);
}

HouseRulesDialog::~HouseRulesDialog()
{
    m_tree->disconnect(this);
    delete m_page->takeWidget(); // The page refers to members, which are destroyed first.
}

void HouseRulesDialog::keyPressEvent(QKeyEvent *event)
{
    if (event->key() != Qt::Key_Return && event->key() != Qt::Key_Enter)
        QDialog::keyPressEvent(event);
}

void HouseRulesDialog::chooseGame()
{
    const QString id = m_games->currentData().toString();
    edit(id != m_draft.id() && mayLeaveDraft() ? GameDraft(m_systems, id) : m_draft);
}

void HouseRulesDialog::startGame()
{
    if (!mayLeaveDraft())
        return;
    QStringList taken;
    for (int i = 0; i < m_games->count(); ++i)
        taken << m_games->itemData(i).toString();
    if (const std::optional<GameDraft> draft = askForNewGame(this, m_systems, m_open, taken))
        edit(*draft);
}

void HouseRulesDialog::keepCopiesIn(const QString &folder, const std::optional<AbandonedDraft> &abandoned)
{
    m_copy.emplace(m_systems, folder);
    if (!abandoned)
        return;
    edit(abandoned->draft);
    if (m_copy->follow(m_draft))
        DraftCopy::discard(*abandoned);
}

void HouseRulesDialog::edit(const GameDraft &draft)
{
    m_draft = draft;
    if (m_games->findData(m_draft.id()) < 0)
        m_games->addItem(abridged(m_draft.tryOut()->game->catalogue().name, 60), m_draft.id());
    m_games->setCurrentIndex(m_games->findData(m_draft.id()));
    m_status->clear();
    go({});
    noticeOutsideEdits();
}

void HouseRulesDialog::check()
{
    readDraft();
    showDraft();
}

void HouseRulesDialog::readDraft()
{
    m_pause.stop();
    m_outline.emplace(m_draft);
}

void HouseRulesDialog::showDraft()
{

    m_faultList->clear();
    for (const GameDraft::Fault &fault : std::as_const(m_outline->faults))
        new QListWidgetItem(themedIcon("error"), m_outline->describe(fault), m_faultList);
    m_faultList->setHidden(m_outline->faults.isEmpty());
    setWindowModified(m_draft.isModified());
    if (const Result<> copied = m_copy ? m_copy->follow(m_draft) : Result<>(); !copied)
        m_status->setText("⚠ " + tr("Autosave failed. %1").arg(copied.error()));
    m_tree->showOutline(*m_outline, m_place);
    if (m_followCheck)
        m_followCheck();
}

void HouseRulesDialog::go(Place place)
{
    m_place = place;
    m_followCheck = {};
    // The old page is deleted later, since it or the tree may be in the middle of the call that led here.
    if (QWidget *old = m_page->takeWidget()) {
        old->setParent(this);
        old->disconnect(this);
        if (auto *entryPage = qobject_cast<EntryPage *>(old))
            entryPage->detach();
        old->deleteLater();
    }
    readDraft();
    const bool isWholeFile = !m_outline->isArticles(place) && m_outline->lists[place.list].key.isEmpty();
    const Result<QJsonArray> entries = m_outline->isArticles(place)
                                           ? QJsonArray::fromStringList(m_outline->articleFiles())
                                           : m_draft.entriesOf(m_outline->lists[place.list]);
    if (!entries || place.entry >= entries->size())
        m_place.entry = -1;

    if (!entries)
        m_page->setWidget(plainLabel(tr("This file must be mended in a text editor first. %1").arg(entries.error())));
    else if (m_place.entry < 0 && !isWholeFile)
        m_page->setWidget(makeListPage());
    else
        m_page->setWidget(m_outline->isArticles(place) ? makeArticlePage() : makeEntryPage());
    m_add->setEnabled(entries && !isWholeFile);
    m_remove->setEnabled(m_place.entry >= 0);
    QTimer::singleShot(0, this, &HouseRulesDialog::showDraft);
}

QWidget *HouseRulesDialog::makeListPage()
{
    auto *page = new ListPage(*m_outline->game->game, m_outline->lists.value(m_place.list, {Tr::tr("Articles")}));
    connect(page, &ListPage::addRequested, this, &HouseRulesDialog::add);
    connect(page, &ListPage::pasteRequested, this, &HouseRulesDialog::paste);
    connect(page, &ListPage::rollRequested, this, &HouseRulesDialog::buildRoll);
    return page;
}

QWidget *HouseRulesDialog::makeEntryPage()
{
    auto *page = new EntryPage(m_draft, m_outline->lists[m_place.list], m_place);
    connect(page, &EntryPage::edited, this, &HouseRulesDialog::touch);
    m_followCheck = [this, page] { page->showCheck(*m_outline); };
    return page;
}

QWidget *HouseRulesDialog::makeArticlePage()
{
    const QString file = m_outline->articleFiles().at(m_place.entry);
    auto *form = new ArticleForm(*m_outline->game->game, QFileInfo(file).completeBaseName(), m_draft.files()[file]);
    connect(form, &ArticleForm::edited, this, [this, file](const QByteArray &bytes) {
        m_draft.setFile(file, bytes);
        touch();
    });
    m_followCheck = [this, form] { form->preview(*m_outline->game->game); };
    return form;
}

void HouseRulesDialog::touch()
{
    setWindowModified(true);
    m_status->clear();
    m_pause.start();
}

void HouseRulesDialog::add(const QString &name)
{
    if (name.isEmpty())
        return;
    if (m_outline->isArticles(m_place)) {
        const QString id = idFor(
            name,
            m_outline->articleFiles().replaceInStrings("articles/", QString()).replaceInStrings(".md", QString()));
        const QString file = "articles/" + id + ".md";
        const Article *own = m_outline->game->game->article(id);
        const Article start = own ? *own : Article{.procedure = m_outline->game->game->procedure(id) ? id : QString()};
        m_draft.setFile(file, articleFile(name, start.keywords.join(", "), start.procedure, start.source));
        go({m_place.list, int(m_outline->articleFiles().indexOf(file))});
    } else {
        const int entry = m_draft.addEntry(m_outline->lists[m_place.list], name);
        // Where a name is all that there is to give, the next can be typed at once.
        go({m_place.list, m_outline->lists[m_place.list].fields.size() > 1 ? entry : -1});
    }
    m_page->widget()->setFocus();
}

void HouseRulesDialog::remove()
{
    if (m_outline->isArticles(m_place))
        m_draft.removeFile(m_outline->articleFiles().at(m_place.entry));
    else
        m_draft.removeEntry(m_outline->lists[m_place.list], m_place.entry);
    go({m_place.list, m_place.entry - 1});
}

void HouseRulesDialog::paste()
{
    if (const std::optional<int> pasted = pasteTroops(this, m_draft))
        m_status->setText(tr("%n troop(s) pasted.", nullptr, *pasted));
    go(m_place);
}

void HouseRulesDialog::buildRoll()
{
    if (reportFailure(this, tr("No roll can be added yet."), m_draft.checkSyntax()) && askForRoll(this, m_draft))
        go(m_place);
}

void HouseRulesDialog::noticeOutsideEdits()
{
    if (const QStringList watched = m_watcher.files() + m_watcher.directories(); !watched.isEmpty())
        m_watcher.removePaths(watched);
    if (m_draft.takeOutsideEdits()) {
        m_needsReload = true;
        m_status->setText(tr("Something else has changed these files, and they have been read again."));
        go(m_place);
    }
    if (const QStringList conflicts = m_draft.conflicts(); !conflicts.isEmpty())
        m_status->setText("⚠ " + tr("Something else has changed what you are editing: %1.").arg(conflicts.join(", ")));
    if (const QStringList paths = m_draft.pathsOnDisk(); !paths.isEmpty())
        m_watcher.addPaths(paths);
}

bool HouseRulesDialog::save()
{
    m_tree->setFocus(); // A cell that is being typed in is then entered.
    if (const QStringList conflicts = m_draft.conflicts(); !conflicts.isEmpty()) {
        PlainMessageBox box(this, QMessageBox::Warning,
                            tr("Something else has changed what you are editing: %1.").arg(conflicts.join(", ")));
        const QPushButton *mine = box.addButton(tr("&Overwrite It"), QMessageBox::DestructiveRole);
        const QPushButton *theirs = box.addButton(tr("&Drop My Changes to It"), QMessageBox::DestructiveRole);
        box.setDefaultButton(box.addButton(QMessageBox::Cancel));
        box.exec();
        if (box.clickedButton() == theirs) {
            m_draft.yieldConflicts();
            go(m_place);
        } else if (box.clickedButton() != mine) {
            return false;
        }
    }
    m_needsReload = true;
    if (!reportFailure(this, tr("The house rules were not saved."), m_draft.save()))
        return false;
    m_status->setText(tr("Saved. It comes into play when you close this."));
    check();
    noticeOutsideEdits();
    return true;
}

bool HouseRulesDialog::mayLeaveDraft()
{
    m_tree->setFocus();
    if (!m_draft.isModified())
        return true;
    PlainMessageBox box(this, QMessageBox::Question, tr("Save the changes to these house rules?"));
    box.setStandardButtons(QMessageBox::Save | QMessageBox::Discard | QMessageBox::Cancel);
    const int answer = box.exec();
    return answer == QMessageBox::Discard || (answer == QMessageBox::Save && save());
}

void HouseRulesDialog::reject()
{
    if (mayLeaveDraft())
        QDialog::reject();
}

} // namespace fyrd
