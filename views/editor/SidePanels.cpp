#include "SidePanels.h"

#include "ChecksPanel.h"
#include "GuidePanel.h"
#include "ItemsPanel.h"
#include "PalettePanel.h"
#include "Properties.h"
#include "views/board/BoardView.h"

#include <QKeyEvent>
#include <QPlainTextEdit>
#include <QScrollArea>
#include <QSplitter>
#include <QTabWidget>
#include <QTextCursor>
#include <QVBoxLayout>

namespace fyrd {

SidePanels::SidePanels(QSplitter &page, Document &document, BoardView &view, QWidget *aboveChecks,
                       const QList<QAction *> &edits, const QString &clubFolder)
    : QObject(&page)
    , m_view(view)
    , m_lists(new QTabWidget)
    , m_inspectors(new QTabWidget)
    , m_palette(new PalettePanel(document, clubFolder))
    , m_guide(new GuidePanel(document))
{

    auto *items = new ItemsPanel(document);
    items->addActions(edits);
    items->setContextMenuPolicy(Qt::ActionsContextMenu);
    m_lists->setDocumentMode(true);
    m_lists->addTab(m_palette, tr("Palette"));
    m_lists->addTab(items, tr("Items"));

    auto *checks = new ChecksPanel(document);
    m_inspectors->setDocumentMode(true);
    m_inspectors->addTab(makePropertyPanel(document), tr("Properties"));
    m_inspectors->addTab(m_guide, tr("Guide"));
    auto *verdicts = new QWidget;
    auto *column = new QVBoxLayout(verdicts);
    column->setContentsMargins({});
    column->setSpacing(0);
    column->addWidget(aboveChecks);
    column->addWidget(checks, 1);
    aboveChecks->show();
    auto *right = new QSplitter(Qt::Vertical);
    right->addWidget(m_inspectors);
    right->addWidget(verdicts);
    right->setSizes({5800, 4200});

    delete page.replaceWidget(0, m_lists);
    delete page.replaceWidget(page.count() - 1, right);

    connect(checks, &ChecksPanel::articleRequested, this, &SidePanels::articleRequested);
    connect(checks, &ChecksPanel::spotlightChanged, this,
            [this](const QList<ItemId> &ids) { m_view.setOverlay(&Overlays::spotlight, ids); });
    connect(m_guide, &GuidePanel::articleRequested, this, &SidePanels::articleRequested);
    connect(m_guide, &GuidePanel::warbandRequested, this, &SidePanels::warbandRequested);
    connect(m_guide, &GuidePanel::stepChanged, this, &SidePanels::showGuideOnBoard);
    connect(m_inspectors, &QTabWidget::currentChanged, this, &SidePanels::showGuideOnBoard);
    connect(&document, &Document::replaced, this, &SidePanels::offerGuide);
    offerGuide();
    view.installEventFilter(this);
    m_inspectors->installEventFilter(this);
}

bool SidePanels::eventFilter(QObject *watched, QEvent *event)
{
    if (event->type() != QEvent::ShortcutOverride && event->type() != QEvent::KeyPress)
        return false;
    const auto *key = static_cast<QKeyEvent *>(event);
    if (watched == m_inspectors) {
        if (key->key() == Qt::Key_Escape)
            m_view.setFocus();
        return false;
    }

    const TableModel &document = m_view.model();
    const bool isLetter = !key->text().trimmed().isEmpty() && key->text().front().isPrint()
                          && !(key->modifiers() & (Qt::ControlModifier | Qt::AltModifier));
    if (!isLetter || document.isPreviewing() || !document.table().isSingleTextMarker(document.selection()))
        return false;

    event->accept();
    if (event->type() == QEvent::KeyPress) {
        m_inspectors->setCurrentIndex(0);
        auto *text = static_cast<QScrollArea *>(m_inspectors->currentWidget())->widget()->findChild<QPlainTextEdit *>();
        text->setFocus();
        text->moveCursor(QTextCursor::End);
        text->insertPlainText(key->text());
    }
    return true;
}

void SidePanels::showGuide()
{
    if (m_inspectors->isTabVisible(m_inspectors->indexOf(m_guide)))
        m_inspectors->setCurrentWidget(m_guide);
    m_lists->setCurrentWidget(m_palette);
}

void SidePanels::offerGuide()
{
    const TableModel &document = m_view.model();
    const bool guided = document.game().setupRules();
    m_inspectors->setTabVisible(m_inspectors->indexOf(m_guide), guided);
}

void SidePanels::showGuideOnBoard()
{
    const bool guided = m_inspectors->currentWidget() == m_guide;
    m_view.setOverlay(&Overlays::vacantQuadrants, guided && m_guide->task() == GuideStep::Task::Terrain);
    m_view.setOverlay(&Overlays::standingRoom, guided && m_guide->task() == GuideStep::Task::Deploy);
}

} // namespace fyrd
