#pragma once

#include "model/scenario/Length.h"

#include <QFrame>

class QDoubleSpinBox;

namespace fyrd {

/// A bar of a fixed number of pixels. The user measures it where it is shown, which gives the screen's true scale.
class ScaleRuler : public QFrame {
    Q_OBJECT

public:
    ScaleRuler();

    double pixelsPerCentimetre() const { return barPixels / m_centimetres; }
    void setUnit(LengthUnit unit);

signals:
    void scaleChanged();

private:
    static constexpr int barPixels = 500;

    double m_centimetres; ///< The bar's measured length, which is remembered.
    LengthUnit m_unit = LengthUnit::Centimetre;
    QDoubleSpinBox *m_length;
};

} // namespace fyrd
