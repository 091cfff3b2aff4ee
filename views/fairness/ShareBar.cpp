#include "ShareBar.h"

#include "model/output/drawing/Colours.h"
#include "model/playtest/PlaytestText.h"

#include <QPainter>
#include <QPainterPath>

namespace fyrd {

namespace {

constexpr int tickReach = 3; ///< How far the middle mark reaches past the bar, in pixels.

} // namespace

ShareBar::ShareBar(QWidget *parent)
    : QWidget(parent)
{
    setAccessibleName(tr("Who wins"));
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Fixed);
}

void ShareBar::setTotals(const BattleTotals &totals)
{
    m_totals = totals;
    setAccessibleDescription(totals.battles > 0 ? describeResult(totals) : QString());
    setToolTip(accessibleDescription());
    update();
}

QSize ShareBar::sizeHint() const
{
    return {24 * fontMetrics().averageCharWidth(), fontMetrics().height() + 4 + 2 * tickReach};
}

void ShareBar::paintEvent(QPaintEvent * /*event*/)
{
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    const QRectF bar = rect().adjusted(0, tickReach, 0, -tickReach);
    QPainterPath outline;
    outline.addRoundedRect(bar, 4, 4);
    painter.setOpacity(isEnabled() && m_totals.battles > 0 ? 1 : 0.4);
    painter.fillPath(outline, colourOf(Fortune::Neutral));
    if (m_totals.battles == 0)
        return;

    painter.setPen(palette().color(QPalette::WindowText));
    painter.drawLine(QLineF(bar.center().x(), 0, bar.center().x(), height()));
    painter.setClipPath(outline);
    const Shares shares = m_totals.shares();
    const QRectF attacker = bar.adjusted(0, 0, (shares.attacker - 1) * bar.width(), 0);
    const QRectF defender = bar.adjusted((1 - shares.defender) * bar.width(), 0, 0, 0);
    painter.fillRect(attacker, colourOf(Role::Attacker));
    painter.fillRect(defender, colourOf(Role::Defender));
    const double doubt = m_totals.margin() * bar.width();
    painter.fillRect(QRectF(attacker.right() - doubt, bar.top(), 2 * doubt, bar.height()), QColor(255, 255, 255, 90));

    painter.setPen(Qt::white);
    for (const auto &[side, part, alignment] :
         {std::tuple(Role::Attacker, attacker, Qt::AlignLeft), {Role::Defender, defender, Qt::AlignRight}}) {
        const QRectF room = part.adjusted(6, 0, -6, 0);
        const QString share = wholePercent(shares.rounded().of(side));
        for (const QString &text : {QString(nameOf(side) + u' ' + share), share}) {
            if (fontMetrics().horizontalAdvance(text) <= room.width()) {
                painter.drawText(room, int(alignment | Qt::AlignVCenter), text);
                break;
            }
        }
    }
}

} // namespace fyrd
