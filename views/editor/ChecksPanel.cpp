#include "ChecksPanel.h"

#include "model/table/PlacementRules.h"
#include "views/common/Actions.h"
#include "views/common/FindingsList.h"

#include <QItemSelectionModel>
#include <QLabel>
#include <QMenu>
#include <QToolButton>
#include <QVBoxLayout>

namespace fyrd {

ChecksPanel::ChecksPanel(Document &document, QWidget *parent)
    : QWidget(parent)
    , m_document(document)
    , m_heading(headingLabel({}))
    , m_list(new FindingsList(tr("The scenario breaks no rules.")))
    , m_buttons(new QWidget)
    , m_read(
          makeAction(this, {"book", tr("Rule")}, [this] { emit articleRequested(m_list->currentFinding()->article); }))
    , m_waive(makeAction(this, {"waived", tr("Waive")}, [this] {
        setWaived(m_list->currentFinding()->rule, m_list->currentFinding()->severity != Severity::Waived);
    }))
{
    m_list->setAccessibleName(tr("Findings"));
    m_list->addActions({m_read, m_waive});
    m_list->setContextMenuPolicy(Qt::ActionsContextMenu);

    auto *waivers = new QMenu(this);
    connect(waivers, &QMenu::aboutToShow, this, [this, waivers] {
        waivers->clear();
        for (const CheckRule &rule : m_document.game().placementRules()->checkRules()) {
            QAction *action
                = waivers->addAction(rule.name, this, [this, id = rule.id](bool inForce) { setWaived(id, !inForce); });
            action->setCheckable(true);
            action->setChecked(!m_document.scenario().waived.contains(rule.id));
        }
    });
    QAction *inForce = makeAction(this, {{}, tr("In Force")});
    inForce->setToolTip(tr("Untick a rule to waive it. Waivers are saved and printed."));
    inForce->setMenu(waivers);

    auto *top = new QHBoxLayout;
    top->addWidget(m_heading, 1);
    top->addWidget(buttonFor(inForce, Qt::ToolButtonTextOnly));
    auto *buttons = new QHBoxLayout(m_buttons);
    buttons->setContentsMargins({});
    buttons->addWidget(buttonFor(m_read));
    buttons->addWidget(buttonFor(m_waive));
    buttons->addStretch();
    auto *layout = new QVBoxLayout(this);
    layout->setContentsMargins(6, 4, 4, 4);
    layout->setSpacing(4);
    layout->addLayout(top);
    layout->addWidget(m_list);
    layout->addWidget(m_buttons);

    connect(&document, &Document::changed, this, &ChecksPanel::refresh);
    connect(m_list->selectionModel(), &QItemSelectionModel::currentChanged, this, &ChecksPanel::refresh,
            Qt::QueuedConnection);
    connect(m_list, &QListView::clicked, this, [this] {
        refresh();
        m_document.select(m_list->currentFinding()->items);
    });
    connect(&document, &Document::selectionChanged, this, [this] {
        // The finding's spotlight goes out once the user has turned to something else.
        if (const std::optional<Finding> current = m_list->currentFinding();
            current && current->items != m_document.selection())
            m_list->selectionModel()->clear();
    });
    connect(m_list, &QListView::activated, m_read, &QAction::trigger);
    refresh();
}

void ChecksPanel::refresh()
{
    const QList<Finding> &findings = m_document.findings();
    m_list->setFindings(findings);
    // The list takes only the room that it needs, and leaves the rest to the properties.
    constexpr qsizetype linesOfFinding = 4;
    m_list->setFixedHeight(
        int(std::clamp<qsizetype>(linesOfFinding * findings.size(), 2, 9)) * fontMetrics().lineSpacing() + 16);
    m_buttons->setHidden(findings.isEmpty());
    QStringList counts;
    if (const auto errors = int(std::ranges::count(findings, Severity::Error, &Finding::severity)))
        counts << tr("%n error(s)", nullptr, errors);
    if (const auto warnings = int(std::ranges::count(findings, Severity::Warning, &Finding::severity)))
        counts << tr("%n warning(s)", nullptr, warnings);
    m_heading->setText(counts.isEmpty() ? tr("Checks") : tr("Checks: %1").arg(counts.join(", ")));

    const std::optional<Finding> current = m_list->currentFinding();
    m_read->setEnabled(current.has_value());
    m_waive->setEnabled(current.has_value());
    m_waive->setText(current && current->severity == Severity::Waived ? tr("Enforce") : tr("Waive"));
    emit spotlightChanged(current ? current->items : QList<ItemId>());
}

void ChecksPanel::setWaived(const QString &rule, bool waived)
{
    m_document.edit(waived ? tr("Waive a rule") : tr("Enforce a rule"), [=](Scenario &scenario) {
        scenario.waived.removeAll(rule);
        if (waived)
            scenario.waived << rule;
    });
}

} // namespace fyrd
