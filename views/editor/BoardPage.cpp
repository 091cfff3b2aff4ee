#include "BoardPage.h"

#include "DrawTool.h"
#include "EditActions.h"
#include "LayersMenu.h"
#include "MeasureTools.h"
#include "PalettePanel.h"
#include "SidePanels.h"
#include "StampTool.h"
#include "model/base/Abridged.h"
#include "model/editing/Arranging.h"
#include "model/editing/ListModels.h"
#include "views/board/AimTool.h"
#include "views/board/SelectTool.h"
#include "views/common/FirstPaint.h"
#include "views/common/Icons.h"

#include <QActionGroup>
#include <QMenu>
#include <QToolBar>
#include <QToolButton>
#include <QVBoxLayout>

namespace fyrd {

BoardPage::BoardPage(Document &document, QString clubFolder, QWidget *parent)
    : QSplitter(parent)
    , m_document(document)
    , m_view(new EditorView(document))
    , m_toolBar(new QToolBar)
    , m_aboveChecks(new QWidget(m_view))
    , m_clubFolder(std::move(clubFolder))
    , m_edits(new EditActions(document, this))
    , m_tools(new QActionGroup(this))
    , m_select(new SelectTool(*m_view))
    , m_stamp(new StampTool(*m_view))
    , m_unfold(makeAction(this, {"back", tr("Palette")}, [this] { emit paletteRequested(); }))
{
    m_view->addActions(m_edits->actions());
    m_view->setContextMenuPolicy(Qt::CustomContextMenu);
    setFocusProxy(m_view);

    auto *middle = new QWidget;
    auto *layout = new QVBoxLayout(middle);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    layout->addWidget(m_toolBar);
    layout->addWidget(m_view, 1);
    m_toolBar->setIconSize({18, 18});
    m_toolBar->setToolButtonStyle(Qt::ToolButtonTextUnderIcon);
    m_toolBar->addAction(m_unfold);
    m_unfold->setToolTip(tr("Puts the rules away, and brings back the palette."));
    m_unfold->setVisible(false);
    m_aboveChecks->hide(); // The side panels will take it in.
    (new QVBoxLayout(m_aboveChecks))->setContentsMargins({});

    addWidget(new QWidget); // The first and last widgets keep places for the side panels.
    addWidget(middle);
    addWidget(new QWidget);
    setStretchFactor(1, 1);
    setCollapsible(1, false);
    const int letter = fontMetrics().averageCharWidth();
    setSizes({33 * letter + 34, 100 * letter, 42 * letter + 12});

    makeTools();
    makeViewActions();
    connectView();
    afterFirstPaint(m_view, [this] { panels(); });
    use(m_select);
}

void BoardPage::addCommand(QAction *action, const QString &words)
{
    action->setIconText(words);
    m_toolBar->insertAction(m_viewMenu, action);
}

void BoardPage::setPaletteFolded(bool isFolded)
{
    m_unfold->setVisible(isFolded);
    widget(0)->setHidden(isFolded);
}

QList<QAction *> BoardPage::editActions() const
{
    return m_edits->actions();
}

QList<QAction *> BoardPage::toolActions() const
{
    return m_tools->actions();
}

QString BoardPage::hint() const
{
    return m_view->tool()->hint();
}

void BoardPage::showGuide()
{
    panels().showGuide();
}

void BoardPage::resumeSelecting()
{
    m_tools->actions().constFirst()->setChecked(true);
    use(m_select);
}

void BoardPage::use(Tool *tool)
{
    m_view->setTool(tool);
    emit hintChanged();
}

QAction *BoardPage::addTool(Tool *tool, const ActionSpec &spec, const QString &word,
                            const std::function<void()> &prepare)
{
    QAction *action = makeAction(this, spec, [=, this] {
        if (prepare)
            prepare();
        use(tool);
        m_view->setFocus();
    });
    action->setIconText(word);
    action->setCheckable(true);
    action->setShortcutContext(Qt::WidgetWithChildrenShortcut);
    addAction(action);
    m_toolBar->addAction(m_tools->addAction(action));
    return action;
}

void BoardPage::makeTools()
{
    auto *draw = new DrawTool(m_document, this);
    auto *ruler = new RulerTool(m_document, this);
    auto *sight = new SightTool(m_document, this);
    auto *aim = new AimTool(*m_view);

    addTool(m_select, {"select", tr("Select"), Qt::Key_S}, tr("Select"))->setChecked(true);
    addTool(draw, {"river", tr("Draw a River, Road or Wall"), Qt::Key_R}, tr("River"),
            [this, draw] { draw->setKind(panels().palette().kindToDraw(fyrd::Shape::Course)); });
    addTool(draw, {"polygon", tr("Draw an Outline"), Qt::Key_O}, tr("Outline"),
            [this, draw] { draw->setKind(panels().palette().kindToDraw(fyrd::Shape::Polygon)); });
    addTool(draw, {"zone", tr("Draw a Zone"), Qt::Key_Z}, tr("Zone"), [draw] { draw->setKind(std::nullopt); });
    addTool(ruler, {"ruler", tr("Ruler"), Qt::Key_M}, tr("Ruler"));
    addTool(sight, {"sight", tr("Line of Sight"), Qt::Key_L}, tr("Sight"));
    addTool(aim, {"aim", tr("Point for the Odds"), Qt::Key_A}, tr("Odds"));

    for (Tool *tool : std::initializer_list<Tool *>{draw, ruler, sight, aim, m_stamp})
        connect(tool, &Tool::finished, this, &BoardPage::resumeSelecting);
    connect(aim, &AimTool::oddsRequested, this, &BoardPage::oddsRequested);
    connect(aim, &AimTool::articleRequested, this, &BoardPage::articleRequested);
}

void BoardPage::makeViewActions()
{
    const auto zoom = [this](double factor) { return [=, this] { m_view->zoomBy(factor, m_view->rect().center()); }; };
    m_snapToGrid
        = makeToggle(this, {"grid", tr("Snap to the &Grid"), Qt::CTRL | Qt::Key_G}, [this](bool) { applySnapping(); });
    m_snapAngles = makeToggle(this, {"rotate-right", tr("Snap &Angles to 15°")}, [this](bool) { applySnapping(); });
    QAction *reach = makeToggle(this, {"reach", tr("Show the Unit's &Reach"), Qt::CTRL | Qt::Key_R},
                                [this](bool on) { m_view->setOverlay(&Overlays::reaches, on); });
    QAction *inches = makeToggle(this, {"inches", tr("&Inches"), {}, false}, [this](bool on) {
        m_document.setDisplayUnit(on ? LengthUnit::Inch : LengthUnit::Centimetre);
        applySnapping();
    });
    QAction *layers = (new LayersMenu(m_document, this))->menuAction();
    layers->setObjectName("layers");
    m_viewActions
        = {makeAction(this, {"zoom-in", tr("Zoom &In"), QKeySequence::ZoomIn}, zoom(1.25)),
           makeAction(this, {"zoom-out", tr("Zoom &Out"), QKeySequence::ZoomOut}, zoom(0.8)),
           makeAction(this, {"zoom-fit", tr("&Fit the Board"), Qt::CTRL | Qt::Key_0}, [this] { m_view->fit(); }),
           m_snapToGrid,
           m_snapAngles,
           reach,
           layers,
           inches};
    auto *view = new QMenu(tr("View"), this);
    view->setIcon(themedIcon("zoom-fit"));
    view->addActions(m_viewActions.mid(0, 3));
    view->addSeparator();
    view->addActions(m_viewActions.mid(3));
    view->removeAction(layers);
    layers->setIconText(tr("Layers"));
    m_toolBar->addSeparator();
    m_toolBar->addActions({m_viewMenu = view->menuAction(), layers});
    for (QAction *menu : {m_viewMenu, layers})
        static_cast<QToolButton *>(m_toolBar->widgetForAction(menu))->setPopupMode(QToolButton::InstantPopup);
    // Opening a board in a different unit from the last one switches the display to that unit.
    connect(&m_document, &Document::replaced, inches,
            [this, inches, last = m_document.scenario().board.unit]() mutable {
                if (const LengthUnit unit = m_document.scenario().board.unit; std::exchange(last, unit) != unit)
                    inches->setChecked(unit == LengthUnit::Inch);
            });
    m_snapAngles->setChecked(true);
    reach->setChecked(true);
}

void BoardPage::applySnapping()
{
    const double step = m_document.displayUnit() == LengthUnit::Inch ? centimetresPer(LengthUnit::Inch) / 2 : 1;
    m_view->setSnapping({m_snapToGrid->isChecked() ? step : 0, m_snapAngles->isChecked()});
}

SidePanels &BoardPage::panels()
{
    if (m_panels)
        return *m_panels;
    m_panels = new SidePanels(*this, m_document, *m_view, m_aboveChecks, m_edits->actions(), m_clubFolder);
    setPaletteFolded(m_unfold->isVisible());
    connect(m_panels, &SidePanels::articleRequested, this, &BoardPage::articleRequested);
    connect(m_panels, &SidePanels::warbandRequested, this, &BoardPage::warbandRequested);
    connect(&m_panels->palette(), &PalettePanel::picked, this, [this](const Stamp &picked) {
        resumeSelecting();
        m_stamp->load(picked);
        use(m_stamp);
    });
    connect(&m_panels->palette(), &PalettePanel::placeRequested, this, [this](const Stamp &stamp) {
        resumeSelecting();
        m_view->previewStamp(stamp, {m_document.scenario().board.rect().center()});
        m_document.commitPreview(tr("Place"));
        m_view->setFocus();
    });
    return *m_panels;
}

void BoardPage::connectView()
{
    connect(m_select, &Tool::finished, this, [this] { m_document.select({}); });
    connect(m_view, &EditorView::dropped, this, &BoardPage::resumeSelecting);
    connect(m_view, &QWidget::customContextMenuRequested, this, &BoardPage::showContextMenu);
    connect(m_view, &EditorView::pointerMoved, this, [this](QPointF at) {
        const LengthUnit unit = m_document.displayUnit();
        emit positionChanged(formatLength(at.x(), unit, 1) + ", " + formatLength(at.y(), unit, 1));
    });
    connect(&m_document, &Document::selectionChanged, this, &BoardPage::hintChanged);
    connect(&m_document, &Document::replaced, this, &BoardPage::resumeSelecting);
}

void BoardPage::showContextMenu(QPoint pixel)
{
    resumeSelecting();
    const Pointer pointer = m_view->pointerAt(pixel);
    const QList<ItemId> under
        = m_document.layers()
              .reachable(m_document.scenario(), itemsAt(m_document.table(), pointer.at, pointer.reach))
              .mid(0, 8);
    if (!under.isEmpty()
        && std::ranges::none_of(under, [this](const ItemId &id) { return m_document.selection().contains(id); }))
        m_document.select(withTheirGroups(m_document.scenario(), {under.first()}));

    QMenu menu;
    const ItemId id = m_document.selection().value(0);
    if (const QString article = articleOf(m_document.table(), id); !article.isEmpty())
        menu.addAction(themedIcon("book"), tr("Read Its Rule"), this, [=, this] { emit articleRequested(article); });
    if (const Terrain *piece = findById(m_document.scenario().terrain, id); piece && !piece->isCourse())
        menu.addAction(themedIcon("add"), tr("Keep in the Palette"), this,
                       [this, kept = *piece] { panels().palette().keepAsClubPiece(kept); });
    for (const ItemId &other : under) {
        if (const QString title = abridged(m_document.table().titlesOf({other}), 40);
            !m_document.selection().contains(other) && !title.isEmpty())
            menu.addAction(tr("Select %1").arg(QString(title).replace(u'&', "&&")), this,
                           [=, this] { m_document.select({other}); });
    }
    menu.addSeparator();
    menu.addActions(m_edits->actions());
    menu.exec(m_view->mapToGlobal(pixel));
}

} // namespace fyrd
