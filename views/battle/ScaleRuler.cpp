#include "views/battle/ScaleRuler.h"

#include "views/common/Actions.h"
#include "views/common/NumberBox.h"

#include <QGridLayout>
#include <QLabel>
#include <QPushButton>
#include <QSettings>

namespace fyrd {

namespace {

constexpr auto lengthKey = "room/barLength";
constexpr double shortest = 4;
constexpr double longest = 300;

} // namespace

ScaleRuler::ScaleRuler()
    : m_centimetres(std::clamp(QSettings().value(lengthKey, 50).toDouble(), shortest, longest))
    , m_length(new NumberBox(shortest, longest, 1))
{
    setFrameShape(QFrame::StyledPanel);
    setAutoFillBackground(true);
    auto *bar = new QWidget;
    bar->setAccessibleName(tr("The bar"));
    bar->setFixedSize(barPixels, 14);
    bar->setBackgroundRole(QPalette::WindowText);
    bar->setAutoFillBackground(true);
    m_length->setAccessibleName(tr("The bar's length"));
    auto *done = new QPushButton(tr("Done"));

    auto *layout = new QGridLayout(this);
    layout->addWidget(bar, 0, 0, 1, 3, Qt::AlignLeft);
    layout->addWidget(
        plainLabel(tr("Measure this bar where it is shown, and enter its length. The arrow keys then move the map.")),
        1, 0);
    layout->addWidget(m_length, 1, 1);
    layout->addWidget(done, 1, 2);
    layout->setColumnStretch(0, 1);

    setUnit(m_unit);
    connect(done, &QPushButton::clicked, this, &QWidget::hide);
    connect(m_length, &QDoubleSpinBox::valueChanged, this, [this](double length) {
        QSettings().setValue(lengthKey, m_centimetres = length * centimetresPer(m_unit));
        emit scaleChanged();
    });
}

void ScaleRuler::setUnit(LengthUnit unit)
{
    const QSignalBlocker blocker(m_length);
    m_unit = unit;
    m_length->setSuffix(u' ' + symbolOf(unit));
    m_length->setRange(shortest / centimetresPer(unit), longest / centimetresPer(unit));
    m_length->setValue(m_centimetres / centimetresPer(unit));
}

} // namespace fyrd
