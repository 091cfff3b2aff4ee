#include "BoardView.h"

#include "model/editing/ListModels.h"
#include "views/common/RuleHelp.h"

#include <QKeyEvent>
#include <QTimer>
#include <QToolTip>

#include <cmath>

namespace fyrd {

BoardView::BoardView(TableModel &model, QWidget *parent)
    : QWidget(parent)
    , m_model(model)
{
    setAccessibleName(tr("Board"));
    setAccessibleDescription(
        tr("F2 turns on a pointer that the arrow keys move. Space clicks, and Shift+Space drags."));

    keepOwnToolTips(this);
    setMouseTracking(true);
    setFocusPolicy(Qt::StrongFocus);
    setAttribute(Qt::WA_OpaquePaintEvent);
    setMinimumSize(240, 240);
    connect(&model, &TableModel::changed, this, qOverload<>(&QWidget::update));
    connect(&model, &TableModel::selectionChanged, this, qOverload<>(&QWidget::update));
    connect(&model, &TableModel::layersChanged, this, qOverload<>(&QWidget::update));
    connect(&model, &TableModel::replaced, this, &BoardView::fit);
    connect(&model, &TableModel::edited, this, [this] {
        m_labelPlaces.clear();
        if (m_fitting)
            fit();
    });
}

void BoardView::setTool(Tool *tool)
{
    if (Tool *old = std::exchange(m_tool, tool))
        old->cancel();
    setCursor(tool->cursorAt({}));
    QToolTip::hideText();
    update();
}

void BoardView::setSnapping(Snapping snapping)
{
    m_snapping = snapping;
    setOverlay(&Overlays::grid, snapping.grid);
}

QTransform BoardView::toView() const
{
    return QTransform::fromTranslate(m_origin.x(), m_origin.y()).scale(m_scale, m_scale);
}

Pointer BoardView::pointerAt(QPointF pixel, Qt::KeyboardModifiers modifiers) const
{
    return {(pixel - m_origin) / m_scale, pointerReach / m_scale,
            modifiers & Qt::ControlModifier ? Snapping() : m_snapping, modifiers};
}

void BoardView::fit()
{
    const QRectF room = QRectF(rect()).marginsRemoved(MapPainter::surround + 6);
    const QRectF board = m_model.scenario().board.rect();
    const QTransform before = toView();
    m_scale = std::max(0.05, std::min(room.width() / board.width(), room.height() / board.height()));
    m_origin = (room.center() - board.center() * m_scale).toPoint();
    m_fitting = true;
    update();
    if (toView() != before)
        emit viewChanged();
}

void BoardView::zoomBy(double factor, QPointF aboutPixel)
{
    const Board &board = m_model.scenario().board;
    const double scale = std::clamp(m_scale * factor, 120 / std::max(board.width, board.depth), 120.0);
    const QPointF shift = (aboutPixel - m_origin) * (1 - scale / m_scale);
    m_scale = scale;
    panBy(shift);
}

void BoardView::setScale(double pixelsPerCentimetre)
{
    const QPointF shift = (QRectF(rect()).center() - m_origin) * (1 - pixelsPerCentimetre / m_scale);
    m_scale = pixelsPerCentimetre;
    panBy(shift);
}

void BoardView::panBy(QPointF pixels)
{
    constexpr double leastInView = 60;
    const QSizeF board = m_model.scenario().board.rect().size() * m_scale;
    m_origin = {std::clamp(m_origin.x() + pixels.x(), leastInView - board.width(), width() - leastInView),
                std::clamp(m_origin.y() + pixels.y(), leastInView - board.height(), height() - leastInView)};
    m_fitting = false;
    update();
    emit viewChanged();
}

bool BoardView::event(QEvent *event)
{

    if (event->type() == QEvent::FocusOut)
        m_spaceHeld = false;
    // While something is under way, these keys are the tool's and not the menu's.
    if (event->type() == QEvent::ShortcutOverride && m_model.isPreviewing())
        event->accept();
    else if (event->type() == QEvent::ToolTip)
        showToolTip(*static_cast<QHelpEvent *>(event));
    else
        return QWidget::event(event);
    return true;
}

void BoardView::showToolTip(const QHelpEvent &event)
{
    const Pointer pointer = pointerAt(event.pos());
    const Table &table = m_model.table();
    const ItemId id = LayerStates{m_model.layers().hidden}
                          .reachable(table.scenario, itemsAt(table, pointer.at, pointer.reach))
                          .value(0);
    const Marker *marker = findById(table.scenario.markers, id);
    QStringList lines{marker ? marker->label : table.titlesOf({id}),
                      table.game->summary(articleOf(table, id), table.scenario.rulings)};
    for (const Finding &finding : m_model.findings()) {
        if (finding.items.contains(id))
            lines << "⚠ " + finding.message;
    }
    const bool quiet = m_model.isPreviewing() || m_tool->cursorAt(pointer) == Qt::CrossCursor;
    QToolTip::showText(event.globalPos(), quiet ? QString() : plainToolTip(lines.join(u'\n').trimmed()), this,
                       {event.pos() - QPoint(8, 8), QSize(16, 16)});
}

void BoardView::paintEvent(QPaintEvent * /*event*/)
{
    QPainter painter(this);
    painter.setTransform(toView());
    const Canvas canvas(painter, 1 / m_scale, Ink::Screen, font());
    m_terrain.paint(canvas, toView());
    paintAboveTerrain(canvas);
}

void BoardView::paintAboveTerrain(const Canvas &canvas)
{
    const MapOptions options{.unit = m_model.displayUnit(),
                             .ghosts = !m_model.scenario().battle,
                             .visible = toView().inverted().mapRect(QRectF(rect())),
                             .hidden = m_model.layers().hidden};
    const MapPainter map(canvas, m_model.table(), options);

    m_overlays.paintBelowTokens(canvas, m_model);
    map.paintGuides();
    map.paintSurround(palette().color(QPalette::WindowText));
    m_tool->paintBelow(canvas);
    map.paintTokens();
    m_overlays.paintAboveTokens(canvas, m_model);
    m_labelPlaces = map.paintLabels();
    m_tool->paint(canvas);
    if (const std::optional<QPointF> pixel = m_keyboardPointer.position()) {
        const QPointF spot = pointerAt(*pixel).at;
        const double arm = 12 * canvas.dot();
        const QList<QLineF> cross{QLineF(-arm, 0, arm, 0).translated(spot), QLineF(0, -arm, 0, arm).translated(spot)};
        strokeOnWhite(canvas, cross, canvas.pen(Qt::black, 1.6));
    }
}

void BoardView::resizeEvent(QResizeEvent * /*event*/)
{
    if (m_fitting)
        fit();
}

void BoardView::showEvent(QShowEvent * /*event*/)
{
    // Waits until the layouts have settled the view's size.
    if (!window()->testAttribute(Qt::WA_Mapped))
        QTimer::singleShot(0, this, &BoardView::preparePaint);
}

/// Uses the time that the window system takes to open the window.
void BoardView::preparePaint()
{
    m_terrain.prepare(toView());
    // Most of the time that the first lettering takes goes on loading its fonts.
    QImage scrap(1, 1, QImage::Format_RGB32);
    QPainter painter(&scrap);
    painter.setTransform(toView());
    paintAboveTerrain({painter, 1 / m_scale, Ink::Screen, font()});
}

void BoardView::wheelEvent(QWheelEvent *event)
{
    zoomBy(std::pow(1.0015, event->angleDelta().y()), event->position());
}

void BoardView::mousePressEvent(QMouseEvent *event)
{
    if (event->button() == Qt::MiddleButton || (event->button() == Qt::LeftButton && m_spaceHeld)) {
        m_panningFrom = event->position();
        setCursor(Qt::ClosedHandCursor);
    } else if (event->button() == Qt::LeftButton) {
        m_tool->press(pointerAt(event->position(), event->modifiers()));
        update();
    }
}

void BoardView::mouseMoveEvent(QMouseEvent *event)
{
    if (m_panningFrom) {
        panBy(event->position() - *std::exchange(m_panningFrom, event->position()));
        return;
    }
    const Pointer pointer = pointerAt(event->position(), event->modifiers());
    m_tool->move(pointer);
    if (event->buttons() == Qt::NoButton)
        setCursor(m_spaceHeld ? Qt::OpenHandCursor : m_tool->cursorAt(pointer));
    emit pointerMoved(pointer.at);
    update();
}

void BoardView::mouseReleaseEvent(QMouseEvent *event)
{
    const Pointer pointer = pointerAt(event->position(), event->modifiers());
    if (!std::exchange(m_panningFrom, std::nullopt) && event->button() == Qt::LeftButton)
        m_tool->release(pointer);
    setCursor(m_tool->cursorAt(pointer));
    update();
}

void BoardView::mouseDoubleClickEvent(QMouseEvent *event)
{
    if (event->button() != Qt::LeftButton || m_spaceHeld)
        return mousePressEvent(event);
    m_tool->doubleClick(pointerAt(event->position(), event->modifiers()));
    update();
}

void BoardView::keyPressEvent(QKeyEvent *event)
{
    update();
    if (m_tool->key(event->key()))
        return;
    switch (event->key()) {
    case Qt::Key_Left: return nudge({-1, 0}, event->modifiers());
    case Qt::Key_Right: return nudge({1, 0}, event->modifiers());
    case Qt::Key_Up: return nudge({0, -1}, event->modifiers());
    case Qt::Key_Down: return nudge({0, 1}, event->modifiers());
    case Qt::Key_Space: m_spaceHeld = true; return setCursor(Qt::OpenHandCursor);
    case Qt::Key_Escape:
        if (!m_tool->cancel())
            emit m_tool->finished();
        return;
    default: QWidget::keyPressEvent(event);
    }
}

void BoardView::keyReleaseEvent(QKeyEvent *event)
{
    if (event->key() == Qt::Key_Space && !event->isAutoRepeat())
        m_spaceHeld = false;
}

void BoardView::nudge(QPointF direction, Qt::KeyboardModifiers /*modifiers*/)
{
    panBy(-40 * direction);
}

} // namespace fyrd
