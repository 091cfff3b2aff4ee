#include "GuidePanel.h"

#include "model/base/Abridged.h"
#include "model/editing/ListModels.h"
#include "model/scenario/Finding.h"
#include "views/common/Actions.h"

#include <QLabel>
#include <QListWidget>
#include <QPixmap>
#include <QToolButton>
#include <QVBoxLayout>

namespace fyrd {

GuidePanel::GuidePanel(Document &document, QWidget *parent)
    : QWidget(parent)
    , m_document(document)
    , m_list(new QListWidget)
    , m_instruction(plainLabel())
    , m_faults(plainLabel())
    , m_buttons(new QWidget)
{
    m_list->setAccessibleName(tr("Steps"));
    m_list->setIconSize({14, 14});
    m_list->setFrameShape(QFrame::NoFrame);
    m_list->setSizeAdjustPolicy(QAbstractScrollArea::AdjustToContents);
    m_list->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Maximum);
    m_list->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    QFont italic = font();
    italic.setItalic(true);
    m_faults->setFont(italic);

    auto *buttons = new QVBoxLayout(m_buttons);
    buttons->setContentsMargins({});
    buttons->setSpacing(3);
    m_muster = addStepAction("warband", tr("Build the Warband"),
                             [this] { emit warbandRequested(*m_steps[m_list->currentRow()].role); });
    m_swap = addStepAction("swap", tr("Swap the Two Selected"), [this] {
        setAction(tr("Swap"), {.swap = {{selectedPieces().at(0), selectedPieces().at(1)}}});
    });
    m_remove = addStepAction("remove", tr("Remove the Selected"),
                             [this] { setAction(tr("Remove"), {.remove = selectedPieces().at(0)}); });
    m_leave = addStepAction("undo", tr("Leave as Placed"), [this] { setAction(tr("Leave as Placed"), {}); });
    m_objective = addStepAction("pin", tr("Make It the Objective"), [this] {
        m_document.edit(tr("Choose the objective"), [chosen = selectedPieces().at(0)](Scenario &scenario) {
            for (Terrain &piece : scenario.terrain)
                piece.objective = piece.id == chosen;
        });
    });

    m_objective->setToolTip(tr("Select one piece that the attacker has not swapped or removed."));

    QAction *read = makeAction(this, {"book", tr("Rule")},
                               [this] { emit articleRequested(m_steps.value(m_list->currentRow()).article); });
    QAction *next = makeAction(this, {"forward", tr("Next Step")}, [this] {
        m_list->setCurrentRow(std::min(m_list->currentRow() + 1, m_list->count() - 1));
    });
    auto *footer = new QHBoxLayout;
    footer->addWidget(buttonFor(read));
    footer->addStretch();
    footer->addWidget(buttonFor(next));

    auto *layout = new QVBoxLayout(this);
    layout->setContentsMargins(4, 4, 4, 4);
    layout->addWidget(m_list);
    layout->addWidget(m_instruction);
    layout->addWidget(m_buttons);
    layout->addLayout(footer);
    layout->addWidget(m_faults);
    layout->addStretch(1);

    connect(&document, &Document::boardEdited, this, &GuidePanel::refresh);
    connect(&document, &Document::replaced, this, &GuidePanel::goToFirstUndone);
    connect(&document, &Document::selectionChanged, this, &GuidePanel::showStep);
    connect(m_list, &QListWidget::currentRowChanged, this, &GuidePanel::showStep);
    refresh();
    goToFirstUndone();
}

QAction *GuidePanel::addStepAction(const QString &icon, const QString &text, const std::function<void()> &run)
{
    QAction *action = makeAction(this, {icon, text}, run);
    QToolButton *button = buttonFor(action);
    button->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Fixed);
    m_buttons->layout()->addWidget(button);
    connect(action, &QAction::visibleChanged, button, [=] { button->setVisible(action->isVisible()); });
    return action;
}

GuideStep::Task GuidePanel::task() const
{
    return m_steps.value(m_list->currentRow()).task;
}

QList<ItemId> GuidePanel::selectedPieces() const
{
    QList<ItemId> ids = m_document.selection();
    ids.removeIf([this](const ItemId &id) { return !findById(m_document.scenario().terrain, id); });
    return ids;
}

void GuidePanel::setAction(const QString &text, const AttackerAction &action)
{
    m_document.edit(text, [&](Scenario &scenario) {
        scenario.attackerAction.remove = action.remove;
        scenario.attackerAction.swap = action.swap;
    });
}

void GuidePanel::refresh()
{
    const SetupRules *rules = m_document.game().setupRules();
    m_steps = rules ? rules->guide(m_document.table(), m_document.findings(), m_document.displayUnit())
                    : QList<GuideStep>();
    while (m_list->count() > m_steps.size())
        delete m_list->item(m_list->count() - 1);
    QPixmap blank(m_list->iconSize());
    blank.fill(Qt::transparent);
    for (int row = 0; row < m_steps.size(); ++row) {
        const GuideStep &step = m_steps[row];
        QListWidgetItem *item = row < m_list->count() ? m_list->item(row) : new QListWidgetItem(m_list);
        item->setText(step.title);
        item->setToolTip(step.title);
        item->setIcon(!step.faults.isEmpty() ? iconOf(step.faults.first().severity)
                      : step.done            ? iconOf(std::nullopt)
                                             : QIcon(blank));
        item->setData(ArticleRole, step.article);
        item->setSizeHint({0, fontMetrics().height() + 7});
    }
    showStep();
}

void GuidePanel::goToFirstUndone()
{
    const auto undone = std::ranges::find(m_steps, false, &GuideStep::done);
    m_list->setCurrentRow(undone == m_steps.end() ? 0 : int(undone - m_steps.begin()));
}

void GuidePanel::showStep()
{
    const GuideStep step = m_steps.value(m_list->currentRow());
    m_instruction->setText(step.instruction);
    QStringList faults;
    for (const Finding &finding : step.faults)
        faults << abridged(finding.message, 200);
    m_faults->setText(abridged(faults, 2).join("\n\n"));

    const qsizetype selected = selectedPieces().size();
    const auto offer = [&](QAction *action, GuideStep::Task task, bool possible) {
        action->setVisible(step.task == task);
        action->setEnabled(possible);
    };
    offer(m_muster, GuideStep::Task::Warband, true);
    offer(m_swap, GuideStep::Task::Action, selected == 2);
    offer(m_remove, GuideStep::Task::Action, selected == 1);
    offer(m_leave, GuideStep::Task::Action, !m_document.scenario().attackerAction.items().isEmpty());
    offer(m_objective, GuideStep::Task::Objective,
          selected == 1 && !m_document.scenario().attackerAction.items().contains(selectedPieces().constFirst()));
    emit stepChanged();
}

} // namespace fyrd
