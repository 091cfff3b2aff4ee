#pragma once

#include "model/editing/Palette.h"
#include "views/board/KeyboardPointer.h"
#include "views/board/Overlays.h"
#include "views/board/TerrainLayer.h"
#include "views/board/Tool.h"

#include <QWidget>

class QHelpEvent;

namespace fyrd {

/// The board on screen: zooming, panning and dropping. All other input goes to its tool.
class BoardView : public QWidget {
    Q_OBJECT
public:
    explicit BoardView(Document &document, QWidget *parent = nullptr);

    Document &document() const { return m_document; }
    Tool *tool() const { return m_tool; }
    void setTool(Tool *tool);

    const Overlays &overlays() const { return m_overlays; }
    template<typename T>
    void setOverlay(T Overlays::*overlay, const std::type_identity_t<T> &value)
    {
        m_overlays.*overlay = value;
        update();
    }
    void setSnapping(Snapping snapping);

    /// From centimetres to pixels.
    QTransform toView() const;
    Pointer pointerAt(QPointF pixel, Qt::KeyboardModifiers modifiers = {}) const;
    void zoomBy(double factor, QPointF aboutPixel);
    /// Shows the whole board, and goes on doing so until the user zooms or pans.
    void fit();

    /// As they were last painted.
    const LabelPlaces &labelPlaces() const { return m_labelPlaces; }

    /// Shows what a palette entry would put at the pointer, as the selection. Document::commitPreview() keeps it.
    void previewStamp(const Stamp &stamp, const Pointer &pointer);

signals:
    void pointerMoved(QPointF centimetres);
    void viewChanged();
    void dropped();

protected:
    bool event(QEvent *event) override;
    void paintEvent(QPaintEvent *event) override;
    void resizeEvent(QResizeEvent *event) override;
    void showEvent(QShowEvent *event) override;
    void wheelEvent(QWheelEvent *event) override;
    void mousePressEvent(QMouseEvent *event) override;
    void mouseMoveEvent(QMouseEvent *event) override;
    void mouseReleaseEvent(QMouseEvent *event) override;
    void mouseDoubleClickEvent(QMouseEvent *event) override;
    void keyPressEvent(QKeyEvent *event) override;
    void keyReleaseEvent(QKeyEvent *event) override;
    void dragEnterEvent(QDragEnterEvent *event) override;
    void dragMoveEvent(QDragMoveEvent *event) override;
    void dragLeaveEvent(QDragLeaveEvent *event) override;
    void dropEvent(QDropEvent *event) override;

private:
    void preparePaint();
    void paintAboveTerrain(const Canvas &canvas);
    void panBy(QPointF pixels);
    void nudge(QPointF direction, Qt::KeyboardModifiers modifiers);
    void showToolTip(const QHelpEvent &event);

    Document &m_document;
    KeyboardPointer m_keyboardPointer{*this};
    Tool *m_tool = nullptr;
    Overlays m_overlays;
    LabelPlaces m_labelPlaces;
    Snapping m_snapping;
    TerrainLayer m_terrain{m_document, *this};
    double m_scale = 10; ///< Pixels to the centimetre.
    QPointF m_origin;
    bool m_fitting = true;
    bool m_spaceHeld = false;
    std::optional<QPointF> m_panningFrom;
};

} // namespace fyrd
