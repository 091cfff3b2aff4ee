#pragma once

#include <QFont>
#include <QLineF>
#include <QPainter>

namespace fyrd {

enum class Ink { Screen, Print, Saving };

/// A painter whose units are centimetres of the board, with what every kind of map art needs.
/// Nothing is drawn through a clip, which SVG files wouldn't keep.
class Canvas {
public:
    /// \a dot is the width of a fine line, in centimetres of the board; lines and lettering are sized in dots.
    Canvas(QPainter &painter, double dot, Ink ink, const QFont &font);

    QPainter &painter() const { return m_painter; }
    double dot() const { return m_dot; }
    Ink ink() const { return m_ink; }

    /// A colour for covering an area: paler on paper, and white when saving ink.
    QColor wash(const QColor &colour) const;
    QPen pen(const QColor &colour, double dots = 1, Qt::PenStyle style = Qt::SolidLine) const;
    void draw(const QPainterPath &path, const QBrush &brush, const QPen &pen = Qt::NoPen) const;
    void stroke(const QList<QLineF> &lines, const QPen &pen) const;

    struct Lettering {
        QColor colour{0x2b, 0x26, 0x1c};
        QColor plate; ///< The background, if valid.
        int size = 11; ///< In dots.
        bool bold = false;
        bool italic = false;
    };
    /// The text's size with its plate, in centimetres of the board.
    QSizeF measure(const QString &text, const Lettering &lettering) const;
    void write(QPointF centre, const QString &text, const Lettering &lettering, double degrees = 0) const;

private:
    QFont fontFor(const Lettering &lettering) const;

    QPainter &m_painter;
    double m_dot;
    Ink m_ink;
    QFont m_font;
};

/// Puts a painter back as it was, on leaving the scope.
class PainterSaver {
public:
    explicit PainterSaver(QPainter &painter)
        : m_painter(painter)
    {
        painter.save();
    }
    ~PainterSaver() { m_painter.restore(); }
    Q_DISABLE_COPY_MOVE(PainterSaver)

private:
    QPainter &m_painter;
};

} // namespace fyrd
