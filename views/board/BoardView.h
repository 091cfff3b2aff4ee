#pragma once

#include "model/output/drawing/MapPainter.h"
#include "views/board/KeyboardPointer.h"
#include "views/board/Overlays.h"
#include "views/board/TerrainLayer.h"
#include "views/board/Tool.h"

#include <QWidget>

class QHelpEvent;

namespace fyrd {

/// The board on screen: zooming and panning. All other input goes to its tool.
class BoardView : public QWidget {
    Q_OBJECT
public:
    explicit BoardView(TableModel &model, QWidget *parent = nullptr);

    TableModel &model() const { return m_model; }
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

    /// Maps centimetres to pixels.
    QTransform toView() const;
    Pointer pointerAt(QPointF pixel, Qt::KeyboardModifiers modifiers = {}) const;
    void zoomBy(double factor, QPointF aboutPixel);
    /// Keeps the middle of the view where it is.
    void setScale(double pixelsPerCentimetre);
    /// Shows the whole board, and goes on doing so until the user zooms or pans.
    void fit();

    /// Where the labels were last painted.
    const LabelPlaces &labelPlaces() const { return m_labelPlaces; }

signals:
    void pointerMoved(QPointF centimetres);
    void viewChanged();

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

    /// Answers an arrow key that the tool has no use for.
    virtual void nudge(QPointF direction, Qt::KeyboardModifiers modifiers);
    const Snapping &snapping() const { return m_snapping; }

private:
    void preparePaint();
    void paintAboveTerrain(const Canvas &canvas);
    void panBy(QPointF pixels);
    void showToolTip(const QHelpEvent &event);

    TableModel &m_model;
    KeyboardPointer m_keyboardPointer{*this};
    Tool *m_tool = nullptr;
    Overlays m_overlays;
    LabelPlaces m_labelPlaces;
    Snapping m_snapping;
    TerrainLayer m_terrain{m_model, *this};
    double m_scale = 10; ///< Pixels to the centimetre.
    QPointF m_origin;
    bool m_fitting = true;
    bool m_spaceHeld = false;
    std::optional<QPointF> m_panningFrom;
};

} // namespace fyrd
