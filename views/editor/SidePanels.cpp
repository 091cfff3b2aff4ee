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
#include <QTimer>
#include <QVBoxLayout>

namespace fyrd {

SidePanels::SidePanels(QSplitter &page, Document &document, BoardView &view, QWidget *aboveChecks,
                       const QList<QAction *> &edits, const QString &clubFolder)
    : QObject(&page)
    , m_view(view)

    , m_inspectors(new QTabWidget)
    , m_palette(new PalettePanel(document, clubFolder))
    , m_guide(new GuidePanel(document))
{

    auto *items = new ItemsPanel(document);
    items->addActions(edits);
    items->setContextMenuPolicy(Qt::ActionsContextMenu);
    m_palette->addTab(items, tr("Items"));

    auto *checks = new ChecksPanel(document);
    m_inspectors->setDocumentMode(true);
    m_inspectors->addTab(makePropertyPanel(document), tr("Properties"));
    m_inspectors->addTab(m_guide, tr("Guide"));
    auto *right = new QWidget;
    auto *column = new QVBoxLayout(right);
    column->setContentsMargins({});
    column->setSpacing(0);
    column->addWidget(m_inspectors, 1);
    column->addWidget(aboveChecks);
    column->addWidget(checks);
    aboveChecks->show();

    delete page.replaceWidget(0, m_palette);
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

void SidePanels::followClick(QEvent::Type type)
{
    if (type == QEvent::MouseButtonPress)
        m_whenPressed = m_view.model().committed();
    if (type != QEvent::MouseButtonRelease)
        return;
    // The board has yet to act on the release.
    QTimer::singleShot(0, this, [this] {
        const TableModel &document = m_view.model();
        const ItemId id = document.selection().value(0);
        if (m_whenPressed == document.committed()
            && (document.scenario().unit(id) || findById(document.scenario().markers, id)))
            m_inspectors->setCurrentIndex(0);
    });
}

bool SidePanels::eventFilter(QObject *watched, QEvent *event)
{
    if (watched == &m_view)
        followClick(event->type());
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
    m_palette->showTerrain();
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
