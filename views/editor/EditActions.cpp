#include "views/editor/EditActions.h"

#include "model/editing/Arranging.h"
#include "model/editing/Edits.h"
#include "model/editing/Fragments.h"
#include "model/editing/Handles.h"
#include "views/common/Actions.h"

#include <QClipboard>
#include <QGuiApplication>
#include <QMenu>

namespace fyrd {

EditActions::EditActions(Document &document, QObject *parent)
    : QObject(parent)
    , m_document(document)
{
    addEdit("cut", tr("Cu&t"), QKeySequence::Cut, [this](Scenario &scenario, const QList<ItemId> &ids) {
        copy();
        removeItems(scenario, ids);
    });
    add("copy", tr("&Copy"), QKeySequence::Copy, [this] { copy(); });
    add("paste", tr("&Paste"), QKeySequence::Paste, [this] { paste(); }, false);
    add("duplicate", tr("D&uplicate"), Qt::CTRL | Qt::Key_D,
        [this] { insert(tr("Duplicate"), extractItems(m_document.asShown(), m_document.selection())); });
    addEdit("delete", tr("&Delete"), Qt::Key_Delete, removeItems);
    addEdit("warband", tr("Return to the Tra&y"), Qt::SHIFT | Qt::Key_Delete, withdrawUnits);
    add(
        "select", tr("Select &All"), QKeySequence::SelectAll,
        [this] { m_document.select(m_document.scenario().itemIds()); }, false);
    addSeparator();
    addArrangingActions();
    addGroupingActions();
    addSeparator();
    addEdit("lock", tr("&Lock"), Qt::CTRL | Qt::Key_L,
            [](Scenario &scenario, const QList<ItemId> &ids) { setLocked(scenario, ids, true); });
    addEdit("unlock", tr("U&nlock"), Qt::CTRL | Qt::SHIFT | Qt::Key_L,
            [](Scenario &scenario, const QList<ItemId> &ids) { setLocked(scenario, ids, false); });
    connect(&document, &Document::selectionChanged, this, &EditActions::enableWhatApplies);
    connect(&document, &Document::edited, this, &EditActions::enableWhatApplies);
}

void EditActions::enableWhatApplies()
{
    const auto enable = [this](const char *name, auto applies) {
        findChild<QAction *>(name)->setEnabled(std::ranges::any_of(m_document.selection(), applies));
    };
    enable("warband", [this](const ItemId &id) { return findById(m_document.table().bodies, id) != nullptr; });
    enable("lock", [this](const ItemId &id) { return !isLocked(m_document.scenario(), id); });
    findChild<QAction *>("group")->setEnabled(m_document.selection().size() > 1);
    findChild<QAction *>("align")->setEnabled(m_document.selection().size() > 1);
    enable("ungroup", [this](const ItemId &id) {
        return std::ranges::any_of(m_document.scenario().groups,
                                   [&](const QList<ItemId> &group) { return group.contains(id); });
    });
    enable("unlock", [this](const ItemId &id) { return isLocked(m_document.scenario(), id); });
}

void EditActions::addArrangingActions()
{
    const auto turn = [](double degrees) -> SelectionEdit {
        return [=](Scenario &scenario, const QList<ItemId> &ids) {
            turnItems(scenario, ids, degrees, middleOf(scenario, ids));
        };
    };
    const auto mirror = [](Qt::Orientation orientation) -> SelectionEdit {
        return [=](Scenario &scenario, const QList<ItemId> &ids) {
            mirrorItems(scenario, ids, orientation, middleOf(scenario, ids));
        };
    };
    const auto stack = [](Restack how) -> SelectionEdit {
        return [=](Scenario &scenario, const QList<ItemId> &ids) { restack(scenario, ids, how); };
    };
    addEdit("rotate-left", tr("Turn Le&ft"), Qt::Key_Q, turn(-Snapping::angleStep));
    addEdit("rotate-right", tr("Turn R&ight"), Qt::Key_E, turn(Snapping::angleStep));
    addEdit("mirror-horizontal", tr("&Mirror East to West"), Qt::Key_X, mirror(Qt::Horizontal));
    addEdit("mirror-vertical", tr("Mirror North to &South"), Qt::Key_Y, mirror(Qt::Vertical));
    addSeparator();
    addEdit({}, tr("Bring to Front"), Qt::Key_Home, stack(Restack::ToFront));
    addEdit("raise", tr("Raise"), Qt::Key_PageUp, stack(Restack::Forward));
    addEdit("lower", tr("Lower"), Qt::Key_PageDown, stack(Restack::Backward));
    addEdit({}, tr("Send to Back"), Qt::Key_End, stack(Restack::ToBack));
}

void EditActions::addGroupingActions()
{
    addSeparator();
    addEdit("group", tr("&Group"), Qt::Key_G, groupItems);
    addEdit("ungroup", tr("Ung&roup"), Qt::SHIFT | Qt::Key_G, ungroupItems);

    const qsizetype first = m_actions.size();
    for (const auto &[side, text] : {std::pair(Qt::AlignLeft, tr("Align &West Sides")),
                                     {Qt::AlignHCenter, tr("Align in a &Column")},
                                     {Qt::AlignRight, tr("Align &East Sides")},
                                     {Qt::AlignTop, tr("Align &North Sides")},
                                     {Qt::AlignVCenter, tr("Align in a &Row")},
                                     {Qt::AlignBottom, tr("Align &South Sides")}})
        addEdit({}, text, {}, [this, along = side](Scenario &scenario, const QList<ItemId> &ids) {
            alignItems(scenario, m_document.table(), ids, along);
        });
    addSeparator();
    for (const auto &[axis, text] : {std::pair(Qt::Horizontal, tr("Space Evenly, West &to East")),
                                     {Qt::Vertical, tr("Space Evenly, North t&o South")}})
        addEdit({}, text, {}, [this, along = axis](Scenario &scenario, const QList<ItemId> &ids) {
            distributeItems(scenario, m_document.table(), ids, along);
        });

    auto *menu = new QMenu(qobject_cast<QWidget *>(parent()));
    menu->addActions(m_actions.mid(first));
    m_actions.resize(first);
    add("align", tr("Align and Distri&bute"), {}, [] {})->setMenu(menu);
}

QAction *EditActions::add(const QString &name, const QString &text, const QKeySequence &shortcut,
                          const std::function<void()> &run, bool needsSelection)
{
    QAction *action = makeAction(this, {name, text, shortcut}, run);
    action->setShortcutContext(Qt::WidgetWithChildrenShortcut);
    if (needsSelection) {
        action->setEnabled(false);
        connect(&m_document, &Document::selectionChanged, action,
                [this, action] { action->setEnabled(!m_document.selection().isEmpty()); });
    }
    return m_actions.emplaceBack(action);
}

void EditActions::addEdit(const QString &name, const QString &text, const QKeySequence &shortcut,
                          const SelectionEdit &edit)
{
    add(name, text, shortcut, [this, edit, step = QString(text).remove(u'&')] {
        const QList<ItemId> ids = m_document.selection();
        const int before = m_document.undoStack().index();
        m_document.edit(step, m_document.onBoard([&](Scenario &scenario) { edit(scenario, ids); }));
        if (m_document.undoStack().index() == before && isLocked(m_document.scenario(), ids.value(0)))
            emit m_document.refused(tr("It is locked. Unlock it first."));
    });
}

void EditActions::addSeparator()
{
    m_actions.emplaceBack(new QAction(this))->setSeparator(true);
}

void EditActions::copy() const
{
    QGuiApplication::clipboard()->setText(
        QString::fromUtf8(serialise(extractItems(m_document.asShown(), m_document.selection()))));
}

void EditActions::paste()
{
    const Result<Scenario> fragment = m_document.systems().readScenario(QGuiApplication::clipboard()->text().toUtf8());
    if (fragment && fragment->system == m_document.scenario().system)
        insert(tr("Paste"), *fragment);
    else
        emit m_document.refused(tr("The clipboard holds nothing from a board of this game."));
}

void EditActions::insert(const QString &text, const Scenario &fragment)
{
    // A copy goes where the original was, or else step by step to the south-east until it doesn't hide a twin.
    constexpr QPointF step(2, 2);
    const Scenario shown = m_document.asShown();
    QPointF offset;
    if (const std::optional<QPointF> spot = positionOf(fragment, fragment.itemIds().value(0))) {
        const QList<ItemId> present = shown.itemIds();
        const Terrain *piece = fragment.terrain.isEmpty() ? nullptr : &fragment.terrain.first();
        offset = piece && piece->isCourse() ? step : QPointF();
        while (std::ranges::any_of(present, [&](const ItemId &id) { return positionOf(shown, id) == *spot + offset; }))
            offset += step;
    }
    QList<ItemId> added;
    m_document.edit(text,
                    m_document.onBoard([&](Scenario &scenario) { added = insertItems(scenario, fragment, offset); }));
    if (positionOf(m_document.scenario(), added.value(0)))
        m_document.selectNew(added);
}

} // namespace fyrd
