#include "views/print/PagePreview.h"

#include <QApplication>
#include <QHBoxLayout>
#include <QLabel>
#include <QPainter>
#include <QScrollBar>
#include <QWheelEvent>

namespace fyrd {

PagePreview::PagePreview(QWidget *parent)
    : QWidget(parent)
    , m_page(new QScrollBar(Qt::Horizontal))
    , m_number(new QLabel)
{
    setAccessibleName(tr("Preview"));
    setMinimumSize(440, 520);
    m_page->setAccessibleName(tr("Page"));
    m_page->setPageStep(1);
    m_page->setFocusPolicy(Qt::StrongFocus);
    auto *bar = new QHBoxLayout;
    bar->addWidget(m_page, 1);
    bar->addWidget(m_number);
    auto *layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->addStretch();
    layout->addLayout(bar);
    connect(m_page, &QScrollBar::valueChanged, this, &PagePreview::showPageNumber);
}

void PagePreview::setPrintout(const Result<Printout> &printout)
{
    m_printout = printout;
    m_page->setRange(0, printout ? int(printout->pages.size()) - 1 : 0);
    m_page->setEnabled(m_page->maximum() > 0);
    showPageNumber();
}

void PagePreview::showPageNumber()
{
    m_number->setText(m_printout ? tr("Page %1 of %2").arg(m_page->value() + 1).arg(m_page->maximum() + 1) : QString());
    update();
}

void PagePreview::wheelEvent(QWheelEvent *event)
{
    m_page->setValue(m_page->value() - qRound(event->angleDelta().y() / 120.0));
}

void PagePreview::paintEvent(QPaintEvent * /*event*/)
{
    QPainter painter(this);
    const QRect room(0, 0, width(), m_number->y() - 4);
    painter.fillRect(room, palette().color(QPalette::Window).darker(125));
    if (!m_printout || m_printout->pages.isEmpty())
        return painter.drawText(room.adjusted(20, 0, -20, 0), int(Qt::AlignCenter) | Qt::TextWordWrap,
                                m_printout ? QString() : m_printout.error());

    const QRectF page = pageRect(m_printout->paper);
    const double scale = std::min((room.width() - 16) / page.width(), (room.height() - 16) / page.height());
    painter.setRenderHint(QPainter::Antialiasing);
    painter.translate(room.center());
    painter.scale(scale, scale);
    painter.translate(-page.center());
    painter.fillRect(page, Qt::white);
    painter.setClipRect(page);
    m_printout->pages[m_page->value()](painter);
}

} // namespace fyrd
